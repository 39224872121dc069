#include "game/meshing/building_mesh.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "formats/hash.hpp"
#include "game/geometry/angles.hpp"
#include "game/geometry/polygon.hpp"
#include "game/geometry/roof.hpp"
#include "game/meshing/facade.hpp"
#include "game/sim/random.hpp"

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

/// The shops along one wall: how many, and the first one's cell in the texture.
struct ShopRow {
    float count;
    glm::vec2 first_cell;
};

std::optional<ShopRow> shops_along(const Edge& edge, const BuildingSpan& span, const FacadeStyle& style) {
    const bool is_cottage = span.eaves < span.top && span.eaves - span.bottom <= 2.5f * style.storey;
    if (!style.shops || span.bottom > span.ground || edge.length() <= 3 || is_cottage) return std::nullopt;
    // From the wall's shape alone, so that its shops stay as the building moves.
    const glm::ivec2 way = glm::round(edge.to - edge.from);
    Random random{static_cast<std::uint64_t>(way.x * 7919LL + way.y * 131LL + std::lround(span.eaves - span.bottom))};
    return ShopRow{std::max(1.0f, std::round(edge.length() / (style.storey * 1.6f))),
                   glm::floor(random.point({0, 0}, {32, 32}))};
}

class BuildingMesher {
public:
    BuildingMesher(MeshData& mesh, const Building& building, const BuildingSpan& span, const StyleLayers& layers)
        : mesh_(mesh),
          span_(span),
          whole_span_(span),
          roof_(roof_faces(building, span.eaves, span.top)),
          layers_(layers),
          style_(layers.style),
          polygon_(oriented(building.footprint, building.holes)),
          decay_(static_cast<float>(building.decay)),
          random_{content_hash(building.info.id)} {
        const float warmth = random_.between(-1, 1);
        const glm::vec3 hue(warmth, random_.between(-0.3f, 0.3f), -warmth);
        paint_ = (1.0f + (hue * 0.6f + random_.between(-1, 0.7f)) * style_.variety) * (1 - 0.25f * decay_);
        roof_paint_ = glm::vec3(random_.between(0.8f, 1.15f) * (1 - 0.35f * decay_)) + hue * 0.05f;
        first_cell_ = {random_.below(4 * facade_cells), random_.below(4 * facade_cells)};
        span_.top = span.eaves;
        // The style's color is painted into its textures already.
        if (building.color)
            paint_ = glm::vec3(*building.color) / glm::max(style_.wall_color, 0.05f) * (1 - 0.25f * decay_);
        if (building.roof.color) roof_paint_ = glm::vec3(*building.roof.color) * (1 - 0.35f * decay_);
        roof_layer_ = building.roof.color ? layers.painted_roof : roof_.empty() ? layers.roof : layers.pitched_roof;
        has_clutter_ = building.roof.clutter.value_or(style_.clutter);
    }

    void add_far() {
        for_each_edge([&](const Edge& edge, const Edge&, const Edge&) { add_storeys(edge, span_.bottom, span_.top); });
        add_caps();
    }

    void add_near(const Terrain& terrain, bool trim) {
        const bool on_ground = span_.bottom <= span_.ground;
        bakes_shade_ = trim;
        const float shop_top = span_.bottom + std::min(style_.storey * 1.25f, span_.top - span_.bottom);
        for_each_edge([&](const Edge& edge, const Edge& before, const Edge& after) {
            const std::optional<ShopRow> shops = shops_along(edge, whole_span_, style_);
            if (shops) add_shopfronts(edge, shop_top, *shops);
            add_storeys(edge, shops ? shop_top : span_.bottom, span_.top);
            if (!trim) return;
            if (!roof_.empty()) {
                if (span_.top - span_.bottom > 2) add_cornice(edge, before, after);
            } else if (ruined()) {
                add_broken_top(edge);
            } else if (style_.parapet) {
                add_parapet(edge, before, after);
            }
            if (on_ground && random_.chance(decay_ * 1.3f - 0.2f)) add_rubble(edge, terrain);
        });
        add_caps();
        if (trim && has_clutter_) roof_.empty() ? add_roof_clutter() : add_chimneys();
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
        const float scorch =
            decay_ * 0.35f * std::min((z - span_.bottom) / std::max(span_.top - span_.bottom, 0.01f), 1.0f);
        return paint_ * (0.8f + 0.2f * std::clamp((z - span_.ground) / 14, 0.0f, 1.0f)) * (1 - scorch);
    }

    /// It knows its height above the street, where the lamps are.
    Vertex vertex_at(glm::vec3 at, glm::vec2 uv, glm::vec3 normal, glm::vec3 paint, std::uint8_t layer) const {
        Vertex vertex = city_vertex(at, uv, normal, paint, layer);
        vertex.glow.b = static_cast<std::uint8_t>(std::clamp((at.z - span_.ground) * 2, 0.0f, 255.0f));
        return vertex;
    }

    /// `uv` holds the lower left and the upper right corner. `shade` darkens its bottom and its top.
    void add_wall(const Edge& edge, float bottom, glm::vec2 tops, glm::vec4 uv, std::uint8_t layer, glm::vec3 color,
                  glm::vec2 shade = {1, 1}) {
        const glm::vec3 normal(-edge.inwards(), 0);
        const auto corner = [&](glm::vec2 at, float z, float u, float v) {
            return vertex_at({at, z}, {u, v}, normal, paint_at(z) * color * (z == bottom ? shade.x : shade.y), layer);
        };
        const float right_v = uv.y + (uv.w - uv.y) * (tops.y - bottom) / (tops.x - bottom);
        mesh_.add_quad(corner(edge.from, bottom, uv.x, uv.y), corner(edge.to, bottom, uv.z, uv.y),
                       corner(edge.to, tops.y, uv.z, right_v), corner(edge.from, tops.x, uv.x, uv.w));
    }

    /// A wall with contact shade at its foot and under its eaves, as bands of its own.
    void add_shaded_wall(const Edge& edge, Span heights, glm::vec4 uv, std::uint8_t layer, glm::vec3 color) {
        constexpr float band = 1.4f;
        const auto add_band = [&](float bottom, float top, glm::vec2 shade) {
            const glm::vec2 v =
                uv.y + (uv.w - uv.y) * (glm::vec2(bottom, top) - heights.low) / (heights.high - heights.low);
            add_wall(edge, bottom, glm::vec2(top), {uv.x, v.x, uv.z, v.y}, layer, color, shade);
        };
        const bool has_room = bakes_shade_ && heights.high - heights.low > 2.1f * band && edge.length() > 1.5f;
        const float low = heights.low + (has_room && heights.low <= span_.ground ? band : 0);
        const float high = heights.high - (has_room && !roof_.empty() ? band : 0);
        if (low > heights.low) add_band(heights.low, low, {0.66f, 1});
        add_band(low, high, {1, 1});
        if (high < heights.high) add_band(high, heights.high, {1, 0.58f});
    }

    void add_plain_wall(const Edge& edge, float bottom, glm::vec2 tops, glm::vec3 color) {
        add_wall(edge, bottom, tops, glm::vec4(0, bottom, edge.length(), tops.x) / surface_repeat, layers_.wall, color);
    }

    /// Whole bays and storeys, stretched a little to fit, so that no window is cut by a corner or the roof.
    void add_storeys(const Edge& edge, float bottom, float top) {
        if (top <= bottom) return;
        const glm::vec2 cells =
            glm::round(glm::vec2(edge.length() / style_.bay, (top - bottom) / style_.storey) - 0.15f);
        if (cells.x < 1 || cells.y < 1 || style_.window_size.x == 0)
            return add_shaded_wall(edge, {bottom, top}, glm::vec4(0, bottom, edge.length(), top) / surface_repeat,
                                   layers_.wall, style_.wall_color);
        // Counted from the roof, so that near and far agree.
        const glm::vec4 uv(first_cell_.x, first_cell_.y - cells.y, first_cell_.x + cells.x, first_cell_.y);
        add_shaded_wall(edge, {bottom, top}, uv / float{facade_cells},
                        ruined() ? layers_.ruined_storeys : layers_.storeys, glm::vec3(1));
        first_cell_.x += cells.x + 3;
    }

    void add_shopfronts(const Edge& edge, float top, const ShopRow& shops) {
        const glm::vec4 uv = glm::vec4(shops.first_cell, shops.first_cell) + glm::vec4(0, 0.01f, shops.count, 0.99f);
        add_wall(edge, span_.bottom, glm::vec2(top), uv / float{shopfront_cells},
                 ruined() ? layers_.ruined_shopfronts : layers_.shopfronts, glm::vec3(1));
    }

    void add_flat(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 paint, std::uint8_t layer) {
        const glm::vec3 normal = unit_or(glm::cross(b - a, c - a), upwards);
        const auto vertex = [&](glm::vec3 at) {
            return vertex_at(at, (glm::vec2(at) + at.z) / surface_repeat, normal, paint, layer);
        };
        mesh_.add_triangle(vertex(a), vertex(b), vertex(c));
    }

    void add_top(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, glm::vec3 paint) {
        const auto vertex = [&](glm::vec3 at) {
            return vertex_at(at, at / surface_repeat, upwards, paint, layers_.wall);
        };
        mesh_.add_quad(vertex(a), vertex(b), vertex(c), vertex(d));
    }

    void add_caps() {
        for (const Face& face : roof_) add_roof_face(face);
        if (!roof_.empty() && span_.bottom <= span_.ground) return;
        const std::vector<glm::dvec2> corners = triangulate(polygon_.outline, polygon_.holes);
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            const auto at = [&](std::size_t corner, float z) { return glm::vec3(corners[i + corner], z); };
            if (roof_.empty()) add_flat(at(0, span_.top), at(1, span_.top), at(2, span_.top), roof_paint_, roof_layer_);
            if (span_.bottom <= span_.ground) continue;
            add_flat(at(0, span_.bottom), at(2, span_.bottom), at(1, span_.bottom), style_.wall_color, layers_.wall);
        }
    }

    /// Courses of tiles run level. A gable is wall.
    void add_roof_face(const Face& face) {
        const glm::vec3 normal = glm::normalize(glm::cross(face[1] - face[0], face[2] - face[0]));
        const glm::vec3 level(left_of(unit_or(glm::vec2(normal), {0, -1})), 0);
        const glm::vec3 uphill = glm::cross(normal, level);
        const bool gable = std::abs(normal.z) < 0.01f;
        // Slopes to the north and east are darker, which shows a low roof's shape under a high sun too.
        const float weathering =
            0.94f - 0.12f * glm::dot(glm::vec2(normal) / std::max(glm::length(glm::vec2(normal)), 0.3f), {0.6f, 0.8f});
        const auto vertex = [&](glm::vec3 at) {
            const glm::vec2 uv = glm::vec2(glm::dot(at, level), glm::dot(at, uphill)) / surface_repeat;
            return gable ? vertex_at(at, uv, normal, paint_at(at.z) * style_.wall_color, layers_.wall)
                         : vertex_at(at, uv, normal, roof_paint_ * weathering, roof_layer_);
        };
        mesh_.add_triangle(vertex(face[0]), vertex(face[1]), vertex(face[2]));
    }

    /// The edge, moved by some metres into the building, with its ends on its neighbours' moved lines.
    static Edge moved_in(const Edge& edge, const Edge& before, const Edge& after, float metres) {
        const auto mitre = [&](const Edge& other) {
            const glm::vec2 sum = edge.inwards() + other.inwards();
            return sum * metres / std::max(glm::dot(sum, edge.inwards()), 0.4f);
        };
        return {edge.from + mitre(before), edge.to + mitre(after)};
    }

    void add_cornice(const Edge& edge, const Edge& before, const Edge& after) {
        constexpr float reach = 0.35f;
        constexpr float depth = 0.5f;
        const Edge outer = moved_in(edge, before, after, -reach);
        const glm::vec3 paint = glm::mix(style_.wall_color * paint_at(span_.top), style_.trim_color, 0.6f);
        const glm::vec3 normal = glm::normalize(glm::vec3(-edge.inwards() * depth, -reach));
        const auto vertex = [&](glm::vec2 at, float z) {
            return vertex_at({at, z}, (at + z) / surface_repeat, normal, paint, layers_.wall);
        };
        mesh_.add_quad(vertex(edge.from, span_.top - depth), vertex(edge.to, span_.top - depth),
                       vertex(outer.to, span_.top), vertex(outer.from, span_.top));
        add_top({outer.from, span_.top}, {outer.to, span_.top}, {edge.to, span_.top}, {edge.from, span_.top},
                paint * 0.7f);
    }

    void add_box(const std::array<glm::vec2, 4>& corners, float bottom, float top, glm::vec3 paint) {
        for (std::size_t i = 0; i < 4; ++i)
            add_plain_wall({corners[i], corners[(i + 1) % 4]}, bottom, glm::vec2(top), paint);
        add_top({corners[0], top}, {corners[1], top}, {corners[2], top}, {corners[3], top}, paint);
    }

    void add_chimneys() {
        int left = std::min(1 + static_cast<int>(signed_area(polygon_.outline) / 180), 6);
        for (const Face& face : roof_) {
            const glm::vec3 normal = glm::cross(face[1] - face[0], face[2] - face[0]);
            if (normal.z < 30 || normal.z < 0.65f * glm::length(normal) || !random_.chance(0.5f) || left-- <= 0)
                continue;
            const glm::vec3 middle = (face[0] + face[1] + face[2]) / 3.0f;
            const glm::vec2 x = unit_or(glm::vec2(normal), {1, 0}) * 0.35f;
            const glm::vec2 y = left_of(x) * 1.5f;
            const glm::vec2 at = middle;
            add_box({at - x - y, at + x - y, at + x + y, at - x + y}, middle.z - 0.5f, middle.z + 1.5f,
                    style_.wall_color * 0.75f);
        }
    }

    /// A wall on the roof's edge, `inner` being its other face.
    void add_rim(const Edge& outer, const Edge& inner, glm::vec2 tops, glm::vec3 color) {
        add_plain_wall(outer, span_.top, tops, color);
        add_plain_wall({inner.to, inner.from}, span_.top, {tops.y, tops.x}, color * 0.85f);
        add_top({outer.from, tops.x}, {outer.to, tops.y}, {inner.to, tops.y}, {inner.from, tops.x},
                color * paint_at(span_.top));
    }

    void add_parapet(const Edge& edge, const Edge& before, const Edge& after) {
        add_rim(edge, moved_in(edge, before, after, parapet_width), glm::vec2(span_.top + parapet_height),
                glm::mix(style_.wall_color, style_.trim_color, 0.6f));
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
            add_rim({from, from + step}, {from + inwards, from + step + inwards}, tops, style_.wall_color * 0.85f);
        }
    }

    /// Low enough to drive over, since nothing collides with it.
    void add_heap(glm::vec3 center, float radius) {
        constexpr int sides = 5;
        glm::vec3 rim[sides];
        for (int i = 0; i < sides; ++i) {
            const glm::vec2 out = heading_vector((static_cast<float>(i) + random_.between(0, 0.6f)) * 360 / sides);
            rim[i] = center + glm::vec3(out * radius * random_.between(0.7f, 1.2f), -0.1f);
        }
        const glm::vec3 peak = center + upwards * radius * random_.between(0.25f, 0.42f);
        for (int i = 0; i < sides; ++i) {
            const glm::vec3 paint = glm::mix(style_.wall_color, glm::vec3(0.5f), 0.5f) * random_.between(0.8f, 1.4f);
            add_flat(rim[i], rim[(i + 1) % sides], peak, paint, layers_.roof);
        }
    }

    void add_rubble(const Edge& edge, const Terrain& terrain) {
        for (int left = std::min(1 + static_cast<int>(edge.length() * decay_ / 7), 5); left > 0; --left) {
            const float outwards = random_.between(0, 1);
            const glm::vec2 at = glm::mix(edge.from, edge.to, random_.unit()) - edge.inwards() * outwards;
            add_heap({at, terrain.height_at(at)}, random_.between(1.5f, 3.6f));
        }
    }

    void add_roof_clutter() {
        const Extent extent = extent_of(polygon_.outline);
        const glm::vec2 along = unit_or(glm::vec2(polygon_.outline[1] - polygon_.outline[0]), {1, 0});
        for (int left = std::min(static_cast<int>(signed_area(polygon_.outline) / 110), 5); left > 0; --left) {
            const float north = random_.unit();
            const glm::vec2 center = glm::mix(extent.min, extent.max, glm::dvec2(random_.unit(), north) * 0.7 + 0.15);
            const glm::vec2 x = along * random_.between(0.7f, 2.2f);
            const glm::vec2 y = left_of(along) * random_.between(0.6f, 1.3f);
            const std::array corners{center - x - y, center + x - y, center + x + y, center - x + y};
            const auto on_roof = [&](glm::vec2 at) {
                return contains(polygon_.outline, polygon_.holes, center + (at - center) * 1.4f);
            };
            if (!std::ranges::all_of(corners, on_roof)) continue;
            if (ruined()) {
                add_heap({center, span_.top}, glm::length(x + y) * 1.1f);
                continue;
            }
            const float top = span_.top + random_.between(0.5f, 1.1f);
            add_box(corners, span_.top, top, glm::vec3(random_.between(0.5f, 0.9f)));
        }
    }

    MeshData& mesh_;
    BuildingSpan span_;  ///< Its top is where the walls end.
    BuildingSpan whole_span_;
    std::vector<Face> roof_;
    const StyleLayers& layers_;
    const FacadeStyle& style_;
    Polygon polygon_;
    float decay_;
    Random random_;
    glm::vec3 paint_;
    glm::vec3 roof_paint_;
    glm::vec2 first_cell_;
    std::uint8_t roof_layer_;
    bool has_clutter_;
    bool bakes_shade_ = false;
};

}  // namespace

void add_building(MeshData& mesh, const Building& building, const BuildingSpan& span, const StyleLayers& layers,
                  const Terrain& terrain, Detail detail) {
    if (span.top <= span.bottom || oriented(building.footprint, {}).outline.size() < 3) return;
    BuildingMesher mesher(mesh, building, span, layers);
    if (detail != Detail::far) {
        mesher.add_near(terrain, detail == Detail::near);
    } else {
        mesher.add_far();
    }
}

void mark_building(GroundMarks& marks, const Building& building, const BuildingSpan& span, const FacadeStyle& style) {
    const Polygon polygon = oriented(building.footprint, building.holes);
    const float lit = building.decay < ruin_threshold ? lit_share(style, FacadePart::shopfronts) : 0;
    const auto mark_ring = [&](const Ring& ring) {
        for (std::size_t corner = 0; corner < ring.size(); ++corner) {
            const Edge edge{ring[corner], ring[(corner + 1) % ring.size()]};
            marks.walls.push_back({edge.from, edge.to, std::max(span.bottom - span.ground, 0.0f),
                                   (span.eaves + span.top) / 2 - span.ground});
            const ShopRow shops = shops_along(edge, span, style).value_or(ShopRow{0, {}});
            for (int shop = 0; shop < static_cast<int>(std::min(shops.count, 100.0f)); ++shop) {
                if (!is_lit_at_night(shops.first_cell + glm::vec2(shop, 0), lit)) continue;
                const glm::vec2 window = glm::mix(edge.from, edge.to, (static_cast<float>(shop) + 0.5f) / shops.count);
                marks.pools.push_back({{window - edge.inwards() * 1.5f, span.ground + 2}, 7, 0.42f});
            }
        }
    };
    mark_ring(polygon.outline);
    for (const Ring& hole : polygon.holes) mark_ring(hole);
}

}  // namespace scorchcore
