#include "editor/document/transform.hpp"

#include <algorithm>

#include <glm/trigonometric.hpp>

#include "formats/limits.hpp"

namespace scorchcore {
namespace {

class Transformer {
public:
    Transformer(const Transform& transform, glm::dvec2 pivot)
        : transform_(transform),
          pivot_(pivot),
          turn_(std::cos(glm::radians(transform.turn)), std::sin(glm::radians(transform.turn))) {}

    void operator()(Building& building) const {
        place_all(building.footprint);
        for (Ring& hole : building.holes) place_all(hole);
        building.base = lifted(building.base);
        building.height = lifted(building.height);
    }

    void operator()(Street& street) const { place_all(street.path); }

    void operator()(Prop& prop) const {
        prop.position = {placed(prop.position), lifted(prop.position.z)};
        prop.rotation.z = turned(prop.rotation.z);
        const glm::dvec3 scale = glm::abs(transform_.scale);
        const double factor = scale.x != 1 ? scale.x : scale.y != 1 ? scale.y : scale.z;
        if (factor != 1) prop.scale = std::clamp(to_millimetres(prop.scale * factor), 0.001, 1e4);
    }

    void operator()(Spawn& spawn) const {
        spawn.position = {placed(spawn.position), lifted(spawn.position.z)};
        spawn.heading = turned(spawn.heading);
    }

private:
    /// What the transform leaves alone keeps its digits.
    static double stored(double before, double after) {
        return std::abs(after - before) < 1e-9
                   ? before
                   : std::clamp(to_millimetres(after), -limits::coordinate, limits::coordinate);
    }

    glm::dvec2 placed(glm::dvec2 point) const {
        const glm::dvec2 arm = (point - pivot_) * glm::dvec2(transform_.scale);
        const glm::dvec2 moved =
            pivot_ + turn_ * arm.x + glm::dvec2(-turn_.y, turn_.x) * arm.y + glm::dvec2(transform_.move);
        return {stored(point.x, moved.x), stored(point.y, moved.y)};
    }

    void place_all(std::vector<glm::dvec2>& points) const {
        for (glm::dvec2& point : points) point = placed(point);
    }

    double lifted(double z) const { return stored(z, z * transform_.scale.z + transform_.move.z); }
    double turned(double angle) const {
        return transform_.turn == 0 ? angle : stored(angle, std::remainder(angle + transform_.turn, 360));
    }

    const Transform& transform_;
    glm::dvec2 pivot_;
    glm::dvec2 turn_;
};

}  // namespace

LevelObject transformed(LevelObject object, const Transform& transform, glm::dvec2 pivot) {
    std::visit(Transformer(transform, pivot), object);
    return object;
}

Extent extent_of(const LevelDocument& document, const Selection& keys) {
    Extent whole = keys.empty() ? Extent{} : extent_of(document.object(keys.front()));
    for (const ObjectKey key : keys) {
        const Extent part = extent_of(document.object(key));
        whole = {glm::min(whole.min, part.min), glm::max(whole.max, part.max)};
    }
    return whole;
}

void transform_selection(LevelDocument& document, const Transform& transform) {
    const Extent extent = extent_of(document, document.selection());
    for (const ObjectKey key : document.selection()) {
        if (info_of(document.object(key)).locked) continue;
        document.replace(key, transformed(document.object(key), transform, (extent.min + extent.max) / 2.0));
    }
}

}  // namespace scorchcore
