#include "game/world/world.hpp"

namespace scorchcore {
namespace {

/// Bins of about a house's size, or larger where huge solids would be listed in too many.
float bin_size_for(const Box& bounds, const std::vector<Box>& boxes) {
    const auto entries = [&](float size) {
        double total = 0;
        for (const Box& box : boxes) {
            const glm::vec3 extent = glm::min(box.max - box.min, bounds.max - bounds.min);
            total += static_cast<double>((extent.x / size + 1) * (extent.y / size + 1));
        }
        return total;
    };
    float size = 20;
    while (entries(size) > 16.0 * static_cast<double>(boxes.size()) + 1e6) {
        size *= 2;
    }
    return size;
}

std::optional<Hit> cast_at_barrier(const Segment& segment, const Box& bounds) {
    if (contains(bounds, segment.to)) return std::nullopt;
    Hit first{2, {}, {}, Surface::barrier};
    for (int axis = 0; axis < 3; ++axis) {
        const float end = segment.to[axis];
        const float wall = std::clamp(end, bounds.min[axis], bounds.max[axis]);
        if (wall == end) continue;
        const float start = std::clamp(segment.from[axis], bounds.min[axis], bounds.max[axis]);
        if (const float t = (wall - start) / (end - start); t < first.t) {
            first.t = t;
            first.normal = {};
            first.normal[axis] = end > wall ? -1 : 1;
        }
    }
    return first;
}

}  // namespace

Box bounds_of(const Solid& solid) {
    return std::visit([](const auto& shape) { return bounds_of(shape); }, solid.shape);
}

std::optional<Contact> cast(const Segment& segment, const Solid& solid) {
    return std::visit([&](const auto& shape) { return cast(segment, shape); }, solid.shape);
}

std::optional<Span> column_span(const Solid& solid, glm::vec2 center, float radius) {
    return std::visit([&](const auto& shape) { return column_span(shape, center, radius); }, solid.shape);
}

World::World(const Box& bounds, Terrain terrain, std::vector<Solid> solids, Waters water,
             std::shared_ptr<const MovingProps> moving_props)
    : bounds_(bounds),
      terrain_(std::move(terrain)),
      solids_(std::move(solids)),
      water_(std::move(water)),
      moving_props_(std::move(moving_props)) {
    std::vector<Box> boxes;
    boxes.reserve(solids_.size());
    for (const Solid& solid : solids_) {
        boxes.push_back(bounds_of(solid));
    }
    grid_ = Grid(bounds_, bin_size_for(bounds_, boxes));
    for (Grid::Id id = 0; id < boxes.size(); ++id) {
        grid_.insert(id, boxes[id]);
    }
}

Grid::Id World::add_empty_solids(Grid::Id count) {
    const auto first = static_cast<Grid::Id>(solids_.size());
    solids_.resize(solids_.size() + count);
    for (Grid::Id id = first; id < solids_.size(); ++id) grid_.insert(id, Box());
    return first;
}

void World::reserve_solids(std::size_t more) {
    solids_.reserve(solids_.size() + more);
    grid_.reserve(solids_.size() + more);
}

void World::set_solid(Grid::Id id, Solid solid) {
    grid_.move(id, bounds_of(solid));
    solids_[id] = std::move(solid);
}

void World::remove_solid(Grid::Id id) {
    grid_.remove(id);
    solids_[id] = {};
}

std::optional<Hit> World::cast(const Segment& segment) const {
    std::optional<Hit> first = cast_at_barrier(segment, bounds_);
    grid_.query(segment, [&](Grid::Id id) {
        const auto contact = scorchcore::cast(segment, solids_[id]);
        // Ties go by id, since the order of the visits depends on what the grid has held before.
        if (contact && (!first || contact->t < first->t ||
                        (contact->t == first->t && first->solid != no_solid && id < first->solid))) {
            first = Hit{contact->t, {}, contact->normal, solids_[id].surface, id};
        }
        return first ? first->t : 1.0f;
    });
    const float limit = first ? first->t : 1.0f;
    if (const auto ground = terrain_.intersect(segment.from, segment.at(limit))) {
        const float t = *ground * limit;
        first = Hit{t, {}, terrain_.normal_at(segment.at(t)), Surface::terrain};
    }
    if (first) first->point = segment.at(first->t);
    return first;
}

bool World::in_sight(glm::vec3 from, glm::vec3 to) const {
    const Segment segment{from, to};
    bool blocked = false;
    grid_.query(segment, [&](Grid::Id id) {
        blocked = blocked || scorchcore::cast(segment, solids_[id]).has_value();
        return blocked ? 0.0f : 1.0f;
    });
    return !blocked && !terrain_.intersect(from, to);
}

}  // namespace scorchcore
