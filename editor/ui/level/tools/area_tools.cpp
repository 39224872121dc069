// The two tools that cover the ground: one with an outline, the other with a river along a line.
#include <fmt/core.h>

#include "editor/document/level/edits/rivers.hpp"
#include "editor/ui/level/tools/outline_sketch.hpp"

namespace scorchcore {
namespace {

void depth_field(double& depth) {
    number_field("Depth", depth, {0, 50});
    tooltip("A bed is dug this deep. Mechs wade about 3 m; 0 leaves the ground as it is");
}

class AreaTool : public Tool {
public:
    using Tool::Tool;

    void update() override {
        const std::optional<Ring> outline = sketch_.update(editor_);
        if (!outline) return;
        Area area{.kind = kind_, .outline = *outline};
        document_.edit("draw area", [&] {
            if (kind_ == AreaKind::water && depth_ > 0) {
                // A lake is level, and would run out over the lowest point of its shore.
                float shore = document_.terrain().highest();
                for (const glm::dvec2 corner : *outline) shore = std::min(shore, document_.terrain().height_at(corner));
                area.level = to_millimetres(shore - std::min(depth_ / 4, 0.5));
                dig_bed(document_, area, depth_);
            }
            document_.select({document_.add(area)});
        });
    }

    std::string hint() const override { return sketch_.hint("Drag out a box, or click out a polygon, on the ground."); }

    void draw_options() override {
        section("New areas");
        enum_field("Cover with", kind_, area_kind_names);
        if (kind_ == AreaKind::water) depth_field(depth_);
    }

    bool reset() override { return sketch_.reset(); }

private:
    OutlineSketch sketch_{false};
    AreaKind kind_ = AreaKind::grass;
    double depth_ = 4;
};

class RiverTool : public Tool {
public:
    using Tool::Tool;

    void update() override {
        if (view_.right_clicked() || key_pressed(ImGuiKey_Enter)) return finish();
        if (key_pressed(ImGuiKey_Backspace) && !points_.empty()) points_.pop_back();
        const auto ground = editor_.pick_ground();
        std::vector<glm::dvec2> shown = points_;
        if (ground && view_.has_mouse() && (shown.empty() || editor_.snapping.point(*ground) != shown.back()))
            shown.push_back(editor_.snapping.point(*ground));
        for (const glm::dvec2 point : shown) view_.dot(editor_.on_ground(point), theme::cool, 4);
        for (const Polygon& band : band_along(smooth_course(shown), width_))
            draw_on_ground(editor_, band.outline, true, theme::cool, 2);
        if (!ground || !view_.pressed()) return;
        if (shown == points_ || ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) return finish();
        points_ = shown;
    }

    std::string hint() const override {
        if (points_.empty()) return "Click where the river starts, and then along its valley.";
        return "Click the next bend. Enter, a double click or a right click finishes; Backspace takes one back.";
    }

    void draw_options() override {
        section("New rivers");
        number_field("Breadth", width_, {2, 500});
        depth_field(depth_);
    }

    bool reset() override { return !std::exchange(points_, {}).empty(); }

private:
    void finish() {
        const std::vector<glm::dvec2> points = std::exchange(points_, {});
        document_.edit("draw river", [&] {
            if (const auto river = add_river(document_, points, width_, depth_)) document_.select({*river});
        });
    }

    std::vector<glm::dvec2> points_;
    double width_ = 30;
    double depth_ = 5;
};

}  // namespace

std::unique_ptr<Tool> make_area_tool(LevelEditor& editor) {
    return std::make_unique<AreaTool>(editor);
}
std::unique_ptr<Tool> make_river_tool(LevelEditor& editor) {
    return std::make_unique<RiverTool>(editor);
}

}  // namespace scorchcore
