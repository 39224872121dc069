#pragma once

#include <initializer_list>
#include <string>

#include "game/scene/scene_assets.hpp"

namespace scorchcore {

/// A field that opens into thumbnails: the level's own textures, and the shipped ones in the named folders below
/// textures/. `action` is a first row, such as "None", and choosing it makes that the value.
bool texture_field(const char* label, std::string& value, SceneAssets& assets,
                   std::initializer_list<const char*> shipped_folders, const char* action);

}  // namespace scorchcore
