#pragma once

#include "game/client/artillery/hud/hud_buttons.hpp"
#include "game/client/artillery/view/camera.hpp"
#include "game/client/artillery/view/view.hpp"
#include "game/sim/archive.hpp"

namespace scorchcore::client {

/// Turns a tick's keys, the mouse and clicks on the HUD into the rules' input and the camera's moves.
class TankControls {
public:
    /// What a tick's controls ask for.
    struct Orders {
        artillery::Input input;
        std::optional<int> target;  ///< The opponent that the turret has been turned to.
        bool opens_arsenal = false;
    };

    /// As Mode::take_pointer().
    bool take_pointer(const PointerEvent& event);
    Orders read(TickInput input, const Settings& settings, const MatchView& view, ArtilleryCamera& camera);

    HudButtons& buttons() { return buttons_; }
    /// Whether the HUD's button has been switched on, which hurries the computers' turns.
    bool hurries() const { return hurries_; }

    /// Hands over what it remembers of the keys.
    void transfer(Archive& archive) {
        archive.field("keys_held", held_, 0, Archive::usual_limit);
        archive.field("fire_on_landing", fire_on_landing_);
    }

private:
    void read_clicks(TickInput& input, const MatchView& view, ArtilleryCamera& camera, Orders& orders);
    /// Returns the change of yaw and pitch that dragging asks for.
    glm::vec2 read_mouse(const TickInput& input, const Settings& settings, ArtilleryCamera& camera);
    /// Returns the change of power.
    float read_wheel(int notches);
    void point_turret(const MatchView& view, const Camera& camera, Orders& orders) const;

    glm::vec3 held_{0};  ///< Seconds for which the turret's, the barrel's and the power's keys have been down.
    bool fire_on_landing_ = false;
    HudButtons buttons_;
    bool hurries_ = false;

    glm::vec2 pointer_{0};
    glm::vec2 dragged_{0};  ///< Since the last tick, with a button down.
    float travel_ = 0;      ///< Since the button went down. A short way is a click, and not a drag.
    bool button_down_ = false;
    bool was_pointing_ = false;
    bool was_orbiting_ = false;
    float wheel_rate_ = 0;  ///< Notches of late, which fade.
};

}  // namespace scorchcore::client
