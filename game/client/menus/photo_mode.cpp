#include "game/client/menus/photo_mode.hpp"

#include <algorithm>

#include <SDL.h>

#include "game/client/hud/hud.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {
namespace {

constexpr float metres_a_second = 14;
constexpr float hurry = 5;
/// Metres that the camera may go beyond the level's bounds.
constexpr float leeway = 150;

}  // namespace

PhotoMode::PhotoMode(Game& game) : game_(game), camera_(game.view_camera()) {
    camera_.roll = 0;
    game.free_camera = camera_;
}

void PhotoMode::handle(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) {
        // Slower through a longer lens.
        const float degrees = game_.settings().mouse_sensitivity * camera_.field_of_view / 60;
        camera_.yaw -= static_cast<float>(event.motion.xrel) * degrees;
        camera_.pitch += static_cast<float>(event.motion.yrel) * (game_.settings().invert_mouse ? degrees : -degrees);
    }
    for (const ControlChange change : control_changes(event)) {
        const std::string name = control_name(change.control);
        held_[name] = change.value;
        if (change.value < 1) continue;
        if (name == "Wheel Up") camera_.field_of_view /= 1.1f;
        if (name == "Wheel Down") camera_.field_of_view *= 1.1f;
        if (name == "H" || name == "Pad y") shows_help_ = !shows_help_;
        if (name == "Return" || name == "Mouse Left" || name == "Pad a") wants_picture_ = true;
    }
}

float PhotoMode::held(std::initializer_list<const char*> controls) const {
    float most = 0;
    for (const char* name : controls) {
        if (const auto found = held_.find(name); found != held_.end()) most = std::max(most, found->second);
    }
    return most;
}

void PhotoMode::advance(double seconds) {
    saved_seconds_ -= seconds;
    const auto span = static_cast<float>(seconds);
    const glm::vec3 way = camera_.forward() * (held({"W", "Up", "Pad lefty-"}) - held({"S", "Down", "Pad lefty+"})) +
                          camera_.right() * (held({"D", "Pad leftx+"}) - held({"A", "Pad leftx-"})) +
                          glm::vec3(0, 0, held({"Space", "Pad righttrigger+"}) - held({"C", "Pad lefttrigger+"}));
    const World& world = game_.session()->mode().world();
    glm::vec3& position = camera_.position;
    position +=
        way * (span * metres_a_second * (1 + (hurry - 1) * held({"Left Shift", "Right Shift", "Pad leftstick"})));
    position = glm::clamp(position, world.bounds().min - leeway, world.bounds().max + leeway);
    position.z = std::max(position.z, world.terrain().height_at(position) + 0.6f);
    camera_.yaw += 70 * span * (held({"Left", "Pad rightx-"}) - held({"Right", "Pad rightx+"}));
    camera_.pitch += 70 * span * (held({"PageUp", "Pad righty-"}) - held({"PageDown", "Pad righty+"}));
    camera_.pitch = std::clamp(camera_.pitch, -89.0f, 89.0f);
    camera_.roll += 25 * span * (held({"Q", "Pad dpleft"}) - held({"E", "Pad dpright"}));
    camera_.field_of_view =
        std::clamp(camera_.field_of_view * (1 + span * (held({"Pad dpdown"}) - held({"Pad dpup"}))), 8.0f, 110.0f);
    game_.free_camera = camera_;
}

void PhotoMode::save_if_asked() {
    if (!std::exchange(wants_picture_, false)) return;
    const std::filesystem::path file = dated_file(os::data_folder() / "photos", ".png");
    write_png(file, game_.take_photo());
    saved_ = "Saved as " + file.string();
    saved_seconds_ = 5;
}

void PhotoMode::draw_help() const {
    Hud hud(game_.display().ui.fonts(), camera_, 1);
    const auto line = [&](float above_bottom, ImU32 color, const std::string& text) {
        const float height = 15 * std::min(1.0f, (hud.size().x - 60) / hud.text_width(15, text));
        const glm::vec2 middle(hud.size().x / 2, hud.size().y - above_bottom);
        const glm::vec2 half(hud.text_width(height, text) / 2 + 14, 15);
        hud.panel(middle - half, middle + half);
        hud.text(middle, Hud::center, height, color, text);
    };
    if (saved_seconds_ > 0) line(68, theme::good, saved_);
    if (shows_help_) {
        line(32, theme::text,
             "[W] [A] [S] [D] fly    [Space] [C] up, down    [Shift] faster    [Wheel] zoom    [Q] [E] tilt    "
             "[Enter] save    [H] hide this    [Esc] back");
    }
}

}  // namespace scorchcore::client
