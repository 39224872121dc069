#include "editor/ui/builder/preview.hpp"

namespace scorchcore::builder {
namespace {

constexpr glm::vec3 sample_team_color{0.3F, 0.55F, 0.9F};
constexpr glm::vec4 selection_flash{1, 0.57F, 0.2F, 0.14F};

/// How far along the ray, from 0 to 1, it meets the mesh before `nearest`; else `nearest`.
float first_hit(const Segment& ray, const SmfObject& mesh, float nearest) {
    const glm::dvec3 way = glm::dvec3(ray.to) - glm::dvec3(ray.from);
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](int n) { return glm::dvec3(mesh.vertices[mesh.indices[first + n]].position); };
        const glm::dvec3 ab = corner(1) - corner(0);
        const glm::dvec3 ac = corner(2) - corner(0);
        const glm::dvec3 normal = glm::cross(ab, ac);
        const glm::dvec3 arm = glm::dvec3(ray.from) - corner(0);
        const glm::dvec3 swept = glm::cross(arm, way);
        const glm::dvec3 found =
            glm::dvec3{glm::dot(ac, swept), -glm::dot(ab, swept), glm::dot(arm, normal)} / -glm::dot(way, normal);
        if (found.x >= 0 && found.y >= 0 && found.x + found.y <= 1 && found.z >= 0 && found.z < nearest)
            nearest = static_cast<float>(found.z);
    }
    return nearest;
}

}  // namespace

void Preview::update(const ModelDocument& document, SceneAssets& assets, const std::string& clip, float time) {
    const bool textures_changed = std::exchange(generation_, assets.generation()) != generation_;
    if (textures_changed) pieces_.clear();
    if (textures_changed || revision_ != document.revision()) rebuild(document, assets);
    posed_ = pose_rig(rig_, sample_clip(rig_, find_clip(rig_, clip), time));
}

void Preview::rebuild(const ModelDocument& document, SceneAssets& assets) {
    revision_ = document.revision();
    rig_ = make_rig({}, document.model());
    // The playhead must be able to rest on a clip's last moment.
    for (RigClip& clip : rig_.clips) clip.loop = false;
    std::map<std::string, Piece> old = std::exchange(pieces_, {});
    views_.clear();
    triangles_ = 0;
    for (const ModelPart& part : document.model().parts) {
        views_.push_back(nullptr);
        if (!part.shape) continue;
        Piece& piece = pieces_[part.name] = std::move(old[part.name]);
        if (!piece.view || piece.shape != *part.shape || piece.material != part.material) {
            Smf mesh;
            mesh.objects.push_back(part_mesh(part, document.meshes()));
            Model bones{.objects = {{.surface = part.material.surface}}};
            for (const SkinBone& bone : mesh.objects[0].skin.bones) bones.parts.push_back({bone.part});
            Rig single = make_rig(std::move(mesh), bones);
            single.file = assets.paths().roots.front() / "preview.smf";
            piece = {*part.shape, part.material, std::make_unique<ModelView>(assets.make_model(std::move(single)))};
        }
        const std::size_t count = smf_triangle_count(piece.view->rig().mesh);
        if (count > 0) views_.back() = piece.view.get();
        triangles_ += count;
    }
}

std::optional<PosedRig> Preview::bent(std::size_t part) const {
    const std::vector<RigPart>& bones = views_[part]->rig().parts;
    if (bones.empty()) return std::nullopt;
    PosedRig posed;
    for (const RigPart& bone : bones) {
        const int own = find_part(rig_, bone.name);
        posed.parts.push_back(posed_.parts[own == rig_none ? part : own]);
    }
    return posed;
}

Box Preview::part_bounds(const std::string& name) const {
    const int part = find_part(rig_, name);
    return part == rig_none || !views_[part] ? Box{} : views_[part]->bounds();
}

Box Preview::bounds(const std::vector<bool>& chosen) const {
    Box box;
    for (std::size_t part = 0; part < views_.size(); ++part) {
        if (!views_[part] || !(chosen.empty() || chosen[part])) continue;
        const std::optional<PosedRig> bones = bent(part);
        box.add(bones ? views_[part]->bounds(*bones) : views_[part]->bounds().transformed(posed_.parts[part]));
    }
    return box.empty() ? Box{{-0.5F, -0.5F, 0}, {0.5F, 0.5F, 1}} : box;
}

std::optional<Preview::Hit> Preview::pick(const Segment& ray, const std::vector<bool>& hidden) const {
    std::optional<Hit> hit;
    float nearest = 1;
    for (std::size_t part = 0; part < views_.size(); ++part) {
        if (!views_[part] || hidden[part]) continue;
        if (const std::optional<PosedRig> bones = bent(part)) {
            const Rig& own = views_[part]->rig();
            const SmfObject mesh{.vertices = posed_vertices(own, *bones, 0), .indices = own.mesh.objects[0].indices};
            const float along = first_hit(ray, mesh, nearest);
            if (along < nearest) hit = Hit{rig_.parts[part].name, ray.at(nearest = along)};
            continue;
        }
        const glm::mat4 back = glm::inverse(posed_.parts[part]);
        const Segment local{back * glm::vec4(ray.from, 1), back * glm::vec4(ray.to, 1)};
        const Box& box = views_[part]->bounds();
        if (!clip(local, Box{box.min - 0.01F, box.max + 0.01F})) continue;
        const float along = first_hit(local, views_[part]->rig().mesh.objects.front(), nearest);
        if (along < nearest) hit = Hit{rig_.parts[part].name, ray.at(nearest = along)};
    }
    return hit;
}

void Preview::add_to(std::vector<DrawItem>& items, const std::vector<bool>& hidden,
                     const std::vector<bool>& lit) const {
    for (std::size_t part = 0; part < views_.size(); ++part) {
        if (!views_[part] || hidden[part]) continue;
        const ModelLook look{sample_team_color, lit[part] ? selection_flash : glm::vec4{0}};
        if (const std::optional<PosedRig> bones = bent(part)) {
            views_[part]->add_to(items, *bones, look);
        } else {
            views_[part]->add_to(items, posed_.parts[part], look);
        }
    }
}

}  // namespace scorchcore::builder
