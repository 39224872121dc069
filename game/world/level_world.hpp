#pragma once

#include <functional>
#include <map>
#include <memory>

#include "formats/asset_paths.hpp"
#include "game/rig/rig.hpp"
#include "game/world/world.hpp"

namespace scorchcore {

/// Gives the model at a level's relative path. Never null.
using RigSource = std::function<std::shared_ptr<const Rig>(const std::string& path)>;

/// Loads each model once, and throws Error for one that is missing or broken. For use on one thread at a time.
RigSource rigs_from(AssetPaths paths);

/// The level's terrain, water, buildings, bridges and props. A footprint with no area is left out; a prop stands in
/// its rest pose until pose_props() moves it.
World make_world(const Level& level, const RigSource& rigs);

}  // namespace scorchcore
