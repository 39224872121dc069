#include "game/client/mech/mech_mode.hpp"

#include <fmt/ranges.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/client/hud/hud.hpp"
#include "game/client/mech/controls.hpp"
#include "game/client/mech/debriefing.hpp"
#include "game/client/mech/fight_setup.hpp"
#include "game/client/mech/hints.hpp"
#include "game/client/mech/mission_hud.hpp"
#include "game/client/mech/music_cue.hpp"
#include "game/client/mech/radar.hpp"
#include "game/client/mech/state_report.hpp"
#include "game/client/mech/view.hpp"
#include "game/content/spawn_role.hpp"
#include "game/mech/bot/bot.hpp"
#include "game/mech/mission.hpp"
#include "game/mech/saving.hpp"
#include "game/mech/siege.hpp"
#include "game/mech/tick.hpp"
#include "game/sim/tuning.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {
namespace {

class MechMode final : public Mode {
public:
    MechMode(const SessionConfig& config, const Settings& settings)
        : config_(config),
          paths_(AssetPaths::for_level(config.file)),
          difficulty_(settings.difficulty),
          setup_(read_fight_setup(config)),
          siege_level_(setup_.is_siege ? std::optional(mech::siege_level(config.level)) : std::nullopt),
          hints_(read_hints(config.level, config.file)),
          radar_(config.level) {
        if (config.saved.is_null()) {
            load_arena(
                with_weapons(mech::load_rules(paths_, {config.level.rules, config.file}, difficulty_), setup_.weapons));
            state_ = mech::start_state(arena_, config.seed);
            if (!setup_.objective.empty()) start_at(setup_.objective);
            view_.x = local_player(state_).aim.yaw;
        } else {
            resume(JsonReader(config.saved, config.saved_file));
        }
        feedback_.player_before = local_player(state_);
        feedback_.mission_seen_at = checkpoint_at_ = state_.mission.tick;
    }

    const ActionSet& actions() const override { return mech_actions(); }
    int rules_tick() const override { return state_.tick; }
    const World& world() const override { return world_of(arena_, state_); }
    const Destruction* destruction() const override { return state_.destruction ? &*state_.destruction : nullptr; }
    Outcome outcome() const override { return state_.outcome; }
    Json rules() const override { return arena().rules.complete; }

    void tick(const TickInput& input, const Settings& settings, Audio& audio) override {
        mech::Input wanted = to_mech_input(input, settings, arena().rules, local_player(state_), view_);
        if (bot_) {
            wanted = bot_->decide(arena_, state_);
            view_ = {wanted.aim.yaw, wanted.aim.pitch};
        }
        feedback_.player_before = local_player(state_);
        events_.clear();
        mech::tick(arena_, state_, wanted, events_);
        show_motion(arena(), state_, feedback_, audio);
        show_events(arena(), state_, events_, feedback_, audio);
        hints_.tick(state_, events_);
        if (feedback_.ended_at == mech::long_ago || feedback_.ended_at == state_.tick)
            score_ = local_player(state_).score;
        if (input.actions[static_cast<std::size_t>(MechAction::log)].pressed) shows_log_ = !shows_log_;
        if (arena_.script) follow_mission();
    }

    Summary summary() const override { return debriefing(view(), score_, !assisted_); }

    Json save() const override {
        Json saved = Json::Object{
            {"difficulty", difficulty_}, {"rules", arena_.rules.complete}, {"state", mech::save_state(arena_, state_)}};
        saved["client"] =
            save_fields([this](Archive& archive) { const_cast<MechMode*>(this)->transfer_client(archive); });
        return saved;
    }

    Keeping keeping() const override {
        return arena_.script && !config_.file.empty() ? Keeping::on_leaving : Keeping::never;
    }
    bool take_autosave_cue() override { return std::exchange(has_new_checkpoint_, false); }
    Json checkpoint() const override { return bot_ ? Json() : checkpoint_; }

    Json autosave() const override {
        Json saved = own_save();
        saved["level"] = level_reference(config_.file);
        saved["checkpoint"] = checkpoint_;
        return saved;
    }

    std::string briefing() const override { return level().mission.briefing; }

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

    void blast(const Blast& blast, Audio& audio) override {
        events_.clear();
        mech::set_off_blast(arena_, state_, {blast.center, blast.radius, blast.damage, local_actor}, events_);
        show_events(arena(), state_, events_, feedback_, audio);
        assisted_ = true;
    }

    void teleport(glm::vec3 position) override {
        mech::teleport_player(arena_, state_, local_actor, position);
        feedback_.player_before = local_player(state_);
        assisted_ = true;
    }

    Json state() const override { return state_report(arena_, state_, view_); }
    std::string triggers() const override { return trigger_report(arena(), state_); }

    bool run(const Command& command, Audio& audio) override {
        const std::string name = lower_case(command.words[0]);
        if (name == "aim") {
            view_ = {std::remainder(command.number(1, -1e6, 1e6), 360.0), command.number(2, -90, 90)};
        } else if (name == "weapon") {
            select_weapon(command.words[1]);
        } else if (name == "hit") {
            events_.clear();
            mech::hit_player(arena_, state_, local_actor, static_cast<float>(command.number(1, 0, 1e9)), events_);
            show_events(arena(), state_, events_, feedback_, audio);
        } else if (name == "kill") {
            events_.clear();
            if (!mech::kill_named(arena_, state_, command.words[1], events_))
                throw Error(fmt::format("no spawn or squad is named \"{}\"", command.words[1]));
            show_events(arena(), state_, events_, feedback_, audio);
            assisted_ = true;
        } else if (name == "give") {
            const auto weapon = mech::find_weapon(arena_.rules, command.words[1]);
            if (!weapon) throw Error(fmt::format("there is no weapon named \"{}\"", command.words[1]));
            change_rules(with_weapons(arena_.rules, {arena_.rules.weapons[*weapon].name}).complete, difficulty_);
            if (mech::secondaries_of(arena().rules, local_player(state_)).size() == 1) select_weapon(command.words[1]);
        } else if (name == "bot") {
            // One that is playing already, as after a `load`, keeps its memory.
            bot_ = command.flag(1) ? std::optional(bot_.value_or(mech::Bot(config_.seed))) : std::nullopt;
            assisted_ = assisted_ || bot_;
        } else {
            return false;
        }
        return true;
    }

    std::vector<std::string> weapon_names() const override {
        std::vector<std::string> names{arena_.rules.weapons[arena().rules.player.primary].name};
        for (const mech::WeaponId id : mech::secondaries_of(arena().rules, local_player(state_)))
            names.push_back(arena_.rules.weapons[id].name);
        return names;
    }

    void set_rules(const Json& rules) override {
        change_rules(rules, difficulty_);
        // They already hold what the mission has set.
        state_.settings.clear();
        mech::apply_settings(arena_, state_);
    }

    void set_difficulty(const std::string& difficulty) override { change_rules(arena_.rules.complete, difficulty); }

    void reload_models() override {
        load_arena(arena_.rules);
        mech::refit_state(arena_, state_);
    }

    std::vector<std::string> models() const override {
        std::vector<std::string> paths{cockpit_model};
        for (const mech::Weapon& weapon : arena_.rules.weapons) paths.push_back(weapon.model);
        for (const mech::EnemySpawn& spawn : arena_.enemies) paths.push_back(arena_.rules.enemies[spawn.kind].model);
        if (!arena_.script) return paths;
        for (const mech::PickupKind& pickup : arena_.rules.pickups) paths.push_back(pickup.model);
        return paths;
    }

    Camera camera(const Frame& frame) const override {
        // A stick or the bot turns tick by tick, so that is blended; the mouse shows at once.
        const Aim before = feedback_.player_before.aim;
        const glm::vec2 turned(wrap_degrees(local_player(state_).aim.yaw - before.yaw),
                               local_player(state_).aim.pitch - before.pitch);
        const glm::vec2 behind = bot_ || frame.gamepad ? turned * (1 - frame.blend) : glm::vec2(0);
        const glm::vec2 aim = bot_ ? view_ : turn_by_mouse(view_, frame.mouse, frame.settings);
        return player_camera(view(), frame, aim - behind);
    }

    void draw(SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list) const override {
        if (arena_.script) draw_mission(view(), assets, frame, camera, list);
        draw_fight(view(), assets, frame, camera, list);
    }

    void draw_hud(Hud& hud, const Frame& frame) const override {
        draw_fight_hud(view(), hud, frame, bot_ ? "" : hints_.text(frame));
        draw_radar(radar_.scan(arena(), state_, mech::eye_of(arena(), local_player(state_)), hud.camera().yaw), hud,
                   frame.settings.colors.hud, frame.settings.colors.enemy);
        draw_boss_bars(view(), hud, frame);
        if (!arena_.script) return;
        draw_mission_hud(view(), hud, frame);
        if (setup_.lists_triggers) draw_trigger_list(view(), hud);
        if (shows_log_) draw_radio_log(view(), hud);
    }

    void sound(Audio& audio) const override { keep_up_sounds(view(), audio); }
    MusicCue music() const override { return music_cue(arena(), state_, local_player(state_)); }

private:
    const Level& level() const { return siege_level_ ? *siege_level_ : config_.level; }
    /// With the rules as the mission has set them.
    const mech::Arena& arena() const { return mech::arena_of(arena_, state_); }
    FightView view() const { return {arena(), state_, feedback_}; }

    void start_at(const std::string& objective) {
        const auto goals = arena_.script ? std::span(arena_.script->goals) : std::span<const MissionScript::Goal>();
        const auto goal = std::ranges::find(goals, objective, &MissionScript::Goal::id);
        if (goal == goals.end()) throw Error(config_.file, fmt::format("it has no objective \"{}\"", objective));
        mech::skip_to_objective(arena_, state_, static_cast<std::size_t>(goal - goals.begin()));
        assisted_ = true;
    }

    /// One that the game makes by itself, so that going on from it is no help.
    Json own_save() const {
        Json saved = save();
        saved["assisted"] = assisted_;
        return saved;
    }

    /// Checkpoints are slow, so there is at most one in a second.
    void follow_mission() {
        const MissionProgress& mission = state_.mission;
        if (state_.tick < next_change_at_ || state_.outcome != Outcome::playing) return;
        if (mission.checkpoint_at > checkpoint_at_) {
            checkpoint_at_ = mission.checkpoint_at;
            checkpoint_ = own_save();
            checkpoint_["is_checkpoint"] = true;
            has_new_checkpoint_ = true;
            feedback_.announce("CHECKPOINT", state_.tick);
            next_change_at_ = state_.tick + ticks_per_second;
        }
    }

    /// What is no part of the rules' state, but decides the next inputs or the end screen.
    void transfer_client(Archive& archive) {
        archive.field("view", view_, -180, 180);
        archive.optional("bot", bot_, [&](mech::Bot& bot) { bot.transfer(archive, state_); });
        archive.object("hints", [&] { hints_.transfer(archive); });
        archive.field("ended_at", feedback_.ended_at, mech::long_ago, last_tick);
        archive.field("shots", score_.shots);
        archive.field("hits", score_.hits);
        archive.field("kills", score_.kills);
    }

    void resume(const JsonReader& saved) {
        const JsonReader difficulty = saved.at("difficulty");
        difficulty_ = difficulty_names[choose_name(difficulty, difficulty.as<std::string>(), difficulty_names)];
        load_arena(mech::read_rules(saved.at("rules").value(), config_.saved_file, difficulty_));
        state_ = mech::load_state(arena_, saved.at("state"));
        if (state_.players.size() != 1) saved["state"].fail("it has more than one player");
        load_fields(saved.at("client"), [&](Archive& archive) { transfer_client(archive); });
        assisted_ = saved["assisted"].value() != Json(false);
        checkpoint_ = saved["is_checkpoint"] ? saved.value() : saved["checkpoint"].value();
        if (saved["is_checkpoint"]) feedback_.announce("BACK AT THE CHECKPOINT", state_.tick);
    }

    void change_rules(const Json& rules, const std::string& difficulty) {
        mech::Rules read = mech::read_rules(rules, {}, difficulty);
        for (const mech::Weapon& weapon : read.weapons) rigs_(weapon.model);
        mech::Arena changed = mech::make_arena(arena_.world, level(), std::move(read), rigs_, config_.file, &arena_);
        const auto place = [](const mech::EnemySpawn& spawn) { return std::pair(spawn.kind, spawn.bay); };
        if (!std::ranges::equal(changed.enemies, arena_.enemies, {}, place, place))
            throw Error("what a part releases and holds cannot change during play");
        arena_ = std::move(changed);
        mech::refit_state(arena_, state_);
        difficulty_ = difficulty;
        assisted_ = true;
    }

    void load_arena(mech::Rules rules) {
        const RigSource rigs = rigs_from(paths_);
        auto world = std::make_shared<World>(make_world(config_.level, rigs));
        arena_ =
            mech::make_arena(std::move(world), level(), std::move(rules), rigs, config_.file, nullptr, config_.styles);
        arena_.is_siege = setup_.is_siege;
        rigs_ = rigs;
    }

    /// One that is locked is supplied.
    void select_weapon(const std::string& name) {
        const auto id = mech::find_weapon(arena_.rules, name);
        mech::Player& player = mech::player_at(state_, local_actor);
        const std::vector<mech::WeaponId> held = mech::secondaries_of(arena().rules, player);
        const bool is_primary = id == arena().rules.player.primary;
        const bool is_held = std::ranges::count(held, id) > 0 || (is_primary && !held.empty());
        if (!id || (!is_held && !is_primary && !is_locked_weapon(paths_, name)))
            throw Error(fmt::format("the mech has no \"{}\"; it has {}", name, fmt::join(weapon_names(), ", ")));
        if (!is_held) change_rules(with_weapons(arena_.rules, {arena_.rules.weapons[*id].name}).complete, difficulty_);
        player.secondary = *id;
    }

    const SessionConfig& config_;
    AssetPaths paths_;
    std::string difficulty_;
    FightSetup setup_;
    std::optional<Level> siege_level_;
    RigSource rigs_;
    mech::Arena arena_;
    mech::State state_;
    mech::Score score_;  ///< As it stood when the outcome was decided.
    std::vector<mech::Event> events_;
    std::optional<mech::Bot> bot_;
    glm::dvec2 view_{0};     ///< Yaw and pitch.
    bool assisted_ = false;  ///< The bot, a changed rule, a teleport or a load has helped, so a win sets no record.
    FightFeedback feedback_;
    Hints hints_;
    Radar radar_;
    Json checkpoint_;
    int checkpoint_at_ = 0;  ///< On the mission's clock.
    bool has_new_checkpoint_ = false;
    int next_change_at_ = 0;
    bool shows_log_ = false;
};

class MechKind final : public ModeKind {
public:
    MechKind()
        : ModeKind({.name = "mech",
                    .title = "Mech",
                    .player_role = SpawnRole::player,
                    .backdrop = "title/skirmish.level.json",
                    .keeps_records = true,
                    .flags = {{"rules",
                               "coop plays the level's mission (the default), and siege endless waves",
                               {"coop", "siege"}}},
                    .unfinished = "mission"}) {}

    std::unique_ptr<Mode> start(const SessionConfig& config, const Settings& settings) const override {
        return std::make_unique<MechMode>(config, settings);
    }

    void apply_flags(const Json& flags, SessionConfig& config) const override {
        if (const Json* rules = flags.find("rules"); rules && *rules == Json("siege"))
            config.setup = Json::Object{{"rules", *rules}};
    }

    std::filesystem::path autosave_file() const override { return os::data_folder() / "mech-mission.json"; }

    SessionConfig resume(const SavedGame& saved) const override {
        const auto reference = JsonReader(saved.play, saved.file).at("level").as<std::string>();
        SessionConfig config{.mode = this,
                             .file = shipped_assets() / reference,
                             .seed = saved.seed,
                             .setup = saved.setup,
                             .saved = saved.play,
                             .saved_file = saved.file};
        config.level = read_level(config.file);
        const LevelStamp stamp = stamp_of(config.level);
        if (!saved.level || saved.level->ground != stamp.ground || saved.level->objects != stamp.objects)
            throw Error(config.file, "the level has changed since you left it");
        return config;
    }
};

}  // namespace

const ModeKind& mech_kind() {
    static const MechKind kind;
    return kind;
}

}  // namespace scorchcore::client
