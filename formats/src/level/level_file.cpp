// A level and its heightmap as a pair of files.

#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/level.hpp"
#include "formats/limits.hpp"
#include "formats/src/level/old_heightmaps.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

/// The name for these bytes. A file that has it already may have been painted over, and is then left alone.
std::string heightmap_name(const fs::path& folder, const std::string& stem, const std::string& png) {
    std::string name = stem + hashed_suffix(png);
    std::error_code missing;
    for (int number = 2; fs::exists(folder / name, missing) && read_file(folder / name, limits::image_bytes) != png;
         ++number)
        name = fmt::format("{}.{}{}", stem, number, hashed_suffix(png));
    return name;
}

/// The heightmap beside it that the level now at `path` uses, if that can be told.
std::optional<fs::path> heightmap_in_use(const fs::path& path) {
    try {
        const std::string text = read_file(path, limits::level_bytes);
        if (text.find(heightmap_suffix) == text.npos) return std::nullopt;
        const Level old = parse_level(text, path);
        if (!old.terrain || fs::path(old.terrain->heightmap).has_parent_path()) return std::nullopt;
        return find_file(path.parent_path(), old.terrain->heightmap);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Whether `file` is a heightmap of ours, for this level, that already holds `heights`. Keeping it spares the
/// encoding, and keeps the name whichever version of zlib wrote it.
bool already_holds(const fs::path& file, const std::string& stem, const Heightmap& heights) {
    try {
        const std::string name = file.filename().string();
        return name.size() == stem.size() + 9 + heightmap_suffix.size() && name.starts_with(stem) &&
               is_our_heightmap(file) && read_heightmap(file) == heights;
    } catch (const Error&) {
        return false;
    }
}

template <typename Object>
void add_missing_ids(std::vector<Object>& objects) {
    for (Object& object : objects) {
        if (object.info.id.empty()) object.info.id = fresh_object_id();
    }
}

}  // namespace

Level read_level(const fs::path& path) {
    Level level = parse_level(read_file(path, limits::level_bytes), path);
    if (!level.terrain || level.terrain->heightmap.empty()) return level;
    try {
        level.heights = read_heightmap(AssetPaths::for_level(path).require(level.terrain->heightmap));
    } catch (const Error& error) {
        std::string cause = error.what();
        std::error_code missing;
        if (const fs::path kept = retired_heightmap_path(level.terrain->heightmap); fs::is_regular_file(kept, missing))
            cause += "; a save took it out of use, and kept a copy as " + kept.string();
        throw Error(path, "terrain.heightmap", cause);
    }
    return level;
}

void write_level(const fs::path& path, Level& level) {
    if (level.object_count() > limits::level_objects) {
        throw Error(path, fmt::format("cannot be saved: {} objects are above the limit of {}", level.object_count(),
                                      limits::level_objects));
    }
    add_missing_ids(level.buildings);
    add_missing_ids(level.streets);
    add_missing_ids(level.props);
    add_missing_ids(level.spawns);
    add_missing_ids(level.areas);
    add_missing_ids(level.zones);

    if (version_needed(level) >= 2) upgrade_own_keys(level);

    // Through a link, the heightmap belongs beside the level itself.
    const fs::path real = fs::absolute(follow_links(path));
    const fs::path folder = real.parent_path();
    const std::optional<fs::path> old_heightmap = heightmap_in_use(real);
    const std::optional<TerrainSettings> old_terrain = level.terrain;
    fs::path new_heightmap;
    try {
        if (level.terrain && !level.heights.empty()) {
            if (old_heightmap && already_holds(*old_heightmap, level_stem(real), level.heights)) {
                level.terrain->heightmap = old_heightmap->filename().string();
            } else {
                const std::string png = encode_heightmap(level.heights);
                level.terrain->heightmap = heightmap_name(folder, level_stem(real), png);
                new_heightmap = folder / level.terrain->heightmap;
                if (std::error_code missing; !fs::exists(new_heightmap, missing)) write_file(new_heightmap, png);
            }
        }
        const std::string text = level_text(level);
        // A file that would not open again must not replace one that does.
        if (text.size() > limits::level_bytes) throw Error(path, "cannot be saved: it would pass the limit of 256 MiB");
        parse_level(text, path);
        write_file(path, text);
    } catch (const Error&) {
        level.terrain = old_terrain;
        if (!new_heightmap.empty()) retire_heightmap(new_heightmap);
        throw;
    }
    if (old_heightmap && !(level.terrain && old_heightmap->filename() == level.terrain->heightmap)) {
        retire_heightmap(*old_heightmap);
    }
}

std::string level_stem(const fs::path& path) {
    constexpr std::string_view suffix = ".level.json";
    const std::string name = path.filename().string();
    return has_suffix(path, suffix) ? name.substr(0, name.size() - suffix.size()) : path.stem().string();
}

std::string object_id(std::uint64_t random) {
    constexpr std::string_view digits = "abcdefghijklmnopqrstuvwxyz0123456789";
    std::string id(8, ' ');
    for (char& letter : id) {
        letter = digits[random % digits.size()];
        random /= digits.size();
    }
    return id;
}

std::string fresh_object_id() {
    thread_local std::mt19937_64 generator = [] {
        std::random_device device;
        std::seed_seq seed{device(), device(), device(), device()};
        return std::mt19937_64(seed);
    }();
    return object_id(generator());
}

}  // namespace scorchcore
