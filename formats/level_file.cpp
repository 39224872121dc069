// A level and its heightmap as a pair of files.

#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/level.hpp"
#include "formats/limits.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view heightmap_suffix = ".height.png";

std::string hashed_suffix(std::string_view png) {
    return fmt::format(".{}{}", hash_text(content_hash(png)).substr(0, 8), heightmap_suffix);
}

/// Ours carry their own hash in their names; one that the user drew, or painted over, does not.
bool is_our_heightmap(const fs::path& file) {
    return has_suffix(file, heightmap_suffix) && has_suffix(file, hashed_suffix(read_file(file, limits::image_bytes)));
}

/// Looks for the hash, which no way of escaping a name disguises, in every text that could be a level or its backup.
bool is_mentioned_nearby(const fs::path& heightmap) {
    const std::string name = heightmap.filename().string();
    const std::string hashed = name.substr(name.size() - heightmap_suffix.size() - 8);
    const auto options = fs::directory_options::skip_permission_denied;
    for (fs::recursive_directory_iterator entry(heightmap.parent_path(), options); entry != end(entry); ++entry) {
        if (entry.depth() >= 1) entry.disable_recursion_pending();
        if (!entry->is_regular_file()) continue;
        if (lower_case(entry->path().filename().string()).find(".json") == std::string::npos) continue;
        const std::string text = read_file(entry->path(), limits::level_bytes);
        for (std::size_t at = text.find(hashed); at != text.npos; at = text.find(hashed, at + 1)) {
            const std::size_t quote = text.rfind('"', at);
            const std::string_view written = std::string_view(text).substr(quote + 1, at - quote - 1);
            // Another level may hold the same heights under its own name.
            const bool escaped = written.find('\\') != written.npos;
            if (escaped ||
                lower_case(fs::path(std::string(written) + hashed).filename().string()) == lower_case(name)) {
                return true;
            }
        }
    }
    return false;
}

/// Tidying is optional: whatever cannot be established leaves the file where it is.
void remove_if_unused(const fs::path& heightmap) noexcept {
    try {
        if (is_our_heightmap(heightmap) && !is_mentioned_nearby(heightmap)) fs::remove(heightmap);
    } catch (const std::exception&) {
        return;
    }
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
        throw Error(path, "terrain.heightmap", error.what());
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

    const fs::path folder = fs::absolute(path).parent_path();
    const std::optional<fs::path> old_heightmap = heightmap_in_use(folder / path.filename());
    const std::optional<TerrainSettings> old_terrain = level.terrain;
    fs::path new_heightmap;
    try {
        if (level.terrain && !level.heights.empty()) {
            if (old_heightmap && already_holds(*old_heightmap, level_stem(path), level.heights)) {
                level.terrain->heightmap = old_heightmap->filename().string();
            } else {
                const std::string png = encode_heightmap(level.heights);
                level.terrain->heightmap = level_stem(path) + hashed_suffix(png);
                new_heightmap = folder / level.terrain->heightmap;
                write_file(new_heightmap, png);
            }
        }
        const std::string text = level_text(level);
        // A file that would not open again must not replace one that does.
        if (text.size() > limits::level_bytes) throw Error(path, "cannot be saved: it would pass the limit of 256 MiB");
        parse_level(text, path);
        write_file(path, text);
    } catch (const Error&) {
        level.terrain = old_terrain;
        if (!new_heightmap.empty()) remove_if_unused(new_heightmap);
        throw;
    }
    if (old_heightmap && !(level.terrain && old_heightmap->filename() == level.terrain->heightmap)) {
        remove_if_unused(*old_heightmap);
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
