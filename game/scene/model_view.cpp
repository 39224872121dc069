#include "game/scene/model_view.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "game/scene/coarse_model.hpp"

namespace scorchcore {
namespace {

void append(MeshData& data, const SmfObject& object) {
    const SmfMaterial& material = object.material;
    const float highlight = std::max({material.specular.r, material.specular.g, material.specular.b});
    const Bytes4 color = to_bytes({material.diffuse, highlight * 0.7f});
    const Bytes4 glow = to_bytes({material.emissive, 0});
    const auto glossiness = static_cast<int>(std::clamp(material.glossiness, 0.0f, 100.0f));
    const auto first = static_cast<std::uint32_t>(data.vertices.size());
    for (const SmfVertex& vertex : object.vertices) {
        data.vertices.push_back({vertex.position, vertex.uv, pack_normal(vertex.normal, glossiness), color, glow});
    }
    for (const std::uint32_t index : object.indices) data.indices.push_back(first + index);
}

/// The middle of its faces that look down, if those glow and are large enough to light a street.
std::optional<glm::vec3> lamp_in(const SmfObject& object) {
    constexpr float least_area = 0.08f;
    const glm::vec3 glow = object.material.emissive;
    if (glow.r + glow.g + glow.b < 1.8f) return std::nullopt;
    glm::vec4 sum(0);
    for (std::size_t first = 0; first + 2 < object.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) { return object.vertices[object.indices[first + index]].position; };
        const float area = std::max(-glm::cross(corner(1) - corner(0), corner(2) - corner(0)).z / 2, 0.0f);
        sum += glm::vec4((corner(0) + corner(1) + corner(2)) / 3.0f, 1) * area;
    }
    return sum.w >= least_area ? std::optional(glm::vec3(sum) / sum.w) : std::nullopt;
}

Material material_of(const SmfMaterial& smf, const ModelSurface& surface, const ModelView::TextureSource& textures) {
    const auto texture = [&](const std::string& name) { return name.empty() ? nullptr : textures(name); };
    return {.texture = texture(smf.texture),
            .translucent = surface.opacity < 1 || (surface.texture_alpha && !surface.cut_out),
            .cut_out = surface.texture_alpha || surface.cut_out,
            .two_sided = surface.two_sided,
            .glow = texture(surface.glow_texture),
            .pixelated = surface.pixelated};
}

}  // namespace

ModelView::ModelView(Rig rig, const TextureSource& textures) : rig_(std::move(rig)), idle_clip_(prop_clip(rig_)) {
    const auto look_of = [&](std::size_t index) {
        const ModelSurface& surface = rig_.objects[index].surface;
        return std::tie(rig_.mesh.objects[index].material.texture, surface.opacity, surface.two_sided, surface.tinted,
                        surface.texture_alpha, surface.cut_out, surface.pixelated, surface.glow_texture);
    };
    std::vector<std::size_t> order(rig_.objects.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return std::tuple(look_of(a), rig_.objects[a].part, a) < std::tuple(look_of(b), rig_.objects[b].part, b);
    });

    MeshData data;
    const CoarseModel coarse(rig_.mesh.objects);
    // They follow all the others in the mesh.
    std::vector<std::uint32_t> coarse_indices;
    std::size_t first_coarse = 0;
    for (const SmfObject& object : rig_.mesh.objects) first_coarse += object.indices.size();
    for (std::size_t i = 0; i < order.size(); ++i) {
        const SmfObject& object = rig_.mesh.objects[order[i]];
        const RigObject& binding = rig_.objects[order[i]];
        const bool new_look = i == 0 || look_of(order[i]) != look_of(order[i - 1]);
        if (new_look) {
            materials_.push_back(material_of(object.material, binding.surface, textures));
        }
        const auto own_coarse = static_cast<std::uint32_t>(first_coarse + coarse_indices.size());
        coarse.add_indices(coarse_indices, object, static_cast<std::uint32_t>(data.vertices.size()));
        const auto extend = [&](std::vector<Range>& ranges, int part, std::uint32_t first_index) {
            if (ranges.empty() || ranges.back().material != &materials_.back() || ranges.back().part != part ||
                ranges.back().first_index + ranges.back().index_count != first_index)
                ranges.push_back({&materials_.back(),
                                  binding.surface,
                                  part,
                                  first_index,
                                  0,
                                  {},
                                  {own_coarse, 0, &ranges == &skinned_ ? 0 : coarse.detail_size()}});
            ranges.back().coarse.index_count +=
                static_cast<std::uint32_t>(first_coarse + coarse_indices.size()) - own_coarse;
            ranges.back().index_count += static_cast<std::uint32_t>(object.indices.size());
            ranges.back().bounds.add({binding.bounds.min, binding.bounds.max});
        };
        const auto first_index = static_cast<std::uint32_t>(data.indices.size());
        append(data, object);
        constexpr std::size_t most_lamps = 8;
        if (const auto lamp = lamp_in(object); lamp && lamps_.size() < most_lamps) lamps_.push_back(*lamp);
        extend(at_rest_, rig_none, first_index);
        if (object.skin.empty()) {
            extend(by_part_, binding.part, first_index);
        } else if (!object.indices.empty()) {
            extend(skinned_, rig_none,
                   skins_.add(object, binding, std::span(data.vertices).last(object.vertices.size())));
        }
    }
    if (data.vertices.empty()) data.vertices.emplace_back();
    data.indices.insert(data.indices.end(), coarse_indices.begin(), coarse_indices.end());
    mesh_.upload(data);
    skins_.finish();
}

DrawItem ModelView::item(const Range& range, const glm::mat4& matrix, const ModelLook& look) const {
    const glm::vec4 tint(range.surface.tinted ? look.team_color : glm::vec3(1), range.surface.opacity);
    return {&mesh_,
            range.material,
            range.first_index,
            range.index_count,
            range.bounds.transformed(matrix),
            {matrix, tint, look.flash},
            look.casts_shadow && range.surface.opacity >= 1,
            nullptr,
            {range.coarse.first_index, range.coarse.index_count,
             range.coarse.detail_size * glm::length(glm::vec3(matrix[0]))}};
}

void ModelView::add_to(std::vector<DrawItem>& items, const glm::mat4& placement, const ModelLook& look) const {
    for (const Range& range : at_rest_) items.push_back(item(range, placement, look));
}

void ModelView::add_to(std::vector<DrawItem>& items, const PosedRig& posed, const ModelLook& look) const {
    for (const Range& range : by_part_) items.push_back(item(range, part_matrix(posed, range.part), look));
    if (skinned_.empty()) return;
    const ModelSkins::Pose pose = skins_.pose(posed);
    for (const Range& range : skinned_) {
        DrawItem& added = items.emplace_back(item(range, posed.placement, look));
        added.bounds = pose.bounds;
        added.bent = pose.mesh;
    }
}

Box ModelView::bounds(const PosedRig& posed) const {
    std::vector<DrawItem> items;
    add_to(items, posed);
    Box box;
    for (const DrawItem& each : items) box.add(each.bounds);
    return box;
}

Rig box_rig(glm::vec3 size, glm::vec3 color) {
    SmfObject box{"box", {.diffuse = color}};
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
