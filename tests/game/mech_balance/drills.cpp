#include "game/mech/tick.hpp"
#include "tests/game/mech_balance/trials.hpp"

namespace scorchcore::test {
namespace {

mech::Arena drill_arena(const Drill& drill) {
    const AssetPaths paths = AssetPaths::for_level();
    mech::Rules rules = mech::load_rules(paths);
    mech::EnemyKind& kind = rules.enemies[mech::find_enemy_kind(rules, drill.kind).value()];
    kind.has_weapon = false;
    if (!drill.moves) kind.speed = 0;
    Level level;
    level.bounds = {{-250, -250, 0}, {250, 250, 150}};
    level.spawns.emplace_back();
    for (int index = 0; index < drill.count; ++index) {
        const double aside = (index - (drill.count - 1) / 2.0) * drill.spacing;
        const double height = kind.behaviour == mech::Behaviour::hover ? 12 + index % 3 * 4 : 0;
        level.spawns.push_back({.kind = drill.kind, .position = {drill.distance, aside, height}, .heading = 180});
    }
    const RigSource rigs = rigs_from(paths);
    return mech::make_arena(std::make_shared<World>(make_world(level, rigs)), level, std::move(rules), rigs);
}

/// At the enemy nearest to the crosshair, turning as fast as a person does, and with no lead.
Aim drill_aim(const mech::Arena& arena, const mech::State& state) {
    constexpr float turn = 200 * tick_seconds;
    const mech::Player& player = state.players.front();
    const glm::vec3 view = direction_of(player.aim);
    glm::vec3 best = -view;
    for (mech::Actor actor = 0; actor < std::ssize(state.enemies); ++actor) {
        const glm::vec3 way = unit_or(mech::center_of(arena, state, actor) - mech::eye_of(arena, player), view);
        if (mech::is_alive(state, actor) && glm::dot(way, view) > glm::dot(best, view)) best = way;
    }
    const Aim wanted = aim_along(best);
    return {turn_towards(player.aim.yaw, wanted.yaw, turn), turn_towards(player.aim.pitch, wanted.pitch, turn)};
}

}  // namespace

std::vector<Drill> weapon_drills() {
    return {{"A mech at 40 m", "mech"},
            {"A long gun at 160 m", "longgun", 1, 160},
            {"A long gun at 60 m", "longgun", 1, 60},
            {"A warden, from the front", "warden", 1, 30},
            {"Three rushers, from three sides", "rusher", 3, 55, 60, true},
            {"Eight hovers", "hover", 8, 55, 6, true}};
}

float time_to_clear(const Drill& drill, const std::vector<std::string>& weapons, bool fires_primary, int seeds) {
    const mech::Arena arena = drill_arena(drill);
    std::vector<mech::Event> events;
    int ticks = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        mech::State state = mech::start_state(arena, seed);
        while (state.outcome == Outcome::playing && state.tick < 60 * ticks_per_second) {
            const auto weapon = mech::find_weapon(arena.rules, weapons[state.tick % weapons.size()]).value();
            const bool needs_lock = weapons.size() == 1 && arena.rules.weapons[weapon].guidance == mech::Guidance::lock;
            const bool is_ready = !needs_lock || state.players.front().locked != mech::nobody;
            events.clear();
            mech::tick(arena, state,
                       {.aim = drill_aim(arena, state), .fire = fires_primary, .secondary = is_ready, .select = weapon},
                       events);
        }
        ticks += state.tick;
    }
    return to_seconds(ticks) / static_cast<float>(seeds);
}

}  // namespace scorchcore::test
