#include "game/artillery/saving.hpp"

#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

class StateTransfer {
public:
    StateTransfer(Archive& archive, const MatchConfig& config, State& state, int edition)
        : archive_(archive), config_(config), state_(state), is_first_edition_(edition == 1) {}

    void all() {
        constexpr std::size_t longest_list = 1'000'000;
        const std::size_t seats = config_.setup.players.size();
        if (int edition = newest_edition; !is_first_edition_) archive_.field("edition", edition, 2, newest_edition);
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
        if (is_first_edition_) only_shot();
        archive_.optional("last_shot", state_.last_shot, [&](Shot& last) { shot(last); });
        archive_.objects("digs", state_.digs, 0, longest_list, [&](Dig& each) {
            archive_.field("center", each.center);
            archive_.field("radius", each.radius, 0, widest_blast);
            archive_.field("adds", each.adds);
            if (!is_first_edition_) archive_.field("levels", each.levels);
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
        if (is_first_edition_) return;
        const std::size_t seats = config_.setup.players.size();
        archive_.list("receipts", player.receipts, products, products,
                      [&](int& held) { archive_.field(nullptr, held, 0, most_stock); });
        archive_.index("kind", player.kind, config_.rules.tanks.size());
        archive_.index("character", player.character, config_.rules.characters.size());
        archive_.index("spawn", player.spawn, seats);
        archive_.list("grudges", player.grudges, most_players, most_players,
                      [&](float& grudge) { archive_.field(nullptr, grudge, 0, Archive::usual_limit); });
        archive_.field("ready", player.ready);
        archive_.field("ticks_used", player.ticks_used, 0, last_tick);
        archive_.object("shot", [&] { shot(player.shot); });
        archive_.field("shot_stage", player.shot_stage, 0, static_cast<double>(ShotStage::landed));
        archive_.group("stand_in", player.has_stand_in, [&] { archive_.field("plays", player.has_stand_in); });
    }

    /// The first edition kept one shot: that of the player whose turn it is.
    void only_shot() {
        Player& shooter = state_.players[state_.turn];
        bool has_landed = false;
        archive_.object("shot", [&] { shot(shooter.shot); });
        archive_.field("shot_landed", has_landed);
        if (state_.phase == Phase::flying || state_.phase == Phase::settling)
            shooter.shot_stage = has_landed ? ShotStage::landed : ShotStage::flying;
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
        archive_.field("fall_speed", tank.fall_speed);
        archive_.field("fell_from", tank.fell_from);
        archive_.field("driven", tank.driven);
        if (is_first_edition_) return;
        archive_.index("shield_kind", tank.shield_kind, item_kind_names.size());
        archive_.field("drift", tank.drift, -1000, 1000);
        archive_.field("jumping", tank.jumping);
        archive_.field("sliding", tank.sliding);
        archive_.field("cover", tank.cover, 0, Archive::usual_limit);
        archive_.field("jammed", tank.jammed);
        archive_.field("foresight", tank.foresight, 0, Archive::usual_limit);
    }

    void plan(ShotPlan& plan) {
        archive_.field("target", plan.target, -1, static_cast<double>(config_.setup.players.size()) - 1);
        archive_.field("target_was", plan.target_was);
        archive_.field("offset", plan.offset);
        archive_.field("least_pitch", plan.least_pitch, 0, 90);
        aim(plan.aim, plan.power);
        weapon(plan.weapon);
        if (things_break() || !is_first_edition_) archive_.field("breaching", plan.breaching);
        if (is_first_edition_) return;
        archive_.field("stage", plan.stage, 0, static_cast<double>(ShotPlan::Stage::aiming));
        archive_.field("stood", plan.stood);
        archive_.field("doubt", plan.doubt, 0, Archive::usual_limit);
        archive_.field("restless", plan.restless);
        archive_.field("moved", plan.moved);
        archive_.field("goal", plan.goal);
        archive_.field("fuel_was", plan.fuel_was);
        archive_.field("budget", plan.budget, 0, most_cash);
    }

    void shell(Shell& shell) {
        weapon(shell.weapon);
        archive_.field("position", shell.position);
        archive_.field("velocity", shell.velocity, -fastest_shell, fastest_shell);
        archive_.field("is_piece", shell.is_piece);
        archive_.field("hops", shell.hops, 0, Archive::usual_limit);
        archive_.field("rolled", shell.grounded, -1, Archive::usual_limit);
        if (is_first_edition_) return;
        archive_.index("owner", shell.owner, config_.setup.players.size());
        archive_.field("bounces", shell.bounces, 0, Archive::usual_limit);
        archive_.field("pierced", shell.pierced, 0, Archive::usual_limit);
    }

    void shot(Shot& shot) {
        archive_.field("origin", shot.origin);
        archive_.field("velocity", shot.velocity);
        archive_.field("impact", shot.impact);
        if (!is_first_edition_) weapon(shot.weapon);
    }

    Archive& archive_;
    const MatchConfig& config_;
    State& state_;
    bool is_first_edition_;
};

/// Only a loading archive writes to what it is handed.
Transfer read_only(const MatchConfig& config, const State& state) {
    return [&](Archive& archive) { transfer(archive, config, const_cast<State&>(state)); };
}

}  // namespace

void upgrade_first_edition(const MatchConfig& config, State& state) {
    State seated;
    seat_players(config, seated);
    for (int seat = 0; seat < std::ssize(state.players); ++seat) {
        Player& player = state.players[seat];
        player.receipts.assign(player.stock.size(), 0);
        player.character = seated.players[seat].character;
        player.spawn = seated.players[seat].spawn;
        player.ready = state.phase == Phase::shopping && seat < state.turn;
        player.plan.stood = player.tank.position;
        player.plan.budget = player.cash;
    }
    for (Shell& shell : state.shells) shell.owner = state.turn;
}

void transfer(Archive& archive, const MatchConfig& config, State& state, int edition) {
    StateTransfer(archive, config, state, edition).all();
    if (!archive.is_loading()) return;
    if (edition == 1) upgrade_first_edition(config, state);
    const std::vector<Dig> digs = state.digs;
    std::optional<Destruction> destruction = std::move(state.destruction);
    load_battlefield(config, state);
    for (const Dig& sphere : digs) change_ground(state, sphere);
    if (!destruction) return;
    restore(*destruction, state.field->breakables, state.world);
    state.destruction = std::move(destruction);
}

Json save_state(const MatchConfig& config, const State& state) {
    return save_fields(read_only(config, state));
}

State load_state(const MatchConfig& config, const JsonReader& saved) {
    State state;
    load_fields(saved,
                [&](Archive& archive) { transfer(archive, config, state, saved["edition"] ? newest_edition : 1); });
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
