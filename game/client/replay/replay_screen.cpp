#include "game/client/replay/replay_screen.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include "game/client/menus/widgets.hpp"
#include "game/engine/landmarks.hpp"
#include "game/geometry/angles.hpp"

namespace scorchcore::client {
namespace {

constexpr std::array replay_speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr double skipped_seconds = 5;
/// Ticks before and after the last kill that are shown again.
constexpr net::Serial finale_lead = 36;
constexpr net::Serial finale_tail = 70;
constexpr double finale_speed = 0.25;

/// A clear view of a point, from as near to the side of `onlooker` as there is one.
Camera camera_on(const World& world, glm::vec3 point, glm::vec3 onlooker) {
    constexpr float distance = 30;
    const glm::vec3 subject = point + world_up;
    Camera camera{.position = subject + world_up * distance, .field_of_view = 50};
    for (const float pitch : {70.0f, 40.0f, 16.0f}) {
        for (const float turn : {180.0f, -135.0f, 135.0f, -90.0f, 90.0f, 0.0f, -40.0f, 40.0f}) {
            const glm::vec3 place = subject + direction_of({yaw_of(onlooker - point) + turn, pitch}) * distance;
            if (world.in_sight(subject, place)) camera.position = place;
        }
    }
    camera.look_at(subject);
    return camera;
}

std::string clock_text(net::Serial ticks) {
    return fmt::format("{}:{:02}", ticks / (60 * ticks_per_second), ticks / ticks_per_second % 60);
}

}  // namespace

void ReplayScreen::skip(double seconds) {
    wanted_ =
        static_cast<net::Serial>(std::max(wanted_.value_or(player_.position()) + seconds * ticks_per_second, 0.0));
}

void ReplayScreen::change_speed(int steps) {
    end_finale();
    const auto index = std::ranges::find(replay_speeds, player_.speed) - replay_speeds.begin() + steps;
    player_.speed =
        replay_speeds.at(static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(replay_speeds) - 1)));
}

void ReplayScreen::toggle_pause() {
    const bool is_over = player_.is_paused && (finale_camera_ || player_.is_at_end());
    if (is_over) wanted_ = 0;
    player_.is_paused = !player_.is_paused;
}

void ReplayScreen::toggle_camera() {
    if (camera_) return camera_.reset();
    // It takes over from the finale's camera, if that is showing.
    camera_.emplace(game_);
    if (std::exchange(finale_camera_, std::nullopt)) player_.speed = 1;
}

bool ReplayScreen::handle(const SDL_Event& event) {
    const bool looks = event.type == SDL_MOUSEMOTION && (event.motion.state & SDL_BUTTON_RMASK) != 0;
    if (event.type == SDL_MOUSEMOTION) idle_seconds_ = 0;
    if (looks && !camera_) toggle_camera();
    if (looks) camera_->handle(event);
    bool is_taken = false;
    for (const ControlChange change : control_changes(event)) {
        const std::string name = control_name(change.control);
        const auto is = [&](const char* key, const char* button) {
            return change.value >= 1 && (name == key || name == button);
        };
        if (change.value >= 1) idle_seconds_ = 0;
        if (name.starts_with("Mouse")) continue;
        is_taken = true;
        if (is("Space", "Pad a")) {
            toggle_pause();
        } else if (is("Left", "Pad dpleft") || is("Right", "Pad dpright")) {
            skip(is("Left", "Pad dpleft") ? -skipped_seconds : skipped_seconds);
        } else if (is("Up", "Pad dpup") || is("Down", "Pad dpdown")) {
            change_speed(is("Up", "Pad dpup") ? 1 : -1);
        } else if (is("Home", "")) {
            wanted_ = 0;
        } else if (is("F", "Pad x")) {
            toggle_camera();
        } else if (is("Tab", "Pad rightshoulder")) {
            game_.session()->mode().watch(game_.session()->mode().shown_seat() + 1);
        } else if (camera_) {
            camera_->handle(event);
        }
    }
    return is_taken;
}

void ReplayScreen::begin_finale(const net::LastKill& kill) {
    player_.go_to(kill.serial - std::min(kill.serial, finale_lead));
    finale_camera_ = camera_on(game_.session()->mode().world(), kill.position, game_.view_camera().position);
    player_.speed = finale_speed;
}

void ReplayScreen::end_finale() {
    if (!std::exchange(finale_camera_, std::nullopt)) return;
    game_.free_camera.reset();
    player_.speed = 1;
}

void ReplayScreen::advance(double seconds) {
    idle_seconds_ += seconds;
    if (const auto wanted = std::exchange(wanted_, std::nullopt)) {
        end_finale();
        player_.go_to(*wanted);
    }
    if (camera_) camera_->advance(seconds);
    const std::optional<net::LastKill>& kill = player_.heading().last_kill;
    if (player_.is_at_end() && !player_.is_paused) {
        player_.is_paused = !kill || finale_camera_ || camera_ || !shows_finale;
        if (!player_.is_paused) begin_finale(*kill);
    }
    if (!finale_camera_ || !kill) return;
    const float since =
        static_cast<float>(player_.position()) - static_cast<float>(kill->serial) + game_.session()->frame().blend;
    player_.is_paused |= since > finale_tail;
    // It draws slowly nearer.
    game_.free_camera = finale_camera_;
    game_.free_camera->position += finale_camera_->forward() * (0.07f * (since + finale_lead));
}

bool ReplayScreen::draw() {
    constexpr double seconds_shown = 4;
    if (idle_seconds_ > seconds_shown && !player_.is_paused) return false;
    const Widgets widgets(game_);
    const auto button = [&](const std::string& label, const char* name, float width) {
        const bool is_clicked = ImGui::Button(fmt::format("{}###{}", label, name).c_str(), {widgets.pixels(width), 0});
        mark_item(name);
        ImGui::SameLine();
        return is_clicked;
    };
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y - widgets.pixels(10)}, ImGuiCond_Always, {0.5f, 1});
    ImGui::SetNextWindowSize({screen.x - widgets.pixels(20), 0});
    ImGui::SetNextWindowBgAlpha(0.92f);
    ImGui::Begin("Replay", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
    const net::Serial length = player_.heading().ticks;
    auto position = static_cast<int>(wanted_.value_or(player_.position()));
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::SliderInt(
            "##position", &position, 0, static_cast<int>(length),
            fmt::format("{} / {}", clock_text(static_cast<net::Serial>(position)), clock_text(length)).c_str(),
            ImGuiSliderFlags_NoInput))
        wanted_ = static_cast<net::Serial>(position);
    mark_item("Position");
    if (button(player_.is_paused ? "\uf04b" : "\uf04c", player_.is_paused ? "Play" : "Pause", 44)) toggle_pause();
    if (button("\uf04a", "Slower", 36)) change_speed(-1);
    if (button(fmt::format("{:g}×", player_.speed), "Speed", 56)) player_.speed = 1;
    if (button("\uf04e", "Faster", 36)) change_speed(1);
    if (button(camera_ ? "Player's view" : "Free camera", "Camera", 112)) toggle_camera();
    const bool closes = button("Close", "Close", 70);
    ImGui::AlignTextToFramePadding();
    widgets.text(
        widgets.fonts().body, finale_camera_ ? theme::accent : theme::text_dim,
        finale_camera_ ? "The last kill"
        : camera_
            ? "[W] [A] [S] [D] fly    right-drag to look    [Shift] faster    [F] back    [Space] pause"
            : "[Space] pause    [Left] [Right] seek    [Up] [Down] speed    [Tab] next player    [F] free camera");
    if (finale_camera_) mark_item("The last kill");
    ImGui::End();
    return closes;
}

}  // namespace scorchcore::client
