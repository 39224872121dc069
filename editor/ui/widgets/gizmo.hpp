#pragma once

#include "editor/ui/widgets/viewport.hpp"

namespace scorchcore {

/// Holding Ctrl turns it round.
struct Snapping {
    bool on = true;
    double grid = 1;  ///< metres
    double angle = 15;

    bool is_active() const { return on != ImGui::GetIO().KeyCtrl; }
    /// To the grid, or to the millimetre.
    double length(double metres) const;
    glm::dvec2 point(glm::dvec2 metres) const { return {length(metres.x), length(metres.y)}; }
    double degrees(double turn) const;
    double factor(double scale) const;

    /// The toggle and the two sizes, for a toolbar.
    void draw_controls(const std::vector<double>& grids);
};

enum class GizmoMode : std::uint8_t { move, rotate, scale };

/// The whole of a drag so far, snapped.
struct GizmoDrag {
    glm::dvec3 move{0};
    glm::dvec3 turn{0};  ///< degrees about one of the world's axes
    glm::dvec3 scale{1};
};

/// Handles along the world's axes, to move, turn or scale something.
class Gizmo {
public:
    enum class Event : std::uint8_t { none, hovered, began, dragged, ended };

    /// Draws it at `origin` and follows the mouse. `turn_axes` are the rings that it offers.
    Event update(const Viewport& view, GizmoMode mode, glm::vec3 origin, const Snapping& snapping,
                 glm::bvec3 turn_axes = glm::bvec3(true));
    /// Starts a move over the level plane through `point`, as when an object's body is dragged.
    void grab(const Viewport& view, glm::vec3 origin, glm::vec3 point);
    void release() { held_.reset(); }
    bool is_dragging() const { return held_.has_value(); }
    const GizmoDrag& drag() const { return drag_; }

private:
    /// 0 to 2 are the axes, and this is the square or the dot in the middle.
    static constexpr int middle = 3;

    std::optional<int> handle_under_mouse(const Viewport& view) const;
    void draw(const Viewport& view, std::optional<int> lit) const;
    std::vector<glm::vec3> outline(const Viewport& view, int handle) const;
    /// The mouse in the held handle's own terms: metres, degrees or pixels.
    glm::vec3 measure(const Viewport& view) const;
    void follow(const Viewport& view, const Snapping& snapping);

    GizmoMode mode_ = GizmoMode::move;
    glm::bvec3 turn_axes_{true};
    glm::vec3 origin_{0};
    glm::vec3 anchor_{0};
    std::optional<int> held_;
    glm::vec3 start_{0};
    glm::vec3 last_{0};
    GizmoDrag drag_;
};

}  // namespace scorchcore
