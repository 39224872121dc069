#include "game/scene/model_view.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace scorchcore {
namespace {

void append(MeshData& data, const SmfObject& object) {
    const SmfMaterial& material = object.material;
    const float highlight = std::max({material.specular.r, material.specular.g, material.specular.b});
    const Bytes4 colour = to_bytes({material.diffuse, highlight * 0.7f});
    const Bytes4 glow = to_bytes({material.emissive, 0});
    const auto glossiness = static_cast<int>(std::clamp(material.glossiness, 0.0f, 100.0f));
    const auto first = static_cast<std::uint32_t>(data.vertices.size());
    for (const SmfVertex& vertex : object.vertices) {
        data.vertices.push_back({vertex.position, vertex.uv, pack_normal(vertex.normal, glossiness), colour, glow});
    }
    for (const std::uint32_t index : object.indices) data.indices.push_back(first + index);
}

}  // namespace

ModelView::ModelView(Rig rig, const TextureSource& textures)
    : rig_(std::move(rig)), idle_clip_(find_clip(rig_, "idle")) {
    const auto look_of = [&](std::size_t index) {
        const ModelSurface& surface = rig_.objects[index].surface;
        return std::tie(rig_.mesh.objects[index].material.texture, surface.opacity, surface.two_sided, surface.tinted,
                        surface.texture_alpha);
    };
    std::vector<std::size_t> order(rig_.objects.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return std::tuple(look_of(a), rig_.objects[a].part, a) < std::tuple(look_of(b), rig_.objects[b].part, b);
    });

    MeshData data;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const SmfObject& object = rig_.mesh.objects[order[i]];
        const RigObject& binding = rig_.objects[order[i]];
        const bool new_look = i == 0 || look_of(order[i]) != look_of(order[i - 1]);
        if (new_look) {
            materials_.push_back(
                {.texture = object.material.texture.empty() ? nullptr : textures(object.material.texture),
                 .translucent = binding.surface.opacity < 1 || binding.surface.texture_alpha,
                 .cut_out = binding.surface.texture_alpha,
                 .two_sided = binding.surface.two_sided});
        }
        const Range empty{&materials_.back(), binding.surface, binding.part,
                          static_cast<std::uint32_t>(data.indices.size()), 0};
        if (new_look) at_rest_.push_back(empty);
        if (new_look || by_part_.back().part != binding.part) by_part_.push_back(empty);
        for (Range* range : {&at_rest_.back(), &by_part_.back()}) {
            range->index_count += static_cast<std::uint32_t>(object.indices.size());
            range->bounds.add({binding.bounds.min, binding.bounds.max});
        }
        append(data, object);
    }
    if (data.vertices.empty()) data.vertices.emplace_back();
    mesh_.upload(data);

    const auto looping = std::ranges::find_if(rig_.clips, &RigClip::loop);
    if (idle_clip_ == rig_none && looping != rig_.clips.end())
        idle_clip_ = static_cast<int>(looping - rig_.clips.begin());
}

DrawItem ModelView::item(const Range& range, const glm::mat4& matrix, const ModelLook& look) const {
    const glm::vec4 tint(range.surface.tinted ? look.team_colour : glm::vec3(1), range.surface.opacity);
    return {&mesh_,
            range.material,
            range.first_index,
            range.index_count,
            range.bounds.transformed(matrix),
            {matrix, tint, look.flash},
            look.casts_shadow && range.surface.opacity >= 1};
}

void ModelView::add_to(std::vector<DrawItem>& items, const glm::mat4& placement, const ModelLook& look) const {
    for (const Range& range : at_rest_) items.push_back(item(range, placement, look));
}

void ModelView::add_to(std::vector<DrawItem>& items, const PosedRig& posed, const ModelLook& look) const {
    for (const Range& range : by_part_) items.push_back(item(range, part_matrix(posed, range.part), look));
}

Rig box_rig(glm::vec3 size, glm::vec3 colour) {
    SmfObject box{"box", {.diffuse = colour}};
    for (int face = 0; face < 6; ++face) {
        glm::vec3 normal(0);
        normal[face / 2] = face % 2 == 0 ? 1 : -1;
        glm::vec3 across(0);
        across[(face / 2 + 1) % 3] = 1;
        const glm::vec3 up = glm::cross(normal, across);
        const auto first = static_cast<std::uint32_t>(box.vertices.size());
        for (const glm::vec3 corner : {-across - up, across - up, across + up, up - across}) {
            box.vertices.push_back({(normal + corner + glm::vec3(0, 0, 1)) * size / 2.0f, normal});
        }
        box.indices.insert(box.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    return make_rig({{box}}, {});
}

}  // namespace scorchcore
