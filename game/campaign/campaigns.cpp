#include "game/campaign/campaigns.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/limits.hpp"
#include "formats/smf.hpp"
#include "game/campaign/named_files.hpp"
#include "game/campaign/pack_archive.hpp"
#include "platform/os.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

void refuse_escapes(const std::vector<NamedFile>& named, const fs::path& from, const fs::path& file) {
    for (const auto& [place, name] : named) {
        // Most texts in a file of rules are words, and need no look at the disk.
        if (climbs_out(name) && leaves_pack(from, name))
            throw Error(file, place, fmt::format("the path {} leads out of the pack", json_line(name)));
    }
}

void check_level(const fs::path& file) {
    const fs::path home = file.parent_path();
    refuse_escapes(files_named_by(parse_level(read_file(file, limits::level_bytes), file)), home, file);
    read_level(file);
    for (const char* folder : {"rules", "styles", "skies", "palettes", "audio"}) {
        for (const std::string& name : AssetPaths{{home}}.list(folder, ".json")) {
            const fs::path data = find_file(home, name).value_or(home / name);
            refuse_escapes(files_named_by(read_json(data), data), home, data);
        }
    }
}

void check_models(const fs::path& folder) {
    for (const std::string& name : AssetPaths{{folder}}.list(".", ".smf")) {
        const fs::path file = (folder / name).lexically_normal();
        std::vector<NamedFile> textures;
        for (const std::string& texture : smf_textures(read_smf(file))) textures.push_back({"texture", texture});
        refuse_escapes(textures, file.parent_path(), file);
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
    for (const fs::path& level : campaign.levels()) check_level(level);
    check_models(folder);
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
