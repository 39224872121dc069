#include "modelconv/read/mtl_reader.hpp"

#include <map>

#include <fmt/core.h>

#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "modelconv/read/linked_file.hpp"
#include "platform/text_cursor.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

/// A file's name without quotes, or a comment after its extension.
std::string bare_name(std::string_view name) {
    if (const std::size_t dot = name.find('.'); dot != name.npos) name = name.substr(0, name.find(" #", dot));
    const std::size_t first = name.find_first_not_of(" \t\"");
    return first == name.npos ? "" : std::string(name.substr(first, name.find_last_not_of(" \t\"") + 1 - first));
}

bool next_is_number(TextCursor& cursor) {
    const std::string_view word = cursor.peek_word();
    return !word.empty() && word.find_first_not_of("+-.,0123456789eE") == word.npos &&
           word.find_first_of("0123456789") != word.npos;
}

glm::vec3 read_color(TextCursor& cursor, glm::vec3 usual) {
    const std::string kind = lower_case(cursor.peek_word());
    if (kind == "spectral" || kind.empty()) return usual;
    if (kind == "xyz") cursor.word();
    glm::vec3 color{cursor.number_or_zero("a colour")};
    if (!cursor.at_line_end()) color = {color.r, cursor.number_or_zero("a colour"), cursor.number_or_zero("a colour")};
    return color;
}

/// Its options are set in `entry`.
std::optional<SourceImage> read_map(TextCursor& cursor, MtlMaterial& entry) {
    static const std::set<std::string> with_a_word{"-blendu",  "-blendv", "-cc",        "-clamp",
                                                   "-imfchan", "-type",   "-colorspace"};
    static const std::set<std::string> with_numbers{"-s", "-o", "-t", "-mm", "-bm", "-boost", "-texres"};
    while (true) {
        const std::string option = lower_case(cursor.peek_word());
        if (with_a_word.contains(option)) {
            cursor.word();
            if (lower_case(cursor.word()) == "on" && option == "-clamp") entry.material.repeats = false;
        } else if (with_numbers.contains(option)) {
            cursor.word();
            for (int axis = 0; axis < 3 && next_is_number(cursor); ++axis) {
                const float value = cursor.number("a map's option");
                if (axis < 2 && option == "-s") entry.uv_scale[axis] = value;
                if (axis < 2 && option == "-o") entry.uv_offset[axis] = value;
            }
        } else {
            break;
        }
    }
    const std::string name = bare_name(cursor.rest_of_line());
    return name.empty() ? std::nullopt : std::optional(SourceImage{name, cursor.file().parent_path()});
}

/// Empty for a keyword that names no map.
std::string mtl_map_kind(const std::string& keyword) {
    static const std::map<std::string, std::string> kinds{
        {"bump", "bump"},          {"map_bump", "bump"},    {"norm", "normal"},      {"map_kn", "normal"},
        {"disp", "height"},        {"decal", "decal"},      {"refl", "reflection"},  {"map_ka", "ambient"},
        {"map_ks", "specular"},    {"map_ns", "roughness"}, {"map_pr", "roughness"}, {"map_pm", "metalness"},
        {"map_refl", "reflection"}};
    const auto found = kinds.find(keyword);
    return found != kinds.end() ? found->second : keyword.starts_with("map_") ? keyword : "";
}

void read_statement(const std::string& keyword, TextCursor& cursor, MtlMaterial& entry, bool& has_dissolve,
                    SourceScene& scene) {
    SmfMaterial& smf = entry.material.smf;
    ModelSurface& surface = entry.material.surface;
    if (keyword == "ka") {
        smf.ambient = read_color(cursor, smf.ambient);
    } else if (keyword == "kd") {
        smf.diffuse = read_color(cursor, smf.diffuse);
    } else if (keyword == "ke") {
        smf.emissive = read_color(cursor, smf.emissive);
    } else if (keyword == "ks") {
        smf.specular = read_color(cursor, smf.specular);
    } else if (keyword == "ns") {
        smf.glossiness = glossiness_of_exponent(cursor.number_or_zero("Ns"));
    } else if (keyword == "d") {
        if (lower_case(cursor.peek_word()) == "-halo") cursor.word();
        surface.opacity = cursor.number("d");
        has_dissolve = true;
    } else if (keyword == "tr" && !has_dissolve) {
        // Some exporters write opacity here; nobody means a wholly invisible material.
        const float clearness = cursor.number("Tr");
        surface.opacity = clearness < 1 ? 1 - clearness : 1;
    } else if (keyword == "map_kd") {
        entry.uv_scale = glm::vec2{1};
        entry.uv_offset = glm::vec2{0};
        entry.maps.color = read_map(cursor, entry);
    } else if (keyword == "map_d" || keyword == "map_ke") {
        // There is one set of texture coordinates, and the color map has the say.
        MtlMaterial ignored;
        (keyword == "map_d" ? entry.maps.opacity : entry.maps.glow) =
            read_map(cursor, entry.maps.color ? ignored : entry);
    } else if (const std::string kind = mtl_map_kind(keyword); !kind.empty()) {
        scene.dropped_maps.insert(kind);
    }
}

void read_library(const fs::path& file, std::vector<MtlMaterial>& materials, SourceScene& scene) {
    const std::string text = read_file(file, limits::model_bytes);
    TextCursor cursor(text, file);
    cursor.use_wavefront_lines();
    const std::size_t first = materials.size();
    const glm::vec3 unstated{-1};
    bool has_dissolve = false;
    while (cursor.find_word()) {
        const std::string keyword = lower_case(cursor.word());
        if (keyword == "newmtl") {
            materials.push_back({{std::string(cursor.rest_of_line()), {.diffuse = unstated}}});
            has_dissolve = false;
        } else if (materials.size() > first) {
            read_statement(keyword, cursor, materials.back(), has_dissolve, scene);
        }
        cursor.rest_of_line();
    }
    for (std::size_t index = first; index < materials.size(); ++index) {
        glm::vec3& diffuse = materials[index].material.smf.diffuse;
        // Maya writes a black Kd beside a map, which replaces the color there.
        if (materials[index].maps.color && (diffuse == unstated || diffuse == glm::vec3{0})) diffuse = glm::vec3{1};
        if (diffuse == unstated) diffuse = SmfMaterial{}.diffuse;
    }
}

/// Spaces separate libraries, but also occur in their names: a name ends where ".mtl" does.
std::vector<std::string> split_names(std::string line) {
    std::vector<std::string> names;
    const std::string lower = lower_case(line);
    std::size_t start = 0;
    for (std::size_t at = lower.find(".mtl"); at != lower.npos; at = lower.find(".mtl", at + 1)) {
        const std::size_t end = at + 4;
        if (end < line.size() && line[end] != ' ' && line[end] != '\t' && line[end] != '"') continue;
        names.push_back(bare_name(line.substr(start, end - start)));
        start = end;
    }
    if (names.empty()) names.push_back(std::move(line));
    return names;
}

}  // namespace

void read_material_libraries(std::string_view names, const fs::path& obj_file, std::vector<MtlMaterial>& materials,
                             SourceScene& scene) {
    for (const std::string& name : split_names(bare_name(names))) {
        auto file = find_linked_file(obj_file.parent_path(), name);
        if (!file) {
            // Renaming a pair of files leaves the old name inside.
            file = find_linked_file(obj_file.parent_path(), obj_file.stem().string() + ".mtl");
            scene.warnings.insert(fmt::format("the material library \"{}\" is missing{}", name,
                                              file ? "; " + file->filename().string() + " is used instead" : ""));
        }
        if (file) read_library(*file, materials, scene);
    }
}

}  // namespace scorchcore
