#pragma once

#include <span>

#include "editor/ui/widgets/workspace.hpp"
#include "game/geometry/shapes.hpp"

namespace scorchcore {

/// A 3D view in a panel: its camera and how that is steered, and lines and labels over the picture.
/// In each frame call begin(), let the tools work and draw, then call present().
class Viewport {
public:
    /// The nearest thing on a ray, for zooming, panning and orbiting to hold on to.
    using Probe = std::function<std::optional<glm::vec3>(const Segment&)>;

    /// `world_size` is roughly how many metres there are to see, and bounds the speeds.
    Viewport(Shell& shell, float world_size) : shell_(shell), world_size_(world_size) {}

    /// Takes the rest of the panel. `wheel_zooms` false leaves the wheel to a tool.
    void begin(const Probe& probe, bool wheel_zooms = true);
    /// Draws the scene again only if the camera, the size or `revision` has changed.
    void present(std::uint64_t revision, const std::function<DrawList(const Camera&)>& scene);

    const Camera& camera() const { return camera_; }
    /// The point that the camera is thought to look at.
    glm::vec3 focus() const { return camera_.position + camera_.forward() * focus_distance_; }
    void look(float yaw, float pitch);
    void frame(const Box& box, float zoom = 1);
    bool is_top_view() const { return camera_.ortho_height > 0; }
    void set_top_view(bool top);
    void set_world_size(float metres) { world_size_ = metres; }

    /// The mouse is over the view, or in a drag that began there, and is not steering the camera.
    bool has_mouse() const { return has_mouse_; }
    /// The left button has just gone down, for a tool.
    bool pressed() const { return has_mouse_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left); }
    /// The right button was pressed and released without looking round.
    bool right_clicked() const { return right_clicked_; }
    glm::vec2 mouse() const;
    glm::vec2 center() const { return corner_ + size_ / 2.0f; }
    Segment ray(glm::vec2 screen) const;
    Segment ray() const { return ray(mouse()); }
    /// Where the mouse's ray meets a plane.
    std::optional<glm::vec3> on_plane(glm::vec3 point, glm::vec3 normal) const;
    /// How far along a line, given by a point and a unit vector, the mouse is.
    float along_line(glm::vec3 point, glm::vec3 direction) const;
    /// Nothing for a point behind the camera.
    std::optional<glm::vec2> project(glm::vec3 point) const;
    float metres_per_pixel(glm::vec3 point) const;
    /// Pixels from the mouse to a point or a line; very far if that is behind the camera.
    float mouse_distance(glm::vec3 from, glm::vec3 to) const;

    // These draw over the picture, hidden by nothing. Thickness and radius are before scaling.
    void line(glm::vec3 from, glm::vec3 to, ImU32 color, float thickness = 1.5f) const;
    void path(std::span<const glm::vec3> points, bool closed, ImU32 color, float thickness = 1.5f) const;
    void box(const Box& box, const glm::mat4& matrix, ImU32 color, float thickness = 1.5f) const;
    /// A convex shape.
    void fill(std::span<const glm::vec3> corners, ImU32 color) const;
    void dot(glm::vec3 point, ImU32 color, float radius = 4) const;
    void label(glm::vec2 screen, std::string_view words, ImU32 color = IM_COL32_WHITE) const;
    ImDrawList& overlay() const { return *overlay_; }

private:
    enum class Steering : std::uint8_t { none, look, pan, orbit };

    glm::vec3 point_under_mouse(const Probe& probe) const;
    void steer(const Probe& probe);
    void zoom(const Probe& probe, float notches);
    void fly();
    void update_matrices();
    std::optional<std::pair<glm::vec2, glm::vec2>> project(glm::vec3 from, glm::vec3 to) const;

    Shell& shell_;
    float world_size_;
    Camera camera_{.position = {0, -10, 5}, .yaw = 90, .pitch = -25, .field_of_view = 50};
    Camera last_perspective_;
    float focus_distance_ = 10;
    std::optional<std::pair<Box, float>> to_frame_;
    Steering steering_ = Steering::none;
    glm::vec3 anchor_{0};
    bool has_mouse_ = false;
    bool right_clicked_ = false;
    bool shortcut_down_ = false;

    glm::vec2 corner_{0};
    glm::vec2 size_{0};
    glm::mat4 matrix_{1};
    ImDrawList* overlay_ = nullptr;
    RenderTarget target_;
    std::optional<std::tuple<Camera, glm::ivec2, Quality, std::uint64_t>> shown_;
};

}  // namespace scorchcore
