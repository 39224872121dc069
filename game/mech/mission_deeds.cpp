#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/mech/mission.hpp"
#include "game/mech/step.hpp"
#include "game/sim/tuning.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

/// Ticks from an arrival to its first shot.
constexpr int readying_time = 80;

void destroy_named(Step& step, const Named& named) {
    each_actor(step.arena, named, [&](Actor actor) {
        if (const Enemy& enemy = enemy_at(step.state, actor); enemy.alive())
            damage_enemy(step, actor, enemy.health, nobody);
    });
    for (const std::uint32_t spawn : named.spawns) {
        const SpawnSlot slot = step.arena.slots[spawn];
        if (slot.kind == SpawnSlot::Kind::pickup && step.state.pickups[slot.index].status == PickupStatus::lying)
            step.state.pickups[slot.index].status = PickupStatus::taken;
    }
    if (!step.state.destruction) return;
    if (named.building) demolish(*step.state.destruction, Surface::building, *named.building);
    if (named.prop) demolish(*step.state.destruction, Surface::prop, *named.prop);
    if (named.bridge) demolish(*step.state.destruction, Surface::bridge, *named.bridge);
}

class FightHands final : public MissionHands {
public:
    explicit FightHands(Step& step) : step_(step), state_(step.state), script_(*step.arena.script) {}

    bool has_set_rules = false;

    void carry_out(std::uint32_t index) override {
        const MissionScript::Step& step = script_.steps[index];
        switch (step.deed.kind) {
            case DeedKind::spawn:
                return spawn(script_.cast[step.subject], script_.mission.triggers[step.trigger].repeat);
            case DeedKind::order:
                return each_actor(step_.arena, script_.cast[step.subject],
                                  [&](Actor actor) { give_orders(enemy_at(state_, actor), step.command); });
            case DeedKind::clip:
                return play_clip(script_.cast[step.subject], index);
            case DeedKind::destroy:
                return destroy_named(step_, script_.cast[step.subject]);
            case DeedKind::set:
                return set_rule(index);
            default:
                break;
        }
        for (std::size_t seat = 0; seat < state_.players.size(); ++seat) {
            if (step.deed.kind == DeedKind::repair)
                repair_cores(step_, player_actor(seat), core_count, static_cast<float>(step.deed.number));
            if (const auto weapon =
                    step.deed.kind == DeedKind::give ? find_weapon(step_.rules, step.deed.name) : std::nullopt)
                give_weapon(step_, player_actor(seat), *weapon);
        }
    }

    void force(const MissionScript::Test& test) override {
        const MissionScript::Role& role = script_.cast[test.subject];
        if (test.kind == ConditionKind::enter) return bring_to(role.shape.mark, test.who);
        spawn(role, false);
        if (test.kind == ConditionKind::health && !role.spawns.empty()) {
            return each_actor(step_.arena, role, [&](Actor actor) {
                Enemy& enemy = enemy_at(state_, actor);
                const float wanted = step_.rules.enemies[enemy.kind].health * static_cast<float>(test.number) * 0.99f;
                if (enemy.health > wanted) damage_enemy(step_, actor, enemy.health - wanted, nobody);
            });
        }
        for (const std::uint32_t index : role.spawns) {
            if (const SpawnSlot slot = step_.arena.slots[index]; slot.kind == SpawnSlot::Kind::pickup)
                take_pickup(step_, first_player, slot.index);
        }
        destroy_named(step_, role);
        finish_blasts(step_);
    }

private:
    /// Only a trigger that repeats brings back the dead.
    void spawn(const Named& named, bool revives) {
        for (const std::uint32_t index : named.spawns) {
            const SpawnSlot slot = step_.arena.slots[index];
            if (slot.kind == SpawnSlot::Kind::pickup) {
                PickupStatus& status = state_.pickups[slot.index].status;
                if (status == PickupStatus::waiting || revives) status = PickupStatus::lying;
            } else if (slot.kind == SpawnSlot::Kind::actor) {
                const Enemy& enemy = state_.enemies[slot.index];
                const EnemySpawn& place = step_.arena.enemies[slot.index];
                if (enemy.waiting || (revives && !enemy.alive()))
                    arrive(step_, static_cast<Actor>(slot.index), place.position, place.heading);
            }
        }
    }

    void play_clip(const Named& named, std::uint32_t index) {
        each_actor(step_.arena, named, [&](Actor actor) {
            Enemy& enemy = enemy_at(state_, actor);
            enemy.cue = find_clip(*step_.arena.bodies[enemy.kind].rig, script_.steps[index].deed.text);
            enemy.cued_at = state_.tick;
        });
        if (!named.prop) return;
        std::erase_if(state_.prop_cues, [&](const PropCue& cue) {
            return script_.cast[script_.steps[cue.step].subject].prop == named.prop;
        });
        state_.prop_cues.push_back({index, state_.tick});
    }

    void set_rule(std::uint32_t index) {
        if (!state_.settings.empty() && state_.settings.back() == index) return;
        std::erase_if(state_.settings, [&](std::uint32_t earlier) {
            return script_.steps[earlier].deed.name == script_.steps[index].deed.name;
        });
        state_.settings.push_back(index);
        has_set_rules = true;
    }

    /// The players come along with whoever they escort.
    void bring_to(glm::vec3 place, std::uint32_t who) {
        constexpr float aside = 12;
        if (who != no_subject) {
            spawn(script_.cast[who], false);
            each_actor(step_.arena, script_.cast[who], [&](Actor actor) {
                Enemy& enemy = enemy_at(state_, actor);
                if (!enemy.alive()) return;
                const EnemyBody& body = step_.arena.bodies[enemy.kind];
                enemy.position = free_origin(body.solids_in(step_.world), body.hull, place);
                enemy.route.clear();
                state_.enemy_grid.move(static_cast<Grid::Id>(actor), bounds_of(hull_of(step_.arena, enemy)));
            });
            place.x += aside;
        }
        for (std::size_t seat = 0; seat < state_.players.size(); ++seat)
            teleport_player(step_.arena, state_, player_actor(seat), place);
    }

    Step& step_;
    State& state_;
    const MissionScript& script_;
};

/// Changes a rule in the rules' JSON.
void put_rule(Json& rules, const std::string& name, const Json& value) {
    constexpr std::array fixed{"model",  "scale",       "facing",  "behaviour", "radius",
                               "height", "step_height", "crushes", "releases",  "holds"};
    Json* rule = find_tuning(rules, name);
    if (!rule || rule->get_if<Json::Object>()) throw Error(fmt::format("there is no rule named \"{}\"", name));
    const std::string last = lower_case(name.substr(name.rfind('.') + 1));
    if (std::ranges::count(fixed, last) > 0 || last.ends_with("_clip") || last.ends_with("_part"))
        throw Error(fmt::format("a mission cannot set \"{}\", since that shapes a body", name));
    *rule = value;
}

/// The last few enemies come to the player, once the fighting has died down.
bool are_stragglers_left(const State& state) {
    constexpr int few = 3;
    constexpr int lull = 8 * ticks_per_second;
    int living = 0;
    int last_hit_at = long_ago;
    for (const Enemy& enemy : state.enemies) {
        living += enemy.alive() && !enemy.ally;
        if (!enemy.ally) last_hit_at = std::max(last_hit_at, enemy.hit_at);
    }
    return living <= few && state.enemies_destroyed >= few &&
           (state.stragglers_hunt || state.tick - last_hit_at > lull);
}

}  // namespace

Rules with_rule_set(const Rules& rules, const std::string& name, const Json& value) {
    Json changed = rules.complete;
    put_rule(changed, name, value);
    return read_rules(changed, {}, rules.difficulty_name);
}

void apply_settings(const Arena& arena, State& state) {
    state.arena.reset();
    if (state.settings.empty()) return;
    auto changed = std::make_shared<Arena>(arena);
    try {
        Json rules = arena.rules.complete;
        for (const std::uint32_t step : state.settings)
            put_rule(rules, arena.script->steps[step].deed.name, arena.script->steps[step].deed.value);
        changed->rules = read_rules(rules, {}, arena.rules.difficulty_name);
    } catch (const Error&) {
        // Values that each fit may not fit together, as with two weapons that split into each other. The last gives
        // way.
        state.settings.pop_back();
        return apply_settings(arena, state);
    }
    state.arena = std::move(changed);
}

void enter(Step& step, Actor actor, glm::vec3 position, float heading) {
    Enemy& enemy = enemy_at(step.state, actor);
    // Orders that it was given while it waited still hold.
    const std::uint32_t command = enemy.command;
    enemy = fresh_enemy(step.arena, step.state, actor);
    enemy.waiting = false;
    enemy.health = step.rules.enemies[enemy.kind].health;
    const EnemyBody& body = step.arena.bodies[enemy.kind];
    enemy.position = free_origin(body.solids_in(step.world), body.hull, position);
    enemy.heading = enemy.aim.yaw = heading;
    enemy.ready_at = step.state.tick + readying_time;
    for (Part& part : enemy.parts) part.ready_at = enemy.ready_at + step.state.random.below(3 * ticks_per_second);
    // What a turret was to stand on may have fallen since.
    if (step.state.destruction && !step.state.destruction->removed.empty()) enemy.velocity.z = -tick_seconds;
    give_orders(enemy, command);
    step.state.enemy_grid.insert(static_cast<Grid::Id>(actor), bounds_of(hull_of(step.arena, enemy)));
}

void arrive(Step& step, Actor actor, glm::vec3 position, float heading) {
    enter(step, actor, position, heading);
    Enemy& enemy = enemy_at(step.state, actor);
    enemy.arrived_at = step.state.tick;
    step.events.push_back({.type = EventType::enemy_arrived, .position = enemy.position, .actor = actor});
}

void advance_mission(Step& step, const Arena& unchanged) {
    State& state = step.state;
    if (!step.arena.script || state.outcome != Outcome::playing) return;
    if (state.tick % ticks_per_second == 0 && !state.mission.goals.empty())
        state.stragglers_hunt = are_stragglers_left(state);
    FightHands hands(step);
    advance(*step.arena.script, state.mission, FightFacts(step.arena, state), hands);
    if (hands.has_set_rules) apply_settings(unchanged, state);
}

void skip_to_objective(const Arena& arena, State& state, std::size_t objective) {
    std::vector<Event> unseen;
    Step step{arena, arena.rules, world_of(arena, state), state, unseen};
    FightHands hands(step);
    skip_to(*arena.script, state.mission, FightFacts(arena, state), hands, objective);
    apply_settings(arena, state);
}

bool kill_named(const Arena& base, State& state, const std::string& name, std::vector<Event>& events) {
    const Arena& arena = arena_of(base, state);
    Step step{arena, arena.rules, world_of(arena, state), state, events};
    bool is_known = false;
    for (Actor actor = 0; actor < std::ssize(state.enemies); ++actor) {
        const EnemySpawn& spawn = arena.enemies[actor];
        if (name.empty() || (spawn.id != name && spawn.squad != name)) continue;
        is_known = true;
        if (const Enemy& enemy = enemy_at(state, actor); enemy.alive()) damage_enemy(step, actor, enemy.health, nobody);
    }
    decide_outcome(arena, state);
    return is_known;
}

}  // namespace scorchcore::mech
