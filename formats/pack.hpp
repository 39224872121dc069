#pragma once

// A pack is a folder, or a zip of one, with levels, the files of their own that they use, and this manifest. No path
// in it leads out of it: find_file() and AssetPaths find nothing there. See docs/sharing.md.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scorchcore {

inline constexpr const char* pack_manifest_name = "scorchcore-pack.json";

namespace limits {
inline constexpr std::uintmax_t pack_bytes = std::uintmax_t{1} << 30;  ///< unpacked
inline constexpr std::size_t pack_files = 20'000;
inline constexpr std::size_t pack_levels = 500;
inline constexpr std::uintmax_t pack_json_bytes = std::uintmax_t{320} << 20;
inline constexpr std::uint64_t pack_pixels = 1'000'000'000;  ///< of its textures and heightmaps
}  // namespace limits

struct PackManifest {
    std::string name;
    std::string description;
    std::vector<std::string> levels;  ///< in the order of play, by their paths from the pack's folder

    bool operator==(const PackManifest&) const = default;
};

/// Throws Error for a manifest that is damaged or newer, or names a level outside its folder.
PackManifest read_pack_manifest(const std::filesystem::path& file);
std::string pack_manifest_text(const PackManifest& manifest);

/// The folder of the pack that `folder` is, or lies in.
std::optional<std::filesystem::path> pack_folder_of(const std::filesystem::path& folder);

/// Whether `name` is absolute on any system, or climbs above the top when read from `depth` folders below it.
bool climbs_out(std::string_view name, int depth = 0);

/// Whether `folder` lies in a pack, and `name`, read from there, leads out of it by its spelling or through a link.
bool leaves_pack(const std::filesystem::path& folder, std::string_view name);

}  // namespace scorchcore
