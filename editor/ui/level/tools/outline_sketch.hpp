#pragma once

#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "editor/outlines/outlines.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/level/tools/tool.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace scorchcore {

/// A box that is dragged out, or a polygon that is clicked out, on the ground or on a roof.
class OutlineSketch {
public:
    /// Unless it may be `on_roofs`, it lies on the ground.
    explicit OutlineSketch(bool on_roofs = true) : on_roofs_(on_roofs) {}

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
        roof_ = on_roofs_ && surface->key && surface->normal.z > 0.5f ? std::optional(surface->point.z) : std::nullopt;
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

    bool on_roofs_;
    Ring corners_;
    glm::dvec2 cursor_{0};
    std::optional<float> roof_;
    bool first_press_ = false;
};

}  // namespace scorchcore
