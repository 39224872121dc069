#include "game/client/mech/fight.hpp"

#include <fmt/ranges.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/mech/company.hpp"
#include "game/mech/mission.hpp"
#include "game/mech/saving.hpp"
#include "game/mech/siege.hpp"
#include "game/mech/tasks.hpp"
#include "game/mech/tick.hpp"
#include "game/mech/versus.hpp"
#include "game/sim/tuning.hpp"

namespace scorchcore::client {
namespace {

/// Versus needs rivals, so somebody who plays it alone gets these.
constexpr std::size_t bots_in_versus = 3;

/// None where the level is played as it is.
std::optional<Level> level_for(const FightSetup& setup, const Level& level) {
    if (setup.is_siege) return mech::siege_level(level);
    return setup.is_versus ? std::optional(mech::versus_level(level)) : std::nullopt;
}

[[noreturn]] void refuse_weapon(const std::string& name, const std::vector<std::string>& held) {
    throw Error(fmt::format("the mech has no \"{}\"; it has {}", name, fmt::join(held, ", ")));
}

}  // namespace

Fight::Fight(const SessionConfig& config, std::string difficulty)
    : config_(config),
      paths_(AssetPaths::for_level(config.file)),
      difficulty_(std::move(difficulty)),
      setup_(read_fight_setup(config)),
      changed_level_(level_for(setup_, config.level)) {
    if (!config.saved.is_null()) return;
    load_arena(with_weapons(mech::load_rules(paths_, {config.level.rules, config.file}, difficulty_), setup_.weapons));
    state = mech::start_state(arena, config.seed);
    if (!setup_.objective.empty()) start_at(setup_.objective);
    for (std::size_t seat = 1; setup_.is_versus && config.role == Role::alone && seat <= bots_in_versus; ++seat)
        mech::seat_player(arena, state, seat, 0);
}

Json Fight::snapshot() const {
    return Json::Object{
        {"difficulty", difficulty_}, {"rules", arena.rules.complete}, {"state", mech::save_state(arena, state)}};
}

void Fight::restore(const JsonReader& snapshot) {
    const JsonReader stated = snapshot.at("difficulty");
    const std::string& difficulty = difficulty_names[choose_name(stated, stated.as<std::string>(), difficulty_names)];
    const Json& rules = snapshot.at("rules").value();
    if (!arena.world) load_arena(mech::read_rules(rules, config_.saved_file, difficulty));
    if (arena.rules.difficulty_name == difficulty && (state.players.empty() || rules == arena.rules.complete)) {
        state = mech::load_state(arena, snapshot.at("state"));
    } else {
        mech::Arena changed = mech::make_arena(
            arena.world, level(), mech::read_rules(rules, config_.saved_file, difficulty), rigs_, config_.file, &arena);
        state = mech::load_state(changed, snapshot.at("state"));
        arena = std::move(changed);
    }
    difficulty_ = difficulty;
}

void Fight::set_rules(const Json& rules) {
    change_rules(rules, difficulty_);
    // They already hold what the mission has set.
    state.settings.clear();
    mech::apply_settings(arena, state);
}

void Fight::reload_models() {
    load_arena(arena.rules);
    mech::refit_state(arena, state);
}

bool Fight::run(const Command& command, std::size_t seat, std::vector<mech::Event>& events) {
    const std::string name = lower_case(command.words[0]);
    if (name == "weapon") {
        select_weapon(command.words[1], seat);
    } else if (name == "hit") {
        mech::hit_player(arena, state, mech::player_actor(seat), static_cast<float>(command.number(1, 0, 1e9)), events);
    } else if (name == "kill") {
        if (!mech::kill_named(arena, state, command.words[1], events))
            throw Error(fmt::format("no spawn or squad is named \"{}\"", command.words[1]));
        is_assisted = true;
    } else if (name == "give") {
        const auto weapon = mech::find_weapon(arena.rules, command.words[1]);
        if (!weapon) throw Error(fmt::format("there is no weapon named \"{}\"", command.words[1]));
        supply(*weapon);
        if (mech::secondaries_of(current_arena().rules, state.players[seat]).size() == 1)
            select_weapon(command.words[1], seat);
    } else {
        return false;
    }
    return true;
}

std::vector<std::string> Fight::weapon_names(const mech::Player& player) const {
    std::vector<std::string> names{arena.rules.weapons[current_arena().rules.player.primary].name};
    for (const mech::WeaponId id : mech::secondaries_of(current_arena().rules, player))
        names.push_back(arena.rules.weapons[id].name);
    return names;
}

mech::WeaponId Fight::held_weapon(const std::string& name, const mech::Player& player) const {
    const auto weapon = mech::find_weapon(arena.rules, name);
    if (!weapon || !is_held(*weapon, player)) refuse_weapon(name, weapon_names(player));
    return *weapon;
}

void Fight::load_arena(mech::Rules rules) {
    const RigSource rigs = rigs_from(paths_);
    auto world = std::make_shared<World>(make_world(config_.level, rigs));
    arena = mech::make_arena(std::move(world), level(), std::move(rules), rigs, config_.file, nullptr, config_.styles);
    arena.is_siege = setup_.is_siege;
    arena.is_versus = setup_.is_versus;
    rigs_ = rigs;
}

void Fight::start_at(const std::string& objective) {
    const auto goals = arena.script ? std::span(arena.script->goals) : std::span<const MissionScript::Goal>();
    const auto goal = std::ranges::find(goals, objective, &MissionScript::Goal::id);
    if (goal == goals.end()) throw Error(config_.file, fmt::format("it has no objective \"{}\"", objective));
    const auto index = static_cast<std::size_t>(goal - goals.begin());
    mech::skip_to_objective(arena, state, index);
    mech::Player& player = state.players.front();
    if (const auto task = mech::task_for(current_arena(), state, index, player.position))
        player.aim.yaw = aim_along(task->position - player.position).yaw;
    is_assisted = true;
}

void Fight::change_rules(const Json& rules, const std::string& difficulty) {
    mech::Rules read = mech::read_rules(rules, {}, difficulty);
    for (const mech::Weapon& weapon : read.weapons) rigs_(weapon.model);
    mech::Arena changed = mech::make_arena(arena.world, level(), std::move(read), rigs_, config_.file, &arena);
    const auto place = [](const mech::EnemySpawn& spawn) { return std::pair(spawn.kind, spawn.bay); };
    if (!std::ranges::equal(changed.enemies, arena.enemies, {}, place, place))
        throw Error("what a part releases and holds cannot change during play");
    arena = std::move(changed);
    mech::refit_state(arena, state);
    difficulty_ = difficulty;
    is_assisted = true;
}

void Fight::supply(mech::WeaponId weapon) {
    change_rules(with_weapons(arena.rules, {arena.rules.weapons[weapon].name}).complete, difficulty_);
}

bool Fight::is_held(mech::WeaponId weapon, const mech::Player& player) const {
    const std::vector<mech::WeaponId> held = mech::secondaries_of(current_arena().rules, player);
    return std::ranges::count(held, weapon) > 0 || (weapon == current_arena().rules.player.primary && !held.empty());
}

void Fight::select_weapon(const std::string& name, std::size_t seat) {
    const auto weapon = mech::find_weapon(arena.rules, name);
    const bool has_it = weapon && is_held(*weapon, state.players[seat]);
    if (!weapon || (!has_it && weapon != current_arena().rules.player.primary && !is_locked_weapon(paths_, name)))
        refuse_weapon(name, weapon_names(state.players[seat]));
    if (!has_it) supply(*weapon);
    state.players[seat].secondary = *weapon;
}

}  // namespace scorchcore::client
