#include "game/mech/bot/bot.hpp"
#include "game/mech/mission.hpp"
#include "game/mech/tick.hpp"
#include "tests/game/mech_balance/trials.hpp"

namespace scorchcore::test {
namespace {

bool is_action(const mech::Event& event, const mech::Player& player) {
    using enum mech::EventType;
    constexpr float near = 150;
    const bool is_violent = event.type == launched || event.type == enemy_hit || event.type == enemy_destroyed ||
                            event.type == player_hit || event.type == struck;
    return is_violent && glm::distance(event.position, player.position) < near;
}

std::string cause_of(const mech::Arena& arena, const mech::State& state) {
    if (state.outcome == Outcome::won) return "";
    if (std::string told = mech::cause_of_loss(arena, state); !told.empty()) return told;
    std::string cause = state.outcome == Outcome::playing ? "stuck" : "destroyed";
    for (std::size_t index = 0; index < state.mission.goals.size(); ++index) {
        const MissionScript::Goal& goal = arena.script->goals[index];
        if (state.mission.goals[index].status == ObjectiveStatus::active && goal.done &&
            !arena.script->mission.objectives[index].optional)
            return cause + " at " + goal.id;
    }
    return cause;
}

}  // namespace

mech::Arena load_mech_arena(const std::string& level, const std::string& difficulty) {
    const std::filesystem::path file = std::filesystem::is_regular_file(level)
                                           ? std::filesystem::path(level)
                                           : AssetPaths::for_level().require("levels/" + level + ".level.json");
    const AssetPaths paths = AssetPaths::for_level(file);
    const Level read = read_level(file);
    const RigSource rigs = rigs_from(paths);
    return mech::make_arena(std::make_shared<World>(make_world(read, rigs)), read,
                            mech::load_rules(paths, {read.rules, file}, difficulty), rigs, file);
}

MissionRun play_mission(const mech::Arena& arena, const std::shared_ptr<const Navigation>& navigation,
                        std::uint64_t seed, std::optional<int> cores,
                        const std::function<void(const mech::State&)>& watch) {
    constexpr int most_ticks = 12 * 60 * ticks_per_second;
    mech::Bot bot(seed, navigation);
    if (cores) bot.fix_cores(*cores);
    mech::State state = mech::start_state(arena, seed);
    const mech::Player& player = state.players.front();
    std::vector<mech::Event> events;
    MissionRun run;
    int action_at = 0;
    while (state.outcome == Outcome::playing && state.tick < most_ticks) {
        int kills = player.score.kills;
        events.clear();
        mech::tick(arena, state, bot.decide(arena, state), events);
        for (const mech::Event& event : events) {
            if (is_action(event, player)) action_at = state.tick;
            if (event.type == mech::EventType::enemy_destroyed && kills++ < player.score.kills)
                run.kill_distances.push_back(glm::distance(event.position, mech::eye_of(arena, player)));
        }
        if (const float idle = to_seconds(state.tick - action_at); idle > run.longest_idle) {
            run.longest_idle = idle;
            run.idle_from = to_seconds(action_at);
        }
        if (watch) watch(state);
    }
    run.outcome = state.outcome;
    run.seconds = to_seconds(state.tick);
    run.cause = cause_of(arena, state);
    for (const mech::Core& core : player.cores)
        run.health += player.destroyed ? 0 : core.health / (arena.rules.player.core_health * mech::core_count);
    return run;
}

}  // namespace scorchcore::test
