#include "game/rig/fewer_boxes.hpp"

#include <algorithm>
#include <span>

#include "formats/model_motion.hpp"
#include "game/geometry/box.hpp"

namespace scorchcore {
namespace {

/// Halves the boxes across their longest side until each share may have only one.
void add_enclosing(std::span<Box> boxes, std::size_t most, std::vector<RigBox>& out) {
    Box whole;
    for (const Box& box : boxes) whole.add(box);
    const glm::vec3 size = whole.size();
    if (most <= 1 || boxes.size() == 1) return out.push_back({rig_none, frame_matrix(whole.center(), {}), size / 2.0F});
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    std::ranges::stable_sort(boxes, {}, [&](const Box& box) { return box.center()[axis]; });
    add_enclosing(boxes.first(boxes.size() / 2), most / 2, out);
    add_enclosing(boxes.subspan(boxes.size() / 2), most - most / 2, out);
}

}  // namespace

std::vector<RigBox> fewer_boxes(const Rig& rig, std::size_t most) {
    if (rig.boxes.size() <= most) return rig.boxes;
    std::vector<Box> boxes;
    boxes.reserve(rig.boxes.size());
    for (const RigBox& box : rig.boxes) boxes.push_back(Box{-box.half_size, box.half_size}.transformed(box.frame));
    std::vector<RigBox> fewer;
    add_enclosing(boxes, most, fewer);
    return fewer;
}

}  // namespace scorchcore
