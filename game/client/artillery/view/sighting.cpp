#include "game/client/artillery/view/sighting.hpp"

#include <fmt/core.h>

namespace scorchcore::client {
namespace {

bool is_opponent(const artillery::MatchConfig& config, const artillery::State& state, int seat, int other) {
    return state.players[other].tank.alive() && !are_allies(config.setup, seat, other);
}

float bearing_of(const artillery::State& state, int seat, int other) {
    return yaw_of(state.players[other].tank.position - state.players[seat].tank.position);
}

/// Points along a flight, `stride` seconds apart, until it meets something or `seconds` have passed.
std::vector<glm::vec3> flight_path(const World& world, artillery::Shot shot, const artillery::Air& air, float stride,
                                   float seconds) {
    constexpr int substeps = 4;
    std::vector<glm::vec3> path{shot.origin};
    while (static_cast<float>(path.size() - 1) * stride < seconds) {
        for (int step = 0; step < substeps; ++step)
            shot.origin = fly(shot.origin, shot.velocity, air, stride / substeps);
        const auto hit = world.cast({path.back(), shot.origin});
        path.push_back(hit ? hit->point : glm::vec3(shot.origin));
        if (hit) break;
    }
    return path;
}

}  // namespace

void follow_targets(const artillery::MatchConfig& config, const artillery::State& state, MatchFeedback& feedback) {
    /// Degrees by which another opponent must be nearer to the barrel's bearing. Aiming into the wind then keeps a
    /// target.
    constexpr float loyalty = 8;
    for (int seat = 0; seat < std::ssize(state.players); ++seat) {
        const artillery::Player& player = state.players[seat];
        int& target = feedback.players.at(seat).target;
        if (target >= 0 && state.phase != artillery::Phase::acting && state.phase != artillery::Phase::dropping &&
            feedback.players.at(seat).fired_at != state.tick)
            continue;
        if (config.setup.players[seat].skill && player.plan.target >= 0) {
            target = player.plan.target;
            continue;
        }
        const int before = target;
        float least = 360;
        for (int other = 0; other < std::ssize(state.players); ++other) {
            const float turn = std::abs(wrap_degrees(bearing_of(state, seat, other) - player.tank.aim.yaw)) -
                               (other == before ? loyalty : 0);
            if (!is_opponent(config, state, seat, other) || turn >= least) continue;
            least = turn;
            target = other;
        }
    }
}

std::optional<int> next_target(const MatchView& view) {
    const int seat = view.seat();
    const int present = view.feedback.players.at(seat).target;
    if (present < 0) return std::nullopt;
    std::optional<int> next;
    float least = 361;
    for (int other = 0; other < std::ssize(view.state.players); ++other) {
        const float gap = bearing_of(view.state, seat, present) - bearing_of(view.state, seat, other);
        const float turn = other == present ? 360 : std::fmod(gap + 720, 360.0f);
        if (!is_opponent(view.config, view.state, seat, other) || turn >= least) continue;
        least = turn;
        next = other;
    }
    return next;
}

std::string range_text(glm::vec3 tank, glm::vec3 target) {
    const long rise = std::lround(target.z - tank.z);
    return fmt::format("{:.0f} m away, {}", glm::distance(glm::vec2(tank), glm::vec2(target)),
                       rise == 0 ? "level" : fmt::format("{} m {}", std::abs(rise), rise > 0 ? "above" : "below"));
}

std::string miss_text(const artillery::Shot& shot, const artillery::Tank& target) {
    const glm::vec2 way = unit_or(glm::vec2(target.position) - glm::vec2(shot.origin), {1, 0});
    const glm::vec2 miss(shot.impact - target.position);
    // Seen from above, since the target has since sunk into the crater.
    const glm::vec2 forward = heading_vector(target.heading);
    if (std::abs(glm::dot(miss, forward)) <= artillery::tank_half_size.x + 0.1f &&
        std::abs(glm::dot(miss, left_of(forward))) <= artillery::tank_half_size.y + 0.1f)
        return "On target";
    const long along = std::lround(glm::dot(miss, way));
    const long aside = std::lround(glm::dot(miss, left_of(way)));
    const std::string range = along == 0 ? "" : fmt::format("{} m {}", std::abs(along), along < 0 ? "short" : "long");
    const std::string line = aside == 0 ? "" : fmt::format("{} m {}", std::abs(aside), aside > 0 ? "left" : "right");
    return range.empty() || line.empty() ? range + line : range + ", " + line;
}

std::string last_miss_text(const MatchView& view, int seat) {
    const artillery::Player& player = view.state.players[seat];
    const int target = view.feedback.players.at(seat).target;
    if (target < 0 || player.shot.velocity == glm::dvec3(0) || player.shot_stage == artillery::ShotStage::flying)
        return "";
    return miss_text(player.shot, view.state.players[target].tank);
}

std::vector<glm::vec3> aim_guide(const MatchView& view) {
    constexpr int dots = 22;
    /// Of the time that the shot would fly over level ground. The guide shows the way and the power, but not the
    /// landing.
    constexpr float share_shown = 0.3f;
    const artillery::Tank& tank = view.tank();
    const artillery::Weapon& weapon = view.config.rules.weapons[tank.weapon];
    const World& world = view.state.world;
    if (weapon.beam > 0)
        return flight_path(world, artillery::shot_from(tank.pivot(), {tank.aim, weapon.beam}), {0}, 1.0f / (3 * dots),
                           1);
    const artillery::Shot shot = artillery::shot_from(tank.pivot(), {tank.aim, tank.power});
    const float flight = std::max(2 * static_cast<float>(shot.velocity.z) / view.state.gravity, 1.5f);
    artillery::Air air = air_of(view.config.rules, view.state, tank.weapon);
    if (tank.foresight > 0)
        return flight_path(world, shot, air, flight / (3 * dots), std::min(tank.foresight, 10 * flight));
    air.wind = {0, 0};
    return flight_path(world, shot, air, flight * share_shown / dots, flight * share_shown);
}

std::vector<glm::vec3> jump_guide(const MatchView& view, const artillery::Item& jet) {
    const artillery::Tank& tank = view.tank();
    return flight_path(view.state.world, {tank.position + world_up, jump_velocity(tank, jet)}, {view.state.gravity},
                       0.12f, 40);
}

bool is_trail_break(glm::vec3 from, glm::vec3 to) {
    return glm::distance(from, to) > 50;
}

}  // namespace scorchcore::client
