// Between the viewport's pixels and the world, and drawing over its picture.

#include <algorithm>

#include "editor/ui/widgets/viewport.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/geometry/polygon.hpp"

namespace scorchcore {

glm::vec2 Viewport::mouse() const {
    return ImGui::IsMousePosValid() ? to_glm(ImGui::GetMousePos()) : center();
}

Segment Viewport::ray(glm::vec2 screen) const {
    const glm::vec2 share = (screen - center()) / size_.y;
    const glm::vec3 aside = (camera_.right() * share.x - camera_.up() * share.y) *
                            camera_.height_covered_at(camera_.position + camera_.forward());
    if (is_top_view()) return {camera_.position + aside, camera_.position + aside + camera_.forward() * camera_.far};
    return {camera_.position, camera_.position + glm::normalize(camera_.forward() + aside) * camera_.far};
}

std::optional<glm::vec3> Viewport::on_plane(glm::vec3 point, glm::vec3 normal) const {
    const Segment under = ray();
    const float share = glm::dot(point - under.from, normal) / glm::dot(under.to - under.from, normal);
    return share >= 0 && share <= 1 ? std::optional(under.at(share)) : std::nullopt;
}

float Viewport::along_line(glm::vec3 point, glm::vec3 direction) const {
    const glm::vec3 sight = is_top_view() ? camera_.forward() : glm::normalize(point - camera_.position);
    const glm::vec3 facing = sight - direction * glm::dot(sight, direction);
    const auto hit = glm::length(facing) > 0.15f ? on_plane(point, facing) : std::nullopt;
    if (hit) return glm::dot(*hit - point, direction);
    // A line that is seen end on follows the mouse up and down the screen.
    return (project(point).value_or(center()).y - mouse().y) * metres_per_pixel(point);
}

float Viewport::metres_per_pixel(glm::vec3 point) const {
    return std::max(camera_.height_covered_at(point), 1e-6f) / size_.y;
}

std::optional<glm::vec2> Viewport::project(glm::vec3 point) const {
    const glm::vec4 clip = matrix_ * glm::vec4(point, 1);
    if (!is_top_view() && clip.w < camera_.near / 2) return std::nullopt;
    return center() + glm::vec2(clip.x, -clip.y) / clip.w * size_ / 2.0f;
}

std::optional<std::pair<glm::vec2, glm::vec2>> Viewport::project(glm::vec3 from, glm::vec3 to) const {
    const auto depth = [&](glm::vec3 point) {
        return is_top_view() ? 1 : glm::dot(point - camera_.position, camera_.forward()) - camera_.near;
    };
    if (depth(from) < depth(to)) std::swap(from, to);
    if (depth(from) < 0) return std::nullopt;
    if (depth(to) < 0) to = glm::mix(from, to, depth(from) / (depth(from) - depth(to)));
    const auto a = project(from);
    const auto b = project(to);
    return a && b ? std::optional(std::pair(*a, *b)) : std::nullopt;
}

float Viewport::mouse_distance(glm::vec3 from, glm::vec3 to) const {
    const auto ends = project(from, to);
    return ends ? glm::distance(mouse(), glm::vec2(nearest_on_segment(ends->first, ends->second, mouse()))) : 1e9f;
}

void Viewport::line(glm::vec3 from, glm::vec3 to, ImU32 color, float thickness) const {
    if (const auto ends = project(from, to))
        overlay_->AddLine(to_imgui(ends->first), to_imgui(ends->second), color, thickness * px(10) / 10);
}

void Viewport::path(std::span<const glm::vec3> points, bool closed, ImU32 color, float thickness) const {
    for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i)
        line(points[(i + points.size() - 1) % points.size()], points[i], color, thickness);
}

void Viewport::box(const Box& box, const glm::mat4& matrix, ImU32 color, float thickness) const {
    const auto corner = [&](int bits) {
        return glm::vec3(matrix *
                         glm::vec4(glm::mix(box.min, box.max, glm::vec3(bits & 1, bits >> 1 & 1, bits >> 2)), 1));
    };
    for (int bits = 0; bits < 8; ++bits) {
        for (const int along : {1, 2, 4}) {
            if (!(bits & along)) line(corner(bits), corner(bits | along), color, thickness);
        }
    }
}

void Viewport::fill(std::span<const glm::vec3> corners, ImU32 color) const {
    std::vector<ImVec2> points;
    for (const glm::vec3 corner : corners) {
        const auto seen = project(corner);
        if (!seen) return;
        points.push_back(to_imgui(*seen));
    }
    // Smoothed edges would show as seams between the pieces of one face.
    const ImDrawListFlags flags = std::exchange(overlay_->Flags, ImDrawListFlags_AllowVtxOffset & overlay_->Flags);
    overlay_->AddConvexPolyFilled(points.data(), static_cast<int>(points.size()), color);
    overlay_->Flags = flags;
}

void Viewport::dot(glm::vec3 point, ImU32 color, float radius) const {
    const auto seen = project(point);
    if (!seen) return;
    overlay_->AddCircleFilled(to_imgui(*seen), px(radius) + px(1), theme::backdrop);
    overlay_->AddCircleFilled(to_imgui(*seen), px(radius), color);
}

void Viewport::label(glm::vec2 screen, std::string_view words, ImU32 color) const {
    const std::string whole(words);
    const glm::vec2 size = to_glm(ImGui::CalcTextSize(whole.c_str()));
    const glm::vec2 padding(px(6), px(3));
    const glm::vec2 at = glm::floor(glm::min(screen + glm::vec2(px(20), px(14)), corner_ + size_ - size - padding));
    overlay_->AddRectFilled(to_imgui(at - padding), to_imgui(at + size + padding),
                            theme::with_alpha(theme::backdrop, 0.85f), px(4));
    overlay_->AddText(to_imgui(at), color, whole.c_str());
}

}  // namespace scorchcore
