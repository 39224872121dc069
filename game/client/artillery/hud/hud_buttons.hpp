#pragma once

#include "game/client/hud/hud.hpp"
#include "game/client/session/mode.hpp"

namespace scorchcore::client {

/// A rectangle in the HUD's units.
struct HudArea {
    glm::vec2 min{0};
    glm::vec2 max{0};

    static HudArea at(glm::vec2 corner, glm::vec2 size) { return {corner, corner + size}; }
    glm::vec2 size() const { return max - min; }
    glm::vec2 middle() const { return (min + max) / 2.0f; }
    bool holds(glm::vec2 point) const {
        return point.x >= min.x && point.y >= min.y && point.x < max.x && point.y < max.y;
    }
    bool overlaps(const HudArea& other) const {
        return min.x < other.max.x && min.y < other.max.y && other.min.x < max.x && other.min.y < max.y;
    }
};

/// What a click on the HUD asks for.
struct HudAction {
    enum class Kind : std::uint8_t {
        none,
        key,  ///< As the TankAction of that index, for as long as the button is held.
        item,
        target,  ///< Turns to the seat of that index.
        vantage,
        power_slider,
        hurry,
    };

    Kind kind = Kind::none;
    std::size_t index = 0;

    static HudAction key(TankAction action) { return {Kind::key, static_cast<std::size_t>(action)}; }
    bool operator==(const HudAction&) const = default;
};

/// The parts of the HUD as they were last drawn, and what the pointer has done to them.
class HudButtons {
public:
    /// Forgets the last frame's parts.
    void begin_frame(const Hud& hud);
    void add(HudArea area, HudAction action = {}) { parts_.emplace_back(area, action); }
    /// All that has been added in this frame.
    std::vector<HudArea> areas() const;

    /// True for a press on one of the parts.
    bool take(const PointerEvent& event);
    /// Each is handed out once.
    std::vector<HudAction> take_clicks() { return std::exchange(clicks_, {}); }
    HudAction held() const { return held_ ? held_->second : HudAction(); }
    /// From 0 to 1: how far across the part that was last pressed the pointer is.
    float share_across() const { return share_across_; }
    /// What the pointer was over when it last moved.
    HudAction hovered() const { return hovered_; }
    /// From -1 to 1 across the view and up it.
    glm::vec2 pointer_in_view() const { return (pointer_ / size_ * 2.0f - 1.0f) * glm::vec2(1, -1); }
    float aspect() const { return size_.x / size_.y; }

private:
    using Part = std::pair<HudArea, HudAction>;

    std::vector<Part> parts_;
    glm::vec2 size_{1280, 720};
    float unit_ = 1;  ///< In the window's units.
    glm::vec2 pointer_{-1};
    HudAction hovered_;
    std::optional<Part> held_;
    float share_across_ = 0;
    std::vector<HudAction> clicks_;
};

/// The place nearest to `wanted` that lies within `screen` and overlaps nothing that is `taken`. Where there is none,
/// it is only kept within the screen.
HudArea find_room(HudArea wanted, const HudArea& screen, const std::vector<HudArea>& taken);

}  // namespace scorchcore::client
