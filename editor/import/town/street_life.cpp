#include "editor/import/town/street_life.hpp"

#include <algorithm>

#include "game/geometry/angles.hpp"
#include "game/sim/random.hpp"
#include "game/world/body.hpp"
#include "game/world/level_world.hpp"

namespace scorchcore {
namespace {

constexpr std::size_t most_props = 20'000;
/// Square metres for each tree.

constexpr double park_spacing = 600;
constexpr double metres_per_car = 70;

class PropPlacer {
public:
    PropPlacer(Level& level, std::uint64_t seed)
        : level_(level),
          world_(make_world(level, {})),
          random_{seed},
          stretches_(flat_bounds(), 30),
          taken_(flat_bounds(), 30) {
        for (const Street& street : level.streets) {
            for (std::size_t i = 1; i < street.path.size(); ++i) {
                const Stretch stretch{street.path[i - 1], street.path[i], street.width / 2,
                                      street.kind == StreetKind::road && !street.bridge};
                stretches_.insert(static_cast<Grid::Id>(roads_.size()),
                                  {{glm::min(stretch.from, stretch.to) - stretch.half - 4.0, 0},
                                   {glm::max(stretch.from, stretch.to) + stretch.half + 4.0, 0}});
                roads_.push_back(stretch);
            }
        }
    }

    void add_fixture(const MapFeature& feature) {
        if (feature.lines.front().empty()) return;
        const Tags& tags = feature.tags;
        glm::dvec2 point = feature.lines.front().front();
        double heading = random_.between(0, 360);
        // Signals are mapped on the center line, and our widths are guesses: both move to the kerb.
        if (const Stretch* road = road_within(point, 1)) {
            const glm::dvec2 nearest = nearest_on_segment(road->from, road->to, point);
            const glm::dvec2 right = -left_of(glm::normalize(road->to - road->from));
            const glm::dvec2 out = glm::dot(point - nearest, right) < -0.1 ? -right : right;
            point = nearest + out * (road->half + 1.1);
            heading = yaw_of(-out);
        }
        if (tags["natural"] == "tree") return add_tree(point, tags);
        const char* name = tags["highway"] == "street_lamp" ? "lamp"
                           : tags.says("highway")           ? "traffic-light"
                           : tags["amenity"] == "bench"     ? "bench"
                                                            : "fountain";
        const float radius = tags["amenity"] == "fountain" ? 4 : 1;
        if (!road_within(point, radius)) add(name, point, radius, heading);
    }

    void plant(const MapFeature& feature) {
        const Tags& tags = feature.tags;
        if (!tags.is_any("leisure", {"park", "garden"}) && tags["landuse"] != "cemetery") return;

        for (const Polygon& polygon : feature.polygons) {
            if (polygon.outline.size() < 3) continue;
            const Extent whole = extent_of(polygon.outline);
            const Extent area{glm::max(whole.min, glm::dvec2(level_.bounds.min)),
                              glm::min(whole.max, glm::dvec2(level_.bounds.max))};
            const glm::dvec2 size = glm::max(area.max - area.min, 0.0);
            for (int left = static_cast<int>(std::min(size.x * size.y / park_spacing, 4000.0)); left > 0; --left) {
                const glm::dvec2 point = area.min + size * glm::dvec2(random_.point({0, 0}, {1, 1}));
                if (contains(polygon.outline, polygon.holes, point)) add_tree(point, tags);
            }
        }
    }

    void park_cars() {
        for (const Stretch& road : roads_) {
            const double length = glm::distance(road.from, road.to);
            if (!road.has_kerbs || road.half < 3.5 || length < 25 ||
                !random_.chance(static_cast<float>(length / metres_per_car)))
                continue;
            const glm::dvec2 along = (road.to - road.from) / length * (random_.chance(0.5f) ? 1.0 : -1.0);
            const glm::dvec2 point = glm::mix(road.from, road.to, double{random_.between(0.35f, 0.65f)}) -
                                     glm::dvec2(left_of(along)) * (road.half - 1.2);
            add(random_.chance(0.8f) ? "car" : "van", point, 2.5f, yaw_of(along));
        }
    }

private:
    struct Stretch {
        glm::dvec2 from;
        glm::dvec2 to;
        double half;
        bool has_kerbs;
    };

    Box flat_bounds() const { return {{glm::dvec2(level_.bounds.min), 0}, {glm::dvec2(level_.bounds.max), 0}}; }

    const Stretch* road_within(glm::dvec2 point, double margin) const {
        const Stretch* found = nullptr;
        stretches_.query(Box{{point, 0}, {point, 0}}, [&](Grid::Id id) {
            const Stretch& road = roads_[id];
            if (glm::distance(point, nearest_on_segment(road.from, road.to, point)) <
                    road.half + (road.has_kerbs ? margin : margin / 4) &&
                (!found || road.has_kerbs))
                found = &road;
        });
        return found;
    }

    void add_tree(glm::dvec2 point, const Tags& tags) {
        const double heading = random_.between(0, 360);
        const double scale = random_.between(0.85f, 1.35f);
        if (!road_within(point, 1)) add(tags["leaftype"] == "needleleaved" ? "pine" : "tree", point, 2, heading, scale);
    }

    void add(const char* name, glm::dvec2 point, float radius, double heading, double scale = 1) {
        const float ground = world_.terrain().height_at(point);
        const Box room{{point - double{radius}, 0}, {point + double{radius}, 0}};
        bool crowded = level_.props.size() >= most_props || world_.water().reaches({point, ground}, 1);
        taken_.query(room, [&](Grid::Id) { crowded = true; });
        if (crowded || !is_free(world_, {{point, ground + 0.1f}, radius, 4})) return;
        // What has wheels leans with the street.
        const glm::vec3 normal = world_.terrain().normal_at(point);
        const glm::vec2 ahead = heading_vector(static_cast<float>(heading));
        const glm::dvec2 lean = std::string_view(name) == "car" || std::string_view(name) == "van"
                                    ? glm::degrees(glm::asin(glm::vec2(-glm::dot(glm::vec2(normal), left_of(ahead)),
                                                                       glm::dot(glm::vec2(normal), ahead))))
                                    : glm::vec2(0);
        taken_.insert(static_cast<Grid::Id>(level_.props.size()), room);
        level_.props.push_back({{},
                                std::string("models/props/") + name + ".smf",
                                {to_centimetres(point), 0},
                                glm::round(glm::dvec3(lean, heading)) + 0.0,
                                to_centimetres(scale)});
    }

    Level& level_;
    World world_;
    Random random_;
    std::vector<Stretch> roads_;
    Grid stretches_;
    Grid taken_;
};

}  // namespace

void add_street_life(Level& level, const std::vector<MapFeature>& features, std::uint64_t seed, Progress& progress) {
    PropPlacer placer(level, seed);
    for (const MapFeature& feature : features) {
        progress.report(0.3);
        if (feature.kind == FeatureKind::fixture) placer.add_fixture(feature);
    }
    placer.park_cars();
    for (const MapFeature& feature : features) {
        progress.report(0.6);
        if (feature.kind == FeatureKind::green) placer.plant(feature);
    }
}

}  // namespace scorchcore
