#include <algorithm>

#include <fmt/core.h>

#include "formats/file.hpp"
#include "modelconv/write/writers.hpp"
#include "platform/decimal.hpp"

namespace scorchcore {
namespace {

template <typename Vector>
void append_line(std::string& text, std::string_view keyword, Vector numbers) {
    text += keyword;
    for (int index = 0; index < Vector::length(); ++index) {
        char digits[longest_decimal];
        text.append(" ").append(digits, write_decimal(digits, numbers[index]));
    }
    text += '\n';
}

std::string material_text(std::size_t number, const SmfMaterial& material, const ModelSurface& surface) {
    std::string text = fmt::format("newmtl material_{}\n", number);
    append_line(text, "Ka", material.ambient);
    append_line(text, "Kd", material.diffuse);
    append_line(text, "Ks", material.specular);
    append_line(text, "Ke", surface.glow_texture.empty() ? material.emissive : glm::vec3{1});
    text += fmt::format("Ns {}\nd {}\nillum 2\n", material.glossiness * material.glossiness / 10, surface.opacity);
    if (!material.texture.empty()) text += fmt::format("map_Kd {}\n", material.texture);
    if (!material.texture.empty() && (surface.texture_alpha || surface.cut_out))
        text += fmt::format("map_d {}\n", material.texture);
    if (!surface.glow_texture.empty()) text += fmt::format("map_Ke {}\n", surface.glow_texture);
    return text + "\n";
}

}  // namespace

void write_obj(const std::filesystem::path& file, const TexturedModel& model) {
    const std::filesystem::path library = std::filesystem::path(file).replace_extension(".mtl");
    FileWriter obj(file);
    FileWriter mtl(library);
    std::string text = fmt::format("mtllib {}\n", library.filename().string());
    const auto drain = [&] { obj.append(text), text.clear(); };
    std::size_t first = 1;
    for (std::size_t number = 0; number < model.smf.objects.size(); ++number) {
        const SmfObject& object = model.smf.objects[number];
        mtl.append(material_text(number + 1, object.material, model.model.objects[number].surface));
        text += fmt::format("o {}\nusemtl material_{}\n", object.name.empty() ? "object" : object.name, number + 1);
        for (const SmfVertex& vertex : object.vertices) {
            append_line(text, "v", to_y_up(vertex.position));
            append_line(text, "vt", vertex.uv);
            append_line(text, "vn", to_y_up(vertex.normal));
            drain();
        }
        for (std::size_t at = 0; at < object.indices.size(); at += 3) {
            text += fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", first + object.indices[at],
                                first + object.indices[at + 1], first + object.indices[at + 2]);
            drain();
        }
        first += object.vertices.size();
    }
    drain();
    write_textures(file.parent_path(), model);
    mtl.commit();
    obj.commit();
}

}  // namespace scorchcore
