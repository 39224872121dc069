#include "game/artillery/step.hpp"
#include "game/world/body.hpp"
#include "game/world/moving_props.hpp"

namespace scorchcore::artillery {
namespace {

/// Metres, or less under an overhang or beside a wall.
float drop_height(const World& world, glm::vec3 foot) {
    for (const float height : {8.0f, 4.0f, 2.0f}) {
        if (is_free(world, {foot + glm::vec3(0, 0, 0.6f), tank_half_size.x, height + 3})) return height;
    }
    return 0;
}

Tank fresh_tank(const Step& step, Player& player, const Spawn& place) {
    const float heading = wrap_degrees(static_cast<float>(place.heading));
    const glm::vec2 forward = heading_vector(heading);
    Tank tank{.position = place.position,
              .heading = heading,
              .axes = {glm::vec3(forward, 0), glm::vec3(left_of(forward), 0), {0, 0, 1}},
              .aim = {heading, 45},
              .health = full_health(step.rules, player),
              .fuel = full_fuel(step.rules, player),
              .airborne = true};
    if (const auto plates = spend_item(step.rules, player, armor)) tank.health += step.rules.items[*plates].amount;
    tank.fell_from = tank.position.z;
    tank.position.z += drop_height(step.state.world, tank.position);
    return tank;
}

std::vector<int> side_of(const MatchSetup& setup, int player) {
    std::vector<int> side;
    for (int index = 0; index < std::ssize(setup.players); ++index) {
        if (are_allies(setup, player, index)) side.push_back(index);
    }
    return side;
}

/// The most rounds win the match, and between equals the most damage.
void end_match(Step& step) {
    State& state = step.state;
    const auto standing = [&](int index) {
        return std::pair(state.players[index].wins, state.players[index].damage_dealt);
    };
    int best = 0;
    bool tied = false;
    for (int index = 1; index < std::ssize(state.players); ++index) {
        if (standing(index) == standing(best) && !are_allies(step.config.setup, index, best)) tied = true;
        if (standing(index) <= standing(best)) continue;
        best = index;
        tied = false;
    }
    const bool drawn = tied || state.players[best].wins == 0;
    state.winners = drawn ? std::vector<int>() : side_of(step.config.setup, best);
    state.outcome = drawn ? Outcome::draw : Outcome::won;
    enter(state, Phase::match_over);
}

}  // namespace

void seat_players(const MatchConfig& config, State& state) {
    const Rules& rules = config.rules;
    const std::size_t count = config.setup.players.size();
    // A generator of its own leaves the ground and the wind of a seed as they are, whoever plays.
    Random random{~config.seed};
    std::vector<std::size_t> unused;
    state.players.assign(count, {.stock = std::vector<int>(rules.product_count()),
                                 .cash = rules.start_cash,
                                 .receipts = std::vector<int>(rules.product_count())});
    for (std::size_t character = 0; character < rules.characters.size(); ++character) {
        const auto plays_it = [&](const PlayerSetup& seat) {
            return seat.skill && is_same_name(seat.character, rules.characters[character].name);
        };
        if (std::ranges::none_of(config.setup.players, plays_it)) unused.push_back(character);
    }
    for (std::size_t seat = 0; seat < count; ++seat) {
        const PlayerSetup& setup = config.setup.players[seat];
        Player& player = state.players[seat];
        if (const auto named = find_entry(rules.characters, setup.character)) {
            player.character = *named;
        } else if (setup.skill && unused.empty()) {
            player.character = random.below(static_cast<int>(rules.characters.size()));
        } else if (setup.skill) {
            const auto drawn = unused.begin() + random.below(static_cast<int>(unused.size()));
            player.character = *drawn;
            unused.erase(drawn);
        }
        const bool chooses = setup.skill && setup.tank == own_choice;
        player.kind =
            find_entry(rules.tanks, chooses ? rules.characters[player.character].tank : setup.tank).value_or(0);
        player.spawn = seat;
        if (config.setup.shuffled)
            std::swap(player.spawn, state.players[random.below(static_cast<int>(seat) + 1)].spawn);
    }
}

void load_battlefield(const MatchConfig& config, State& state) {
    const std::uint64_t seed = Random{config.seed}.next() + static_cast<std::uint64_t>(state.round);
    state.field = config.field ? config.field : generate_battlefield(config.setup.terrain, seed);
    state.world = state.field->world;
    pose_props(state.world, state.tick);
    state.digs.clear();
    state.ponds.clear();
    state.destruction.reset();
    if (state.field->breakables) state.destruction = start_destruction(state.field->breakables, state.world);
}

void change_wind(Step& step) {
    const glm::vec2 way = heading_vector(step.state.random.between(0, 360));
    step.state.wind = way * (step.rules.strongest_wind * step.state.random.between(0.15f, 1));
}

void begin_round(Step& step) {
    State& state = step.state;
    const auto count = static_cast<int>(state.players.size());
    const std::vector<Spawn> places = starting_places(*state.field, count, state.random);
    for (Player& player : state.players) {
        player.tank = fresh_tank(step, player, places[(player.spawn + state.round) % count]);
        player.plan = {};
        player.shot = {};
        player.shot_stage = ShotStage::none;
        std::ranges::fill(player.receipts, 0);
        for (float& grudge : player.grudges) grudge /= 2;
    }
    if (state.wind_mode != WindMode::none) change_wind(step);
    state.turn = (step.config.setup.opener + state.round) % count;
    state.turns = 0;
    state.winners.clear();
    enter(state, Phase::dropping);
    step.events.push_back({EventType::round_began});
}

bool end_round_if_decided(Step& step) {
    State& state = step.state;
    const MatchSetup& setup = step.config.setup;
    int survivor = -1;
    for (int index = 0; index < std::ssize(state.players); ++index) {
        if (!state.players[index].tank.alive()) continue;
        if (survivor >= 0 && !are_allies(setup, survivor, index)) return false;
        survivor = index;
    }
    if (survivor >= 0) state.winners = side_of(setup, survivor);
    for (Player& player : state.players) {
        pay(player, step.rules.income);
        player.ready = false;
    }
    for (const int winner : state.winners) {
        ++state.players[winner].wins;
        pay(state.players[winner], step.rules.cash_for_win);
    }
    step.events.push_back({.type = EventType::round_ended, .player = survivor});
    enter(state, Phase::round_over);
    if (state.round + 1 == setup.rounds) end_match(step);
    return true;
}

}  // namespace scorchcore::artillery
