#include "game/scene/paving.hpp"

namespace scorchcore {
Paving::Paving(MeshData data, bool breakable) : mesh_(data) {
    if (breakable) data_ = std::move(data);
}

const Mesh& Paving::mesh(const Digging& digging) {
    bool broken = false;
    for (; areas_seen_ < digging.areas.size() && !data_.indices.empty(); ++areas_seen_) {
        const Extent& area = digging.areas[areas_seen_];
        if (!overlaps(area, {glm::dvec2(mesh_.bounds().min), glm::dvec2(mesh_.bounds().max)})) continue;
        break_paving(data_, digging, area);
        broken = true;
    }
    if (broken) mesh_.upload(data_);
    return mesh_;
}

}  // namespace scorchcore
