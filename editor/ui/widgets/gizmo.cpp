#include "editor/ui/widgets/gizmo.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/landmarks.hpp"
#include "game/geometry/angles.hpp"

namespace scorchcore {
namespace {

constexpr float reach_pixels = 80;
constexpr ImU32 colors[] = {theme::danger, theme::good, theme::cool, theme::warning};

glm::vec3 unit(int axis) {
    glm::vec3 vector(0);
    vector[axis % 3] = 1;
    return vector;
}

double to_step(double value, double step) {
    return std::round(std::round(value / step) * step * 1e6) / 1e6 + 0.0;
}

void size_choice(const char* id, double& value, const std::vector<double>& choices, const char* unit_name,
                 const char* tip) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(62));
    if (ImGui::BeginCombo(id, fmt::format("{:g}{}", value, unit_name).c_str(), ImGuiComboFlags_NoArrowButton)) {
        for (const double choice : choices) {
            if (ImGui::Selectable(fmt::format("{:g}{}", choice, unit_name).c_str(), choice == value)) value = choice;
        }
        ImGui::EndCombo();
    } else {
        tooltip(tip);
    }
}

}  // namespace

double Snapping::length(double metres) const {
    return to_step(metres, is_active() ? grid : 0.001);
}

double Snapping::degrees(double turn) const {
    return to_step(turn, is_active() ? angle : 0.1);
}

double Snapping::factor(double scale) const {
    return std::max(to_step(scale, is_active() ? 0.1 : 0.01), is_active() ? 0.1 : 0.01);
}

void Snapping::draw_controls(const std::vector<double>& grids) {
    if (icon_button(icon::magnet, "Snap to the grid and to angles. Holding Ctrl turns it round.", on)) on = !on;
    size_choice("##grid", grid, grids, " m", "Grid size");
    size_choice("##angle", angle, {1, 5, 15, 30, 45, 90}, "°", "Angle step");
}

Gizmo::Event Gizmo::update(const Viewport& view, GizmoMode mode, glm::vec3 origin, const Snapping& snapping,
                           glm::bvec3 turn_axes) {
    if (held_) {
        follow(view, snapping);
        draw(view, held_);
        if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return Event::dragged;
        held_.reset();
        return Event::ended;
    }
    mode_ = mode;
    turn_axes_ = turn_axes;
    origin_ = anchor_ = origin;
    drag_ = {};
    const std::optional<int> hovered = view.has_mouse() ? handle_under_mouse(view) : std::nullopt;
    draw(view, hovered);
    if (!hovered || !view.pressed()) return hovered ? Event::hovered : Event::none;
    held_ = hovered;
    start_ = last_ = measure(view);
    return Event::began;
}

void Gizmo::grab(const Viewport& view, glm::vec3 origin, glm::vec3 point) {
    mode_ = GizmoMode::move;
    origin_ = origin;
    anchor_ = point;
    drag_ = {};
    held_ = middle;
    start_ = point;
    last_ = measure(view);
}

/// Empty for a handle that this mode lacks, or that points at the camera.
std::vector<glm::vec3> Gizmo::outline(const Viewport& view, int handle) const {
    const glm::vec3 at = origin_ + glm::vec3(drag_.move);
    const float reach = px(reach_pixels) * view.metres_per_pixel(at);
    if (mode_ == GizmoMode::rotate) {
        if (handle == middle || !turn_axes_[handle]) return {};
        std::vector<glm::vec3> ring;
        for (int step = 0; step <= 48; ++step) {
            const glm::vec2 round = heading_vector(static_cast<float>(step) * 7.5f) * reach;
            ring.push_back(at + unit(handle + 1) * round.x + unit(handle + 2) * round.y);
        }
        return ring;
    }
    if (handle == middle) {
        const float side = reach * 0.13f;
        const glm::vec3 x = (mode_ == GizmoMode::move ? unit(0) * 1.3f : view.camera().right()) * side;
        const glm::vec3 y = (mode_ == GizmoMode::move ? unit(1) * 1.3f : view.camera().up()) * side;
        return {at - x - y, at + x - y, at + x + y, at - x + y, at - x - y};
    }
    if (std::abs(view.camera().forward()[handle]) > 0.985f) return {};
    return {at + unit(handle) * reach * 0.25f, at + unit(handle) * reach};
}

std::optional<int> Gizmo::handle_under_mouse(const Viewport& view) const {
    if (mode_ != GizmoMode::rotate && view.mouse_distance(origin_, origin_) < px(14)) return middle;
    std::optional<int> nearest;
    float distance = px(9);
    for (int handle = 0; handle <= middle; ++handle) {
        const std::vector<glm::vec3> points = outline(view, handle);
        for (std::size_t i = 1; i < points.size(); ++i) {
            const float away = view.mouse_distance(points[i - 1], points[i]);
            if (away >= distance) continue;
            distance = away;
            nearest = handle;
        }
    }
    return nearest;
}

void Gizmo::draw(const Viewport& view, std::optional<int> lit) const {
    for (int handle = 0; handle <= middle; ++handle) {
        const std::vector<glm::vec3> points = outline(view, handle);
        if (points.empty() || (held_ && handle != *held_)) continue;
        Box on_screen;
        for (const glm::vec3 point : points) {
            if (const auto pixel = view.project(point)) on_screen.add(glm::vec3(*pixel, 0));
        }
        if (!on_screen.empty())
            mark_area(std::array{"gizmo x", "gizmo y", "gizmo z", "gizmo middle"}.at(handle), on_screen.min,
                      on_screen.max);
        const ImU32 color = handle == lit ? IM_COL32_WHITE : colors[handle];
        view.path(points, false, theme::with_alpha(theme::backdrop, 0.6f), 5);
        view.path(points, false, color, 2.5f);
        if (handle == middle) view.fill(points, theme::with_alpha(color, 0.35f));
        const auto tail = view.project(points.front());
        const auto tip = view.project(points.back());
        if (handle == middle || mode_ == GizmoMode::rotate || !tail || !tip) continue;
        const glm::vec2 way = unit_or(*tip - *tail, {1, 0}) * px(6);
        if (mode_ == GizmoMode::move) {
            view.overlay().AddTriangleFilled(to_imgui(*tip + way * 2.0f), to_imgui(*tip - way * 0.5f + left_of(way)),
                                             to_imgui(*tip - way * 0.5f - left_of(way)), color);
        } else {
            view.overlay().AddRectFilled(to_imgui(*tip - px(5)), to_imgui(*tip + px(5)), color, px(1));
        }
    }
    if (!held_) return;
    const int axis = *held_ % middle;
    view.label(view.mouse(), mode_ == GizmoMode::move
                                 ? fmt::format("{:g}, {:g}, {:g} m", drag_.move.x, drag_.move.y, drag_.move.z)
                             : mode_ == GizmoMode::rotate ? fmt::format("{:g}°", drag_.turn[axis])
                                                          : fmt::format("× {:g}", drag_.scale[axis]));
}

glm::vec3 Gizmo::measure(const Viewport& view) const {
    const int handle = *held_;
    if (mode_ == GizmoMode::rotate) {
        const glm::vec3 arm = view.on_plane(anchor_, unit(handle)).value_or(anchor_) - anchor_;
        if (arm == glm::vec3(0)) return last_;
        // Counted on from the last angle, so that a drag can pass half a turn.
        const float angle = yaw_of({glm::dot(arm, unit(handle + 1)), glm::dot(arm, unit(handle + 2))});
        return glm::vec3(last_.x + wrap_degrees(angle - last_.x));
    }
    if (handle != middle) return unit(handle) * view.along_line(anchor_, unit(handle));
    if (mode_ == GizmoMode::move) return view.on_plane(anchor_, unit(2)).value_or(last_);
    return glm::vec3(view.mouse().x - view.mouse().y);
}

void Gizmo::follow(const Viewport& view, const Snapping& snapping) {
    last_ = measure(view);
    const glm::vec3 moved = last_ - start_;
    const int handle = *held_;
    if (mode_ == GizmoMode::move) {
        drag_.move = {snapping.point(moved), handle == middle ? 0 : snapping.length(moved.z)};
    } else if (mode_ == GizmoMode::rotate) {
        drag_.turn[handle] = snapping.degrees(moved.x);
    } else if (handle == middle) {
        drag_.scale = glm::dvec3(snapping.factor(std::exp2(moved.x / px(reach_pixels * 2))));
    } else {
        drag_.scale[handle] = snapping.factor(last_[handle] / std::max(start_[handle], 1e-4f));
    }
}

}  // namespace scorchcore
