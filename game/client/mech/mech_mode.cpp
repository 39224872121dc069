#include "game/client/mech/mech_mode.hpp"

#include "formats/file.hpp"
#include "game/client/hud/hud.hpp"
#include "game/client/mech/controls.hpp"
#include "game/client/mech/fight.hpp"
#include "game/client/mech/hud/fight_hud.hpp"
#include "game/client/mech/hud/hints.hpp"
#include "game/client/mech/hud/mission_hud.hpp"
#include "game/client/mech/hud/radar.hpp"
#include "game/client/mech/pilots.hpp"
#include "game/client/mech/seat_inputs.hpp"
#include "game/client/mech/state_report.hpp"
#include "game/client/mech/view/debriefing.hpp"
#include "game/client/mech/view/mission_view.hpp"
#include "game/client/mech/view/music_cue.hpp"
#include "game/mech/company.hpp"
#include "game/mech/mission.hpp"
#include "game/mech/saving.hpp"
#include "game/mech/tick.hpp"

namespace scorchcore::client {
namespace {

class MechMode final : public Mode {
public:
    MechMode(const SessionConfig& config, const Settings& settings)
        : config_(config),
          fight_(config, settings.difficulty),
          pilots_(config.role, config.seed),
          hints_(read_hints(config.level, config.file)),
          radar_(config.level) {
        if (!config.saved.is_null()) {
            resume(JsonReader(config.saved, config.saved_file));
        } else if (config.role == Role::alone) {
            take_seats(1);
        }
        if (config.role == Role::host) pilots_.prepare_bots(arena_);
        show_afresh();
        checkpoint_at_ = state_.mission.tick;
    }

    const ActionSet& actions() const override { return mech_actions(); }
    int rules_tick() const override { return state_.tick; }
    const World& world() const override { return world_of(arena_, state_); }
    const Destruction* destruction() const override { return state_.destruction ? &*state_.destruction : nullptr; }
    Outcome outcome() const override { return state_.outcome; }
    Json rules() const override { return arena().rules.complete; }

    std::uint64_t hash() const override { return mech::hash_state(arena_, state_); }

    net::SeatInputs read_controls(const TickInput& input, const Settings& settings) override {
        const auto is_pressed = [&](MechAction action) {
            return input.actions[static_cast<std::size_t>(action)].pressed;
        };
        if (is_pressed(MechAction::log)) shows_log_ = !shows_log_;
        if (is_pressed(MechAction::fire)) watch(shown_seat() + 1);
        return pilots_.read(input, settings, arena_, state_);
    }

    net::SeatInput stand_in(std::size_t seat) override { return pilots_.stand_in(seat, arena_, state_); }

    void tick(const net::SeatInputs& inputs, Audio& audio) override {
        std::array<mech::Input, most_seats> wanted;
        for (std::size_t seat = 0; seat < seat_count(); ++seat)
            wanted.at(seat) = mech_input_of(inputs.at(seat), state_.players[seat]);
        events_.clear();
        mech::tick(arena_, state_, std::span(wanted).first(seat_count()), events_);
        if (!feedback_.is_predicted) show_player(shown_player(), audio);
        show_motion(arena(), state_, feedback_, audio);
        show_events(arena(), state_, events_, feedback_, audio);
        hints_.tick(state_, feedback_.actor, events_);
        if (feedback_.ended_at == mech::long_ago || feedback_.ended_at == state_.tick) score_ = shown_player().score;
        if (shown_player().returned_at == state_.tick - 1)
            pilots_.look({shown_player().aim.yaw, shown_player().aim.pitch});
        if (arena_.script) follow_mission();
    }

    void predict(const std::deque<net::SeatInputs>& unplayed, Audio& audio) override {
        if (!feedback_.is_predicted) return;
        const std::vector<mech::Event> events = pilots_.prediction.advance(arena_, state_, shown_seat(), unplayed);
        show_player(pilots_.prediction.smoothed(), audio);
        show_foreseen(arena(), state_, events, feedback_, audio);
    }

    std::optional<glm::vec3> kill_place() const override {
        const auto kill = std::ranges::find_if(events_, [&](const mech::Event& event) {
            return arena_.is_versus
                       ? event.type == mech::EventType::player_destroyed
                       : event.type == mech::EventType::enemy_destroyed && !mech::is_friendly(state_, event.actor);
        });
        return kill == events_.end() ? std::nullopt : std::optional(kill->position);
    }

    std::size_t seat_count() const override { return state_.players.size(); }
    std::size_t shown_seat() const override { return mech::seat_of(feedback_.actor); }

    void seat_player(std::size_t seat, const std::string& name, int team) override {
        mech::seat_player(arena_, state_, seat, team);
        feedback_.company.members.at(seat).name = name;
    }

    void take_seats(net::SeatSet own) override {
        std::optional<std::size_t> seat;
        for (std::size_t other = seat_count(); other-- > 0;) {
            if (own[other]) seat = other;
        }
        pilots_.take_seat(seat, state_);
        feedback_.is_predicted = seat && config_.role == Role::guest;
        if (seat && seat != shown_seat()) show_seat(*seat);
    }

    void watch(std::size_t seat) override {
        if (!pilots_.seat()) show_seat(seat % seat_count());
    }

    Summary summary() const override {
        return config_.role != Role::alone || mech::has_company(arena_, state_)
                   ? company_debriefing(view())
                   : debriefing(view(), score_, !fight_.is_assisted);
    }

    Json snapshot() const override {
        Json saved = fight_.snapshot();
        if (feedback_.company.members[0].name.empty()) return saved;
        Json::Array names;
        for (std::size_t seat = 0; seat < seat_count(); ++seat) names.emplace_back(feedback_.company.name_of(seat));
        saved["names"] = std::move(names);
        return saved;
    }

    void restore(const JsonReader& snapshot) override {
        read_snapshot(snapshot);
        pilots_.forget_plans();
        show_afresh();
    }

    Json save() const override {
        Json saved = snapshot();
        if (shown_seat() > 0) saved["seat"] = shown_seat();
        saved["client"] =
            save_fields([this](Archive& archive) { const_cast<MechMode*>(this)->transfer_client(archive); });
        return saved;
    }

    Keeping keeping() const override {
        return arena_.script && !config_.file.empty() && config_.role == Role::alone ? Keeping::on_leaving
                                                                                     : Keeping::never;
    }

    bool take_autosave_cue() override { return std::exchange(has_new_checkpoint_, false); }
    Json checkpoint() const override { return pilots_.is_bot_on() ? Json() : checkpoint_; }

    Json autosave() const override {
        Json saved = own_save();
        saved["level"] = level_reference(config_.file);
        saved["checkpoint"] = checkpoint_;
        return saved;
    }

    std::string briefing() const override { return fight_.level().mission.briefing; }

    std::vector<PropClip> prop_clips(const Frame& frame) const override {
        std::vector<PropClip> clips;
        clips.reserve(state_.prop_cues.size());
        for (const mech::PropCue& cue : state_.prop_cues) {
            const MissionScript::Step& step = arena_.script->steps[cue.step];
            if (const auto prop = arena_.script->cast[step.subject].prop)
                clips.push_back({*prop, step.deed.text, view().seconds_since(cue.began_at, frame)});
        }
        return clips;
    }

    void blast(const Blast& blast, std::size_t seat, Audio& audio) override {
        events_.clear();
        mech::set_off_blast(arena_, state_, {blast.center, blast.radius, blast.damage, mech::player_actor(seat)},
                            events_);
        show_order(audio);
        fight_.is_assisted = true;
    }

    void teleport(glm::vec3 position, std::size_t seat) override {
        mech::teleport_player(arena_, state_, mech::player_actor(seat), position);
        if (!feedback_.is_predicted) feedback_.player = feedback_.player_before = shown_player();
        fight_.is_assisted = true;
    }

    Json state() const override {
        return state_report(arena_, state_, feedback_,
                            config_.role == Role::alone ? std::optional<glm::vec2>(pilots_.view()) : std::nullopt);
    }

    std::string triggers() const override { return trigger_report(arena(), state_); }

    bool take_input(const Command& command) override {
        const std::string name = lower_case(command.words[0]);
        if (name == "aim") {
            pilots_.look({std::remainder(command.number(1, -1e6, 1e6), 360.0), command.number(2, -90, 90)});
        } else if (name == "bot") {
            pilots_.set_bot(command.flag(1), arena_);
            fight_.is_assisted = fight_.is_assisted || pilots_.is_bot_on();
        } else if (name == "weapon" && config_.role == Role::guest) {
            pilots_.select(fight_.held_weapon(command.words[1], shown_player()));
        } else {
            return false;
        }
        return true;
    }

    bool run(const Command& command, std::size_t seat, Audio& audio) override {
        events_.clear();
        if (!fight_.run(command, seat, events_)) return false;
        show_order(audio);
        return true;
    }

    std::vector<std::string> weapon_names() const override { return fight_.weapon_names(shown_player()); }
    void set_rules(const Json& rules) override { fight_.set_rules(rules); }
    void set_difficulty(const std::string& difficulty) override { fight_.set_difficulty(difficulty); }
    void reload_models() override { fight_.reload_models(); }

    std::vector<std::string> models() const override {
        std::vector<std::string> paths{cockpit_model};
        if (config_.role != Role::alone || seat_count() > 1) paths.emplace_back(player_model);
        for (const mech::Weapon& weapon : arena_.rules.weapons) paths.push_back(weapon.model);
        for (const mech::EnemySpawn& spawn : arena_.enemies) paths.push_back(arena_.rules.enemies[spawn.kind].model);
        if (!arena_.script) return paths;
        for (const mech::PickupKind& pickup : arena_.rules.pickups) paths.push_back(pickup.model);
        return paths;
    }

    Camera camera(const Frame& frame) const override {
        // A stick, the bot or somebody else turns tick by tick, so that is blended; the mouse shows at once.
        const Aim before = feedback_.player_before.aim;
        const Aim now = feedback_.player.aim;
        const bool is_led = pilots_.is_bot_on() || !pilots_.seat();
        const glm::vec2 turned(wrap_degrees(now.yaw - before.yaw), now.pitch - before.pitch);
        const glm::vec2 behind = is_led || frame.gamepad ? turned * (1 - frame.blend) : glm::vec2(0);
        const glm::vec2 aim = !pilots_.seat() ? glm::dvec2(now.yaw, now.pitch)
                              : is_led        ? pilots_.view()
                                              : turn_by_mouse(pilots_.view(), frame.mouse, frame.settings);
        return player_camera(view(), frame, aim - behind);
    }

    void draw(SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list) const override {
        if (arena_.script) draw_mission(view(), assets, frame, camera, list);
        draw_fight(view(), assets, frame, camera, list);
    }

    void draw_hud(Hud& hud, const Frame& frame) const override {
        draw_fight_hud(view(), hud, frame,
                       pilots_.is_bot_on() || !pilots_.seat() || fight_.setup().is_versus || feedback_.player.destroyed
                           ? ""
                           : hints_.text(frame));
        draw_radar(
            radar_.scan(arena(), state_, mech::eye_of(arena(), feedback_.player), hud.camera().yaw, feedback_.actor),
            hud, frame.settings.colors.hud, frame.settings.colors.enemy);
        draw_boss_bars(view(), hud, frame);
        if (!arena_.script) return;
        draw_mission_hud(view(), hud);
        if (fight_.setup().lists_triggers) draw_trigger_list(view(), hud);
        if (shows_log_) draw_radio_log(view(), hud);
    }

    void sound(Audio& audio) const override { keep_up_sounds(view(), audio); }
    MusicCue music() const override { return music_cue(arena(), state_, shown_player()); }

private:
    const mech::Arena& arena() const { return fight_.current_arena(); }
    FightView view() const { return {arena(), state_, feedback_}; }

    /// As the state has them.
    const mech::Player& shown_player() const { return mech::player_at(state_, feedback_.actor); }

    void show_player(mech::Player player, Audio& audio) {
        feedback_.player_before = std::exchange(feedback_.player, std::move(player));
        if (feedback_.player.returned_at != feedback_.player_before.returned_at)
            feedback_.player_before = feedback_.player;
        show_player_motion(arena(), state_, feedback_, audio);
    }

    void show_seat(std::size_t seat) {
        feedback_.actor = mech::player_actor(seat);
        feedback_.player = feedback_.player_before = shown_player();
        feedback_.damage_marks.clear();
    }

    void show_order(Audio& audio) {
        if (!feedback_.is_predicted) feedback_.player = shown_player();
        show_events(arena(), state_, events_, feedback_, audio);
    }

    /// For a state that does not follow from the one that was shown.
    void show_afresh() {
        if (pilots_.seat() >= seat_count()) take_seats({});
        show_seat(std::min(shown_seat(), seat_count() - 1));
        feedback_.mission_seen_at = state_.mission.tick;
    }

    /// One that the game makes by itself, so that going on from it is no help.
    Json own_save() const {
        Json saved = save();
        saved["assisted"] = fight_.is_assisted;
        return saved;
    }

    /// Checkpoints are slow, so there is at most one in a second.
    void follow_mission() {
        const MissionProgress& mission = state_.mission;
        if (state_.tick < next_change_at_ || state_.outcome != Outcome::playing) return;
        if (mission.checkpoint_at > checkpoint_at_) {
            checkpoint_at_ = mission.checkpoint_at;
            feedback_.announce("CHECKPOINT", state_.tick);
            next_change_at_ = state_.tick + ticks_per_second;
            if (config_.role == Role::guest || config_.role == Role::audience) return;
            checkpoint_ = own_save();
            checkpoint_["is_checkpoint"] = true;
            has_new_checkpoint_ = true;
        }
    }

    /// What is no part of the rules' state, but decides the next inputs or the end screen.
    void transfer_client(Archive& archive) {
        pilots_.transfer(archive, state_);
        archive.object("hints", [&] { hints_.transfer(archive); });
        archive.field("ended_at", feedback_.ended_at, mech::long_ago, last_tick);
        archive.field("shots", score_.shots);
        archive.field("hits", score_.hits);
        archive.field("kills", score_.kills);
    }

    /// Throws Error, and then changes nothing.
    void read_snapshot(const JsonReader& saved) {
        const std::vector<std::string> names = read_seat_names(saved);
        fight_.restore(saved);
        feedback_ = {.actor = feedback_.actor, .is_predicted = feedback_.is_predicted};
        for (std::size_t seat = 0; seat < names.size(); ++seat) feedback_.company.members.at(seat).name = names[seat];
        if (state_.outcome != Outcome::playing) feedback_.ended_at = state_.tick;
        checkpoint_at_ = state_.mission.tick;
        next_change_at_ = 0;
    }

    void resume(const JsonReader& saved) {
        read_snapshot(saved);
        if (config_.role == Role::alone) {
            int seat = 0;
            saved["seat"].read(seat, 0, static_cast<double>(seat_count()) - 1);
            take_seats(net::SeatSet().set(seat));
            load_fields(saved.at("client"), [&](Archive& archive) { transfer_client(archive); });
        }
        fight_.is_assisted = saved["assisted"].value() != Json(false);
        checkpoint_ = saved["is_checkpoint"] ? saved.value() : saved["checkpoint"].value();
        if (saved["is_checkpoint"]) feedback_.announce("BACK AT THE CHECKPOINT", state_.tick);
    }

    const SessionConfig& config_;
    Fight fight_;
    mech::Arena& arena_ = fight_.arena;
    mech::State& state_ = fight_.state;
    Pilots pilots_;
    mech::Score score_;  ///< As it stood when the outcome was decided.
    std::vector<mech::Event> events_;
    FightFeedback feedback_;
    Hints hints_;
    Radar radar_;
    Json checkpoint_;
    int checkpoint_at_ = 0;  ///< On the mission's clock.
    bool has_new_checkpoint_ = false;
    int next_change_at_ = 0;
    bool shows_log_ = false;
};

}  // namespace

std::unique_ptr<Mode> make_mech_mode(const SessionConfig& config, const Settings& settings) {
    return std::make_unique<MechMode>(config, settings);
}

}  // namespace scorchcore::client
