#include "game/client/artillery/artillery_mode.hpp"

#include <deque>

#include "game/client/artillery/commands.hpp"
#include "game/client/artillery/controls.hpp"
#include "game/client/artillery/saved_match.hpp"
#include "game/client/artillery/view.hpp"
#include "game/scene/sky.hpp"

namespace scorchcore::client {
namespace {

using artillery::Phase;

/// Ticks that pass in one while the player hurries play along.
constexpr int hurried_ticks = 5;
/// Ticks for which the round's last blast is seen before the scoreboard covers it.
constexpr int scoreboard_delay = 60;

class ArtilleryMode final : public Mode {
public:
    explicit ArtilleryMode(const Match& match) : match_(match) {
        const AssetPaths paths = AssetPaths::for_level(match.file);
        contest_ = {artillery::load_rules(paths), match.setup, nullptr, match.seed};
        if (!match.generated) contest_.field = artillery::make_battlefield(match.level, rigs_from(paths));
        if (match.saved.is_null()) {
            state_ = artillery::start_match(contest_);
        } else {
            const JsonReader saved(match.saved, match.saved_file);
            state_ = artillery::restore_match(contest_, saved.at("state"));
            read_trails(saved["trails"], marks_);
        }
        follow_ground();
        camera_.tick(state_, {});
    }

    const ActionSet& actions() const override { return tank_actions(); }
    Outcome outcome() const override { return state_.outcome; }
    Summary summary() const override { return {.title = winners_text(view()), .standings = standings_of(view())}; }
    Json state() const override { return battle_json(contest_, state_); }
    const Ground* ground() const override { return &ground_; }
    bool captures_mouse() const override { return false; }

    bool shows_menu() const override {
        if (state_.phase == Phase::shopping) return !view().entrant().skill;
        return state_.phase == Phase::round_over && state_.phase_ticks >= scoreboard_delay;
    }

    void draw_menu(Game& game) override {
        const auto chosen = draw_intermission(view(), game);
        // Once it is left, a second click must not act for the next player.
        if (chosen && (chosen_.empty() || !chosen_.back().fire)) chosen_.push_back(*chosen);
    }

    Json take_checkpoint() override {
        if (!checkpoint_due_ || !is_at_rest(state_)) return {};
        checkpoint_due_ = false;
        return saved_match_document(match_, save_match(contest_, state_), marks_);
    }

    void tick(const TickInput& input, const Settings& settings, Audio& audio) override {
        artillery::Input wanted = controls_.read(input, settings, contest_.rules, state_, camera_);
        if (!chosen_.empty()) {
            wanted = chosen_.front();
            chosen_.pop_front();
        }
        play_tick(wanted, audio);
        if (!input.actions[static_cast<std::size_t>(TankAction::hurry)].held()) return;
        for (int extra = 1; extra < hurried_ticks && !waits_for_person(); ++extra) play_tick({}, audio);
    }

    bool run(const Command& command, Audio& audio) override {
        events_.clear();
        if (!run_battle_command(command, contest_, state_, events_)) return false;
        show_battle_events(state_, contest_.rules, events_, marks_, audio);
        return true;
    }

    std::vector<std::string> weapon_names() const override {
        std::vector<std::string> names = ware_names(contest_.rules);
        names.resize(contest_.rules.weapons.size());
        return names;
    }

    Json rules() const override {
        Json all = contest_.rules.complete;
        all["gravity"] = state_.gravity;
        all["wind"] = state_.wind;
        all["time_of_day"] = sky_.time;
        return all;
    }

    void set_rules(const Json& rules, const std::string& /*difficulty*/) override {
        const std::filesystem::path no_file;
        const JsonReader reader(rules, no_file);
        const auto gravity =
            static_cast<float>(reader.at("gravity").within(artillery::least_gravity, artillery::most_gravity));
        const double time = reader.at("time_of_day").within(0, 24);
        for (const JsonReader part : reader.at("wind").items()) part.within(-100, 100);
        const auto wind = reader.at("wind").as<glm::vec2>();
        contest_.rules = artillery::read_rules(reader.members_except({"gravity", "wind", "time_of_day"}), no_file);
        if (wind != state_.wind && state_.wind_mode == artillery::WindMode::none)
            state_.wind_mode = artillery::WindMode::constant;
        state_.gravity = gravity;
        state_.wind = wind;
        sky_.time = time;
    }

    // Props keep their collision boxes until the next match, since craters have been dug around them.
    void reload_models() override {}
    std::vector<std::string> models() const override {
        return {tank_model, shell_model, wind_model, parachute_model, shield_model};
    }

    Camera camera(const Frame& frame) const override {
        Camera camera = camera_.at(frame.blend);
        const float time = static_cast<float>(state_.tick % 10'000) + frame.blend;
        const float shake = marks_.shake * marks_.shake * frame.settings.shake;
        camera.yaw += 0.5f * shake * std::sin(time * 1.1f);
        camera.pitch += 0.8f * shake * std::sin(time * 1.5f + 1);
        return camera;
    }

    void draw(SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list) const override {
        list.sky = make_sky(sky_, assets);
        // Open country has no lamps, so its moon is brighter than a city's.
        list.sky.light_colour *= 1 + 0.9f * list.sky.darkness;
        list.sky.sky_light *= 1 + 0.15f * list.sky.darkness;
        list.shadow_focus = camera_.scene();
        draw_battle(view(), assets, frame, camera, list);
    }

    void draw_hud(Hud& hud, const Frame& frame) const override { draw_battle_hud(view(), hud, frame); }

    void sound(Audio& audio) const override {
        const Camera listener = camera_.at(1);
        audio.set_listener(listener.position, listener.yaw);
        keep_up_tank_sounds(view(), audio);
    }

private:
    BattleView view() const { return {contest_, state_, marks_}; }

    bool waits_for_person() const {
        return state_.phase >= Phase::round_over ||
               ((state_.phase == Phase::acting || state_.phase == Phase::shopping) && !view().entrant().skill);
    }

    void play_tick(const artillery::Input& input, Audio& audio) {
        const artillery::Tank before = state_.tank();
        const std::pair moment(state_.phase, state_.turn);
        events_.clear();
        artillery::tick(contest_, state_, input, events_);
        const bool same_moment = moment == std::pair(state_.phase, state_.turn);
        checkpoint_due_ = checkpoint_due_ || !same_moment || input.buy;

        const artillery::Tank& tank = state_.tank();
        const bool acted = same_moment && state_.phase == Phase::acting;
        marks_.driving = acted && (tank.driven != before.driven || tank.heading != before.heading);
        marks_.aiming = acted && tank.aim != before.aim;
        show_battle_motion(state_, contest_.rules, marks_);
        show_battle_events(state_, contest_.rules, events_, marks_, audio);
        follow_ground();
        camera_.tick(state_, events_);
    }

    /// Tells the scenery of a new round, of new craters, and of where tanks have stood.
    void follow_ground() {
        if (!ground_.level || ground_.round != state_.round) {
            ground_ = {{state_.field, &state_.field->level}, &state_.world.terrain(), state_.round, match_.generated};
            sky_ = ground_.level->sky;
            digs_seen_ = 0;
            trodden_.fill(glm::vec2(1e9f));
        }
        for (; digs_seen_ < state_.digs.size(); ++digs_seen_) {
            ground_.scars.push_back({state_.digs[digs_seen_].center, state_.digs[digs_seen_].radius, true});
        }
        for (std::size_t index = 0; index < state_.players.size() && state_.phase != Phase::shopping; ++index) {
            const glm::vec2 place(state_.players[index].tank.position);
            const float moved = glm::distance(place, trodden_.at(index));
            if (moved < 1) continue;
            // A tank starts in a clearing.
            ground_.scars.push_back({place, moved > 10 ? 17.0f : 5.0f, false});
            trodden_.at(index) = place;
        }
    }

    const Match& match_;
    artillery::Contest contest_;
    artillery::State state_;
    std::vector<artillery::Event> events_;
    TankControls controls_;
    std::deque<artillery::Input> chosen_;  ///< In a menu, for the next ticks.
    BattleMarks marks_;
    BattleCamera camera_;
    SkySettings sky_;
    Ground ground_;
    std::size_t digs_seen_ = 0;
    std::array<glm::vec2, artillery::most_players> trodden_{};
    bool checkpoint_due_ = false;
};

}  // namespace

std::unique_ptr<Mode> make_artillery_mode(const Match& match) {
    return std::make_unique<ArtilleryMode>(match);
}

}  // namespace scorchcore::client
