#include "tests/bench/peers/peers.hpp"

#include <btBulletCollisionCommon.h>
#include <embree3/rtcore.h>

namespace scorchcore::test {
namespace {

btVector3 to_bullet(glm::vec3 point) {
    return {point.x, point.y, point.z};
}

class Bullet final : public PeerCaster {
public:
    explicit Bullet(const std::vector<Triangles>& meshes) {
        for (const Triangles& corners : meshes) {
            meshes_.push_back(std::make_unique<btTriangleMesh>());
            for (std::size_t next = 0; next < corners.size(); next += 3) {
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

    float cast(const Segment& segment) const override {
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

class Embree final : public PeerCaster {
public:
    explicit Embree(const Triangles& corners) {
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

    float cast(const Segment& segment) const override {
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

}  // namespace

std::unique_ptr<PeerCaster> make_bullet_caster(const std::vector<Triangles>& meshes) {
    return std::make_unique<Bullet>(meshes);
}

std::unique_ptr<PeerCaster> make_embree_caster(const Triangles& corners) {
    return std::make_unique<Embree>(corners);
}

}  // namespace scorchcore::test
