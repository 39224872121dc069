// Segment queries through 10,000 buildings and through 100,000: ours beside Bullet's rayTest and Embree, on the same
// shapes.

#include <map>
#include <memory>

#include <benchmark/benchmark.h>

#include "game/geometry/angles.hpp"
#include "game/geometry/polygon.hpp"
#include "game/world/body.hpp"
#include "game/world/level_world.hpp"
#include "tests/bench/block_city.hpp"
#include "tests/bench/peers/peers.hpp"

namespace scorchcore::test {
namespace {

struct City {
    int side;  ///< Lots.
    Level level = block_city(side);
    World world = make_world(level, {});
};

const City& city_of(int side) {
    static std::map<int, City> cities;
    if (!cities.contains(side)) cities.emplace(side, City{side});
    return cities.at(side);
}

/// The walls and the roof of each building.
std::vector<Triangles> city_triangles(const City& city) {
    std::vector<Triangles> buildings;
    for (const Building& building : city.level.buildings) {
        Triangles& corners = buildings.emplace_back();
        for (const glm::dvec2 point : triangulate(building.footprint, {})) corners.emplace_back(point, building.height);
        glm::dvec2 from = building.footprint.back();
        for (const glm::dvec2 to : building.footprint) {
            const double top = building.height;
            corners.insert(corners.end(), {{from, 0}, {to, 0}, {to, top}, {from, 0}, {to, top}, {from, top}});
            from = to;
        }
    }
    return buildings;
}

/// Segments of one length that start in the open and stay clear of the ground and the barrier.
std::vector<Segment> segments_of(const City& city, float length) {
    const auto reach = static_cast<float>(city.side * lot_pitch / 2);
    Random random{1};
    std::vector<Segment> segments;
    while (segments.size() < 20'000) {
        const glm::vec3 from{random.between(-reach, reach), random.between(-reach, reach), random.between(1, 70)};
        const glm::vec3 to = from + direction_of({random.between(0, 360), random.between(-10, 10)}) * length;
        if (to.z > 0.5f && contains(city.world.bounds(), to) && is_free(city.world, {from, 0.1f, 0.1f})) {
            segments.push_back({from, to});
        }
    }
    return segments;
}

/// Each caster gives the share of the segment before its first hit, or 1.
struct Ours {
    explicit Ours(const City& city) : world(city.world) {}
    const World& world;
    float operator()(const Segment& segment) const { return world.cast(segment).value_or(Hit{1}).t; }
};

Triangles whole_city(const City& city) {
    Triangles corners;
    for (const Triangles& building : city_triangles(city))
        corners.insert(corners.end(), building.begin(), building.end());
    return corners;
}

struct Peer {
    std::unique_ptr<PeerCaster> caster;
    float operator()(const Segment& segment) const { return caster->cast(segment); }
};

/// `merged` puts the whole city in one triangle mesh; otherwise each building is an object of its own.
template <bool merged>
struct Bullet : Peer {
    explicit Bullet(const City& city)
        : Peer{make_bullet_caster(merged ? std::vector<Triangles>{whole_city(city)} : city_triangles(city))} {}
};

struct Embree : Peer {
    explicit Embree(const City& city) : Peer{make_embree_caster(whole_city(city))} {}
};

/// `differ` counts the answers, of 20,000, that are more than 2 cm from ours.
template <typename Caster>
void segments(benchmark::State& state) {
    static std::map<int, Caster> casters;
    const City& city = city_of(static_cast<int>(state.range(1)));
    const Caster& caster = casters.try_emplace(city.side, city).first->second;
    const auto length = static_cast<float>(state.range(0));
    const std::vector<Segment> queries = segments_of(city, length);
    for (const Segment& segment : queries)
        state.counters["differ"].value += std::abs(caster(segment) - Ours(city)(segment)) * length > 0.02f;
    state.counters["metres"] = length;
    state.counters["buildings"] = std::round(city.side * city.side / 1000.0) * 1000;
    std::size_t next = 0;
    while (state.KeepRunning()) benchmark::DoNotOptimize(caster(queries[next++ % queries.size()]));
}

// A missile's step, a line of sight, and a shot across the city.
void lengths(benchmark::internal::Benchmark* run) {
    run->ArgsProduct({{2, 150, 1000}, {100, 316}});
}

BENCHMARK(segments<Ours>)->Name("Scorchcore")->Apply(lengths);
BENCHMARK(segments<Bullet<false>>)->Name("Bullet")->Apply(lengths);
BENCHMARK(segments<Bullet<true>>)->Name("Bullet, one mesh")->Apply(lengths);
BENCHMARK(segments<Embree>)->Name("Embree")->Apply(lengths);

}  // namespace
}  // namespace scorchcore::test

BENCHMARK_MAIN();
