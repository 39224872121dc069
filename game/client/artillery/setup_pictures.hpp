#pragma once

#include "game/artillery/rules.hpp"
#include "game/artillery/setup.hpp"
#include "game/client/session/game.hpp"

// What the set-up menu offers as pictures: the maps and the tanks. The game's renderer draws them, one in a frame.
namespace scorchcore::client {

struct SetupPicture {
    std::string title;
    std::string about;
    RenderTarget picture;
    bool is_wanted = false;  ///< It has come into view.
    bool is_tried = false;
    bool is_drawn = false;
};

struct MapOffer : SetupPicture {
    std::string level;  ///< As a set-up names it; empty for generated ground.
    TerrainKind terrain = TerrainKind::hills;
};

struct TankOffer : SetupPicture {
    artillery::TankKind kind;
    std::string own_model;  ///< The user's file, which is drawn in place of the kind's; may be empty.
};

/// The battlefields, the generated grounds, the user's levels and campaigns, and the mech's maps.
std::vector<MapOffer> offered_maps();
/// Where users put models to drive.
std::filesystem::path user_tanks_folder();
/// The rules' kinds, and then the user's models, which have the figures of the first kind.
std::vector<TankOffer> offered_tanks(const artillery::Rules& rules);

/// Call these between frames of the UI. What cannot be drawn says why in `about`.
void draw_picture(Game& game, MapOffer& map);
void draw_picture(Game& game, TankOffer& tank, const AssetPaths& paths);

}  // namespace scorchcore::client
