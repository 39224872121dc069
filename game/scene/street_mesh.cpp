#include "game/scene/street_mesh.hpp"

#include <algorithm>

#include "game/scene/facade.hpp"
#include "game/world/angles.hpp"
#include "game/world/level_object.hpp"

namespace scorchcore {
namespace {

struct Coat {
    int rank;
    glm::vec3 paint;
    std::uint8_t layer;
};

/// A straight stretch of a street.
struct Run {
    glm::vec2 from;
    glm::vec2 along;
    float length;

    glm::vec2 at(float distance, float aside) const { return from + along * distance + left_of(along) * aside; }
};

/// The distances along a run at which it passes within `reach` of a segment. Distance to a segment is convex along a
/// line, so that is one interval around the nearest approach.
std::optional<Span> passing(const Run& run, glm::dvec2 a, glm::dvec2 b, float reach) {
    const auto gap = [&](float distance) {
        const glm::dvec2 point = run.at(distance, 0);
        return glm::distance(point, nearest_on_segment(a, b, point));
    };
    Span nearest{0, run.length};
    while (nearest.high - nearest.low > 0.05f + run.length * 1e-5f) {
        const float third = (nearest.high - nearest.low) / 3;
        nearest = gap(nearest.low + third) < gap(nearest.high - third) ? Span{nearest.low, nearest.high - third}
                                                                       : Span{nearest.low + third, nearest.high};
    }
    if (gap(nearest.low) > reach) return std::nullopt;
    const auto edge_towards = [&](float outside) {
        float inside = nearest.low;
        for (int step = 0; step < 16; ++step) {
            const float middle = (inside + outside) / 2;
            (gap(middle) > reach ? outside : inside) = middle;
        }
        return outside;
    };
    return Span{edge_towards(0), edge_towards(run.length)};
}

class StreetMesher {
public:
    StreetMesher(MeshData& mesh, const Street& street, std::span<const Street* const> neighbours,
                 const Terrain& terrain)
        : mesh_(mesh),
          street_(street),
          neighbours_(neighbours),
          terrain_(terrain),
          half_(static_cast<float>(street.width / 2)) {
        for (std::size_t i = 1; i < street.path.size(); ++i) {
            const glm::vec2 way = street.path[i] - street.path[i - 1];
            if (glm::length(way) > 0.01f) runs_.push_back({street.path[i - 1], glm::normalize(way), glm::length(way)});
        }
    }

    /// The ground from `inner` to `outer` metres beside the centre line, on both sides.
    void add_band(float inner, float outer, const Coat& coat) {
        if (runs_.empty()) return;
        for (std::size_t i = 0; i < runs_.size(); ++i) {
            const Run& run = runs_[i];
            if (inner > 0) {
                add_strip(run, {0, run.length}, {inner, outer}, coat);
                add_strip(run, {0, run.length}, {-outer, -inner}, coat);
            } else {
                add_strip(run, {0, run.length}, {-outer, outer}, coat);
            }
            if (i == 0) continue;
            const float before = yaw_of(runs_[i - 1].along);
            const float turn = wrap_degrees(yaw_of(run.along) - before);
            add_arc(run.from, {inner, outer}, turn > 0 ? before - 90 : before + 90 + turn, std::abs(turn), coat);
        }
        const glm::vec2 end = street_.path.back();
        if (!ends_in_junction(runs_.front().from))
            add_arc(runs_.front().from, {inner, outer}, yaw_of(runs_.front().along) + 90, 180, coat);
        if (!ends_in_junction(end)) add_arc(end, {inner, outer}, yaw_of(runs_.back().along) - 90, 180, coat);
    }

    void add_markings(const Coat& white, const Coat& yellow) {
        if (half_ < 2.5f) return;
        for (const Run& run : runs_) {
            float start = 0;
            std::vector<Span> junctions = junctions_on(run);
            junctions.push_back({run.length, run.length});
            for (const Span& junction : junctions) {
                Span clear{start, junction.low};
                start = std::max(start, junction.high);
                if (clear.high - clear.low > 16 && clear.low > 0)
                    add_crossing(run, std::exchange(clear.low, clear.low + 5), white);
                if (clear.high - clear.low > 11 && clear.high < run.length)
                    add_crossing(run, (clear.high -= 5) + 2, white);
                add_lanes(run, clear, white, yellow);
            }
        }
    }

private:
    Vertex vertex(glm::vec2 at, const Coat& coat) const {
        if (terrain_.is_flat())
            return city_vertex({at, terrain_.lowest()}, at / surface_repeat, {0, 0, 1}, coat.paint, coat.layer,
                               coat.rank);
        // Pieces are flat and the ground under them is not, so each coat needs room.
        const float z = terrain_.height_at(at) + 0.1f + 0.025f * static_cast<float>(coat.rank);
        return city_vertex({at, z}, at / surface_repeat, terrain_.normal_at(at), coat.paint, coat.layer,
                           coat.rank * 2 + 3);
    }

    int pieces(float metres) const {
        const float step = std::max(std::min(terrain_.spacing().x, terrain_.spacing().y), 1.5f);
        return terrain_.is_flat() ? 1 : std::clamp(static_cast<int>(std::ceil(metres / step)), 1, 2000);
    }

    /// A grid over `place(u, v)`, both from 0 to 1.
    template <typename Place>
    void add_grid(int columns, int rows, const Coat& coat, Place place) {
        const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
        for (int column = 0; column <= columns; ++column) {
            for (int row = 0; row <= rows; ++row) {
                mesh_.vertices.push_back(vertex(place(glm::vec2(column, row) / glm::vec2(columns, rows)), coat));
                if (column == 0 || row == 0) continue;
                const std::uint32_t corner = first + column * (rows + 1) + row;
                const std::uint32_t behind = corner - (rows + 1);
                mesh_.indices.insert(mesh_.indices.end(), {behind - 1, corner - 1, corner, behind - 1, corner, behind});
            }
        }
    }

    void add_strip(const Run& run, Span along, Span aside, const Coat& coat) {
        add_grid(pieces(along.high - along.low), std::min(pieces(aside.high - aside.low), 32), coat,
                 [&](glm::vec2 share) {
                     return run.at(glm::mix(along.low, along.high, share.x), glm::mix(aside.low, aside.high, share.y));
                 });
    }

    void add_arc(glm::vec2 centre, Span radii, float from, float degrees, const Coat& coat) {
        if (degrees < 0.1f) return;
        add_grid(std::min(pieces(radii.high - radii.low), 32), 1 + static_cast<int>(degrees / 20), coat,
                 [&](glm::vec2 share) {
                     return centre +
                            heading_vector(from + degrees * share.y) * glm::mix(radii.low, radii.high, share.x);
                 });
    }

    /// A round end would bulge out of the far side of a street that it runs into, but it rounds off a corner.
    bool ends_in_junction(glm::dvec2 end) const {
        return std::ranges::any_of(neighbours_, [&](const Street* other) {
            const auto near = [&](glm::dvec2 point) { return glm::distance(point, end) < other->width / 2; };
            if (other == &street_ || near(other->path.front()) || near(other->path.back())) return false;
            for (std::size_t i = 1; i < other->path.size(); ++i) {
                if (near(nearest_on_segment(other->path[i - 1], other->path[i], end))) return true;
            }
            return false;
        });
    }

    std::vector<Span> junctions_on(const Run& run) const {
        const glm::dvec2 ends[] = {run.from, run.at(run.length, 0)};
        std::vector<Span> junctions;
        for (const Street* other : neighbours_) {
            const float reach = static_cast<float>(other->width / 2) + 1.5f;
            const Extent near{glm::min(ends[0], ends[1]) - double{reach + half_},
                              glm::max(ends[0], ends[1]) + double{reach + half_}};
            for (std::size_t i = 1; i < other->path.size(); ++i) {
                glm::dvec2 a = other->path[i - 1];
                glm::dvec2 b = other->path[i];
                if (a == b || !overlaps(near, {glm::min(a, b), glm::max(a, b)})) continue;
                const glm::dvec2 way = glm::normalize(b - a);
                // What runs straight on, or is this street's own next stretch, makes no junction.
                if (std::abs(glm::dot(glm::vec2(way), run.along)) > 0.94f) continue;
                const auto joins = [&](glm::dvec2 end) {
                    return std::min(glm::distance(end, a), glm::distance(end, b)) < 0.05;
                };
                if (other == &street_ && (joins(ends[0]) || joins(ends[1]))) continue;
                if (const auto span = passing(run, a, b, reach)) junctions.push_back(*span);
            }
        }
        std::ranges::sort(junctions, {}, &Span::low);
        return junctions;
    }

    void add_crossing(const Run& run, float start, const Coat& coat) {
        const int stripes = std::min(static_cast<int>(half_ * 2 / 1.3f), 40);
        for (int stripe = 0; stripe < stripes; ++stripe) {
            const float middle = (static_cast<float>(stripe) - static_cast<float>(stripes - 1) / 2) * 1.3f;
            add_strip(run, {start, start + 3}, {middle - 0.33f, middle + 0.33f}, coat);
        }
    }

    void add_lanes(const Run& run, Span clear, const Coat& white, const Coat& yellow) {
        if (clear.high - clear.low < 3) return;
        const bool avenue = half_ >= 7.5f;
        if (avenue) {
            add_strip(run, clear, {0.1f, 0.28f}, yellow);
            add_strip(run, clear, {-0.28f, -0.1f}, yellow);
        }
        const int dashes = std::clamp(static_cast<int>((clear.high - clear.low) / 8), 1, 4000);
        const float period = (clear.high - clear.low) / static_cast<float>(dashes);
        for (int dash = 0; dash < dashes; ++dash) {
            const float middle = clear.low + period * (static_cast<float>(dash) + 0.5f);
            const float aside = avenue ? half_ / 2 : 0;
            add_strip(run, {middle - 1.5f, middle + 1.5f}, {aside - 0.11f, aside + 0.11f}, white);
            if (avenue) add_strip(run, {middle - 1.5f, middle + 1.5f}, {-aside - 0.11f, 0.11f - aside}, white);
        }
    }

    MeshData& mesh_;
    const Street& street_;
    std::span<const Street* const> neighbours_;
    const Terrain& terrain_;
    float half_;
    std::vector<Run> runs_;
};

}  // namespace

void add_street(MeshData& mesh, const Street& street, std::span<const Street* const> neighbours, GroundLayers layers,
                const Terrain& terrain, Detail detail) {
    StreetMesher mesher(mesh, street, neighbours, terrain);
    const auto half = static_cast<float>(street.width / 2);
    const float kerb = detail == Detail::near ? 0.4f : 0;
    if (detail == Detail::near) {
        mesher.add_markings({5, {1.5f, 1.5f, 1.5f}, layers.plain}, {5, {1.6f, 1.25f, 0.45f}, layers.plain});
    }
    mesher.add_band(0, half - kerb / 2, {4, glm::vec3(1), layers.asphalt});
    if (detail == Detail::near) {
        mesher.add_band(half - kerb / 2, half, {3, glm::vec3(0.55f), layers.asphalt});
        mesher.add_band(half, half + kerb, {2, glm::vec3(1.35f), layers.plain});
    }
    mesher.add_band(half + kerb, half + pavement_width, {1, glm::vec3(1), layers.paving});
}

}  // namespace scorchcore
