#pragma once

#include "game/geometry/mesh_data.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// Makes the triangles of a terrain, a rectangle of samples at a time.
struct TerrainMesher {
    const Terrain& terrain;
    /// Ground that differs from this shows as scorched earth. Null where nothing is dug.
    const Terrain* undug = nullptr;
    /// Leaves out all ground that has not been dug.
    bool only_dug = false;

    /// Metres by which play has raised a sample.
    float change_at(glm::ivec2 sample) const;
    /// The samples from `first` to `last`, with a vertex at every `step`-th. A skirt hangs `skirt_depth` metres down
    /// from the rim, to hide the cracks beside a chunk with another step.
    MeshData chunk(glm::ivec2 first, glm::ivec2 last, int step, float skirt_depth) const;
    /// The land beyond the terrain, joined to every `step`-th sample of its rim.
    MeshData apron(int step) const;
    Vertex vertex_at(glm::ivec2 sample) const;
};

}  // namespace scorchcore
