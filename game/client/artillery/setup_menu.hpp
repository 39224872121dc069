#pragma once

#include "game/client/artillery/setup_pictures.hpp"
#include "game/client/menus/widgets.hpp"

namespace scorchcore::client {

/// Fixes the players and the field of an artillery match.
class SetupMenu final : public SetupScreen {
public:
    /// Starts from the set-up that was last played.
    SetupMenu();

    void prepare(Game& game) override;
    Choice draw(Game& game, const std::string& notice) override;
    void remember() const override;
    SessionConfig config(std::uint64_t seed) const override;

private:
    /// Reads the rules of the chosen map, which may have tanks and characters of its own.
    void follow_map();
    void draw_maps(const Widgets& widgets);
    void draw_rules(const Widgets& widgets);
    void draw_player(const Widgets& widgets, int seat);
    void draw_character_list(const Widgets& widgets, artillery::PlayerSetup& player) const;
    void draw_tank_list(const Widgets& widgets, artillery::PlayerSetup& player);

    artillery::MatchSetup setup_;
    std::vector<MapOffer> maps_ = offered_maps();
    std::optional<std::string> rules_level_;  ///< The level that the following are for.
    AssetPaths paths_;
    std::vector<TankOffer> tanks_;
    std::vector<artillery::Character> characters_;
    std::string problem_;
};

}  // namespace scorchcore::client
