#include "game/client/session/session.hpp"

#include <algorithm>

#include <SDL_events.h>
#include <fmt/core.h>

#include "formats/error.hpp"
#include "game/content/validation/validator.hpp"
#include "game/sim/ticks.hpp"

namespace scorchcore::client {
namespace {

/// Ticks. Sums of frame times differ by less than this from one frame rate to another.
constexpr double rounding = 1e-6;

/// Things break in a saved game if they did when it was saved, whatever the level and the settings say now.
std::unique_ptr<SessionConfig> with_destruction_settled(SessionConfig config, const Settings& settings) {
    const Json* state = config.saved.find("state");
    config.level.destruction =
        state ? state->find("destruction") != nullptr : config.level.destruction || settings.destruction;
    return std::make_unique<SessionConfig>(std::move(config));
}

std::optional<PointerEvent> pointer_event(const SDL_Event& event) {
    using enum PointerEvent::Type;
    if (event.type == SDL_MOUSEMOTION)
        return PointerEvent{move,
                            {event.motion.x, event.motion.y},
                            (event.motion.state & SDL_BUTTON_LMASK) != 0,
                            event.motion.state != 0};
    if (event.type != SDL_MOUSEBUTTONDOWN && event.type != SDL_MOUSEBUTTONUP) return std::nullopt;
    return PointerEvent{event.type == SDL_MOUSEBUTTONDOWN ? press : release,
                        {event.button.x, event.button.y},
                        event.button.button == SDL_BUTTON_LEFT};
}

}  // namespace

Session::Session(SessionConfig config, const Settings& settings, Audio& audio)
    : config_(with_destruction_settled(std::move(config), settings)), settings_(settings), audio_(audio) {
    if (!config_->generated) require_playable(config_->level, config_->file, kind().about.name);
    mode_ = kind().start(*config_, settings);
    input_.bind(settings.bindings.at(mode_->actions().name));
}

void Session::feed(const SDL_Event& event, double seconds) {
    if (const auto pointer = pointer_event(event); pointer && mode_->take_pointer(*pointer)) return;
    input_.feed(event, time_ + seconds * ticks_per_second - rounding);
    for (const ControlChange change : control_changes(event)) {
        if (change.value > 0.5f) gamepad_ = change.control.on_gamepad();
    }
}

// A tick is played as soon as its time begins, and the view blends towards its result.
void Session::advance(double seconds, const std::function<bool()>& done) {
    const double end = time_ + seconds * ticks_per_second;
    while (ticks_ < end - rounding && !(done && done())) step();
    time_ = std::min<double>(end, ticks_);
}

void Session::step() {
    if (mode_->outcome() != Outcome::playing) ++ticks_since_end_;
    mode_->tick(input_.take(ticks_), settings_, audio_);
    time_ = ++ticks_;
}

const std::optional<LevelStamp>& Session::stamp() {
    if (!stamp_ && !config_->generated) stamp_ = stamp_of(config_->level);
    return stamp_;
}

SavedGame Session::save(Json play) {
    return {kind().about.name, config_->seed, stamp(), config_->setup, std::move(play)};
}

void Session::load(const SavedGame& saved) {
    if (saved.mode != kind().about.name)
        throw Error(saved.file, fmt::format("it was saved in the {} mode, and this is the {} mode",
                                            json_line(saved.mode), json_line(kind().about.name)));
    if (!saved.level != !stamp())
        throw Error(saved.file, saved.level ? "it was saved on a level: start that level first"
                                            : "it was saved on generated ground: start without a level");
    // An older file does not tell which objects its level had.
    if (saved.level &&
        (saved.level->ground != stamp_->ground || saved.level->objects.value_or(*stamp_->objects) != stamp_->objects))
        throw Error(saved.file, "it was saved on another level, or this level has changed since");

    auto config = std::make_unique<SessionConfig>(*config_);
    config->seed = saved.seed;
    config->setup = saved.setup;
    config->saved = saved.play;
    config->saved_file = saved.file;
    config = with_destruction_settled(std::move(*config), settings_);
    mode_ = kind().start(*config, settings_);
    config_ = std::move(config);
    ticks_since_end_ = 0;
}

Frame Session::frame() const {
    return {settings_, static_cast<float>(std::clamp(time_ - ticks_ + 1, 0.0, 1.0)), input_.pending_mouse(), gamepad_};
}

}  // namespace scorchcore::client
