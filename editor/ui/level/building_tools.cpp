// The two tools that start by drawing an outline: one raises a building on it, the other cuts it out of buildings.

#include <fmt/core.h>

#include "editor/document/shape_edits.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/level/tool.hpp"
#include "editor/ui/shell/widgets.hpp"

namespace scorchcore {
namespace {

/// A box that is dragged out, or a polygon that is clicked out, on the ground or on a roof.
class OutlineSketch {
public:
    /// Gives the outline in the frame in which it is finished.
    std::optional<Ring> update(LevelEditor& editor) {
        const Viewport& view = editor.view;
        if (corners_.empty()) {
            start(editor);
            return std::nullopt;
        }
        const auto under = roof_ ? view.on_plane({0, 0, *roof_}, {0, 0, 1}) : editor.pick_ground();
        if (under) cursor_ = editor.snapping.point(*under);
        const bool boxing = first_press_ && mouse_dragged();
        Ring shown = boxing ? box_ring(corners_.front(), cursor_) : corners_;
        const bool closing =
            !boxing && corners_.size() >= 3 &&
            view.mouse_distance(lifted(editor, corners_.front()), lifted(editor, corners_.front())) < px(10);
        if (!boxing && !closing && cursor_ != corners_.back()) shown.push_back(cursor_);
        draw(editor, shown, boxing, closing);

        if (first_press_) {
            first_press_ = mouse_down();
            return boxing && !first_press_ ? finish(editor, shown) : std::nullopt;
        }
        const bool again = view.pressed() && (closing || cursor_ == corners_.back());
        if (corners_.size() >= 3 && (again || view.right_clicked() || key_pressed(ImGuiKey_Enter)))
            return finish(editor, corners_);
        if (view.pressed()) corners_ = shown;
        if (key_pressed(ImGuiKey_Backspace)) corners_.pop_back();
        return std::nullopt;
    }

    bool reset() { return !std::exchange(corners_, {}).empty(); }
    /// The absolute height of the roof that it was drawn on.
    std::optional<float> roof() const { return roof_; }

    std::string hint(const char* opening) const {
        if (corners_.empty()) return opening;
        if (first_press_) return "Drag to the opposite corner, and release.";
        return "Click the next corner. Click the first, or press Enter, to close; Backspace takes one back, Esc all.";
    }

private:
    glm::vec3 lifted(const LevelEditor& editor, glm::dvec2 point) const {
        return roof_ ? glm::vec3(point, *roof_) : editor.on_ground(point);
    }

    void start(LevelEditor& editor) {
        const auto surface = editor.view.has_mouse() ? editor.pick_surface(editor.view.ray()) : std::nullopt;
        if (!surface) return;
        roof_ = surface->key && surface->normal.z > 0.5f ? std::optional(surface->point.z) : std::nullopt;
        cursor_ = editor.snapping.point(surface->point);
        editor.view.dot(lifted(editor, cursor_), theme::accent);
        if (!editor.view.pressed()) return;
        corners_ = {cursor_};
        first_press_ = true;
    }

    void draw(const LevelEditor& editor, const Ring& shown, bool boxing, bool closing) const {
        std::vector<glm::vec3> points;
        for (const glm::dvec2 corner : shown) points.push_back(lifted(editor, corner));
        const bool crossed = shown.size() > 3 && polygon_fault(shown, {});
        if (boxing) editor.view.fill(points, theme::with_alpha(theme::accent, 0.25f));
        editor.view.path(points, true, crossed ? theme::danger : theme::accent, 2);
        for (const glm::vec3& point : points)
            editor.view.dot(point, theme::accent, closing && &point == points.data() ? 7 : 3);
        const glm::dvec2 span = glm::abs(cursor_ - corners_.back());
        editor.view.label(editor.view.mouse(), boxing ? fmt::format("{:g} × {:g} m", span.x, span.y)
                                                      : fmt::format("{:.1f} m", glm::length(span)));
    }

    std::optional<Ring> finish(LevelEditor& editor, Ring outline) {
        if (const auto fault = polygon_fault(outline, {})) {
            editor.shell.dialogs.notify(
                signed_area(outline) == 0 ? "That outline has no area." : "That outline " + *fault + ".", true);
            if (corners_.size() == 1) corners_.clear();
            return std::nullopt;
        }
        corners_.clear();
        return outline;
    }

    Ring corners_;
    glm::dvec2 cursor_{0};
    std::optional<float> roof_;
    bool first_press_ = false;
};

class BuildingTool : public Tool {
public:
    using Tool::Tool;

    void update() override {
        if (rising_) return pull_height();
        const std::optional<Ring> outline = sketch_.update(editor_);
        if (!outline) return;
        const auto [lowest, highest] = document_.terrain().range_under(*outline);
        Building building{.footprint = *outline, .style = style_, .decay = decay_};
        building.base = sketch_.roof() ? to_millimetres(double{*sketch_.roof() - lowest}) : 0;
        floor_ = std::max(building.base, std::ceil(double{highest - lowest}));
        building.height = floor_ + height_;
        document_.begin("draw building");
        rising_ = document_.add(building);
        document_.select({*rising_});
        pole_ = view_.on_plane({0, 0, lowest + building.base}, {0, 0, 1}).value_or(glm::vec3(outline->back(), lowest));
        grip_ = view_.along_line(pole_, {0, 0, 1});
    }

    std::string hint() const override {
        if (rising_) return "Move the mouse up or down for the height, and click. Esc cancels.";
        return sketch_.hint("Drag out a box, or click out a polygon, on the ground or on a roof.");
    }

    void draw_options() override {
        section("New buildings");
        choice_field("Style", style_, [&] { return look_names(editor_.assets.paths(), "styles"); });
        number_field("Height", height_, {1, 2000, 0.2f});
        slider_field("Decay", decay_, 0, 1);
    }

    bool reset() override { return std::exchange(rising_, std::nullopt) || sketch_.reset(); }

private:
    void pull_height() {
        // An edit in a panel has ended the step.
        if (!document_.history().is_open() || !document_.find<Building>(*rising_)) return rising_.reset();
        if (view_.has_mouse()) {
            const double pulled =
                std::clamp(height_ + editor_.snapping.length(view_.along_line(pole_, {0, 0, 1}) - grip_), 1.0, 2000.0);
            Building building = *document_.find<Building>(*rising_);
            building.height = to_millimetres(floor_ + pulled);
            document_.replace(*rising_, building);
            view_.label(view_.mouse(), fmt::format("{:g} m high", pulled));
        }
        if (!view_.pressed() && !key_pressed(ImGuiKey_Enter)) return;
        document_.history().commit();
        rising_.reset();
    }

    OutlineSketch sketch_;
    std::string style_ = Building().style;
    double height_ = 15;
    double decay_ = 0;
    std::optional<ObjectKey> rising_;
    double floor_ = 0;
    glm::vec3 pole_{0};
    float grip_ = 0;
};

class CutTool : public Tool {
public:
    using Tool::Tool;

    void update() override {
        const std::optional<Ring> outline = sketch_.update(editor_);
        if (!outline) return;
        const std::uint64_t before = document_.history().state();
        document_.edit("cut", [&] { cut_buildings(document_, *outline); });
        if (document_.history().state() == before)
            editor_.shell.dialogs.notify("There is no building under that outline.");
    }

    std::string hint() const override {
        return sketch_.hint("Drag a box or click a polygon: inside a roof it cuts a courtyard, across a wall a notch.");
    }

    bool reset() override { return sketch_.reset(); }

private:
    OutlineSketch sketch_;
};

}  // namespace

std::unique_ptr<Tool> make_building_tool(LevelEditor& editor) {
    return std::make_unique<BuildingTool>(editor);
}

std::unique_ptr<Tool> make_cut_tool(LevelEditor& editor) {
    return std::make_unique<CutTool>(editor);
}

}  // namespace scorchcore
