// Segment queries through 10,000 buildings and through 100,000: ours beside Bullet's rayTest and Embree, on the same
// shapes.

#include <map>
#include <memory>

#include <benchmark/benchmark.h>
#include <btBulletCollisionCommon.h>
#include <embree3/rtcore.h>

#include "game/world/angles.hpp"
#include "game/world/body.hpp"
#include "game/world/level_world.hpp"
#include "game/world/polygon.hpp"
#include "tests/bench/block_city.hpp"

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

/// The walls and roofs, three corners at a time.
std::vector<glm::vec3> city_triangles(const City& city) {
    std::vector<glm::vec3> corners;
    for (const Building& building : city.level.buildings) {
        for (const glm::dvec2 point : triangulate(building.footprint, {})) corners.emplace_back(point, building.height);
        glm::dvec2 from = building.footprint.back();
        for (const glm::dvec2 to : building.footprint) {
            const double top = building.height;
            corners.insert(corners.end(), {{from, 0}, {to, 0}, {to, top}, {from, 0}, {to, top}, {from, top}});
            from = to;
        }
    }
    return corners;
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

btVector3 to_bullet(glm::vec3 point) {
    return {point.x, point.y, point.z};
}

/// `merged` puts the whole city in one triangle mesh; otherwise each building is an object of its own.
template <bool merged>
class Bullet {
public:
    explicit Bullet(const City& city) {
        const std::vector<glm::vec3> corners = city_triangles(city);
        std::size_t next = 0;
        for (const Building& building : city.level.buildings) {
            if (!merged || meshes_.empty()) meshes_.push_back(std::make_unique<btTriangleMesh>());
            for (const std::size_t end = next + 9 * building.footprint.size() - 6; next < end; next += 3) {
                meshes_.back()->addTriangle(to_bullet(corners[next]), to_bullet(corners[next + 1]),
                                            to_bullet(corners[next + 2]));
            }
        }
        for (const auto& mesh : meshes_) {
            shapes_.push_back(std::make_unique<btBvhTriangleMeshShape>(mesh.get(), true));
            objects_.push_back(std::make_unique<btCollisionObject>());
            objects_.back()->setCollisionShape(shapes_.back().get());
            world_.addCollisionObject(objects_.back().get());
        }
        broadphase_.optimize();
    }

    float operator()(const Segment& segment) const {
        btCollisionWorld::ClosestRayResultCallback result(to_bullet(segment.from), to_bullet(segment.to));
        world_.rayTest(result.m_rayFromWorld, result.m_rayToWorld, result);
        return result.m_closestHitFraction;
    }

private:
    std::vector<std::unique_ptr<btTriangleMesh>> meshes_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btCollisionObject>> objects_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
};

class Embree {
public:
    explicit Embree(const City& city) {
        const std::vector<glm::vec3> corners = city_triangles(city);
        RTCGeometry mesh = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
        auto* points = static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(
            mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3), corners.size()));
        auto* indices = static_cast<unsigned*>(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                                       3 * sizeof(unsigned), corners.size() / 3));
        for (unsigned index = 0; index < corners.size(); ++index) {
            points[index] = corners[index];
            indices[index] = index;
        }
        rtcCommitGeometry(mesh);
        rtcAttachGeometry(scene_.get(), mesh);
        rtcReleaseGeometry(mesh);
        rtcCommitScene(scene_.get());
    }

    float operator()(const Segment& segment) const {
        const glm::vec3 from = segment.from;
        const glm::vec3 along = segment.to - from;
        RTCRayHit query{{from.x, from.y, from.z, 0, along.x, along.y, along.z, 0, 1, ~0U}, {}};
        query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        rtcIntersect1(scene_.get(), &context, &query);
        return query.ray.tfar;
    }

private:
    std::shared_ptr<RTCDeviceTy> device_{rtcNewDevice("threads=1"), rtcReleaseDevice};
    std::shared_ptr<RTCSceneTy> scene_{rtcNewScene(device_.get()), rtcReleaseScene};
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
