#include "game/engine/camera.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

namespace scorchcore {

glm::vec3 Camera::forward() const {
    const float level = std::cos(glm::radians(pitch));
    return {level * std::cos(glm::radians(yaw)), level * std::sin(glm::radians(yaw)), std::sin(glm::radians(pitch))};
}

glm::vec3 Camera::right() const {
    const glm::vec3 level(std::sin(glm::radians(yaw)), -std::cos(glm::radians(yaw)), 0);
    return level * std::cos(glm::radians(roll)) + glm::cross(forward(), level) * std::sin(glm::radians(roll));
}

glm::vec3 Camera::up() const {
    return glm::cross(right(), forward());
}

void Camera::look_at(glm::vec3 target) {
    const glm::vec3 way = target - position;
    if (way.x != 0 || way.y != 0) yaw = glm::degrees(std::atan2(way.y, way.x));
    pitch = glm::degrees(std::atan2(way.z, std::hypot(way.x, way.y)));
}

glm::mat4 Camera::view_projection(float aspect) const {
    const float half = ortho_height / 2;
    const glm::mat4 projection = half > 0 ? glm::ortho(-half * aspect, half * aspect, -half, half, near, far)
                                          : glm::perspective(glm::radians(field_of_view), aspect, near, far);
    const glm::mat4 turn = glm::transpose(glm::mat3(right(), up(), -forward()));
    return projection * glm::translate(turn, -position);
}

float Camera::height_covered_at(glm::vec3 point) const {
    if (ortho_height > 0) return ortho_height;
    return 2 * std::tan(glm::radians(field_of_view) / 2) * glm::distance(point, position);
}

Frustum::Frustum(const glm::mat4& view_projection) {
    const glm::mat4 rows = glm::transpose(view_projection);
    planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
               rows[3] - rows[1], rows[3] + rows[2], rows[3] - rows[2]};
}

bool Frustum::may_see(const Box& box) const {
    if (box.empty()) return false;
    const glm::vec4 center(box.center(), 1);
    const glm::vec3 half = box.size() / 2.0f;
    return std::ranges::all_of(planes_, [&](glm::vec4 plane) {
        return glm::dot(plane, center) + glm::dot(glm::abs(glm::vec3(plane)), half) >= 0;
    });
}

}  // namespace scorchcore
