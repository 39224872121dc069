#pragma once

#include "game/client/menus/widgets.hpp"

namespace scorchcore::client {

/// The shipped maps, easiest first.
std::vector<std::filesystem::path> shipped_maps();
std::filesystem::path user_maps_folder();

/// Cards for the shipped maps and the user's own, each with a picture that the game's renderer draws.
class MapChooser {
public:
    struct Choice {
        bool back = false;
        std::optional<std::filesystem::path> map;
    };

    MapChooser();

    /// Reads and draws one of the maps in view that still has no picture. Call it between frames of the UI.
    void prepare_next(Game& game);
    /// Within a frame of the UI. `notice` may be empty.
    Choice draw(Game& game, const std::string& notice);

private:
    struct Card {
        std::filesystem::path file;
        std::string name;
        std::string description;
        std::string enemies;
        std::map<std::string, Record> best;  ///< By difficulty.
        RenderTarget picture;
        bool in_view = false;
        bool prepared = false;
        bool broken = false;
    };

    static bool draw_card(Game& game, const Widgets& widgets, Card& card, float width);

    std::vector<Card> cards_;
    std::size_t shipped_count_ = 0;
};

}  // namespace scorchcore::client
