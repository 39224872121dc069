#include "game/artillery/saving.hpp"

#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

class StateTransfer {
public:
    StateTransfer(Archive& archive, const MatchConfig& config, State& state)
        : archive_(archive), config_(config), state_(state) {}

    void all() {
        constexpr std::size_t longest_list = 1'000'000;
        const std::size_t seats = config_.setup.players.size();
        archive_.field("tick", state_.tick, 0, last_tick);
        archive_.bits("random", state_.random.state);
        archive_.index("phase", state_.phase, phase_names.size());
        archive_.field("phase_ticks", state_.phase_ticks, 0, last_tick);
        archive_.index("round", state_.round, config_.setup.rounds);
        archive_.require(state_.phase != Phase::round_over || state_.round + 1 < config_.setup.rounds,
                         "the last round has no round after it");
        archive_.index("turn", state_.turn, seats);
        archive_.field("turns", state_.turns, 0, Archive::usual_limit);
        archive_.field("outcome", state_.outcome, 0, static_cast<double>(Outcome::draw));
        archive_.list("winners", state_.winners, 0, seats,
                      [&](int& winner) { archive_.index(nullptr, winner, seats); });
        archive_.index("wind_mode", state_.wind_mode, wind_names.size());
        archive_.field("wind", state_.wind, -200, 200);
        archive_.field("gravity", state_.gravity, least_gravity, most_gravity);
        archive_.objects("players", state_.players, seats, seats, [&](Player& each) { player(each); });
        archive_.objects("shells", state_.shells, 0, longest_list, [&](Shell& each) { shell(each); });
        archive_.object("shot", [&] { shot(state_.shot); });
        archive_.field("shot_landed", state_.shot_landed);
        archive_.optional("last_shot", state_.last_shot, [&](Shot& last) { shot(last); });
        archive_.objects("digs", state_.digs, 0, longest_list, [&](Dig& each) {
            archive_.field("center", each.center);
            archive_.field("radius", each.radius, 0, widest_blast);
            archive_.field("adds", each.adds);
        });
        if (!things_break()) return;
        Destruction& destruction = state_.destruction ? *state_.destruction : state_.destruction.emplace();
        archive_.object("destruction", [&] {
            transfer(archive_, destruction, *config_.field->breakables, no_culprit, static_cast<Culprit>(seats) - 1);
        });
    }

private:
    /// Metres a second. The air's drag is worked out in steps of a tick, which far above this would run away.
    static constexpr double fastest_shell = 1e5;

    bool things_break() const { return config_.field && config_.field->breakables; }

    void weapon(std::size_t& index) { archive_.index("weapon", index, config_.rules.weapons.size()); }

    void aim(Aim& angles, float& power) {
        archive_.field("yaw", angles.yaw, -360, 360);
        archive_.field("pitch", angles.pitch, -90, 90);
        archive_.field("power", power, 0, fastest_shell);
    }

    void player(Player& player) {
        archive_.object("tank", [&] { tank(player.tank); });
        archive_.object("plan", [&] { plan(player.plan); });
        const std::size_t products = config_.rules.product_count();
        archive_.list("stock", player.stock, products, products,
                      [&](int& held) { archive_.field(nullptr, held, 0, most_stock); });
        archive_.require(player.tank.weapon == 0 || player.stock[player.tank.weapon] > 0,
                         "the tank has none of the weapon that is selected");
        archive_.field("cash", player.cash, 0, most_cash);
        archive_.field("wins", player.wins, 0, most_rounds);
        archive_.field("kills", player.kills, 0, Archive::usual_limit);
        archive_.field("damage_dealt", player.damage_dealt, 0, Archive::usual_limit);
    }

    void tank(Tank& tank) {
        archive_.field("position", tank.position);
        archive_.field("heading", tank.heading, -360, 360);
        archive_.field("forward", tank.axes[0], -2, 2);
        archive_.field("left", tank.axes[1], -2, 2);
        archive_.field("up", tank.axes[2], -2, 2);
        aim(tank.aim, tank.power);
        archive_.field("health", tank.health, 0, Archive::usual_limit);
        archive_.field("shield", tank.shield, 0, Archive::usual_limit);
        archive_.field("fuel", tank.fuel, 0, Archive::usual_limit);
        weapon(tank.weapon);
        archive_.field("airborne", tank.airborne);
        archive_.field("parachute_open", tank.parachute_open);
        archive_.field("fall_speed", tank.fall_speed, 0, Archive::usual_limit);
        archive_.field("fell_from", tank.fell_from);
        archive_.field("driven", tank.driven);
    }

    void plan(ShotPlan& plan) {
        archive_.field("target", plan.target, -1, most_players);
        archive_.field("target_was", plan.target_was);
        archive_.field("offset", plan.offset);
        archive_.field("least_pitch", plan.least_pitch, 0, 90);
        aim(plan.aim, plan.power);
        weapon(plan.weapon);
        archive_.field("drive_ticks", plan.drive_ticks, 0, 1000);
        archive_.field("steer", plan.steer, -1, 1);
        if (things_break()) archive_.field("breaching", plan.breaching);
    }

    void shell(Shell& shell) {
        weapon(shell.weapon);
        archive_.field("position", shell.position);
        archive_.field("velocity", shell.velocity, -fastest_shell, fastest_shell);
        archive_.field("is_piece", shell.is_piece);
        archive_.field("hops", shell.hops, 0, Archive::usual_limit);
        archive_.field("rolled", shell.rolled, -1, Archive::usual_limit);
    }

    void shot(Shot& shot) {
        archive_.field("origin", shot.origin);
        archive_.field("velocity", shot.velocity);
        archive_.field("impact", shot.impact);
    }

    Archive& archive_;
    const MatchConfig& config_;
    State& state_;
};

/// Only a loading archive writes to what it is handed.
Transfer read_only(const MatchConfig& config, const State& state) {
    return [&](Archive& archive) { transfer(archive, config, const_cast<State&>(state)); };
}

}  // namespace

void transfer(Archive& archive, const MatchConfig& config, State& state) {
    StateTransfer(archive, config, state).all();
    if (!archive.is_loading()) return;
    const std::vector<Dig> digs = state.digs;
    std::optional<Destruction> destruction = std::move(state.destruction);
    load_battlefield(config, state);
    for (const Dig& sphere : digs) dig(state, sphere);
    if (!destruction) return;
    restore(*destruction, state.field->breakables, state.world);
    state.destruction = std::move(destruction);
}

Json save_state(const MatchConfig& config, const State& state) {
    return save_fields(read_only(config, state));
}

State load_state(const MatchConfig& config, const JsonReader& saved) {
    State state;
    load_fields(saved, [&](Archive& archive) { transfer(archive, config, state); });
    return state;
}

std::uint64_t hash_state(const MatchConfig& config, const State& state) {
    return hash_fields([&](Archive& archive) {
        // The seed makes the ground of the rounds that are still to come.
        std::uint64_t seed = config.seed;
        archive.bits("seed", seed);
        read_only(config, state)(archive);
    });
}

}  // namespace scorchcore::artillery
