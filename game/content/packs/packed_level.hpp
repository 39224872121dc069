#pragma once

// One level as the bytes of a pack, for a replay or for the others in a network game.

#include "formats/level.hpp"
#include "game/content/looks.hpp"

namespace scorchcore {

/// The level as it is in memory, with the files of its own that it uses. `file` is where those are looked up, and may
/// be empty. With `is_as_saved`, the level's file and its heightmap are taken as they are, which is quicker. Throws
/// Error.
std::string pack_level(const Level& level, const std::filesystem::path& file, bool is_as_saved,
                       const NamedStyles& unsaved_styles = {});

/// Unpacks it below the user's data folder, checks it as any stranger's pack is, and gives its level's file. Only the
/// latest few are kept there. `name` stands for the pack in errors. Throws Error.
std::filesystem::path unpack_level(std::string_view pack, const std::filesystem::path& name);
/// The same for the pack with that content_hash(), if it is still kept.
std::optional<std::filesystem::path> find_unpacked_level(std::uint64_t hash);

}  // namespace scorchcore
