#include "game/client/mech/state_report.hpp"

#include <fmt/ranges.h>

#include "formats/hash.hpp"
#include "game/mech/mission.hpp"
#include "game/mech/saving.hpp"
#include "game/mech/tick.hpp"
#include "game/mech/versus.hpp"

namespace scorchcore::client {
namespace {

/// A player's seat, or an enemy's id.
Json actor_json(const mech::Arena& arena, mech::Actor actor) {
    if (actor == mech::nobody) return {};
    return mech::is_player(actor) ? Json(mech::seat_of(actor)) : Json(arena.enemies[actor].id);
}

Json player_json(const mech::Arena& arena, const mech::Player& player, glm::vec2 aim) {
    Json::Array cores;
    for (const mech::Core& core : player.cores)
        cores.emplace_back(Json::Object{{"active", core.active}, {"health", core.health}});
    Json::Array secondaries;
    for (const mech::WeaponId id : mech::secondaries_of(arena.rules, player))
        secondaries.emplace_back(arena.rules.weapons[id].name);
    return Json::Object{{"position", player.position},
                        {"eye", mech::eye_of(arena, player)},
                        {"aim", aim},
                        {"weapon", arena.rules.weapons[player.secondary].name},
                        {"secondaries", std::move(secondaries)},
                        {"lock", actor_json(arena, player.locked)},
                        {"cores", std::move(cores)},
                        {"heat", player.heat},
                        {"overheated", player.overheated},
                        {"destroyed", player.destroyed},
                        {"team", player.team},
                        {"kills", player.score.kills}};
}

Json actors_json(const mech::Arena& arena, const mech::State& state, bool allies) {
    Json::Array actors;
    for (std::size_t index = 0; index < state.enemies.size(); ++index) {
        const mech::Enemy& enemy = state.enemies[index];
        if (!enemy.alive() || enemy.ally != allies) continue;
        const Json target = actor_json(arena, enemy.alert ? enemy.target : mech::nobody);
        Json& actor = actors.emplace_back(Json::Object{{"id", arena.enemies[index].id},
                                                       {"kind", arena.rules.enemies[enemy.kind].name},
                                                       {"position", enemy.position},
                                                       {"health", enemy.health},
                                                       {"alert", enemy.alert},
                                                       {"target", target}});
        if (!arena.enemies[index].squad.empty()) actor["squad"] = arena.enemies[index].squad;
        for (std::size_t part = 0; part < enemy.parts.size(); ++part)
            actor["parts"][arena.rules.enemies[enemy.kind].parts[part].name] = enemy.parts[part].health;
    }
    return actors;
}

void add_mission(Json& report, const mech::Arena& arena, const mech::State& state) {
    Json::Array objectives;
    for (std::size_t index = 0; index < state.mission.goals.size(); ++index) {
        objectives.emplace_back(Json::Object{
            {"id", arena.script->goals[index].id},
            {"status", objective_status_names.at(static_cast<std::size_t>(state.mission.goals[index].status))}});
    }
    Json::Array pickups;
    for (const mech::Pickup& pickup : state.pickups) {
        if (pickup.status == mech::PickupStatus::lying)
            pickups.emplace_back(
                Json::Object{{"kind", arena.rules.pickups[pickup.kind].name}, {"position", pickup.position}});
    }
    report["objectives"] = std::move(objectives);
    report["fired"] = arena.script ? fired_triggers(*arena.script, state.mission) : std::vector<std::string>();
    report["allies"] = actors_json(arena, state, true);
    report["pickups"] = std::move(pickups);
    if (arena.is_siege) report["siege"] = Json::Object{{"wave", state.siege.wave}, {"score", state.siege.score}};
}

}  // namespace

Json state_report(const mech::Arena& base, const mech::State& state, const FightFeedback& feedback,
                  std::optional<glm::vec2> aim) {
    const mech::Arena& arena = mech::arena_of(base, state);
    Json::Array players;
    for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
        const mech::Player& player = state.players[seat];
        const bool has_own_aim = aim && mech::player_actor(seat) == feedback.actor;
        players.push_back(player_json(arena, player, has_own_aim ? *aim : glm::vec2(player.aim.yaw, player.aim.pitch)));
        players.back()["name"] = feedback.company.name_of(seat);
    }
    const Json own = players[mech::seat_of(feedback.actor)];
    Json::Array projectiles;
    for (const mech::Missile& missile : state.missiles)
        projectiles.emplace_back(
            Json::Object{{"kind", arena.rules.weapons[missile.weapon].name}, {"position", missile.position}});
    Json report = Json::Object{{"tick", state.tick},
                               {"hash", hash_text(mech::hash_state(base, state))},
                               {"outcome", outcome_name(state.outcome)},
                               {"player", own},
                               {"players", std::move(players)},
                               {"enemies", actors_json(arena, state, false)},
                               {"projectiles", std::move(projectiles)},
                               {"damaged", state.destruction ? damaged_json(*state.destruction) : Json::Array()}};
    add_mission(report, arena, state);
    if (arena.is_versus)
        report["winners"] =
            state.outcome == Outcome::won ? mech::leading_seats(arena, state) : std::vector<std::size_t>();
    return report;
}

std::string trigger_report(const mech::Arena& arena, const mech::State& state) {
    std::vector<std::string> lines;
    lines.reserve(state.mission.rules.size());
    for (std::size_t index = 0; index < state.mission.rules.size(); ++index) {
        lines.push_back(
            fmt::format("{} {}", arena.script->rules[index].id,
                        explain_trigger(*arena.script, state.mission, mech::FightFacts(arena, state), index)));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace scorchcore::client
