#include "game/content/packs/packed_level.hpp"

#include <algorithm>

#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "game/content/packs/campaigns.hpp"
#include "game/content/packs/pack_archive.hpp"
#include "game/content/packs/pack_contents.hpp"
#include "platform/os.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t levels_kept = 20;

fs::path received_folder() {
    return os::data_folder() / "received";
}

void forget_oldest_levels() {
    std::vector<std::pair<fs::file_time_type, fs::path>> levels;
    std::error_code failure;
    for (const fs::directory_entry& entry : fs::directory_iterator(received_folder(), failure))
        levels.emplace_back(entry.last_write_time(failure), entry.path());
    std::ranges::sort(levels, std::greater());
    for (std::size_t index = levels_kept; index < levels.size(); ++index) fs::remove_all(levels[index].second, failure);
}

}  // namespace

std::string pack_level(const Level& level, const fs::path& file, bool is_as_saved, const NamedStyles& unsaved_styles) {
    constexpr const char* level_name = "played.level.json";
    constexpr const char* heightmap_name = "played.heights.png";
    std::error_code no_folder;
    const fs::path scratch = fs::temp_directory_path(no_folder);
    const StagingFolder staging(no_folder ? received_folder() : scratch);
    const fs::path home =
        file.empty() ? staging.path() / level_name : fs::weakly_canonical(fs::absolute(follow_links(file)));
    std::map<fs::path, fs::path> own{{level_name, home}};

    PackContents contents(home.parent_path());
    if (is_as_saved) {
        contents.add_level(level, home);
    } else {
        Level copy = level;
        if (copy.terrain) copy.terrain->heightmap.clear();
        contents.add_level(copy, home);
        if (copy.terrain && !copy.heights.empty()) {
            copy.terrain->heightmap = heightmap_name;
            write_heightmap(own[heightmap_name] = staging.path() / heightmap_name, copy.heights);
        }
        write_file(own[level_name] = staging.path() / level_name, level_text(copy));
    }
    for (const auto& [name, style] : unsaved_styles) {
        save_style(staging.path(), name, style);
        own[look_file("styles", name)] = staging.path() / look_file("styles", name);
    }
    for (const fs::path& used : contents.files()) {
        if (used != home.filename()) own.try_emplace(used, (contents.folder() / used).lexically_normal());
    }

    std::map<std::string, fs::path> files;
    for (const auto& [name, source] : own)
        files[(contents.place() / name).lexically_normal().generic_string()] = source;
    const PackManifest manifest{"A level in play", "", {(contents.place() / level_name).generic_string()}};
    write_zip(staging.path() / "level.zip", files, pack_manifest_text(manifest), [](double) {});
    return read_file(staging.path() / "level.zip", limits::pack_bytes);
}

std::optional<fs::path> find_unpacked_level(std::uint64_t hash) try {
    const fs::path folder = received_folder() / hash_text(hash);
    std::error_code missing;
    fs::last_write_time(folder, fs::file_time_type::clock::now(), missing);
    if (missing) return std::nullopt;
    const fs::path level = Campaign{folder, read_pack_manifest(folder / pack_manifest_name)}.levels().front();
    return fs::exists(level, missing) ? std::optional(level) : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

fs::path unpack_level(std::string_view pack, const fs::path& name) {
    const std::uint64_t hash = content_hash(pack);
    if (const auto level = find_unpacked_level(hash)) return *level;
    const StagingFolder arrival(received_folder());
    StagingFolder staging(received_folder());
    const fs::path zip = arrival.path() / "level.zip";
    write_file(zip, pack);
    try {
        unpack(zip, staging.path());
    } catch (const Error& error) {
        throw Error(name, error.place(), error.cause());
    }
    const Campaign campaign{received_folder() / hash_text(hash), check_pack(staging.path(), name)};
    // Another game on this machine may be doing the same, and must not have its files replaced under it.
    std::error_code is_there;
    fs::rename(staging.path(), campaign.folder, is_there);
    if (is_there && !find_unpacked_level(hash)) staging.replace(campaign.folder);
    forget_oldest_levels();
    return campaign.levels().front();
}

}  // namespace scorchcore
