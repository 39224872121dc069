#include "game/client/mech/mech_mode.hpp"

#include <fmt/ranges.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "game/client/hud.hpp"
#include "game/client/mech/controls.hpp"
#include "game/client/mech/hints.hpp"
#include "game/client/mech/radar.hpp"
#include "game/client/mech/view.hpp"
#include "game/mech/bot.hpp"
#include "game/mech/tick.hpp"

namespace scorchcore::client {
namespace {

class MechMode final : public Mode {
public:
    MechMode(const Match& match, const Settings& settings)
        : match_(match), paths_(AssetPaths::for_level(match.file)), hints_(match), radar_(match.level) {
        load_arena(mech::load_rules(paths_, settings.difficulty));
        state_ = mech::start_state(arena_, match.seed);
        after_.player_before = state_.player;
        view_.x = state_.player.aim.yaw;
    }

    const ActionSet& actions() const override { return mech_actions(); }
    Outcome outcome() const override { return state_.outcome; }
    Json rules() const override { return arena_.rules.complete; }

    void tick(const TickInput& input, const Settings& settings, Audio& audio) override {
        mech::Input wanted = to_mech_input(input, settings, arena_.rules, state_.player, view_);
        if (bot_) {
            wanted = bot_->decide(arena_, state_);
            view_ = {wanted.aim.yaw, wanted.aim.pitch};
        }
        after_.player_before = state_.player;
        events_.clear();
        mech::tick(arena_, state_, wanted, events_);
        show_motion(arena_, state_, after_, audio);
        show_events(arena_, state_, events_, after_, audio);
        hints_.tick(state_, events_);
        if (after_.ended_at == mech::long_ago || after_.ended_at == state_.tick) score_ = state_.score;
    }

    Summary summary() const override {
        const bool won = state_.outcome == Outcome::won;
        const Record result{static_cast<double>(after_.ended_at) / ticks_per_second,
                            score_.shots > 0 ? static_cast<double>(score_.hits) / score_.shots : 0};
        return {won ? "Victory" : "Mech destroyed",
                {{"Time", time_text(result.seconds)},
                 {"Accuracy", fmt::format("{:.0f}%  ({} of {})", 100 * result.accuracy, score_.hits, score_.shots)},
                 {"Enemies destroyed", fmt::format("{} of {}", score_.kills, state_.enemies.size())},
                 {"Damage taken", fmt::format("{:.0f}", state_.score.damage_taken)}},
                won && !assisted_ ? std::optional(result) : std::nullopt};
    }

    Json state() const override {
        const mech::Player& player = state_.player;
        Json::Array cores;
        for (const mech::Core& core : player.cores)
            cores.emplace_back(Json::Object{{"active", core.active}, {"health", core.health}});
        Json::Array enemies;
        for (std::size_t index = 0; index < state_.enemies.size(); ++index) {
            const mech::Enemy& enemy = state_.enemies[index];
            if (!enemy.alive()) continue;
            enemies.emplace_back(Json::Object{{"id", arena_.enemies[index].id},
                                              {"kind", arena_.rules.enemies[enemy.kind].name},
                                              {"position", enemy.position},
                                              {"health", enemy.health},
                                              {"alert", enemy.alert}});
        }
        Json::Array projectiles;
        for (const mech::Missile& missile : state_.missiles) {
            projectiles.emplace_back(
                Json::Object{{"kind", arena_.rules.weapons[missile.weapon].name}, {"position", missile.position}});
        }
        const Json lock = player.locked == mech::nobody ? Json() : Json(arena_.enemies[player.locked].id);
        return Json::Object{{"tick", state_.tick},
                            {"hash", hash_text(mech::hash_state(state_))},
                            {"outcome", outcome_name(state_.outcome)},
                            {"player", Json::Object{{"position", player.position},
                                                    {"eye", mech::eye_of(arena_, player)},
                                                    {"aim", glm::vec2(view_)},
                                                    {"weapon", arena_.rules.weapons[player.secondary].name},
                                                    {"lock", lock},
                                                    {"cores", std::move(cores)}}},
                            {"enemies", std::move(enemies)},
                            {"projectiles", std::move(projectiles)}};
    }

    bool run(const Command& command, Audio& audio) override {
        const std::string name = lower_case(command.words[0]);
        if (name == "aim") {
            view_ = {std::remainder(command.number(1, -1e6, 1e6), 360.0), command.number(2, -90, 90)};
        } else if (name == "weapon") {
            select_weapon(command.words[1]);
        } else if (name == "hit") {
            events_.clear();
            mech::hit_player(arena_, state_, static_cast<float>(command.number(1, 0, 1e9)), events_);
            show_events(arena_, state_, events_, after_, audio);
        } else if (name == "bot") {
            bot_ = command.flag(1) ? std::optional(mech::Bot(match_.seed)) : std::nullopt;
            assisted_ = assisted_ || bot_;
        } else {
            return false;
        }
        return true;
    }

    std::vector<std::string> weapon_names() const override {
        std::vector<std::string> names{arena_.rules.weapons[arena_.rules.player.primary].name};
        for (const mech::WeaponId id : arena_.rules.player.secondaries) names.push_back(arena_.rules.weapons[id].name);
        return names;
    }

    void set_rules(const Json& rules, const std::string& difficulty) override {
        mech::Rules read = mech::read_rules(rules, {}, difficulty);
        for (const mech::Weapon& weapon : read.weapons) rigs_(weapon.model);
        arena_ = mech::make_arena(arena_.world, match_.level, std::move(read), rigs_, match_.file, &arena_);
        mech::refit_state(arena_, state_);
        assisted_ = true;
    }

    void reload_models() override {
        load_arena(arena_.rules);
        mech::refit_state(arena_, state_);
    }

    std::vector<std::string> models() const override {
        std::vector<std::string> paths{cockpit_model};
        for (const mech::Weapon& weapon : arena_.rules.weapons) paths.push_back(weapon.model);
        for (const mech::EnemySpawn& spawn : arena_.enemies) paths.push_back(arena_.rules.enemies[spawn.kind].model);
        return paths;
    }

    Camera camera(const Frame& frame) const override {
        // A stick or the bot turns tick by tick, so that is blended; the mouse shows at once.
        const Aim before = after_.player_before.aim;
        const glm::vec2 turned(wrap_degrees(state_.player.aim.yaw - before.yaw),
                               state_.player.aim.pitch - before.pitch);
        const glm::vec2 behind = bot_ || frame.gamepad ? turned * (1 - frame.blend) : glm::vec2(0);
        const glm::vec2 aim = bot_ ? view_ : turn_by_mouse(view_, frame.mouse, frame.settings);
        return player_camera(view(), frame, aim - behind);
    }

    void draw(SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list) const override {
        draw_fight(view(), assets, frame, camera, list);
    }

    void draw_hud(Hud& hud, const Frame& frame) const override {
        draw_fight_hud(view(), hud, frame, bot_ ? "" : hints_.text(frame));
        draw_radar(radar_.scan(arena_, state_, mech::eye_of(arena_, state_.player), hud.camera().yaw), hud,
                   frame.settings.colors.hud, frame.settings.colors.enemy);
    }

    void sound(Audio& audio) const override { keep_up_sounds(view(), audio); }

private:
    FightView view() const { return {arena_, state_, after_}; }

    void load_arena(mech::Rules rules) {
        const RigSource rigs = rigs_from(paths_);
        auto world = std::make_shared<World>(make_world(match_.level, rigs));
        arena_ = mech::make_arena(std::move(world), match_.level, std::move(rules), rigs, match_.file);
        rigs_ = rigs;
    }

    void select_weapon(const std::string& name) {
        const std::vector<std::string> names = weapon_names();
        const auto id = mech::find_weapon(arena_.rules, name);
        if (!id || std::find(names.begin(), names.end(), arena_.rules.weapons[*id].name) == names.end()) {
            throw Error(fmt::format("the mech has no \"{}\"; it has {}", name, fmt::join(names, ", ")));
        }
        state_.player.secondary = *id;
    }

    const Match& match_;
    AssetPaths paths_;
    RigSource rigs_;
    mech::Arena arena_;
    mech::State state_;
    mech::Score score_;  ///< As it stood when the outcome was decided.
    std::vector<mech::Event> events_;
    std::optional<mech::Bot> bot_;
    glm::dvec2 view_{0};     ///< Yaw and pitch.
    bool assisted_ = false;  ///< The bot has played or a rule was changed, so a win sets no record.
    Afterimage after_;
    Hints hints_;
    Radar radar_;
};

}  // namespace

std::unique_ptr<Mode> make_mech_mode(const Match& match, const Settings& settings) {
    return std::make_unique<MechMode>(match, settings);
}

}  // namespace scorchcore::client
