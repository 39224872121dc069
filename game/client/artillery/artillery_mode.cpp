#include "game/client/artillery/artillery_mode.hpp"

#include <deque>

#include "formats/error.hpp"
#include "formats/pack.hpp"
#include "game/artillery/saving.hpp"
#include "game/client/artillery/commands.hpp"
#include "game/client/artillery/controls.hpp"
#include "game/client/artillery/hud/match_hud.hpp"
#include "game/client/artillery/hud/shop.hpp"
#include "game/client/artillery/own_tanks.hpp"
#include "game/client/artillery/saved_match.hpp"
#include "game/client/artillery/tank_inputs.hpp"
#include "game/client/artillery/view/match_ground.hpp"
#include "game/client/artillery/view/pond_view.hpp"
#include "game/client/artillery/view/sighting.hpp"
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
    explicit ArtilleryMode(const SessionConfig& session) : generated_(session.generated) {
        const AssetPaths paths = AssetPaths::for_level(session.file);
        config_.seed = session.seed;
        config_.setup = setup_of(session);
        feedback_.seating.role = session.role;
        // A player's own model is a file of the machine that they set the match up on.
        for (artillery::PlayerSetup& player : config_.setup.players) {
            if (session.role != Role::alone && climbs_out(player.model)) player.model.clear();
        }
        if (!generated_)
            config_.field = artillery::make_battlefield(session.level, rigs_from(paths), paths, session.styles);
        if (session.saved.is_null()) {
            config_.rules = artillery::load_rules(paths, {session.level.rules, session.file});
            state_ = artillery::start_match(config_);
        } else {
            resume(session, paths);
        }

        follow_ground();
        follow_players({});
    }

    const ActionSet& actions() const override { return tank_actions(); }
    int rules_tick() const override { return state_.tick; }
    void limit_hurry(std::optional<int> until_tick) override { hurry_limit_ = until_tick.value_or(last_tick); }
    const World& world() const override { return state_.world; }
    Outcome outcome() const override { return state_.outcome; }
    const Destruction* destruction() const override { return state_.destruction ? &*state_.destruction : nullptr; }
    Summary summary() const override {
        Summary summary{.title = winners_text(view()), .standings = standings_of(view())};
        add_town_figure(summary, destruction());
        return summary;
    }
    Json state() const override {
        Json state = match_json(view());
        state["damaged"] = destruction() ? damaged_json(*destruction()) : Json::Array();
        return state;
    }
    const Ground* ground() const override { return &ground_.ground(); }
    bool captures_mouse() const override { return false; }

    bool shows_menu() const override {
        if (state_.phase == Phase::shopping) return view().is_awaited(view().seat());
        if (shows_arsenal_) return true;
        return state_.phase == Phase::round_over && state_.phase_ticks >= scoreboard_delay;
    }

    void draw_menu(Game& game) override {
        const auto chosen = state_.phase == Phase::shopping ? shop_.draw(view(), game)
                            : shows_arsenal_                ? draw_arsenal(view(), game)
                                                            : draw_scoreboard(view(), game);
        if (chosen) shows_arsenal_ = false;
        // Once it is left, a second click must not act for the next player.
        if (chosen && (chosen_.empty() || !chosen_.back().fire)) chosen_.push_back(*chosen);
    }

    bool close_menu() override { return std::exchange(shows_arsenal_, false); }
    bool take_pointer(const PointerEvent& event) override { return controls_.take_pointer(event); }

    std::uint64_t hash() const override { return hash_state(config_, state_); }
    std::size_t seat_count() const override { return state_.players.size(); }
    std::size_t shown_seat() const override { return static_cast<std::size_t>(view().seat()); }
    Keeping keeping() const override { return role() == Role::alone ? Keeping::at_cues : Keeping::never; }

    std::optional<glm::vec3> kill_place() const override {
        const auto kill = std::ranges::find(events_, artillery::EventType::tank_destroyed, &artillery::Event::type);
        return kill == events_.end() ? std::nullopt : std::optional(kill->position);
    }

    void seat_player(std::size_t seat, const std::string& name, int team) override {
        if (seat == seat_count()) return;
        config_.setup.players[seat].name = name;
        config_.setup.players[seat].team = team;
        has_own_seats_ = true;
    }

    void take_seats(net::SeatSet own) override {
        feedback_.seating.own = own;
        follow_seat();
    }

    Json snapshot() const override {
        Json saved = Json::Object{{"rules", config_.rules.complete}, {"state", save_state(config_, state_)}};
        if (!has_own_seats_) return saved;
        Json::Array names;
        Json::Array teams;
        for (const artillery::PlayerSetup& player : config_.setup.players) {
            names.emplace_back(player.name);
            teams.emplace_back(player.team);
        }
        saved["names"] = std::move(names);
        saved["teams"] = std::move(teams);
        return saved;
    }

    void restore(const JsonReader& snapshot) override {
        read_snapshot(snapshot, {});
        feedback_ = {.seating = feedback_.seating};
        ground_ = {};
        ponds_ = {};
        shop_ = {};
        camera_.set_vantage(camera_.vantage());
        follow_ground();
        follow_players({});
    }

    Json save() const override {
        Json saved = snapshot();
        saved["trails"] = trails_json(feedback_, state_.players.size());
        saved["client"] =
            save_fields([this](Archive& archive) { const_cast<ArtilleryMode*>(this)->transfer_client(archive); });
        return saved;
    }

    bool take_autosave_cue() override { return is_at_rest(state_) && std::exchange(autosave_due_, false); }

    void blast(const Blast& blast, std::size_t /*seat*/, Audio& audio) override {
        if (!shows_instruments(state_)) throw Error("nothing is in play between rounds");
        events_.clear();
        set_off_blast(config_, state_, blast, events_);
        show_match_events(config_, state_, events_, feedback_, audio);
        follow_ground();
    }

    void teleport(glm::vec3 position, std::size_t /*seat*/) override {
        if (!shows_instruments(state_)) throw Error("no tank is in play between rounds");
        teleport_tank(state_, state_.turn, position);
    }

    net::SeatInputs read_controls(const TickInput& input, const Settings& settings) override {
        const TankControls::Orders orders = controls_.read(input, settings, view(), camera_);
        if (orders.target) feedback_.players.at(view().seat()).target = *orders.target;
        shows_arsenal_ |= orders.opens_arsenal;
        is_hurried_ = input.actions[static_cast<std::size_t>(TankAction::hurry)].held();
        if (chosen_.empty()) return own_tanks_.inputs_for(orders.input, view());
        const artillery::Input chosen = chosen_.front();
        chosen_.pop_front();
        return own_tanks_.inputs_for(chosen, view());
    }

    net::SeatInput stand_in(std::size_t /*seat*/) override {
        return to_seat_input(artillery::Input{.wants_stand_in = true});
    }

    void tick(const net::SeatInputs& inputs, Audio& audio) override {
        artillery::SeatInputs wanted;
        std::ranges::transform(inputs, wanted.begin(), tank_input_of);
        play_tick(wanted, audio);
    }

    void predict(const std::deque<net::SeatInputs>& unplayed, Audio& /*audio*/) override {
        foresee_aim(config_, state_, unplayed, feedback_);
        follow_players(std::exchange(unseen_, {}));
    }

    bool hurries(int ticks) const override {
        // The HUD's switch leaves a person's own shot at its pace, unless all fire at once.
        const bool hurries_computer =
            controls_.hurries() && (view().acting_player().skill || !state_.tank().alive() ||
                                    config_.setup.turns == artillery::TurnOrder::simultaneous);
        return (is_hurried_ || hurries_computer) && ticks < hurried_ticks && !waits_for_person() &&
               state_.tick < hurry_limit_;
    }

    bool take_input(const Command& command) override {
        return role() != Role::alone && own_tanks_.take_command(command, view());
    }

    bool run(const Command& command, std::size_t /*seat*/, Audio& audio) override {
        events_.clear();
        if (!run_match_command(command, config_, state_, events_)) return false;
        show_match_events(config_, state_, events_, feedback_, audio);
        follow_targets(config_, state_, feedback_);
        return true;
    }

    std::vector<std::string> weapon_names() const override {
        std::vector<std::string> names = product_names(config_.rules);
        names.resize(config_.rules.weapons.size());
        return names;
    }

    Json rules() const override {
        Json all = config_.rules.complete;
        all["gravity"] = state_.gravity;
        all["wind"] = state_.wind;
        all["time_of_day"] = sky_.time;
        return all;
    }

    void set_rules(const Json& rules) override {
        const std::filesystem::path no_file;
        const JsonReader reader(rules, no_file);
        const auto gravity =
            static_cast<float>(reader.at("gravity").within(artillery::least_gravity, artillery::most_gravity));
        const double time = reader.at("time_of_day").within(0, 24);
        for (const JsonReader part : reader.at("wind").items()) part.within(-100, 100);
        const auto wind = reader.at("wind").as<glm::vec2>();
        config_.rules = artillery::read_rules(reader.members_except({"gravity", "wind", "time_of_day"}), no_file);
        if (wind != state_.wind && state_.wind_mode == artillery::WindMode::none)
            state_.wind_mode = artillery::WindMode::constant;
        state_.gravity = gravity;
        state_.wind = wind;
        sky_.time = time;
        shop_ = {};
    }

    // Props keep their collision boxes until the next match, since craters have been dug around them.
    void reload_models() override {}
    std::vector<std::string> models() const override {
        std::vector<std::string> models{shell_model, wind_model, parachute_model, shield_model};
        for (int seat = 0; seat < std::ssize(state_.players); ++seat) models.push_back(model_of(view(), seat));
        return models;
    }

    Camera camera(const Frame& frame) const override {
        Camera camera = camera_.at(frame.blend);
        const float time = static_cast<float>(state_.tick % 10'000) + frame.blend;
        const float shake = feedback_.shake * feedback_.shake * frame.settings.shake;
        camera.yaw += 0.5f * shake * std::sin(time * 1.1f);
        camera.pitch += 0.8f * shake * std::sin(time * 1.5f + 1);
        return camera;
    }

    void draw(SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list) const override {
        list.sky = make_sky(sky_, assets);
        // Open country has no lamps, so its moon is brighter than a city's.
        list.sky.light_color *= 1 + 0.9f * list.sky.darkness;
        list.sky.sky_light *= 1 + 0.15f * list.sky.darkness;
        list.shadow_focus = camera_.scene();
        // From far off, the fog would hide what the player has stepped back to see.
        list.sky.visibility = std::max(list.sky.visibility, camera_.distance() * 7);
        ponds_.draw(state_, list);
        draw_match(view(), assets, frame, camera, list);
        const HudAction hovered = controls_.buttons().hovered();
        if (view().awaits_person() && hovered.kind == HudAction::Kind::item &&
            config_.rules.items[hovered.index].does == artillery::jump_jet &&
            can_use(config_.rules, state_.players[view().seat()], hovered.index))
            draw_dotted(jump_guide(view(), config_.rules.items[hovered.index]), {0.4f, 0.9f, 1},
                        view().seconds_since(0, frame), camera, list);
    }

    void draw_hud(Hud& hud, const Frame& frame) const override {
        draw_match_hud({view(), frame, hud, controls_.buttons(), camera_.vantage(), controls_.hurries()});
    }

    void sound(Audio& audio) const override {
        const Camera listener = camera_.at(1);
        audio.set_listener(listener.position, listener.yaw);
        keep_up_tank_sounds(view(), audio);
    }

private:
    MatchView view() const { return {config_, state_, feedback_}; }
    Role role() const { return feedback_.seating.role; }

    /// What is no part of the rules' state, but decides the next inputs or the look.
    void transfer_client(Archive& archive) {
        controls_.transfer(archive);
        archive.field("time_of_day", sky_.time, 0, 24);
    }

    /// Throws Error, and then changes nothing.
    void read_snapshot(const JsonReader& saved, const std::filesystem::path& file) {
        artillery::MatchConfig config = config_;
        config.rules = artillery::read_rules(saved.at("rules").value(), file);
        const bool has_own_seats = read_seats(saved, config.setup);
        state_ = artillery::load_state(config, saved.at("state"));
        config_ = std::move(config);
        has_own_seats_ = has_own_seats;
    }

    void follow_seat() {
        const int before = view().seat();
        feedback_.seat = seat_to_show(view());
        if (view().seat() != before) feedback_.tank.reset();
    }

    void resume(const SessionConfig& session, const AssetPaths& paths) {
        const JsonReader saved(session.saved, session.saved_file);
        if (is_match_v1(saved)) {
            config_.rules = artillery::load_rules(paths, {session.level.rules, session.file});
            state_ = artillery::read_match_v1(config_, saved.at("state"));
        } else {
            read_snapshot(saved, session.saved_file);
            follow_ground();
            if (role() == Role::alone)
                load_fields(saved.at("client"), [&](Archive& archive) { transfer_client(archive); });
        }
        read_trails(saved["trails"], feedback_);
    }

    bool waits_for_person() const {
        return state_.phase >= Phase::round_over || view().awaits_person() ||
               (state_.phase == Phase::shopping && !view().acting_player().skill);
    }

    void play_tick(const artillery::SeatInputs& inputs, Audio& audio) {
        const artillery::Tank before = state_.tank();
        const std::pair moment(state_.phase, state_.turn);
        events_.clear();
        const int shown = view().seat();
        artillery::tick_seats(config_, state_, inputs, events_);
        follow_seat();
        // Until the next prediction, a guest's aim stays ahead.
        if (shown != view().seat()) feedback_.tank.reset();
        const bool same_moment = moment == std::pair(state_.phase, state_.turn);
        autosave_due_ = autosave_due_ || !same_moment || std::ranges::any_of(inputs, [](const auto& input) {
                            return input && (input->buy || input->sell);
                        });
        shows_arsenal_ = shows_arsenal_ && shown == view().seat() && view().awaits_person();
        if (view().awaits_person()) sound_clock(audio);

        const artillery::Tank& tank = state_.tank();
        const bool acted = same_moment && state_.phase == Phase::acting;
        feedback_.driving = acted && (tank.driven != before.driven || tank.heading != before.heading);
        feedback_.aiming = acted && tank.aim != before.aim;
        show_match_motion(state_, config_.rules, feedback_, audio);
        show_match_events(config_, state_, events_, feedback_, audio);
        show_match_damage(state_, camera_.at(1).position, feedback_, audio);
        follow_ground();
        if (role() == Role::guest) {
            unseen_.insert(unseen_.end(), events_.begin(), events_.end());
        } else {
            follow_players(events_);
        }
    }

    void follow_players(const std::vector<artillery::Event>& events) {
        follow_targets(config_, state_, feedback_);
        Shooting shooting{.is_volley = config_.setup.turns == artillery::TurnOrder::simultaneous,
                          .seat = view().seat(),
                          .tank = feedback_.tank};
        if (const artillery::Tank* target = view().target())
            shooting.target = target->pivot() + world_up * target->cover;
        camera_.tick(state_, events, shooting);
    }

    /// Counts down the last seconds of a turn.
    void sound_clock(Audio& audio) const {
        const int left = config_.setup.clock * ticks_per_second - state_.players[view().seat()].ticks_used;
        if (left > 0 && left <= 5 * ticks_per_second && left % ticks_per_second == 0) audio.play("lock");
    }

    void follow_ground() {
        if (ground_.follow(state_, generated_)) sky_ = state_.field->level.sky;
    }

    bool generated_;
    artillery::MatchConfig config_;
    artillery::State state_;
    std::vector<artillery::Event> events_;
    mutable TankControls controls_;  ///< Drawing the HUD tells it where the buttons are.
    mutable PondView ponds_;
    Shop shop_;
    bool shows_arsenal_ = false;
    std::deque<artillery::Input> chosen_;  ///< In a menu, for the next ticks.
    MatchFeedback feedback_;
    ArtilleryCamera camera_;
    SkySettings sky_;
    MatchGround ground_;
    OwnTanks own_tanks_;
    std::vector<artillery::Event> unseen_;  ///< By a guest's camera, which moves by its own clock.
    bool has_own_seats_ = false;            ///< Their names and teams are no longer the set-up's.
    bool is_hurried_ = false;               ///< By the key.
    bool autosave_due_ = false;
    int hurry_limit_ = last_tick;
};

}  // namespace

std::unique_ptr<Mode> make_artillery_mode(const SessionConfig& session) {
    return std::make_unique<ArtilleryMode>(session);
}

}  // namespace scorchcore::client
