#pragma once

// Cameras and light that show a whole level or model, for pictures and for the viewport.

#include "editor/document/level/spawn_kinds.hpp"
#include "game/scene/scene_assets.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// Keeps the camera's direction, and backs it off until the box just fills the picture.
Camera framed(Camera camera, const Box& box, float aspect, float zoom = 1);

/// Even light on a plain backdrop, with shadows fitted to the box.
DrawList studio(const Box& box);

/// Fog and shadows are set for someone in the streets; this fits them to a camera that looks at `focus` from afar.
void fit_to_distant_view(DrawList& list, const Camera& camera, glm::vec3 focus);

/// A spawn's model at its place, or a box of its kind's color where it has none.
class SpawnView {
public:
    explicit SpawnView(SceneAssets& assets);
    const ModelView& model_of(const SpawnKind* kind);
    static glm::mat4 matrix_of(const Spawn& spawn, const SpawnKind* kind, const Terrain& terrain);
    void add_to(std::vector<DrawItem>& items, const Spawn& spawn, const SpawnKind* kind, const Terrain& terrain);

private:
    SceneAssets& assets_;
    ModelView marker_;
};

}  // namespace scorchcore
