#include "game/meshing/street_mesh.hpp"

#include <algorithm>

#include "game/content/level_object.hpp"
#include "game/geometry/angles.hpp"
#include "game/meshing/facade.hpp"

namespace scorchcore {
namespace {

// Metres.
constexpr float shortest_marked = 3;
constexpr float sleeper_spacing = 1.6f;

constexpr int most_pieces = 2000;

/// A straight stretch of a street.
struct Run {
    glm::vec2 from;
    glm::vec2 along;
    float length;

    glm::vec2 at(float distance, float aside) const { return from + along * distance + left_of(along) * aside; }
    /// Within a strip, at a share of its length and of its width.
    glm::vec2 at(Span distances, Span aside, glm::vec2 share) const {
        return at(glm::mix(distances.low, distances.high, share.x), glm::mix(aside.low, aside.high, share.y));
    }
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
    StreetMesher(MeshData& mesh, const Street& street, StreetNetwork& network)
        : mesh_(mesh),
          street_(street),
          network_(network),
          terrain_(network.terrain()),
          half_(static_cast<float>(street.width / 2)) {
        for (std::size_t i = 1; i < street.path.size(); ++i) {
            const auto part = network.visible_part({&street, street.path[i - 1], street.path[i]});
            const glm::vec2 way = part ? part->to - part->from : glm::dvec2(0);
            if (glm::length(way) > 0.01f) runs_.push_back({part->from, glm::normalize(way), glm::length(way)});
        }
        if (runs_.empty()) return;
        if (street.kind != StreetKind::road) return;
        round_start_ = !ends_in_junction(runs_.front().from);
        round_end_ = network.visible_part({&street, street.path.back(), street.path.back()}) &&
                     !ends_in_junction(street.path.back());
    }

    /// The ground from `inner` to `outer` metres beside the center line, on both sides.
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
        if (round_start_) add_arc(runs_.front().from, {inner, outer}, yaw_of(runs_.front().along) + 90, 180, coat);
        if (round_end_) add_arc(end, {inner, outer}, yaw_of(runs_.back().along) - 90, 180, coat);
    }

    void add_rails(const Coat& steel) {
        for (const float middle : track_offsets(half_)) {
            for (const float aside : {middle - half_gauge, middle + half_gauge}) {
                for (const Run& run : runs_)
                    add_strip(run, {0, run.length}, {aside - half_rail, aside + half_rail}, steel);
            }
        }
    }

    void add_sleepers(const Coat& wood) {
        for (const Run& run : runs_) {
            const int count = network_.afford_sleepers(static_cast<int>(run.length / sleeper_spacing));
            for (int sleeper = 0; sleeper < count; ++sleeper) {
                const float along = run.length * (static_cast<float>(sleeper) + 0.5f) / static_cast<float>(count);
                for (const float middle : track_offsets(half_))
                    add_strip(run, {along - 0.2f, along + 0.2f}, {middle - 1.25f, middle + 1.25f}, wood);
            }
        }
    }

    void add_markings(const Coat& white, const Coat& yellow) {
        if (half_ < 2.5f) return;
        for (const Run& run : runs_) {
            if (run.length < shortest_marked || !network_.affords_markings()) continue;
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
        Vertex made = laid_vertex(at, coat);
        made.glow.r = coat.rank == CoatRank::kerb || coat.rank == CoatRank::gutter || coat.rank == CoatRank::marking;
        return made;
    }

    Vertex laid_vertex(glm::vec2 at, const Coat& coat) const {
        const auto rank = static_cast<int>(coat.rank);
        if (terrain_.is_flat())
            return city_vertex({at, terrain_.lowest()}, at / surface_repeat, {0, 0, 1}, coat.paint, coat.layer, rank);
        // Pieces are flat and the ground under them is not, so each coat needs room.
        const int below = rank - static_cast<int>(CoatRank::track);
        const float z = terrain_.height_at(at) + 0.1f + 0.025f * static_cast<float>(below);
        return city_vertex({at, z}, at / surface_repeat, terrain_.normal_at(at), coat.paint, coat.layer, below * 2 + 5);
    }

    int pieces(float metres) const {
        return terrain_.is_flat() ? 1
                                  : std::clamp(static_cast<int>(std::ceil(metres / network_.step())), 1, most_pieces);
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

    /// Whether the ground under a strip is so nearly a plane that one quad will do.
    bool is_even(const Run& run, Span along, Span aside) const {
        constexpr float tolerance = 0.012f;
        const glm::ivec2 count(pieces(along.high - along.low), std::min(pieces(aside.high - aside.low), 32));
        const auto height = [&](glm::vec2 share) { return terrain_.height_at(run.at(along, aside, share)); };
        const float first = height({0, 0});
        const glm::vec2 slope = glm::vec2(height({1, 0}), height({0, 1})) - first;
        for (int column = count.x; column >= 0; --column) {
            for (int row = count.y; row >= 0; --row) {
                const glm::vec2 share = glm::vec2(column, row) / glm::vec2(count);
                if (std::abs(height(share) - first - glm::dot(slope, share)) > tolerance) return false;
            }
        }
        return true;
    }

    void add_strip(const Run& run, Span along, Span aside, const Coat& coat) {
        constexpr int most_columns = 8;
        glm::ivec2 count(pieces(along.high - along.low), std::min(pieces(aside.high - aside.low), 32));
        if (count.x > most_columns) {
            const float middle = (along.low + along.high) / 2;
            if (count.x < most_pieces) {
                add_strip(run, {along.low, middle}, aside, coat);
                return add_strip(run, {middle, along.high}, aside, coat);
            }
        } else if (count != glm::ivec2(1) && is_even(run, along, aside)) {
            count = {1, 1};
        }
        add_grid(count.x, count.y, coat, [&](glm::vec2 share) { return run.at(along, aside, share); });
    }

    void add_arc(glm::vec2 center, Span radii, float from, float degrees, const Coat& coat) {
        if (degrees < 0.1f) return;
        add_grid(std::min(pieces(radii.high - radii.low), 32), 1 + static_cast<int>(degrees / 20), coat,
                 [&](glm::vec2 share) {
                     return center +
                            heading_vector(from + degrees * share.y) * glm::mix(radii.low, radii.high, share.x);
                 });
    }

    /// A round end would bulge out of the far side of a street that it runs into, but it rounds off a corner.
    bool ends_in_junction(glm::dvec2 end) const {
        return std::ranges::any_of(network_.near({end, end}), [&](const StreetNetwork::Stretch* stretch) {
            const Street& other = *stretch->street;
            const auto near = [&](glm::dvec2 point) { return glm::distance(point, end) < other.width / 2; };
            return &other != &street_ && !near(other.path.front()) && !near(other.path.back()) &&
                   near(nearest_on_segment(stretch->from, stretch->to, end));
        });
    }

    std::vector<Span> junctions_on(const Run& run) const {
        const glm::dvec2 ends[] = {run.from, run.at(run.length, 0)};
        std::vector<Span> junctions;
        for (const StreetNetwork::Stretch* other :
             network_.near({glm::min(ends[0], ends[1]), glm::max(ends[0], ends[1])})) {
            const glm::dvec2 a = other->from;
            const glm::dvec2 b = other->to;
            // What runs straight on, or is this street's own next stretch, makes no junction.
            if (a == b || std::abs(glm::dot(glm::vec2(glm::normalize(b - a)), run.along)) > 0.94f) continue;
            const auto joins = [&](glm::dvec2 end) {
                return std::min(glm::distance(end, a), glm::distance(end, b)) < 0.05;
            };
            if (other->street == &street_ && (joins(ends[0]) || joins(ends[1]))) continue;
            if (const auto span = passing(run, a, b, static_cast<float>(other->street->width / 2) + 1.5f))
                junctions.push_back(*span);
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
        if (clear.high - clear.low < shortest_marked) return;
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
    StreetNetwork& network_;
    const Terrain& terrain_;
    float half_;
    std::vector<Run> runs_;
    bool round_start_ = false;
    bool round_end_ = false;
};

}  // namespace

std::vector<float> track_offsets(float half_width) {
    constexpr float track_spacing = 4;
    std::vector<float> offsets(static_cast<std::size_t>(std::clamp(2 * half_width / track_spacing, 1.0f, 8.0f)));
    for (std::size_t track = 0; track < offsets.size(); ++track)
        offsets[track] = (static_cast<float>(track) - static_cast<float>(offsets.size() - 1) / 2) * track_spacing;
    return offsets;
}

Coat bed_of(StreetKind kind, GroundLayers layers) {
    if (kind == StreetKind::path) return {CoatRank::track, {1.08f, 1, 0.88f}, layers.paving};
    if (kind == StreetKind::rail) return {CoatRank::track, {0.9f, 0.82f, 0.74f}, layers.gravel};
    // A tram's bed shows only where it leaves the street.
    if (kind == StreetKind::tram) return {CoatRank::track, glm::vec3(0.75f), layers.paving};
    return {CoatRank::asphalt, glm::vec3(1), layers.asphalt};
}

Coat rail_coat(StreetKind kind, GroundLayers layers) {
    return {CoatRank::marking, glm::vec3(kind == StreetKind::rail ? 1.25f : 1.05f), layers.plain};
}

void add_street(MeshData& mesh, const Street& street, StreetNetwork& network, GroundLayers layers, Detail detail) {
    if (street.bridge) return;
    StreetMesher mesher(mesh, street, network);
    const auto half = static_cast<float>(street.width / 2);
    const bool near = detail != Detail::far;
    if (street.kind != StreetKind::road) {
        if (near && street.kind != StreetKind::path) mesher.add_rails(rail_coat(street.kind, layers));
        if (near && street.kind == StreetKind::rail)
            mesher.add_sleepers({CoatRank::pavement, {0.5f, 0.42f, 0.36f}, layers.plain});
        return mesher.add_band(0, half, bed_of(street.kind, layers));
    }
    const float kerb = near ? 0.4f : 0;
    if (near)
        mesher.add_markings({CoatRank::marking, {1.5f, 1.5f, 1.5f}, layers.plain},
                            {CoatRank::marking, {1.6f, 1.25f, 0.45f}, layers.plain});
    mesher.add_band(0, half - kerb / 2, bed_of(street.kind, layers));
    if (near) {
        mesher.add_band(half - kerb / 2, half, {CoatRank::gutter, glm::vec3(0.55f), layers.asphalt});
        mesher.add_band(half, half + kerb, {CoatRank::kerb, glm::vec3(1.35f), layers.plain});
    }
    mesher.add_band(half + kerb, half + pavement_width, {CoatRank::pavement, glm::vec3(1), layers.paving});
}

}  // namespace scorchcore
