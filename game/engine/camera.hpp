#pragma once

#include <array>

#include <glm/mat4x4.hpp>

#include "game/engine/mesh.hpp"

namespace scorchcore {

struct Camera {
    glm::vec3 position{0};
    float yaw = 0;    ///< degrees anticlockwise from +X
    float pitch = 0;  ///< degrees upwards
    float roll = 0;
    float field_of_view = 60;  ///< degrees, from bottom to top
    float ortho_height = 0;    ///< metres from bottom to top; 0 for perspective
    float near = 0.4f;
    float far = 4000;

    glm::vec3 forward() const;
    glm::vec3 right() const;
    glm::vec3 up() const;
    void look_at(glm::vec3 target);
    /// `aspect` is width over height.
    glm::mat4 view_projection(float aspect) const;
    /// The height in metres that the picture covers at a point.
    float height_covered_at(glm::vec3 point) const;

    bool operator==(const Camera&) const = default;
};

class Frustum {
public:
    explicit Frustum(const glm::mat4& view_projection);
    /// False only if the box is certainly outside.
    bool may_see(const Box& box) const;

private:
    std::array<glm::vec4, 6> planes_;
};

}  // namespace scorchcore
