#include <numbers>
#include <numeric>
#include <span>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "modelconv/mesh/distinct.hpp"
#include "modelconv/mesh/mesh_edits.hpp"
#include "platform/parallel.hpp"

namespace scorchcore {
namespace {

struct Facet {
    glm::vec3 normal{0};  ///< zero for a face without area
    glm::vec3 angles{0};  ///< at its corners; weighting by them makes the result independent of how quads were cut
};

Facet measure(const SmfObject& object, std::size_t face) {
    const auto corner = [&](int n) { return glm::dvec3(object.vertices[object.indices[face * 3 + n]].position); };
    const glm::dvec3 ab = corner(1) - corner(0);
    const glm::dvec3 ac = corner(2) - corner(0);
    const glm::dvec3 area = glm::cross(ab, ac);
    const double size = glm::length(area);
    if (!(size > 0)) return {};
    const auto angle = [&](double along) {
        return std::acos(static_cast<float>(along / std::sqrt(along * along + size * size)));
    };
    const float a = angle(glm::dot(ab, ac));
    const float b = angle(glm::dot(ab, ab - ac));
    constexpr float least_weight = 1e-6F;
    return {area / size, glm::max(glm::vec3{a, b, std::numbers::pi_v<float> - a - b}, least_weight)};
}

std::vector<Facet> measure_all(const SmfObject& object) {
    constexpr std::size_t faces_a_job = 65536;
    std::vector<Facet> facets(object.indices.size() / 3);
    run_in_parallel((facets.size() + faces_a_job - 1) / faces_a_job, [&](std::size_t job) {
        const std::size_t end = std::min(facets.size(), (job + 1) * faces_a_job);
        for (std::size_t face = job * faces_a_job; face < end; ++face) facets[face] = measure(object, face);
    });
    return facets;
}

/// The corners at each distinct position: those of position p are corners[starts[p]] up to corners[starts[p + 1]].
struct Fans {
    std::vector<std::uint32_t> starts;
    std::vector<std::uint32_t> corners;
};

Fans find_fans(const SmfObject& object) {
    Distinct<glm::vec3> distinct(object.vertices.size());
    std::vector<std::uint32_t> places;
    places.reserve(object.vertices.size());
    for (const SmfVertex& vertex : object.vertices) places.push_back(distinct.number(vertex.position + 0.0F));
    Fans fans{std::vector<std::uint32_t>(distinct.values().size() + 1),
              std::vector<std::uint32_t>(object.indices.size())};
    for (const std::uint32_t index : object.indices) ++fans.starts[places[index]];
    std::partial_sum(fans.starts.begin(), fans.starts.end(), fans.starts.begin());
    for (auto corner = static_cast<std::uint32_t>(object.indices.size()); corner-- > 0;) {
        fans.corners[--fans.starts[places[object.indices[corner]]]] = corner;
    }
    return fans;
}

/// The mean of the fan's faces whose normals have at least `least_cosine` with `towards`; zero if there are none.
glm::vec3 mean_normal(std::span<const std::uint32_t> fan, const std::vector<Facet>& facets, glm::vec3 towards,
                      float least_cosine) {
    // A cone's tip may have a million faces: a sample of them keeps the work linear.
    constexpr std::size_t most_faces = 64;
    glm::vec3 sum{0};
    for (std::size_t at = 0; at < fan.size(); at += 1 + fan.size() / most_faces) {
        const Facet& facet = facets[fan[at] / 3];
        if (glm::dot(facet.normal, towards) >= least_cosine) {
            sum += facet.normal * facet.angles[static_cast<int>(fan[at] % 3)];
        }
    }
    const float length = glm::length(sum);
    return length > 0 ? sum / length : sum;
}

}  // namespace

void make_normals(SmfObject& object, float crease) {
    const glm::vec3 none{0};
    std::vector<bool> lacking(object.vertices.size());
    for (std::size_t index = 0; index < lacking.size(); ++index) lacking[index] = object.vertices[index].normal == none;
    if (std::find(lacking.begin(), lacking.end(), true) == lacking.end()) return;

    const std::vector<Facet> facets = measure_all(object);
    const Fans fans = find_fans(object);
    constexpr float slack = 1e-6F;
    const float least_cosine = std::cos(glm::radians(crease)) - slack;
    const float half_cosine = std::cos(glm::radians(crease / 2));
    for (std::size_t place = 0; place + 1 < fans.starts.size(); ++place) {
        const auto fan =
            std::span(fans.corners).subspan(fans.starts[place], fans.starts[place + 1] - fans.starts[place]);
        const glm::vec3 mean = mean_normal(fan, facets, none, -1);
        const bool all_smooth = std::all_of(fan.begin(), fan.end(), [&](std::uint32_t corner) {
            return glm::dot(facets[corner / 3].normal, mean) > half_cosine;
        });
        for (const std::uint32_t corner : fan) {
            std::uint32_t& index = object.indices[corner];
            if (!lacking[index]) continue;
            const glm::vec3 own = facets[corner / 3].normal;
            glm::vec3 normal = all_smooth || own == none ? mean : mean_normal(fan, facets, own, least_cosine);
            if (own != none && glm::dot(normal, own) <= 0) normal = own;
            if (normal == none) normal = {0, 0, 1};
            const SmfVertex vertex = object.vertices[index];
            if (vertex.normal == none) {
                object.vertices[index].normal = normal;
            } else if (vertex.normal != normal) {
                if (!object.skin.empty()) object.skin.vertices.push_back(object.skin.vertices[index]);
                index = static_cast<std::uint32_t>(object.vertices.size());
                object.vertices.push_back({vertex.position, normal, vertex.uv});
            }
        }
    }
}

}  // namespace scorchcore
