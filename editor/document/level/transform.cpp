#include "editor/document/level/transform.hpp"

#include <algorithm>
#include <limits>

#include <glm/trigonometric.hpp>

#include "editor/document/level/roof_riders.hpp"
#include "formats/limits.hpp"
#include "formats/model_motion.hpp"

namespace scorchcore {
namespace {

class Transformer {
public:
    Transformer(const Transform& transform, glm::dvec2 pivot)
        : transform_(transform),
          pivot_(pivot),
          turn_(std::cos(glm::radians(transform.turn)), std::sin(glm::radians(transform.turn))) {}

    void apply(const ObjectParts<false>& parts) const {
        if (parts.outline) {
            place_all(*parts.outline);
            if (parts.holes) {
                for (Ring& hole : *parts.holes) place_all(hole);
            }
        }
        for (double* height : {parts.base, parts.height}) {
            if (height) *height = lifted(*height);
        }
        if (parts.path) place_all(*parts.path);
        if (parts.position) *parts.position = {placed(*parts.position), lifted(parts.position->z)};
        if (parts.yaw) *parts.yaw = turned(mirrored(*parts.yaw));
        const glm::dvec3 scale = glm::abs(transform_.scale);
        const double factor = scale.x != 1 ? scale.x : scale.y != 1 ? scale.y : scale.z;
        if (parts.scale && factor != 1) *parts.scale = std::clamp(to_millimetres(*parts.scale * factor), 0.001, 1e4);
    }

    /// The heights and headings that only one kind has.
    void apply_to_details(LevelObject& object) const {
        const auto stretched = [&](double metres) { return stored(metres, metres * std::abs(transform_.scale.z)); };
        if (auto* building = std::get_if<Building>(&object)) {
            Roof& roof = building->roof;
            if (roof.height) roof.height = stretched(*roof.height);
            if (roof.direction) roof.direction = turned(mirrored(*roof.direction));
        } else if (auto* street = std::get_if<Street>(&object); street && street->bridge) {
            if (transform_.move.z != 0) street->rises.resize(street->path.size());
            for (double& rise : street->rises) rise = lifted(rise);
        } else if (auto* area = std::get_if<Area>(&object); area && area->level) {
            area->level = stored(*area->level, *area->level + transform_.move.z);
        } else if (auto* spawn = std::get_if<Spawn>(&object)) {
            place_all(spawn->orders.route);
        } else if (auto* zone = std::get_if<Zone>(&object)) {
            for (std::optional<double>* height : {&zone->base, &zone->height}) {
                if (*height) *height = lifted(**height);
            }
        }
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
    double mirrored(double angle) const {
        if (transform_.scale.x < 0) angle = stored(angle, std::remainder(180 - angle, 360));
        return transform_.scale.y < 0 ? stored(angle, -angle) : angle;
    }

    double turned(double angle) const {
        return transform_.turn == 0 ? angle : stored(angle, std::remainder(angle + transform_.turn, 360));
    }

    const Transform& transform_;
    glm::dvec2 pivot_;
    glm::dvec2 turn_;
};

void tilt_props(LevelDocument& document, const Selection& keys, glm::dvec2 tilt, glm::dvec2 middle) {
    glm::dvec3 pivot(middle, std::numeric_limits<double>::max());
    for (const ObjectKey key : keys) {
        if (const auto* prop = document.find<Prop>(key)) pivot.z = std::min(pivot.z, prop->position.z);
    }
    const glm::quat turn = angles_to_quat(glm::vec3(tilt, 0));
    for (const ObjectKey key : keys) {
        if (!document.find<Prop>(key) || document.find<Prop>(key)->info.locked) continue;
        Prop prop = *document.find<Prop>(key);
        prop.position = to_millimetres(pivot + glm::dquat(turn) * (prop.position - pivot));
        prop.rotation =
            glm::round(glm::dvec3(quat_to_angles(turn * angles_to_quat(prop.rotation))) * 100.0) / 100.0 + 0.0;
        document.replace(key, std::move(prop));
    }
}

}  // namespace

LevelObject transformed(LevelObject object, const Transform& transform, glm::dvec2 pivot) {
    // A skillion's default direction follows the order of the corners, which a mirror image turns round.
    if (auto* building = std::get_if<Building>(&object);
        building && building->roof.shape == RoofShape::skillion && transform.scale.x * transform.scale.y < 0)
        building->roof.direction = to_millimetres(roof_direction(*building));
    const Transformer transformer(transform, pivot);
    transformer.apply(parts_of(object));
    transformer.apply_to_details(object);
    // A prop's mirror image rolls the other way.
    if (auto* prop = std::get_if<Prop>(&object); prop && transform.scale.x * transform.scale.y < 0)
        prop->rotation.x = 0 - prop->rotation.x;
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

void transform_objects(LevelDocument& document, const Selection& keys, const Transform& transform) {
    const Extent extent = extent_of(document, keys);
    const glm::dvec2 pivot = (extent.min + extent.max) / 2.0;
    const RoofRiders riders(document, keys);
    for (const ObjectKey key : keys) {
        if (!info_of(document.object(key)).locked)
            document.replace(key, transformed(document.object(key), transform, pivot));
    }
    if (transform.tilt != glm::dvec2(0)) tilt_props(document, keys, transform.tilt, pivot);

    const Transform level{{glm::dvec2(transform.move), 0}, transform.turn, {glm::dvec2(transform.scale), 1}};
    riders.follow(document, [&](LevelObject& rider) {
        // A wider roof spreads its props out, and leaves them their size.
        const double size = parts_of(rider).scale ? *parts_of(rider).scale : 0;
        rider = transformed(std::move(rider), level, pivot);
        if (parts_of(rider).scale) *parts_of(rider).scale = size;
    });
}

void transform_selection(LevelDocument& document, const Transform& transform) {
    transform_objects(document, document.selection(), transform);
}

}  // namespace scorchcore
