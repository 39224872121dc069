#include "formats/pack.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/file.hpp"
#include "formats/json_reader.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

constexpr const char* pack_format = "scorchcore-pack";

fs::path real_path(const fs::path& path) {
    std::error_code unreadable;
    return fs::weakly_canonical(fs::absolute(path.empty() ? "." : path, unreadable), unreadable);
}

std::string with_slashes(std::string_view name) {
    std::string turned(name);
    std::ranges::replace(turned, '\\', '/');
    return turned;
}

}  // namespace

PackManifest read_pack_manifest(const fs::path& file) {
    const Json document = read_json(file);
    const JsonReader root(document, file);
    root.expect_format(pack_format, 1);
    PackManifest manifest{root.at("name").as<std::string>()};
    root["description"].read(manifest.description);
    for (const JsonReader& level : root.at("levels").items()) {
        manifest.levels.push_back(with_slashes(level.as<std::string>()));
        if (climbs_out(manifest.levels.back())) level.fail("the path leads out of the pack");
    }
    if (manifest.levels.empty() || manifest.levels.size() > limits::pack_levels)
        root["levels"].fail(fmt::format("a pack has from 1 to {} levels", limits::pack_levels));
    return manifest;
}

std::string pack_manifest_text(const PackManifest& manifest) {
    return json_text(Json::Object{{"format", pack_format},
                                  {"version", 1},
                                  {"name", manifest.name},
                                  {"description", manifest.description},
                                  {"levels", manifest.levels}});
}

std::optional<fs::path> pack_folder_of(const fs::path& folder) {
    std::error_code unreadable;
    for (fs::path above = real_path(folder); above.has_relative_path(); above = above.parent_path()) {
        if (fs::exists(above / pack_manifest_name, unreadable)) return above;
    }
    return std::nullopt;
}

bool climbs_out(std::string_view name, int depth) {
    const std::string path = with_slashes(name);
    // The system would end a name at a zero, and so read another than was checked.
    if (path.starts_with('/') || (path.size() > 1 && path[1] == ':') || path.find('\0') != path.npos) return true;
    for (const fs::path& step : fs::path(path)) {
        depth += step == ".." ? -1 : step == "." || step.empty() ? 0 : 1;
        if (depth < 0) return true;
    }
    return false;
}

bool leaves_pack(const fs::path& folder, std::string_view name) {
    const auto pack = pack_folder_of(folder);
    if (!pack) return false;
    const fs::path here = real_path(folder);
    const fs::path below = here.lexically_relative(*pack);
    if (climbs_out(name, below == "." ? 0 : static_cast<int>(std::distance(below.begin(), below.end())))) return true;
    const fs::path target = real_path(here / with_slashes(name)).lexically_relative(*pack);
    return target.empty() || *target.begin() == "..";
}

}  // namespace scorchcore
