#include "tests/game/soak/soak.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "game/artillery/match.hpp"
#include "game/artillery/saving.hpp"
#include "game/mech/bot/bot.hpp"
#include "game/mech/saving.hpp"
#include "game/mech/tick.hpp"
#include "game/world/body.hpp"
#include "tests/game/soak/floating.hpp"

namespace scorchcore::test {
namespace {

constexpr int blast_interval = 7 * ticks_per_second;
/// A copy is loaded half a second after the third blast, and followed for this long.
constexpr int loaded_at = 3 * blast_interval + 30;
constexpr int followed_for = 15 * ticks_per_second;

void expect(bool holds, int tick, const std::string& otherwise) {
    if (!holds) throw Error(fmt::format("tick {}: {}", tick, otherwise));
}

/// On one of the solids nearest to a point, or now and then on any of the level's.
Blast random_blast(Random& random, const World& whole, glm::vec3 near, Culprit culprit) {
    Box box{near, near};
    float least_distance = std::numeric_limits<float>::max();
    for (int tries = random.chance(0.3f) ? 1 : 200; tries > 0 && !whole.solids().empty(); --tries) {
        const Box other = bounds_of(whole.solids()[random.below(static_cast<int>(whole.solids().size()))]);
        if (other.distance_to(near) >= least_distance) continue;
        least_distance = other.distance_to(near);
        box = other;
    }
    const glm::vec2 place = random.point(box.min, box.max);
    const float ground = std::min(whole.terrain().height_at(place), box.max.z);
    const float height = random.chance(0.6f) ? std::max(ground, box.min.z) : random.between(ground, box.max.z);
    // Wide and weak, which is hard on walls and spares the bodies.
    return {{place, height}, random.between(25, 60), 40, culprit};
}

void check_nothing_floats(const Destruction& destruction, const World& world, int tick) {
    const auto floating = find_floating(destruction, world);
    expect(!floating, tick, floating.value_or("") + " floats");
}

void check_mech_bodies(const mech::Arena& arena, const mech::State& state) {
    const World& world = world_of(arena, state);
    expect(is_free(world, hull_of(arena, state.players[0])), state.tick, "the player is inside a solid");
    for (std::size_t index = 0; index < state.enemies.size(); ++index) {
        const mech::Enemy& enemy = state.enemies[index];
        if (enemy.alive() && !is_free(arena.bodies[enemy.kind].solids_in(world), hull_of(arena, enemy)))
            expect(false, state.tick, arena.enemies[index].id + " is inside a solid");
    }
}

void check_turrets_rest(const mech::Arena& arena, const mech::State& state) {
    const auto rests = [&](const World& world, const mech::Enemy& enemy) {
        const Cylinder hull = hull_of(arena, enemy);
        return headroom(world, hull).low > hull.foot.z - 0.5f;
    };
    for (std::size_t index = 0; index < state.enemies.size(); ++index) {
        const mech::Enemy& enemy = state.enemies[index];
        if (!enemy.alive() || arena.rules.enemies[enemy.kind].behaviour != mech::Behaviour::turret ||
            enemy.velocity.z < 0)
            continue;
        expect(rests(world_of(arena, state), enemy) ||
                   !rests(*arena.world, {.kind = enemy.kind, .position = arena.enemies[index].position}),
               state.tick, arena.enemies[index].id + " floats");
    }
}

void soak_mech(const mech::Arena& arena, mech::Bot bot, std::uint64_t seed, SoakResult& result) {
    constexpr int most_ticks = 6 * 60 * ticks_per_second;
    mech::State state = start_state(arena, seed);
    std::optional<mech::State> copy;
    Random random{seed};
    std::vector<mech::Event> events;
    while (state.tick < most_ticks && (state.outcome == Outcome::playing || !is_settled(state.destruction.value()))) {
        events.clear();
        if (state.tick == loaded_at) {
            const Json saved = save_state(arena, state);
            const std::filesystem::path no_file;
            copy = load_state(arena, JsonReader(saved, no_file));
        }
        const bool blasts = state.tick % blast_interval == 0 && state.outcome == Outcome::playing;
        if (blasts && is_settled(state.destruction.value())) {
            check_nothing_floats(state.destruction.value(), world_of(arena, state), state.tick);
            check_turrets_rest(arena, state);
        }
        const Blast blast =
            blasts ? random_blast(random, *arena.world, state.players[0].position, mech::first_player) : Blast();
        const mech::Input input = bot.decide(arena, state);
        for (mech::State* each : {&state, copy ? &*copy : nullptr}) {
            if (each && blasts) set_off_blast(arena, *each, blast, events);
            if (each) tick(arena, *each, input, events);
        }
        check_mech_bodies(arena, state);
        if (!copy || state.tick < loaded_at + followed_for) continue;
        expect(hash_state(arena, *copy) == hash_state(arena, state), state.tick, "a loaded copy has gone another way");
        copy.reset();
    }
    if (is_settled(state.destruction.value()))
        check_nothing_floats(state.destruction.value(), world_of(arena, state), state.tick);
    result.won += state.outcome == Outcome::won;
    result.unfinished += state.outcome == Outcome::playing;
    result.fallen += state.destruction.value().removed.size();
}

void check_tanks(const artillery::State& state) {
    for (const artillery::Player& player : state.players) {
        // Its treads may overlap a kerb or the side of a heap, but its turret nothing.
        Cylinder turret{player.tank.position + world_up * 1.2f, 1, 1};
        turret.foot.z = std::max(turret.foot.z, ground_height(state.world, turret.foot));
        expect(is_free(state.world, turret), state.tick, "a tank is inside a solid");
    }
}

void soak_artillery(const artillery::MatchConfig& config, SoakResult& result) {
    constexpr int most_ticks = 60 * 60 * ticks_per_second;
    artillery::State state = artillery::start_match(config);
    std::optional<artillery::State> copy;
    Random random{config.seed};
    std::vector<artillery::Event> events;
    while (state.outcome == Outcome::playing && state.tick < most_ticks) {
        events.clear();
        if (state.tick == loaded_at) {
            const Json saved = save_state(config, state);
            const std::filesystem::path no_file;
            copy = load_state(config, JsonReader(saved, no_file));
        }
        const bool blasts = state.tick % blast_interval == 0 && state.tick > 0 && state.tick <= 4 * blast_interval;
        const Blast blast =
            blasts ? random_blast(random, config.field->world, state.tank().position, state.turn) : Blast();
        for (artillery::State* each : {&state, copy ? &*copy : nullptr}) {
            if (each && blasts) set_off_blast(config, *each, blast, events);
            if (each) tick(config, *each, {}, events);
        }
        if (state.phase != artillery::Phase::shopping) check_tanks(state);
        if (!copy || state.tick < loaded_at + followed_for) continue;
        expect(hash_state(config, *copy) == hash_state(config, state), state.tick,
               "a loaded copy has gone another way");
        copy.reset();
    }
    if (is_settled(state.destruction.value())) check_nothing_floats(state.destruction.value(), state.world, state.tick);
    result.unfinished += state.outcome == Outcome::playing;
    result.fallen += state.destruction.value().removed.size();
}

}  // namespace

SoakResult soak(Level level, const std::filesystem::path& file, std::uint64_t first_seed, int games) {
    level.destruction = true;
    const AssetPaths paths = AssetPaths::for_level(file);
    const RigSource rigs = rigs_from(paths);
    const mech::Arena arena = mech::make_arena(std::make_shared<World>(make_world(level, rigs)), level,
                                               mech::load_rules(paths, {level.rules, file}, "easy"), rigs, file);
    const auto navigation = mech::player_navigation(arena);
    artillery::MatchConfig config{artillery::load_rules(paths, {level.rules, file}), artillery::default_setup(4, 4),
                                  artillery::make_battlefield(level, rigs, paths)};
    // Enough for nukes.
    config.rules.start_cash *= 10;
    config.setup.opening_shop = true;
    SoakResult result;
    for (std::uint64_t seed = first_seed; seed < first_seed + games; ++seed) {
        try {
            config.seed = seed;
            if (seed % 2 == 0) soak_artillery(config, result);
            if (seed % 2 == 1 && !arena.enemies.empty()) soak_mech(arena, mech::Bot(seed, navigation), seed, result);
        } catch (const Error& error) {
            result.faults.push_back(fmt::format("seed {}, {}", seed, error.what()));
        }
    }
    return result;
}

}  // namespace scorchcore::test
