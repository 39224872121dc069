#include "game/client/app/backdrop.hpp"

#include <algorithm>

#include "formats/error.hpp"
#include "game/geometry/angles.hpp"

namespace scorchcore::client {
namespace {

// Seconds.
constexpr double bout = 100;
constexpr double dip = 0.7;
/// Played before the first frame, so that missiles are already in the air.
constexpr double head_start = 2;

}  // namespace

Backdrop::Backdrop(const ModeKind& mode, Game& owner) : mode_(mode), owner_(owner) {
    const std::filesystem::path file = AssetPaths::for_level().find(mode.about.backdrop).value_or("");
    Level level;
    try {
        if (!file.empty()) level = read_level(file);
        if (std::ranges::count(level.spawns, Team::ally, &Spawn::team) > 0) start_fight(level, file);
    } catch (const Error&) {
        fight_.reset();
    }
    if (!fight_) still_.emplace(level, file);
}

void Backdrop::start_fight(const Level& level, const std::filesystem::path& file) {
    if (!fight_) {
        SettingsStore settings;
        settings.set("quality", settings_of(owner_.settings().quality).name);
        fight_.emplace(std::move(settings), owner_.display(), Game::Sound::off);
    }
    fight_->start({.mode = &mode_, .level = level, .file = file, .seed = 1 + static_cast<std::uint64_t>(clock_)});
    fight()->advance(head_start);
    fought_for_ = 0;
}

void Backdrop::advance(double seconds) {
    // A web page's sharper textures arrive while this shows.
    if (fight_ && std::floor(clock_ + seconds) > std::floor(clock_)) fight_->reload_changed_files();
    clock_ += seconds;
    if (!fight_) return;
    fight()->advance(seconds);
    fought_for_ += seconds;
    if (fought_for_ < bout) return;
    const SessionConfig config = fight()->config();
    has_restarted_ = true;
    try {
        start_fight(config.level, config.file);
    } catch (const Error&) {
        fight_.reset();
        still_.emplace(config.level, config.file);
    }
}

float Backdrop::darkness() const {
    if (!fight_) return 0;
    const double to_cut = std::min(has_restarted_ ? fought_for_ : bout, bout - fought_for_);
    return static_cast<float>(std::clamp(1 - to_cut / dip, 0.0, 1.0));
}

Camera Backdrop::ringside_camera() const {
    // The level's middle is an open square, and the camera swings to and fro along its west side, with the sun behind.
    constexpr float distance = 50;
    const auto seconds = static_cast<float>(clock_);
    const Box& bounds = fight()->mode().world().bounds();
    const glm::vec2 middle = glm::vec2(bounds.min + bounds.max) / 2.0f;
    const glm::vec3 ground(middle, fight()->mode().world().terrain().height_at(middle));
    Camera camera{.position = ground + glm::vec3(heading_vector(192 + 26 * std::sin(seconds * 0.07f)) * distance,
                                                 13 + 3 * std::sin(seconds * 0.11f)),
                  .field_of_view = 46,
                  .near = 1};
    camera.look_at(ground + glm::vec3(16, 0, 10));
    // The menu is on the left.
    camera.yaw += 12;
    return camera;
}

void Backdrop::draw() {
    const Quality quality = owner_.settings().quality;
    if (fight_) {
        if (fight_->settings().quality != quality) fight_->change_setting("quality", settings_of(quality).name);
        fight_->free_camera = ringside_camera();
        fight_->draw_view();
        return;
    }
    const auto seconds = static_cast<float>(clock_);
    const Camera camera = still_->tour_camera(seconds);
    const Display display = owner_.display();
    display.renderer.draw(still_->draw_list(camera, seconds, quality), camera, display.window.framebuffer());
}

}  // namespace scorchcore::client
