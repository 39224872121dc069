#include "game/client/session/session.hpp"

#include <algorithm>

#include <SDL_events.h>
#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/hash.hpp"
#include "game/client/session/orders.hpp"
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

SavedGame read_snapshot(const std::string& snapshot, const std::filesystem::path& source) {
    Json document = parse_json(snapshot, source);
    const JsonReader root(document, source);
    SavedGame saved{.seed = read_hex(root.at("seed")), .setup = root["setup"].value(), .file = source};
    root.at("play");
    saved.play = std::move(document["play"]);
    return saved;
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

std::string title_of(const SessionConfig& config) {
    return config.generated || config.level.name.empty() ? config.mode->about.title : config.level.name;
}

SessionConfig config_at_snapshot(const ModeKind& mode, const std::filesystem::path& level, const std::string& snapshot,
                                 const std::filesystem::path& source) {
    SavedGame saved = read_snapshot(snapshot, source);
    return {.mode = &mode,
            .level = level.empty() ? Level() : read_level(level),
            .file = level,
            .seed = saved.seed,
            .setup = saved.setup,
            .generated = level.empty(),
            .saved = std::move(saved.play),
            .saved_file = source};
}

Session::Session(SessionConfig config, const Settings& settings, Audio& audio, Driver* driver)
    : config_(with_destruction_settled(std::move(config), settings)),
      settings_(settings),
      audio_(audio),
      driver_(driver) {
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
    const double end = time_ + (driver_ ? driver_->pass_time(seconds) : seconds) * ticks_per_second;
    while (beats_ < end - rounding && !(done && done())) beat();
    time_ = std::min<double>(end, beats_);
}

void Session::step() {
    if (driver_) driver_->await_tick();
    beat();
}

void Session::beat() {
    if (driver_) {
        driver_->tick(*this);
    } else {
        play(read_controls());
        for (int ticks = 1; mode_->hurries(ticks); ++ticks) play_rules({}, audio_);
    }
    time_ = ++beats_;
}

net::SeatInputs Session::read_controls() {
    return mode_->read_controls(input_.take(beats_), settings_);
}

void Session::play(const net::SeatInputs& inputs, Hearing hearing) {
    if (mode_->outcome() != Outcome::playing) ++ticks_since_end_;
    play_rules(inputs, hearing == Hearing::heard ? audio_ : silence_);
    ++ticks_;
}

void Session::play(const net::TickRecord& record, Hearing hearing) {
    for (const net::Order& order : record.orders) {
        try {
            give(order);
        } catch (const Error&) {
            continue;
        }
    }
    play(record.inputs, hearing);
}

void Session::play_rules(const net::SeatInputs& inputs, Audio& audio) {
    take_jump();
    mode_->tick(inputs, audio);
    const std::vector<net::Order> orders = std::exchange(orders_, {});
    if (recording) recording->note_tick(*this, inputs, orders);
}

void Session::command(std::vector<std::string> words) {
    if (driver_ && !driver_->refusal().empty()) throw Error(driver_->refusal());
    give({mode_->shown_seat(), std::move(words)});
}

void Session::give(const net::Order& order) {
    if (!obey(*mode_, order, audio_)) throw Error(fmt::format("it has no use in {} mode", kind().about.name));
    if (!has_jumped_) orders_.push_back(order);
    if (!net::fit_in_record(orders_)) note_jump();
}

void Session::note_jump() {
    has_jumped_ = true;
    orders_.clear();
}

bool Session::take_jump() {
    if (!std::exchange(has_jumped_, false)) return false;
    if (recording) recording->note_jump(*this);
    return true;
}

const std::optional<LevelStamp>& Session::stamp() {
    if (!stamp_ && !config_->generated) stamp_ = stamp_of(config_->level);
    return stamp_;
}

SavedGame Session::save(Json play) {
    return {kind().about.name, config_->seed, stamp(), config_->setup, std::move(play)};
}

void Session::load(const SavedGame& saved) {
    if (driver_ && !driver_->refusal().empty()) throw Error(driver_->refusal());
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

    if (!driver_) return start_anew(saved);
    driver_->check_loading(saved);
    go_on_from(saved);
}

void Session::start_anew(const SavedGame& saved) {
    auto config = std::make_unique<SessionConfig>(*config_);
    config->seed = saved.seed;
    config->setup = saved.setup;
    config->saved = saved.play;
    config->saved_file = saved.file;
    config = with_destruction_settled(std::move(*config), settings_);
    mode_ = kind().start(*config, settings_);
    config_ = std::move(config);
    note_new_state();
}

void Session::note_new_state() {
    ticks_since_end_ = 0;
    ++edition_;
    note_jump();
}

std::string Session::snapshot() const {
    return json_line(
        Json::Object{{"seed", hash_text(config_->seed)}, {"setup", config_->setup}, {"play", mode_->snapshot()}});
}

void Session::go_on_from(const SavedGame& saved) {
    const JsonReader play(saved.play, saved.file);
    // A game that names its own format is of the first release.
    const bool breaks = play.at("state").value().find("destruction") != nullptr;
    if (saved.seed != config_->seed || saved.setup != config_->setup || breaks != (mode_->destruction() != nullptr) ||
        play["format"])
        return start_anew(saved);
    mode_->restore(play);
    note_new_state();
}

void Session::restore(const std::string& snapshot, const std::filesystem::path& source) {
    go_on_from(read_snapshot(snapshot, source));
}

Frame Session::frame() const {
    return {settings_, static_cast<float>(std::clamp(time_ - beats_ + 1, 0.0, 1.0)), input_.pending_mouse(), gamepad_};
}

}  // namespace scorchcore::client
