#include "game/content/packs/campaigns.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/limits.hpp"
#include "game/content/packs/pack_archive.hpp"
#include "game/content/validation/validator.hpp"
#include "platform/os.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

void refuse_escapes(const FileList& files, const fs::path& home) {
    for (const FileUse& use : files.uses()) {
        if (climbs_out(use.name) && leaves_pack(home / use.base, use.name))
            throw Error(use.named_in, use.place, fmt::format("the path {} leads out of the pack", json_line(use.name)));
    }
}

/// The levels of one folder share its files, which are read once.
struct FolderCheck {
    explicit FolderCheck(const AssetPaths& paths) : files(paths), validator(paths) {}

    FileList files;
    Validator validator;
};

void check_levels(const Campaign& campaign) {
    std::map<fs::path, FolderCheck> folders;
    const auto check_of = [&](const fs::path& home) -> FolderCheck& {
        const auto [known, added] = folders.try_emplace(home, AssetPaths{{home, shipped_assets()}});
        if (added) known->second.files.add_unused();
        return known->second;
    };
    refuse_escapes(check_of(campaign.folder).files, campaign.folder);
    std::set<fs::path> checked;
    std::set<fs::path> heightmaps;
    for (const fs::path& listed : campaign.levels()) {
        const fs::path file = listed.lexically_normal();
        if (!checked.insert(file).second) continue;
        FolderCheck& check = check_of(file.parent_path());
        // Its heightmap is not opened until that path is known to be safe.
        const Level level = parse_level(read_file(file, limits::level_bytes), file);
        check.files.add_level(level, file);
        refuse_escapes(check.files, file.parent_path());
        refuse_errors(check.validator.level(level, file));

        std::uint64_t pixels = 0;
        for (const auto& folder : folders) pixels += folder.second.validator.pixels();
        refuse_pack_pixels(pixels, campaign.folder / pack_manifest_name);
        if (!level.terrain || level.terrain->heightmap.empty()) continue;
        const auto heightmap = check.validator.paths().find(level.terrain->heightmap);
        if (!heightmap || heightmaps.insert(heightmap->lexically_normal()).second) read_level(file);
    }
}

/// Nothing of a stranger's text but its plain letters reaches the folder's name.
std::string folder_name(const PackManifest& manifest) {
    std::string letters;
    for (const char letter : lower_case(manifest.name)) {
        const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (letters.size() < 40 && (plain || (!letters.empty() && letters.back() != '-')))
            letters += plain ? letter : '-';
    }
    if (!letters.empty() && letters.back() != '-') letters += '-';
    return letters + hash_text(content_hash(manifest.name + '\n' + level_stem(manifest.levels.front()))).substr(0, 8);
}

}  // namespace

std::vector<fs::path> Campaign::levels() const {
    std::vector<fs::path> files;
    files.reserve(manifest.levels.size());
    for (const std::string& name : manifest.levels) files.push_back(find_file(folder, name).value_or(folder / name));
    return files;
}

fs::path campaigns_folder() {
    return os::data_folder() / "campaigns";
}

bool looks_like_pack(const fs::path& path) {
    std::error_code unreadable;
    return has_suffix(path, ".zip") || path.filename() == pack_manifest_name || fs::is_directory(path, unreadable);
}

PackManifest check_pack(const fs::path& folder, const fs::path& pack) try {
    const Campaign campaign{folder, read_pack_manifest(folder / pack_manifest_name)};
    check_levels(campaign);
    return campaign.manifest;
} catch (const Error& error) {
    throw Error(pack / error.file().lexically_relative(folder), error.place(), error.cause());
}

Campaign install_pack(const fs::path& dropped, const fs::path& campaigns) {
    const fs::path pack = dropped.filename() == pack_manifest_name ? fs::absolute(dropped).parent_path() : dropped;
    StagingFolder staging(campaigns);
    unpack(pack, staging.path());
    const PackManifest manifest = check_pack(staging.path(), pack);
    Campaign campaign{campaigns / folder_name(manifest), manifest};
    staging.replace(campaign.folder);
    return campaign;
}

std::vector<Campaign> installed_campaigns(const fs::path& campaigns) {
    std::vector<Campaign> found;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(campaigns, unreadable)) {
        if (entry.path().filename().string().starts_with('.')) continue;
        try {
            found.push_back({entry.path(), read_pack_manifest(entry.path() / pack_manifest_name)});
        } catch (const Error&) {
            continue;
        }
    }
    std::ranges::sort(found, {}, [](const Campaign& campaign) {
        return std::pair(lower_case(campaign.manifest.name), campaign.folder);
    });
    return found;
}

}  // namespace scorchcore
