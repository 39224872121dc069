#include "game/scene/building_mesh.hpp"

#include <algorithm>

#include "formats/hash.hpp"
#include "game/scene/facade.hpp"
#include "game/world/angles.hpp"
#include "game/world/polygon.hpp"
#include "game/world/random.hpp"

namespace scorchcore {
namespace {

constexpr float parapet_height = 0.7f;
constexpr float parapet_width = 0.45f;
/// From this decay on, windows are burnt out and the top is broken.
constexpr float ruin_threshold = 0.35f;
constexpr glm::vec3 upwards(0, 0, 1);

struct Edge {
    glm::vec2 from;
    glm::vec2 to;
    float length() const { return glm::distance(from, to); }
    glm::vec2 inwards() const { return left_of(unit_or(to - from, {1, 0})); }
};

class BuildingMesher {
public:
    BuildingMesher(MeshData& mesh, const Building& building, const BuildingSpan& span, const StyleLayers& layers)
        : mesh_(mesh),
          span_(span),
          layers_(layers),
          style_(layers.style),
          polygon_(oriented(building.footprint, building.holes)),
          decay_(static_cast<float>(building.decay)),
          random_{content_hash(building.info.id)} {
        const float warmth = random_.between(-1, 1);
        const glm::vec3 hue(warmth, random_.between(-0.3f, 0.3f), -warmth);
        paint_ = (1.0f + (hue * 0.6f + random_.between(-1, 0.7f)) * style_.variety) * (1 - 0.25f * decay_);
        roof_paint_ = glm::vec3(random_.between(0.8f, 1.15f) * (1 - 0.35f * decay_)) + hue * 0.05f;
        first_cell_ = {random_.below(facade_cells), random_.below(facade_cells)};
    }

    void add_far() {
        for_each_edge([&](const Edge& edge, const Edge&, const Edge&) { add_storeys(edge, span_.bottom, span_.top); });
        add_caps();
    }

    void add_near(const Terrain& terrain) {
        const bool on_ground = span_.bottom <= span_.ground;
        const float shop_top = span_.bottom + std::min(style_.storey * 1.25f, span_.top - span_.bottom);
        for_each_edge([&](const Edge& edge, const Edge& before, const Edge& after) {
            const bool shops = on_ground && edge.length() > 3;
            if (shops) add_shopfronts(edge, shop_top);
            add_storeys(edge, shops ? shop_top : span_.bottom, span_.top);
            if (ruined()) {
                add_broken_top(edge);
            } else {
                add_parapet(edge, before, after);
            }
            if (on_ground && random_.chance(decay_ * 1.3f - 0.2f)) add_rubble(edge, terrain);
        });
        add_caps();
        add_roof_clutter();
    }

private:
    bool ruined() const { return decay_ >= ruin_threshold; }

    template <typename Visit>
    void for_each_edge(Visit visit) {
        const auto visit_ring = [&](const Ring& ring) {
            const std::size_t count = ring.size();
            const auto edge = [&](std::size_t i) { return Edge{ring[i % count], ring[(i + 1) % count]}; };
            for (std::size_t i = 0; i < count; ++i) visit(edge(i), edge(i + count - 1), edge(i + 1));
        };
        visit_ring(polygon_.outline);
        for (const Ring& hole : polygon_.holes) visit_ring(hole);
    }

    /// Darker towards the street, where less sky is seen, and scorched towards a ruin's top.
    glm::vec3 paint_at(float z) const {
        const float scorch = decay_ * 0.35f * std::min((z - span_.bottom) / (span_.top - span_.bottom), 1.0f);
        return paint_ * (0.8f + 0.2f * std::clamp((z - span_.ground) / 14, 0.0f, 1.0f)) * (1 - scorch);
    }

    /// `uv` holds the lower left and the upper right corner.
    void add_wall(const Edge& edge, float bottom, glm::vec2 tops, glm::vec4 uv, std::uint8_t layer, glm::vec3 colour) {
        const glm::vec3 normal(-edge.inwards(), 0);
        const auto corner = [&](glm::vec2 at, float z, float u, float v) {
            return city_vertex({at, z}, {u, v}, normal, paint_at(z) * colour, layer);
        };
        const float right_v = uv.y + (uv.w - uv.y) * (tops.y - bottom) / (tops.x - bottom);
        mesh_.add_quad(corner(edge.from, bottom, uv.x, uv.y), corner(edge.to, bottom, uv.z, uv.y),
                       corner(edge.to, tops.y, uv.z, right_v), corner(edge.from, tops.x, uv.x, uv.w));
    }

    void add_plain_wall(const Edge& edge, float bottom, glm::vec2 tops, glm::vec3 colour) {
        add_wall(edge, bottom, tops, glm::vec4(0, bottom, edge.length(), tops.x) / surface_repeat, layers_.wall,
                 colour);
    }

    /// Whole bays and storeys, stretched a little to fit, so that no window is cut by a corner or the roof.
    void add_storeys(const Edge& edge, float bottom, float top) {
        if (top <= bottom) return;
        const glm::vec2 cells =
            glm::round(glm::vec2(edge.length() / style_.bay, (top - bottom) / style_.storey) - 0.15f);
        if (cells.x < 1 || cells.y < 1) return add_plain_wall(edge, bottom, glm::vec2(top), style_.wall_colour);
        // Counted from the roof, so that near and far agree.
        const glm::vec4 uv(first_cell_.x, first_cell_.y - cells.y, first_cell_.x + cells.x, first_cell_.y);
        add_wall(edge, bottom, glm::vec2(top), uv / float{facade_cells},
                 ruined() ? layers_.ruined_storeys : layers_.storeys, glm::vec3(1));
        first_cell_.x += cells.x + 3;
    }

    void add_shopfronts(const Edge& edge, float top) {
        const float count = std::max(1.0f, std::round(edge.length() / (style_.storey * 1.6f)));
        const auto row = static_cast<float>(random_.below(2) + (ruined() ? 2 : 0));
        const auto first = static_cast<float>(random_.below(shopfront_cells));
        const glm::vec4 uv(first, row + 0.01f, first + count, row + 0.99f);
        add_wall(edge, span_.bottom, glm::vec2(top), uv / float{shopfront_cells}, layers_.shopfronts, glm::vec3(1));
    }

    void add_flat(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 paint, std::uint8_t layer) {
        const glm::vec3 normal = unit_or(glm::cross(b - a, c - a), upwards);
        const auto vertex = [&](glm::vec3 at) {
            return city_vertex(at, (glm::vec2(at) + at.z) / surface_repeat, normal, paint, layer);
        };
        mesh_.add_triangle(vertex(a), vertex(b), vertex(c));
    }

    void add_top(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, glm::vec3 paint) {
        const auto vertex = [&](glm::vec3 at) {
            return city_vertex(at, at / surface_repeat, upwards, paint, layers_.wall);
        };
        mesh_.add_quad(vertex(a), vertex(b), vertex(c), vertex(d));
    }

    void add_caps() {
        const std::vector<glm::dvec2> corners = triangulate(polygon_.outline, polygon_.holes);
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            const auto at = [&](std::size_t corner, float z) { return glm::vec3(corners[i + corner], z); };
            add_flat(at(0, span_.top), at(1, span_.top), at(2, span_.top), roof_paint_, layers_.roof);
            if (span_.bottom <= span_.ground) continue;
            add_flat(at(0, span_.bottom), at(2, span_.bottom), at(1, span_.bottom), style_.wall_colour, layers_.wall);
        }
    }

    /// A wall on the roof's edge, `inner` being its other face.
    void add_rim(const Edge& outer, const Edge& inner, glm::vec2 tops, glm::vec3 colour) {
        add_plain_wall(outer, span_.top, tops, colour);
        add_plain_wall({inner.to, inner.from}, span_.top, {tops.y, tops.x}, colour * 0.85f);
        add_top({outer.from, tops.x}, {outer.to, tops.y}, {inner.to, tops.y}, {inner.from, tops.x},
                colour * paint_at(span_.top));
    }

    void add_parapet(const Edge& edge, const Edge& before, const Edge& after) {
        const auto mitre = [&](const Edge& other) {
            const glm::vec2 sum = edge.inwards() + other.inwards();
            return sum * parapet_width / std::max(glm::dot(sum, edge.inwards()), 0.4f);
        };
        add_rim(edge, {edge.from + mitre(before), edge.to + mitre(after)}, glm::vec2(span_.top + parapet_height),
                glm::mix(style_.wall_colour, style_.trim_colour, 0.6f));
    }

    void add_broken_top(const Edge& edge) {
        const int pieces = std::clamp(static_cast<int>(edge.length() / 3.5f), 1, 10);
        const glm::vec2 step = (edge.to - edge.from) / static_cast<float>(pieces);
        const glm::vec2 inwards = edge.inwards() * parapet_width;
        const auto jagged = [&] { return span_.top + 0.1f + decay_ * 4.5f * random_.unit() * random_.unit(); };
        glm::vec2 tops(span_.top + 0.1f + decay_ * 2);
        for (int piece = 0; piece < pieces; ++piece) {
            tops = {tops.y, piece + 1 == pieces ? span_.top + 0.1f + decay_ * 2 : jagged()};
            const glm::vec2 from = edge.from + step * static_cast<float>(piece);
            add_rim({from, from + step}, {from + inwards, from + step + inwards}, tops, style_.wall_colour * 0.85f);
        }
    }

    /// Low enough to drive over, since nothing collides with it.
    void add_heap(glm::vec3 centre, float radius) {
        constexpr int sides = 5;
        glm::vec3 rim[sides];
        for (int i = 0; i < sides; ++i) {
            const glm::vec2 out = heading_vector((static_cast<float>(i) + random_.between(0, 0.6f)) * 360 / sides);
            rim[i] = centre + glm::vec3(out * radius * random_.between(0.7f, 1.2f), -0.1f);
        }
        const glm::vec3 peak = centre + upwards * radius * random_.between(0.25f, 0.42f);
        for (int i = 0; i < sides; ++i) {
            const glm::vec3 paint = glm::mix(style_.wall_colour, glm::vec3(0.5f), 0.5f) * random_.between(0.8f, 1.4f);
            add_flat(rim[i], rim[(i + 1) % sides], peak, paint, layers_.roof);
        }
    }

    void add_rubble(const Edge& edge, const Terrain& terrain) {
        for (int left = std::min(1 + static_cast<int>(edge.length() * decay_ / 7), 5); left > 0; --left) {
            const glm::vec2 at = glm::mix(edge.from, edge.to, random_.unit()) - edge.inwards() * random_.between(0, 1);
            add_heap({at, terrain.height_at(at)}, random_.between(1.5f, 3.6f));
        }
    }

    void add_roof_clutter() {
        const Extent extent = extent_of(polygon_.outline);
        const glm::vec2 along = unit_or(glm::vec2(polygon_.outline[1] - polygon_.outline[0]), {1, 0});
        for (int left = std::min(static_cast<int>(signed_area(polygon_.outline) / 110), 5); left > 0; --left) {
            const glm::vec2 centre =
                glm::mix(extent.min, extent.max, glm::dvec2(random_.unit(), random_.unit()) * 0.7 + 0.15);
            const glm::vec2 x = along * random_.between(0.7f, 2.2f);
            const glm::vec2 y = left_of(along) * random_.between(0.6f, 1.3f);
            const glm::vec2 corners[] = {centre - x - y, centre + x - y, centre + x + y, centre - x + y};
            const auto on_roof = [&](glm::vec2 at) {
                return contains(polygon_.outline, polygon_.holes, centre + (at - centre) * 1.4f);
            };
            if (!std::ranges::all_of(corners, on_roof)) continue;
            if (ruined()) {
                add_heap({centre, span_.top}, glm::length(x + y) * 1.1f);
                continue;
            }
            const float top = span_.top + random_.between(0.5f, 1.1f);
            const glm::vec3 paint(random_.between(0.5f, 0.9f));
            for (int i = 0; i < 4; ++i)
                add_plain_wall({corners[i], corners[(i + 1) % 4]}, span_.top, glm::vec2(top), paint);
            add_top({corners[0], top}, {corners[1], top}, {corners[2], top}, {corners[3], top}, paint);
        }
    }

    MeshData& mesh_;
    BuildingSpan span_;
    const StyleLayers& layers_;
    const FacadeStyle& style_;
    Polygon polygon_;
    float decay_;
    Random random_;
    glm::vec3 paint_;
    glm::vec3 roof_paint_;
    glm::vec2 first_cell_;
};

}  // namespace

void add_building(MeshData& mesh, const Building& building, const BuildingSpan& span, const StyleLayers& layers,
                  const Terrain& terrain, Detail detail) {
    if (span.top <= span.bottom || oriented(building.footprint, {}).outline.size() < 3) return;
    BuildingMesher mesher(mesh, building, span, layers);
    if (detail == Detail::near) {
        mesher.add_near(terrain);
    } else {
        mesher.add_far();
    }
}

}  // namespace scorchcore
