#include <algorithm>

#include "editor/ui/builder/builder.hpp"

namespace scorchcore::builder {
namespace {

/// The shape's unit square, with a margin, on the screen.
struct Canvas {
    glm::vec2 middle;
    float side;

    glm::vec2 to_screen(glm::vec2 point) const { return middle + point * glm::vec2{side, -side}; }
    glm::vec2 to_point(glm::vec2 screen) const { return (screen - middle) / glm::vec2{side, -side}; }
};

float distance_to_edge(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 way = to - from;
    const float along =
        way == glm::vec2{0} ? 0 : std::clamp(glm::dot(point - from, way) / glm::dot(way, way), 0.0F, 1.0F);
    return glm::distance(point, from + way * along);
}

void paint(const Canvas& canvas, const ModelShape& shape, int chosen, int hovered) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const auto line = [&](glm::vec2 from, glm::vec2 to, ImU32 color, float thickness) {
        draw.AddLine(to_imgui(canvas.to_screen(from)), to_imgui(canvas.to_screen(to)), color, px(thickness));
    };
    draw.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::backdrop, px(4));
    draw.PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    for (int step = -5; step <= 5; ++step) {
        const float at = static_cast<float>(step) / 10;
        line({at, -0.5F}, {at, 0.5F}, step == 0 ? theme::control_hovered : theme::panel, 1);
        line({-0.5F, at}, {0.5F, at}, step == 0 ? theme::control_hovered : theme::panel, 1);
    }
    const bool lathe = shape.kind == ShapeKind::lathe;
    const std::vector<glm::vec2>& points = shape.points;
    for (std::size_t at = 0; at + (lathe ? 1 : 0) < points.size(); ++at) {
        const glm::vec2 next = points[(at + 1) % points.size()];
        line(points[at], next, theme::accent, 2);
        if (lathe)
            line(points[at] * glm::vec2{-1, 1}, next * glm::vec2{-1, 1}, theme::with_alpha(theme::accent, 0.3F), 2);
    }
    for (int at = 0; at < std::ssize(points); ++at) {
        draw.AddCircleFilled(to_imgui(canvas.to_screen(points[at])), px(at == hovered ? 6 : 4),
                             at == chosen ? theme::warning : theme::text);
    }
    draw.PopClipRect();
}

/// Where in the list a new point belongs: on the nearest edge.
int insertion_place(const ModelShape& shape, glm::vec2 point) {
    const std::vector<glm::vec2>& points = shape.points;
    const int count = static_cast<int>(points.size());
    int place = count;
    float nearest = std::numeric_limits<float>::max();
    for (int at = 0; at + (shape.kind == ShapeKind::lathe ? 1 : 0) < count; ++at) {
        const float away = distance_to_edge(point, points[at], points[(at + 1) % count]);
        if (away >= nearest) continue;
        nearest = away;
        place = at + 1;
    }
    return place;
}

}  // namespace

void draw_points_editor(Builder& builder, const ModelShape& shape) {
    const bool lathe = shape.kind == ShapeKind::lathe;
    section(lathe ? "Profile" : "Outline");
    const glm::vec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), px(150)};
    const Canvas canvas{to_glm(ImGui::GetCursorScreenPos()) + size / 2.0F, size.y - px(20)};
    ImGui::InvisibleButton("points", to_imgui(size));
    const glm::vec2 mouse = to_glm(ImGui::GetMousePos());
    const float steps = builder.snapping.is_active() ? 20 : 1000;
    const glm::vec2 place =
        glm::clamp(glm::round(canvas.to_point(mouse) * steps) / steps, {lathe ? 0 : -0.5F, -0.5F}, glm::vec2{0.5F});

    std::vector<glm::vec2> points = shape.points;
    int hovered = -1;
    for (int at = 0; at < std::ssize(points) && ImGui::IsItemHovered(); ++at) {
        if (glm::distance(canvas.to_screen(points[at]), mouse) < px(8)) hovered = at;
    }
    int& chosen = builder.point;
    if (chosen >= std::ssize(points)) chosen = -1;
    if (ImGui::IsItemActivated()) {
        chosen = hovered;
        if (hovered < 0 && points.size() < max_shape_points)
            points.insert(points.begin() + (chosen = insertion_place(shape, place)), place);
    } else if (ImGui::IsItemActive() && chosen >= 0 && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) {
        points[chosen] = place;
    } else if (hovered >= 0 && ImGui::IsMouseClicked(ImGuiMouseButton_Right) && points.size() > (lathe ? 2U : 3U)) {
        points.erase(points.begin() + hovered);
        chosen = -1;
    }
    paint(canvas, shape, chosen, hovered);
    if (chosen >= 0) floats_field("Point", points[chosen], {-10, 10, 0.005F});
    if (points != shape.points)
        builder.active_field("Edit points", [&](ModelPart& own) { own.shape->points = points; });
    note("Drag a point, click to add one, and right-click to remove one.");
}

}  // namespace scorchcore::builder
