#include "game/scene/paving.hpp"

#include "game/meshing/street_mesh.hpp"

namespace scorchcore {

Paving::Paving(MeshData data, bool breakable, float tile_side) : data_(std::move(data)), tile_side_(tile_side) {
    upload();
    if (!breakable) data_ = {};
}

void Paving::upload() {
    mesh_.upload(data_, tile_side_, is_fine_coat);
}

const TiledMesh& Paving::mesh(const Digging& digging) {
    bool broken = false;
    for (; areas_seen_ < digging.areas.size() && !data_.indices.empty(); ++areas_seen_) {
        const Extent& area = digging.areas[areas_seen_];
        if (!overlaps(area, {glm::dvec2(mesh_.bounds().min), glm::dvec2(mesh_.bounds().max)})) continue;
        break_paving(data_, digging, area);
        broken = true;
    }
    if (broken) upload();
    return mesh_;
}

}  // namespace scorchcore
