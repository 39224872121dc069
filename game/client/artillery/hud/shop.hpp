#pragma once

#include "game/client/artillery/hud/product_demo.hpp"
#include "game/client/artillery/view/view.hpp"

// The menus of products. Each is drawn within a frame of the UI, and gives what was chosen in it.
namespace scorchcore::client {

class Widgets;

class Shop {
public:
    std::optional<artillery::Input> draw(const MatchView& view, Game& game);

private:
    std::optional<artillery::Input> draw_details(const MatchView& view, const Widgets& widgets, std::size_t product);

    std::size_t selected_ = 1;
    std::optional<ProductDemo> demo_;
    int demo_tick_ = 0;  ///< The match's, when the demo was last advanced.
};

/// What the acting player holds, to select a weapon or use an item. An empty input closes it.
std::optional<artillery::Input> draw_arsenal(const MatchView& view, Game& game);

}  // namespace scorchcore::client
