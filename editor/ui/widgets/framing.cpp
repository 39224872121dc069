#include "editor/ui/widgets/framing.hpp"

namespace scorchcore {
namespace {

/// A pilot's capsule on legs, with a visor to show the way it faces.
Rig marker_rig() {
    struct Piece {
        glm::vec3 size;
        glm::vec3 foot;
        glm::vec3 color;
    };
    constexpr Piece pieces[] = {{{1.9f, 2.2f, 1.6f}, {0, 0, 1.7f}, glm::vec3(0.95f)},
                                {{0.3f, 1.6f, 0.5f}, {0.95f, 0, 2.5f}, glm::vec3(0.12f)},
                                {{0.9f, 0.6f, 1.7f}, {0, 0.7f, 0}, glm::vec3(0.55f)},
                                {{0.9f, 0.6f, 1.7f}, {0, -0.7f, 0}, glm::vec3(0.55f)}};
    Smf mesh;
    Model model;
    for (const Piece& piece : pieces) {
        mesh.objects.push_back(box_rig(piece.size, piece.color).mesh.objects.front());
        for (SmfVertex& vertex : mesh.objects.back().vertices) vertex.position += piece.foot;
        model.objects.push_back({.surface = {.tinted = true}});
    }
    return make_rig(std::move(mesh), model);
}

}  // namespace

Camera framed(Camera camera, const Box& box, float aspect, float zoom) {
    const float radius = std::max(glm::length(box.size()) / 2, 1e-4f);
    const float slope = std::tan(glm::radians(camera.field_of_view) / 2);
    float distance = radius * 0.2f;
    float half_height = radius * 0.01f;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 arm = box.size() * (glm::vec3(corner & 1, corner >> 1 & 1, corner >> 2) - 0.5f);
        const float reach =
            std::max(std::abs(glm::dot(arm, camera.right())) / aspect, std::abs(glm::dot(arm, camera.up()))) * 1.06f /
            zoom;
        half_height = std::max(half_height, reach);
        distance = std::max(distance, reach / slope - glm::dot(arm, camera.forward()));
    }
    if (camera.ortho_height > 0) {
        camera.ortho_height = half_height * 2;
        distance = radius * 1.1f;
    }
    camera.position = box.center() - camera.forward() * distance;
    camera.near = distance / 200;
    camera.far = (distance + radius) * 8;
    return camera;
}

DrawList studio(const Box& box) {
    DrawList list;
    list.sky.light_direction = glm::normalize(glm::vec3(0.35f, -0.6f, 0.75f));
    list.sky.light_color = {0.5f, 0.48f, 0.43f};
    list.sky.sky_light = {0.62f, 0.64f, 0.69f};
    list.sky.ground_light = glm::vec3(0.45f);
    list.sky.visibility = std::max(glm::length(box.size()), 1.0f) * 1e4f;
    list.shadow_focus = box.center();
    list.shadow_reach = std::exp2(std::ceil(std::log2(std::max(glm::length(box.size()), 0.01f))));
    return list;
}

void fit_to_distant_view(DrawList& list, const Camera& camera, glm::vec3 focus) {
    const float covered = camera.height_covered_at(focus);
    list.sky.visibility = camera.ortho_height > 0 ? 1e7f : list.sky.visibility + std::max(0.0f, covered - 100) * 7;
    // In steps, so that zooming does not redraw the shadows for every frame.
    list.shadow_reach = std::max(list.shadow_reach, std::exp2(std::round(std::log2(covered * 0.6f + 1))));
    list.shadow_focus = focus;
    // They fall only round the eye, where they would be specks on the lens.
    list.sky.weather.rain = list.sky.weather.snow = list.sky.weather.ash = list.sky.weather.embers = 0;
}

SpawnView::SpawnView(SceneAssets& assets) : assets_(assets), marker_(assets.make_model(marker_rig())) {}

const ModelView& SpawnView::model_of(const SpawnKind* kind) {
    const ModelView* model = kind && !kind->model.empty() ? assets_.find_model(kind->model) : nullptr;
    return model ? *model : marker_;
}

glm::mat4 SpawnView::matrix_of(const Spawn& spawn, const SpawnKind* kind, const Terrain& terrain) {
    return prop_matrix({.position = spawn.position,
                        .rotation = {0, 0, spawn.heading - (kind ? kind->facing : 0)},
                        .scale = kind ? kind->scale : 1},
                       terrain);
}

void SpawnView::add_to(std::vector<DrawItem>& items, const Spawn& spawn, const SpawnKind* kind,
                       const Terrain& terrain) {
    model_of(kind).add_to(items, matrix_of(spawn, kind, terrain),
                          {.team_color = kind ? kind->color : glm::vec3(1, 0.3f, 0.8f)});
}

}  // namespace scorchcore
