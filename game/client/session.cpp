#include "game/client/session.hpp"

#include <algorithm>

#include "formats/error.hpp"
#include "game/client/artillery/artillery_mode.hpp"
#include "game/client/mech/mech_mode.hpp"
#include "game/world/ticks.hpp"

namespace scorchcore::client {
namespace {

/// Ticks. Sums of frame times differ by less than this from one frame rate to another.
constexpr double rounding = 1e-6;

}  // namespace

std::unique_ptr<Mode> make_mode(const Match& match, const Settings& settings) {
    if (match.mode == "mech") return make_mech_mode(match, settings);
    if (match.mode == "artillery") return make_artillery_mode(match);
    throw Error("there is no " + match.mode + " mode");
}

Session::Session(Match match, const Settings& settings, Audio& audio)
    : match_(std::move(match)), settings_(settings), audio_(audio), mode_(make_mode(match_, settings)) {
    input_.bind(settings.bindings.at(mode_->actions().name));
}

void Session::feed(const SDL_Event& event, double seconds) {
    input_.feed(event, time_ + seconds * ticks_per_second - rounding);
    for (const ControlChange change : control_changes(event)) {
        if (change.value > 0.5f) gamepad_ = change.control.on_gamepad();
    }
}

// A tick is played as soon as its time begins, and the view blends towards its result.
void Session::advance(double seconds, int last_tick) {
    const double end = std::min<double>(time_ + seconds * ticks_per_second, last_tick);
    while (ticks_ < end - rounding) step();
    time_ = end;
}

void Session::step() {
    if (mode_->outcome() != Outcome::playing) ++ticks_since_end_;
    mode_->tick(input_.take(ticks_), settings_, audio_);
    time_ = ++ticks_;
}

Frame Session::frame() const {
    return {settings_, static_cast<float>(std::clamp(time_ - ticks_ + 1, 0.0, 1.0)), input_.pending_mouse(), gamepad_};
}

}  // namespace scorchcore::client
