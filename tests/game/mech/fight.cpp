#include "tests/game/mech/fight.hpp"

namespace scorchcore::mech {

Level open_level() {
    Level level;
    level.bounds = {{-400, -400, 0}, {400, 400, 200}};
    level.spawns.emplace_back();
    return level;
}

void add_block(Level& level, glm::dvec2 min, glm::dvec2 max, double height, double base) {
    level.buildings.push_back(
        {.footprint = {min, {max.x, min.y}, max, {min.x, max.y}}, .base = base, .height = height});
}

void add_enemy(Level& level, const std::string& kind, glm::dvec3 position, double heading) {
    level.spawns.push_back({.kind = kind, .position = position, .heading = heading});
}

void add_courtyard(Level& level, double height) {
    add_block(level, {-14, -14}, {14, 14}, height);
    level.buildings.back().holes = {{{-12, -12}, {12, -12}, {12, 12}, {-12, 12}}};
}

RigSource box_rigs() {
    return [](const std::string& path) {
        // Their parts are named in the rules.
        if (path == "models/carrier.smf" || path == "models/colossus.smf")
            return rigs_from(AssetPaths::for_level())(path);
        const bool hover = path == "models/hover.smf";
        RigBox box{.half_size = hover                       ? glm::vec3(1.2f, 1.2f, 0.5f)
                                : path == "models/mech.smf" ? glm::vec3(2, 2.5f, 4.5f)
                                                            : glm::vec3(1.3f, 1.3f, 1.75f)};
        box.frame[3].z = hover ? 0 : box.half_size.z;
        Rig rig;
        rig.boxes.push_back(box);
        rig.sockets.push_back({.name = "muzzle", .frame = box.frame});
        rig.sockets[0].frame[3].z *= 1.5f;
        return std::make_shared<const Rig>(rig);
    };
}

Fight::Fight(const Level& level, const std::function<void(Rules&)>& adjust, std::uint64_t seed) {
    Rules rules = load_rules(AssetPaths::for_level());
    if (adjust) adjust(rules);
    arena = make_arena(std::make_shared<World>(make_world(level, box_rigs())), level, std::move(rules), box_rigs());
    state = start_state(arena, seed);
    input.aim = state.players[0].aim;
}

void Fight::run(int ticks) {
    run_until(ticks, [] { return false; });
}

bool Fight::run_until(int ticks, const std::function<bool()>& done) {
    for (int count = 0; count < ticks && !done(); ++count) tick(arena, state, input, events);
    return done();
}

void Fight::keep_cores(int count) {
    for (int index = 0; index < static_cast<int>(core_count); ++index)
        state.players[0].cores[index].active = index < count;
}

void Fight::aim_at(Actor enemy) {
    input.aim = aim_along(center_of(arena, state, enemy) - eye_of(arena, state.players[0]));
}

void Fight::fire(const std::string& weapon) {
    input.select = find_weapon(arena.rules, weapon).value();
    input.secondary = true;
    run(1);
    input.secondary = false;
}

int Fight::count(EventType type) const {
    return static_cast<int>(
        std::count_if(events.begin(), events.end(), [&](const Event& event) { return event.type == type; }));
}

int Fight::flying(const std::string& weapon) const {
    return static_cast<int>(std::count_if(state.missiles.begin(), state.missiles.end(), [&](const Missile& missile) {
        return arena.rules.weapons[missile.weapon].name == weapon;
    }));
}

float Fight::damage_to(Actor enemy) const {
    return arena.rules.enemies[enemy_at(state, enemy).kind].health - enemy_at(state, enemy).health;
}

void make_targets(Rules& rules) {
    for (EnemyKind& kind : rules.enemies) {
        kind.speed = 0;
        kind.sight = 0;
        kind.lob_weapon.reset();
    }
}

}  // namespace scorchcore::mech
