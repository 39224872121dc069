#include "editor/export/site_writer.hpp"

#include <set>

#include <fmt/core.h>

#include "editor/export/site_bundle.hpp"
#include "editor/markup/markup.hpp"
#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/json_reader.hpp"
#include "formats/level.hpp"
#include "formats/pack.hpp"
#include "game/content/packs/campaigns.hpp"
#include "game/content/packs/pack_archive.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

/// In the page's file system, where the game takes it for an installed campaign.
const std::string site_pack_folder = std::string("/home/web_user/.local/share/scorchcore/campaigns/") + site_campaign;
/// Lists the site's files, which tells an earlier site from a folder of somebody's own.
constexpr const char* site_list_name = "scorchcore-site.json";

SiteFiles files_below(const fs::path& folder, const std::string& prefix) {
    SiteFiles files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            files[prefix + entry.path().lexically_relative(folder).generic_string()] =
                read_file(entry.path(), limits::pack_bytes);
    }
    return files;
}

/// Changes with the content, so that a browser never mixes what it has cached with a newer edition.
std::string edition_of(const SiteFiles& files) {
    ContentHasher hasher;
    for (const auto& [name, bytes] : files) hasher.add(bytes);
    return hash_text(hasher.hash()).substr(0, 8);
}

/// Replaces each {{key}} in one pass, so that a value which holds such a mark keeps it.
std::string filled_in(std::string_view page, const std::map<std::string, std::string>& values, const fs::path& file) {
    std::string filled;
    for (std::size_t open = 0; (open = page.find("{{")) != page.npos;) {
        const std::size_t close = page.find("}}", open);
        const auto value = values.find(std::string(page.substr(open + 2, close - open - 2)));
        if (close == page.npos || value == values.end()) throw Error(file, "it is from another version of Scorchcore");
        filled.append(page.substr(0, open)).append(escaped(value->second));
        page.remove_prefix(close + 2);
    }
    return filled.append(page);
}

void check_replaceable_site(const fs::path& folder) {
    std::error_code missing;
    if (!fs::exists(folder, missing) || (fs::is_directory(folder) && fs::is_empty(folder))) return;
    const fs::path list_file = folder / site_list_name;
    if (!fs::exists(list_file, missing))
        throw Error(folder, "it exists and is no published site: name a new folder, or a .zip");
    std::set<std::string> own{site_list_name, ".DS_Store"};
    const Json list = read_json(list_file);
    for (const JsonReader& name : JsonReader(list, list_file)["files"].items()) own.insert(name.as<std::string>());
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_directory() && !own.contains(entry.path().lexically_relative(folder).generic_string()))
            throw Error(entry.path(),
                        "it is no part of the site there, and would be lost: move it, or name another folder");
    }
}

void store_site(SiteFiles files, const fs::path& output, Progress& progress) {
    Json::Array names;
    for (const auto& [name, bytes] : files) names.emplace_back(name);
    files[site_list_name] = json_text(Json::Object{{"format", "scorchcore-site"}, {"version", 1}, {"files", names}});
    StagingFolder staging(output.parent_path());
    std::map<std::string, fs::path> written;
    for (const auto& [name, bytes] : files) write_file(written[name] = staging.path() / name, bytes);
    if (!has_suffix(output, ".zip")) return staging.replace(output);
    write_zip(output, written, "", [&](double done) { progress.report(done); });
}

/// Each once, since levels from one source have the same.
std::string credits_of(const std::vector<fs::path>& levels) {
    std::set<std::string> seen{""};
    std::string credits;
    for (const fs::path& level : levels) {
        const std::string credit = read_level(level).credit;
        if (seen.insert(credit).second) credits += (credits.empty() ? "" : " · ") + credit;
    }
    return credits;
}

}  // namespace

fs::path web_player_folder() {
    return shipped_assets().parent_path() / "scorchcore-web";
}

void require_web_player(const fs::path& player) {
    if (std::error_code missing; !fs::exists(player / "scorchcore.wasm", missing))
        throw Error(player,
                    "the web player is not here. Run ./run web in Scorchcore's source folder, or install one of its "
                    "packages, which carry it");
}

SiteSummary write_site(const SiteRequest& request, Progress& progress) {
    require_web_player(request.player);
    fs::path output = fs::weakly_canonical(fs::absolute(request.pack.output));
    if (!output.has_filename()) output = output.parent_path();
    if (!has_suffix(output, ".zip")) check_replaceable_site(output);

    progress.begin_stage("Packing the levels", 0.1);
    const StagingFolder packed(output.parent_path());
    PackRequest pack = request.pack;
    pack.output = packed.path() / "pack";
    if (!pack.levels.empty()) {
        const Level first = read_level(pack.levels.front());
        if (pack.name.empty()) pack.name = first.name.empty() ? level_stem(pack.levels.front()) : first.name;
        if (pack.description.empty()) pack.description = first.description;
    }
    Progress unseen;
    SiteSummary summary{.levels = pack.levels.size(), .warnings = write_pack(pack, unseen).warnings};
    const std::string levels = bundle_of(files_below(pack.output, site_pack_folder + '/'), progress);

    progress.begin_stage("Gathering the game", 0.25);
    SiteAssets assets = site_assets(progress);
    SiteFiles player = files_below(request.player, "");
    const auto take = [&](const std::string& name) {
        const auto file = player.extract(name);
        if (!file) throw Error(request.player / name, "it is missing");
        return std::move(file.mapped());
    };
    SiteFiles site{{"licences.txt", take("licences.txt")}};
    const std::string page = take("index.html");
    assets.first["/bin/scorchcore.wasm"] = take("scorchcore.wasm");
    player["icon.png"] = read_file(shipped_assets() / "textures/icon.png", limits::pack_bytes);
    progress.begin_stage("Compressing the game", 0.8);
    player["game.bin"] = bundle_of(assets.first, progress);
    progress.begin_stage("Compressing the textures", 0.85);
    player["textures.bin"] = bundle_of(assets.textures, progress);
    progress.begin_stage("Compressing the sounds", 0.9);
    player["sounds.bin"] = bundle_of(assets.sounds, progress);

    const std::string player_name = "player-" + edition_of(player);
    for (auto& [name, bytes] : player) site[fmt::format("{}/{}", player_name, name)] = std::move(bytes);
    const std::string levels_name = fmt::format("levels-{}.bin", edition_of({{"", levels}}));
    site[levels_name] = levels;
    site["picture.jpg"] = encode_jpeg(request.picture.pixels.empty() ? Image(1, 1) : request.picture, 70);
    const auto download = [&](const std::string& name) {
        return Json::Object{{"address", name}, {"bytes", site.at(name).size()}};
    };
    const Json description =
        Json::Object{{"first", Json::Array{download(player_name + "/game.bin"), download(levels_name)}},
                     {"textures", download(player_name + "/textures.bin")},
                     {"sounds", download(player_name + "/sounds.bin")},
                     {"pack", site_pack_folder},
                     {"levels", read_pack_manifest(pack.output / pack_manifest_name).levels}};
    site["index.html"] = filled_in(page,
                                   {{"name", pack.name},
                                    {"description", pack.description},
                                    {"credit", credits_of(pack.levels)},
                                    {"picture", "picture.jpg"},
                                    {"player", player_name},
                                    {"site", json_line(description)}},
                                   request.player / "index.html");

    for (const auto& [name, bytes] : site) {
        summary.bytes += bytes.size();
        if (!name.ends_with("/textures.bin") && !name.ends_with("/sounds.bin") && name != "licences.txt")
            summary.first_frame_bytes += bytes.size();
    }
    progress.begin_stage("Writing");
    store_site(std::move(site), output, progress);
    return summary;
}

std::string summary_text(const SiteSummary& summary) {
    return fmt::format("{} {} in {:.1f} MB, of which {:.1f} MB come before the first frame", summary.levels,
                       summary.levels == 1 ? "level" : "levels", static_cast<double>(summary.bytes) / 1e6,
                       static_cast<double>(summary.first_frame_bytes) / 1e6);
}

}  // namespace scorchcore
