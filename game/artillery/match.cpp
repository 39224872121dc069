#include "game/artillery/computer.hpp"
#include "game/artillery/saving.hpp"
#include "game/world/moving_props.hpp"
#include "platform/assert.hpp"

namespace scorchcore::artillery {
namespace {

/// Ticks for which the scoreboard shows in a match of computers alone.
constexpr int scoreboard_pause = 8 * ticks_per_second;

/// Ticks for which an impact is shown: longer for a large one.
int impact_pause(const State& state) {
    const bool dug = !state.digs.empty() && state.last_shot && state.digs.back().center == state.last_shot->impact;
    return dug ? std::clamp(static_cast<int>(state.digs.back().radius * 6.5f), 90, 200) : 90;
}

bool has_dust_settled(const State& state) {
    return !state.destruction || is_settled(*state.destruction);
}

void open_shop_or_begin(Step& step, bool shop) {
    load_battlefield(step.config, step.state);
    if (shop) return open_shop(step);
    begin_round(step);
}

/// Whether a tank is on the move, or a solid under one may be. Most of a match's ticks have neither.
bool may_tanks_shift(const State& state) {
    const auto moves = [](const Player& player) { return player.tank.airborne || player.tank.sliding; };
    return state.phase_ticks <= 1 || state.destruction || state.world.moving_props() ||
           std::ranges::any_of(state.players, moves);
}

void animate_shots(Step& step) {
    const std::size_t digs = step.state.digs.size();
    move_shells(step);
    if (step.state.digs.size() != digs || may_tanks_shift(step.state)) settle_tanks(step);
    if (!step.state.shells.empty()) return;
    learn_from_shots(step);
    enter(step.state, Phase::settling);
}

/// It stays until every person has left it.
void show_scoreboard(Step& step, const SeatInputs& inputs) {
    State& state = step.state;
    int people = 0;
    int readers = 0;
    bool hurried = false;
    for (int seat = 0; seat < std::ssize(state.players); ++seat) {
        state.players[seat].ready |= inputs.at(seat) && inputs.at(seat)->fire;
        hurried |= state.players[seat].ready;
        people += !is_computer(step, seat);
        readers += !is_computer(step, seat) && !state.players[seat].ready;
    }
    if (readers > 0 || (people == 0 && !hurried && state.phase_ticks < scoreboard_pause)) return;
    ++state.round;
    open_shop_or_begin(step, step.config.setup.shop);
}

/// An input may come from a script or over a network, so what no tank could do is taken out of it.
void validate(Input& input, const Rules& rules) {
    if (std::isnan(input.drive)) input.drive = 0;
    if (std::isnan(input.steer)) input.steer = 0;
    if (input.aim && !(std::isfinite(input.aim->yaw) && std::isfinite(input.aim->pitch))) input.aim.reset();
    if (input.power && std::isnan(*input.power)) input.power.reset();
    if (input.weapon >= rules.weapons.size()) input.weapon.reset();
    if (input.use >= rules.items.size()) input.use.reset();
    if (input.sell >= rules.product_count()) input.sell.reset();
}

void call_stand_ins(const MatchConfig& config, State& state, const SeatInputs& inputs) {
    for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
        Player& player = state.players[seat];
        const bool is_wanted = inputs.at(seat) && inputs.at(seat)->wants_stand_in && !config.setup.players[seat].skill;
        if (std::exchange(player.has_stand_in, is_wanted) == is_wanted) continue;
        // Whoever takes over starts the turn afresh, and learns nothing from the other's shot.
        player.ticks_used = 0;
        player.plan = {.budget = std::min(player.plan.budget, player.cash)};
    }
}

void play_phase(Step& step, const SeatInputs& inputs) {
    State& state = step.state;
    switch (state.phase) {
        case Phase::shopping:
            return play_shop(step, inputs);
        case Phase::acting:
            return play_turn(step, inputs);
        case Phase::flying:
            return animate_shots(step);
        case Phase::dropping:
            if (!settle_tanks(step)) begin_turn(step);
            return;
        case Phase::settling:
            if (!settle_tanks(step) && state.phase_ticks >= impact_pause(state) && has_dust_settled(state))
                end_turn(step);
            return;
        case Phase::round_over:
            return show_scoreboard(step, inputs);
        case Phase::match_over:
            return;
    }
}

}  // namespace

bool is_at_rest(const State& state) {
    const auto falls = [](const Player& player) { return player.tank.airborne; };
    const bool waits =
        state.phase == Phase::shopping || state.phase == Phase::acting || state.phase == Phase::round_over;
    return waits && std::ranges::none_of(state.players, falls);
}

State start_match(const MatchConfig& config) {
    State state{.random = {config.seed}, .wind_mode = config.setup.wind, .gravity = config.setup.gravity};
    seat_players(config, state);
    std::vector<Event> events;
    Step step{config, config.rules, state, events};
    open_shop_or_begin(step, config.setup.shop && config.setup.opening_shop);
    return state;
}

void tick_seats(const MatchConfig& config, State& state, const SeatInputs& inputs, std::vector<Event>& events) {
    Step step{config, config.rules, state, events};
    ++state.tick;
    ++state.phase_ticks;
    pose_props(state.world, state.tick);
    SeatInputs valid = inputs;
    for (std::optional<Input>& input : valid) {
        if (input) validate(*input, config.rules);
    }
    call_stand_ins(config, state, valid);
    play_phase(step, valid);
    advance_destruction(step);
    if (full_asserts()) assert_fields([&](Archive& archive) { transfer(archive, config, state); });
}

void tick(const MatchConfig& config, State& state, const Input& input, std::vector<Event>& events) {
    SeatInputs inputs;
    inputs.at(state.turn) = input;
    if (state.phase == Phase::round_over) inputs.fill(input);
    tick_seats(config, state, inputs, events);
}

void hit_tank(const MatchConfig& config, State& state, float damage, std::vector<Event>& events) {
    Step step{config, config.rules, state, events};
    if (state.phase == Phase::shopping || state.phase >= Phase::round_over) return;
    damage_tank(step, state.turn, damage, -1);
    if (state.tank().alive() || state.phase == Phase::flying) return;
    if (config.setup.turns == TurnOrder::sequential) return end_turn(step);
    end_round_if_decided(step);
}

void set_off_blast(const MatchConfig& config, State& state, Blast blast, std::vector<Event>& events) {
    // As the shipped shells have.
    constexpr float crater_share = 0.64f;
    if (state.phase == Phase::shopping || state.phase >= Phase::round_over) return;
    Step step{config, config.rules, state, events};
    blast.culprit = state.turn;
    events.push_back({EventType::exploded, blast.center, blast.radius, state.turn});
    blast_tanks(step, blast);
    const float crater = blast.damage > 0 ? std::min(blast.radius * crater_share, static_cast<float>(widest_blast)) : 0;
    if (crater > 0) dig(state, {blast.center, crater, false});
    blast_level(step, blast, crater);
    finish_blasts(step);
}

}  // namespace scorchcore::artillery
