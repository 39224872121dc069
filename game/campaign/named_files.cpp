#include "game/campaign/named_files.hpp"

#include <set>

#include <fmt/core.h>

#include "formats/file.hpp"

namespace scorchcore {
namespace {

void collect(const Json& value, const std::string& place, std::vector<NamedFile>& out) {
    if (const auto* text = value.get_if<std::string>()) out.push_back({place, *text});
    if (const auto* items = value.get_if<Json::Array>()) {
        for (std::size_t i = 0; i < items->size(); ++i) collect((*items)[i], fmt::format("{}[{}]", place, i), out);
    }
    if (const auto* members = value.get_if<Json::Object>()) {
        for (const auto& [key, member] : *members) {
            if (key != "name" && key != "description")
                collect(member, place.empty() ? key : fmt::format("{}.{}", place, key), out);
        }
    }
}

}  // namespace

std::vector<NamedFile> files_named_by(const Level& level) {
    std::vector<NamedFile> files;
    std::set<std::string> seen;
    const auto add = [&](const char* place, std::size_t index, const std::string& name) {
        if (!name.empty() && seen.insert(name).second) files.push_back({fmt::format(fmt::runtime(place), index), name});
    };
    add("sky.preset", 0, "skies/" + level.sky.preset + ".json");
    if (level.terrain) {
        add("terrain.heightmap", 0, level.terrain->heightmap);
        add("terrain.palette", 0, "palettes/" + level.terrain->palette + ".json");
    }
    for (std::size_t i = 0; i < level.buildings.size(); ++i)
        add("buildings[{}].style", i, "styles/" + level.buildings[i].style + ".json");
    for (std::size_t i = 0; i < level.props.size(); ++i) add("props[{}].model", i, level.props[i].model);
    return files;
}

std::vector<NamedFile> files_named_by(const Json& document, const std::filesystem::path& file) {
    std::vector<NamedFile> files;
    collect(document, "", files);
    const auto* sounds =
        lower_case(file.filename().string()) == "sounds.json" ? document.get_if<Json::Object>() : nullptr;
    if (!sounds) return files;
    for (const auto& sound : *sounds) files.push_back({sound.first, "audio/" + sound.first + ".wav"});
    return files;
}

}  // namespace scorchcore
