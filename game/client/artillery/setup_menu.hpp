#pragma once

#include "game/artillery/setup.hpp"
#include "game/client/menus/widgets.hpp"

namespace scorchcore::client {

/// Fixes the players and the field of an artillery match.
class SetupMenu final : public SetupScreen {
public:
    /// Starts from the set-up that was last played.
    SetupMenu();

    Choice draw(Game& game, const std::string& notice) override;
    void remember() const override;
    SessionConfig config(std::uint64_t seed) const override;

private:
    void draw_terrain(const Widgets& widgets);
    void draw_rules(const Widgets& widgets);
    void draw_players(const Widgets& widgets);

    artillery::MatchSetup setup_;
    std::vector<std::string> levels_;  ///< As a set-up names them.
    std::string problem_;
};

}  // namespace scorchcore::client
