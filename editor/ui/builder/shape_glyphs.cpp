#include "editor/ui/builder/builder.hpp"

namespace scorchcore::builder {
namespace {

/// The icon font has no solids, so these are drawn with lines, in a square from -1 to 1 with y upwards.
struct Pen {
    glm::vec2 center;
    ImU32 color;

    void point(glm::vec2 at) const {
        ImGui::GetWindowDrawList()->PathLineTo(to_imgui(center + at * glm::vec2{1, -1} * px(7)));
    }
    void stroke() const { ImGui::GetWindowDrawList()->PathStroke(color, ImDrawFlags_None, px(12) / 10); }

    void line(std::initializer_list<glm::vec2> points) const {
        for (const glm::vec2 at : points) point(at);
        stroke();
    }

    /// The lower half of an ellipse, or with two halves all of it.
    void arc(float y, glm::vec2 radii, int halves) const {
        for (int step = 0; step <= 12 * halves; ++step) {
            const float angle = glm::radians(15.0F) * static_cast<float>(step);
            point(glm::vec2{0, y} + glm::vec2{std::cos(angle), -std::sin(angle)} * radii);
        }
        stroke();
    }
};

void draw_kind(const Pen& pen, ShapeKind kind) {
    switch (kind) {
        case ShapeKind::box:
            pen.line({{0, 0.1F}, {-0.9F, 0.55F}, {0, 1}, {0.9F, 0.55F}, {0, 0.1F}, {0, -1}});
            return pen.line({{-0.9F, 0.55F}, {-0.9F, -0.5F}, {0, -1}, {0.9F, -0.5F}, {0.9F, 0.55F}});
        case ShapeKind::wedge:
            return pen.line(
                {{-1, 0.5F}, {-1, -0.9F}, {0.4F, -0.9F}, {-1, 0.5F}, {-0.3F, 0.9F}, {1.1F, -0.5F}, {0.4F, -0.9F}});
        case ShapeKind::cylinder:
            pen.arc(0.65F, {0.8F, 0.35F}, 2);
            pen.arc(-0.65F, {0.8F, 0.35F}, 1);
            pen.line({{-0.8F, 0.65F}, {-0.8F, -0.65F}});
            return pen.line({{0.8F, 0.65F}, {0.8F, -0.65F}});
        case ShapeKind::cone:
            pen.arc(-0.65F, {0.85F, 0.35F}, 1);
            return pen.line({{-0.85F, -0.65F}, {0, 1}, {0.85F, -0.65F}});
        case ShapeKind::sphere:
            pen.arc(0, {1, 1}, 2);
            return pen.arc(0, {1, 0.35F}, 1);
        case ShapeKind::torus:
            pen.arc(0, {1.1F, 0.75F}, 2);
            return pen.arc(0.08F, {0.48F, 0.24F}, 2);
        case ShapeKind::extrude:
            pen.line({{-1, -1}, {0.6F, -1}, {0.6F, -0.3F}, {-0.3F, -0.3F}, {-0.3F, 0.6F}, {-1, 0.6F}, {-1, -1}});
            return pen.line({{0.6F, -1}, {1, -0.6F}, {1, 0.1F}, {0.1F, 0.1F}, {0.1F, 1}, {-0.6F, 1}, {-1, 0.6F}});
        case ShapeKind::lathe:
            return pen.line({{-0.5F, -1},
                             {-0.85F, -0.3F},
                             {-0.3F, 0.45F},
                             {-0.5F, 1},
                             {0.5F, 1},
                             {0.3F, 0.45F},
                             {0.85F, -0.3F},
                             {0.5F, -1},
                             {-0.5F, -1}});
        case ShapeKind::mesh:
            return pen.line({{-1, -0.7F},
                             {0.2F, -1},
                             {1, 0.1F},
                             {0.3F, 1},
                             {-0.8F, 0.6F},
                             {-1, -0.7F},
                             {0.3F, 1},
                             {0.2F, -1},
                             {-0.8F, 0.6F}});
    }
}

}  // namespace

void draw_shape_glyph(std::optional<ShapeKind> kind, glm::vec2 center, ImU32 color) {
    const Pen pen{glm::floor(center) + 0.5F, color};
    if (kind) return draw_kind(pen, *kind);
    pen.line({{-1, -0.75F}, {1, -0.75F}, {1, 0.5F}, {0, 0.5F}, {-0.25F, 0.85F}, {-1, 0.85F}, {-1, -0.75F}});
}

const char* shape_title(std::optional<ShapeKind> kind) {
    constexpr const char* titles[shape_kind_count] = {
        "Box", "Wedge", "Cylinder", "Cone", "Sphere", "Torus", "Extruded outline", "Lathed profile", "Mesh"};
    return kind ? titles[static_cast<int>(*kind)] : "Group";
}

}  // namespace scorchcore::builder
