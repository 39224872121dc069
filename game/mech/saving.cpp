#include "game/mech/saving.hpp"

#include "game/mech/company.hpp"
#include "game/mech/mission.hpp"

namespace scorchcore::mech {
namespace {

constexpr double fastest_body = 1e6;
constexpr std::size_t longest_list = 10'000'000;

class StateTransfer {
public:
    StateTransfer(Archive& archive, const Arena& arena, State& state)
        : archive_(archive), arena_(arena), state_(state) {}

    void all() {
        archive_.field("tick", state_.tick, 0, last_tick);
        archive_.field("outcome", state_.outcome, 0,
                       static_cast<double>(arena_.is_versus ? Outcome::draw : Outcome::lost));
        archive_.bits("random", state_.random.state);
        archive_.objects("players", state_.players, 1, most_players, [&](Player& each) { player(each); });
        archive_.objects("enemies", state_.enemies, enemy_count(), enemy_count(), [&](Enemy& each) { enemy(each); });
        archive_.objects("missiles", state_.missiles, 0, longest_list, [&](Missile& each) { missile(each); });
        archive_.objects("bursts", state_.bursts, 0, longest_list, [&](Burst& each) { burst(each); });
        archive_.field("next_missile_id", state_.next_missile_id, 0, std::numeric_limits<std::uint32_t>::max());
        archive_.field("enemies_destroyed", state_.enemies_destroyed);
        archive_.require(arena_.script || enemies_left(state_) + state_.enemies_destroyed == std::ssize(state_.enemies),
                         "the count of destroyed enemies is wrong");
        archive_.group("lull", state_.last_hit_at != 0, [&] { moment("since", state_.last_hit_at); });
        archive_.field("route_budget", state_.route_budget);
        archive_.index("next_planner", state_.next_planner, std::max<std::size_t>(enemy_count(), 1));
        if (arena_.script) mission();
        if (!arena_.breakables) return;
        Destruction& destruction = state_.destruction ? *state_.destruction : state_.destruction.emplace();
        archive_.object("destruction", [&] {
            transfer(archive_, destruction, *arena_.breakables, last_player(), static_cast<Culprit>(last_enemy()));
        });
    }

private:
    std::size_t enemy_count() const { return arena_.enemies.size(); }
    double last_enemy() const { return static_cast<double>(enemy_count()) - 1; }
    Actor last_player() const { return player_actor(state_.players.size() - 1); }

    /// The lowest actor that a player can lock on to.
    Actor last_target() const { return arena_.is_versus ? last_player() : nobody; }

    void moment(const char* key, int& tick) { archive_.field(key, tick, long_ago, last_tick + 1e8); }
    void weapon(const char* key, WeaponId& id) { archive_.index(key, id, arena_.rules.weapons.size()); }

    void owner(Actor& actor) {
        archive_.field("owner", actor, last_player(), last_enemy());
        archive_.require(actor != nobody, "it has no owner");
    }

    void aim(Aim& angles) {
        archive_.field("yaw", angles.yaw, -360, 360);
        archive_.field("pitch", angles.pitch, -360, 360);
    }

    void player(Player& player) {
        archive_.field("position", player.position);
        archive_.field("velocity", player.velocity, -fastest_body, fastest_body);
        aim(player.aim);
        archive_.field("on_floor", player.on_floor);
        archive_.field("thrusting", player.thrusting);
        archive_.field("destroyed", player.destroyed);
        archive_.objects("cores", player.cores, core_count, core_count, [&](Core& core) {
            archive_.field("active", core.active);
            archive_.field("health", core.health, -Archive::no_limit, Archive::no_limit);
        });
        weapon("secondary", player.secondary);
        moment("primary_ready_at", player.primary_ready_at);
        const std::size_t weapons = arena_.rules.weapons.size();
        archive_.list("ready_at", player.ready_at, weapons, weapons, [&](int& tick) { moment(nullptr, tick); });
        archive_.field("launches", player.launches);
        archive_.field("sighted", player.sighted, last_target(), last_enemy());
        moment("sighted_for", player.sighted_for);
        archive_.field("locked", player.locked, last_target(), last_enemy());
        archive_.field("shots", player.score.shots);
        archive_.field("hits", player.score.hits);
        archive_.field("kills", player.score.kills);
        archive_.field("damage_taken", player.score.damage_taken, 0, Archive::no_limit);
        archive_.group("thrusters", player.heat != 0 || player.dashed_at != long_ago, [&] {
            archive_.field("heat", player.heat, 0, 1);
            archive_.field("overheated", player.overheated);
            moment("dashed_at", player.dashed_at);
            archive_.field("dash_direction", player.dash_direction, -2, 2);
        });
        archive_.group("company", has_company(arena_, state_), [&] {
            archive_.field("team", player.team, 0, most_teams);
            moment("joined_at", player.joined_at);
            moment("fell_at", player.fell_at);
            moment("returned_at", player.returned_at);
            archive_.field("revival", player.revival, 0, Archive::usual_limit);
            archive_.field("falls", player.falls, 0, Archive::usual_limit);
        });
        // A campaign may bring weapons to a level that has no mission.
        std::optional<std::vector<WeaponId>> granted;
        if (!player.granted.empty()) granted = player.granted;
        if (granted || archive_.is_loading()) {
            archive_.optional("granted", granted, [&](std::vector<WeaponId>& ids) {
                archive_.list("weapons", ids, 0, weapons, [&](WeaponId& id) { weapon(nullptr, id); });
            });
        }
        if (granted && archive_.is_loading()) player.granted = *granted;
    }

    void enemy(Enemy& enemy) {
        archive_.index("kind", enemy.kind, arena_.bodies.size());
        archive_.require(arena_.bodies[enemy.kind].rig != nullptr, "the level has no enemy of its kind");
        archive_.field("position", enemy.position);
        archive_.field("velocity", enemy.velocity, -fastest_body, fastest_body);
        archive_.field("heading", enemy.heading, -360, 360);
        aim(enemy.aim);
        archive_.field("health", enemy.health, 0, Archive::usual_limit);
        archive_.field("walked", enemy.walked, 0, Archive::usual_limit);
        archive_.field("target", enemy.target, last_player(), arena_.script ? last_enemy() : first_player);
        archive_.require(enemy.target != nobody, "it has no target");
        archive_.field("alert", enemy.alert);
        archive_.field("sees_target", enemy.sees_target);
        moment("contact_at", enemy.contact_at);
        archive_.field("contact", enemy.contact);
        moment("ready_at", enemy.ready_at);
        moment("fired_at", enemy.fired_at);
        moment("hit_at", enemy.hit_at);
        archive_.list("route", enemy.route, 0, longest_list,
                      [&](glm::vec2& corner) { archive_.field(nullptr, corner); });
        moment("planned_at", enemy.planned_at);
        archive_.field("lobbing", enemy.lobbing);
        archive_.field("blocked", enemy.blocked);
        if (arena_.breakables) archive_.field("breaching", enemy.breaching);
        archive_.group("straggler", enemy.called, [&] { archive_.field("called", enemy.called); });
        archive_.optional("charging", enemy.charging_since, [&](int& tick) { moment("since", tick); });
        if (const std::size_t count = arena_.bodies[enemy.kind].parts.size(); count > 0)
            archive_.objects("parts", enemy.parts, count, count, [&](Part& each) { part(each); });
        if (arena_.script) duties(enemy);
    }

    void part(Part& part) {
        archive_.field("health", part.health, 0, Archive::usual_limit);
        moment("ready_at", part.ready_at);
        aim(part.aim);
    }

    void duties(Enemy& enemy) {
        archive_.field("ally", enemy.ally);
        archive_.field("waiting", enemy.waiting);
        archive_.require(!enemy.waiting || !enemy.alive(), "it waits, but is there already");
        moment("arrived_at", enemy.arrived_at);
        archive_.index("command", enemy.command, arena_.script->commands.size());
        archive_.field("post", enemy.post);
        archive_.field("waypoint", enemy.waypoint, 0, Archive::usual_limit);
        archive_.field("errand", enemy.errand, 0, static_cast<double>(Errand::stand));
        archive_.field("errand_place", enemy.errand_place);
        archive_.optional("mark", enemy.mark, [&](glm::vec3& point) { archive_.field("point", point); });
        archive_.field("cue", enemy.cue, rig_none, Archive::usual_limit);
        moment("cued_at", enemy.cued_at);
    }

    void mission_step(const char* key, std::uint32_t& step, DeedKind kind) {
        archive_.index(key, step, arena_.script->steps.size());
        archive_.require(arena_.script->steps[step].deed.kind == kind, "the mission has no such action");
    }

    void mission() {
        archive_.object("mission", [&] { transfer(archive_, state_.mission, *arena_.script); });
        archive_.objects("pickups", state_.pickups, arena_.pickups.size(), longest_list, [&](Pickup& pickup) {
            archive_.index("kind", pickup.kind, arena_.rules.pickups.size());
            archive_.field("position", pickup.position);
            archive_.field("status", pickup.status, 0, static_cast<double>(PickupStatus::taken));
            archive_.field("is_named", pickup.is_named);
        });
        archive_.objects("prop_cues", state_.prop_cues, 0, longest_list, [&](PropCue& cue) {
            mission_step("step", cue.step, DeedKind::clip);
            moment("began_at", cue.began_at);
        });
        archive_.field("stragglers_hunt", state_.stragglers_hunt);
        archive_.field("wave", state_.siege.wave, 0, Archive::usual_limit);
        moment("next_wave_at", state_.siege.next_at);
        archive_.field("score", state_.siege.score, 0, Archive::usual_limit);
        archive_.list("settings", state_.settings, 0, arena_.script->steps.size(),
                      [&](std::uint32_t& step) { mission_step(nullptr, step, DeedKind::set); });
    }

    void missile(Missile& missile) {
        archive_.field("id", missile.id, 0, std::numeric_limits<std::uint32_t>::max());
        weapon("weapon", missile.weapon);
        owner(missile.owner);
        archive_.field("target", missile.target, last_player(), last_enemy());
        archive_.field("sees_target", missile.sees_target);
        archive_.field("position", missile.position);
        archive_.field("velocity", missile.velocity);
        archive_.field("course", missile.course);
        archive_.field("swerve", missile.swerve);
        archive_.field("power", missile.power, 0, Archive::usual_limit);
        archive_.field("age", missile.age, 0, Archive::usual_limit);
        archive_.optional("landing", missile.landing, [&](Landing& landing) {
            archive_.field("point", landing.point);
            moment("at", landing.at);
        });
    }

    void burst(Burst& burst) {
        owner(burst.owner);
        weapon("weapon", burst.weapon);
        archive_.field("launched", burst.launched, 0, Archive::usual_limit);
        moment("started_at", burst.started_at);
        archive_.group("part", burst.part != no_part, [&] {
            archive_.index("index", burst.part,
                           is_player(burst.owner) ? 0 : enemy_at(state_, burst.owner).parts.size());
        });
    }

    Archive& archive_;
    const Arena& arena_;
    State& state_;
};

/// Only a loading archive writes to what it is handed.
Transfer read_only(const Arena& arena, const State& state) {
    return [&](Archive& archive) { transfer(archive, arena, const_cast<State&>(state)); };
}

}  // namespace

void transfer(Archive& archive, const Arena& arena, State& state) {
    StateTransfer(archive, arena, state).all();
    if (!archive.is_loading()) return;
    index_enemies(arena, state);
    restore_destruction(arena, state);
    apply_settings(arena, state);
}

Json save_state(const Arena& arena, const State& state) {
    return save_fields(read_only(arena, state));
}

State load_state(const Arena& arena, const JsonReader& saved) {
    State state;
    load_fields(saved, [&](Archive& archive) { transfer(archive, arena, state); });
    return state;
}

std::uint64_t hash_state(const Arena& arena, const State& state) {
    return hash_fields(read_only(arena, state));
}

}  // namespace scorchcore::mech
