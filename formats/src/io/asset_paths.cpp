#include "formats/asset_paths.hpp"

#include <algorithm>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/pack.hpp"
#include "platform/name_on_disk.hpp"
#include "platform/os.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

/// The file or folder at `relative`, matching each step in any letter case where it has no exact match.
std::optional<fs::path> find_entry(fs::path folder, std::string relative) {
    std::ranges::replace(relative, '\\', '/');
    std::error_code unreadable;
    for (const fs::path& step : fs::path(relative)) {
        if (fs::exists(folder / step, unreadable)) {
            folder /= os::name_on_disk(folder, step);
            continue;
        }
        const std::string wanted = lower_case(step.string());
        fs::path match;
        for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, unreadable)) {
            const fs::path name = entry.path().filename();
            if (lower_case(name.string()) == wanted && (match.empty() || name < match)) match = name;
        }
        if (match.empty()) return std::nullopt;
        folder /= match;
    }
    return folder;
}

/// A name that leads out of a pack must not lead out of the shipped assets instead.
bool is_forbidden(const std::vector<fs::path>& roots, const fs::path& root, std::string_view relative) {
    return root != roots.front() && climbs_out(relative) && pack_folder_of(roots.front());
}

}  // namespace

std::optional<fs::path> find_file(const fs::path& folder, std::string_view relative) {
    if (climbs_out(relative) && leaves_pack(folder, relative)) return std::nullopt;
    std::error_code unreadable;
    auto found = find_entry(folder, std::string(relative));
    if (!found || !fs::is_regular_file(*found, unreadable)) return std::nullopt;
    // As it is spelled on the disk, where it may be a link.
    return leaves_pack(folder, found->lexically_relative(folder).generic_string()) ? std::nullopt : found;
}

fs::path shipped_assets() {
    return os::share_folder() / "scorchcore";
}

AssetPaths AssetPaths::for_level(const fs::path& level_file) {
    if (level_file.empty()) return {{shipped_assets()}};
    const fs::path named = fs::absolute(level_file).parent_path();
    const fs::path home = fs::absolute(follow_links(level_file)).parent_path();
    if (std::error_code missing; home == named || fs::equivalent(home, named, missing))
        return {{named, shipped_assets()}};
    // Version 0.1 kept a linked level's files beside the link.
    return {{home, named, shipped_assets()}};
}

std::optional<fs::path> AssetPaths::find(std::string_view relative) const {
    for (const fs::path& root : roots) {
        if (is_forbidden(roots, root, relative)) continue;
        if (auto found = find_file(root, relative)) return found;
    }
    return std::nullopt;
}

fs::path AssetPaths::require(std::string_view relative) const {
    if (auto found = find(relative)) return *found;
    if (!roots.empty() && leaves_pack(roots.front(), relative))
        throw Error(fs::path(relative), "the path leads out of the pack");
    std::string places;
    for (const fs::path& root : roots) places += (places.empty() ? "" : " or ") + root.string();
    throw Error(fs::path(relative), "not found in " + places);
}

std::vector<fs::path> AssetPaths::layers(std::string_view relative) const {
    std::vector<fs::path> files;
    for (auto root = roots.rbegin(); root != roots.rend(); ++root) {
        if (is_forbidden(roots, *root, relative)) continue;
        if (auto found = find_file(*root, relative)) files.push_back(*found);
    }
    return files;
}

std::vector<std::string> AssetPaths::list(std::string_view folder, std::string_view suffix) const {
    std::vector<std::string> names;
    for (const fs::path& root : roots) {
        const auto start = find_entry(root, std::string(folder));
        if (!start) continue;
        std::error_code unreadable;
        fs::recursive_directory_iterator entry(*start, fs::directory_options::skip_permission_denied, unreadable);
        for (; entry != fs::recursive_directory_iterator(); entry.increment(unreadable)) {
            // Names with a leading dot are other programs' bookkeeping, such as macOS's "._name".
            if (entry->path().filename().string().starts_with('.') || !has_suffix(entry->path(), suffix)) continue;
            if (!entry->is_regular_file(unreadable)) continue;
            names.push_back((fs::path(folder) / entry->path().lexically_relative(*start)).generic_string());
        }
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

}  // namespace scorchcore
