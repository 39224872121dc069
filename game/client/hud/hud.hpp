#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/engine/camera.hpp"
#include "game/engine/landmarks.hpp"
#include "game/engine/theme.hpp"
#include "game/engine/ui.hpp"

namespace scorchcore::client {

ImU32 to_color(glm::vec3 color, float alpha = 1);

/// Draws over the view in units that make the screen about 1280 by 720, whatever its pixels. y runs down.
class Hud {
public:
    struct Corner {
        glm::vec2 at;
        ImU32 color;
    };

    /// Which point of a text lies at its position.
    static constexpr glm::vec2 left{0, 0.5f};
    static constexpr glm::vec2 center{0.5f, 0.5f};
    static constexpr glm::vec2 right{1, 0.5f};

    /// `scale` enlarges everything, as far as the screen has room for a row `least_width` units wide.
    Hud(const Fonts& fonts, const Camera& camera, float scale, float least_width = 960);

    glm::vec2 size() const { return size_; }
    /// Notes a landmark, for tests.
    void mark(std::string_view name, glm::vec2 min, glm::vec2 max) const { mark_area(name, min * unit_, max * unit_); }
    const Camera& camera() const { return camera_; }
    /// Where a point of the world shows; none behind the camera.
    std::optional<glm::vec2> project(glm::vec3 point) const;

    void text(glm::vec2 at, glm::vec2 anchor, float height, ImU32 color, const std::string& text);
    float text_width(float height, const std::string& text) const;
    /// At least one line. The last ends in an ellipsis if the text is too long.
    std::vector<std::string> wrapped(float height, const std::string& text, float width, std::size_t most_lines) const;
    void panel(glm::vec2 min, glm::vec2 max, float opacity = 1);
    void box(glm::vec2 min, glm::vec2 max, ImU32 color, float rounding = 0);
    void outline(glm::vec2 min, glm::vec2 max, ImU32 color, float rounding, float thickness);
    void line(glm::vec2 from, glm::vec2 to, ImU32 color, float thickness);
    void disc(glm::vec2 middle, float radius, ImU32 color);
    /// Degrees run clockwise from the top.
    void arc(glm::vec2 middle, float radius, float from, float to, ImU32 color, float thickness);
    /// A triangle with its tip at `tip`, pointing along the unit `direction`.
    void arrow(glm::vec2 tip, glm::vec2 direction, float length, ImU32 color);
    void diamond(glm::vec2 middle, float size, ImU32 color);
    /// A convex shape with hard edges, so that neighbours join without a seam.
    void tile(std::span<const glm::vec2> corners, ImU32 color);
    /// A sheet of quads between rows of `columns` corners, whose colors blend.
    void grid(std::span<const Corner> corners, int columns);
    /// A bar that is filled from the left to `share` of its width.
    void meter(glm::vec2 min, glm::vec2 max, float share, ImU32 color);
    /// A glow along the screen's edges.
    void vignette(ImU32 color, float depth);

private:
    ImVec2 to_screen(glm::vec2 point) const { return {point.x * unit_, point.y * unit_}; }
    ImFont* font_for(float height) const;

    const Fonts& fonts_;
    Camera camera_;
    ImDrawList& list_;
    float unit_ = 1;
    glm::vec2 size_{0};
    glm::mat4 view_projection_{1};
};

}  // namespace scorchcore::client
