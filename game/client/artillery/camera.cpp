#include "game/client/artillery/camera.hpp"

namespace scorchcore::client {
namespace {

using artillery::EventType;
using artillery::Phase;

constexpr glm::vec3 up{0, 0, 1};
/// Ticks in which it swings in behind a shell.
constexpr float swing_ticks = 24;

bool follows_shell(const artillery::State& state) {
    return !state.shells.empty() && !state.shot_landed;
}

Bounds space_of_shells(const artillery::State& state) {
    Bounds space;
    for (const artillery::Shell& shell : state.shells) space.add(glm::vec3(shell.position));
    return space;
}

/// Whether nothing hides `subject` from a point, or from just beside it.
bool is_clear(const World& world, glm::vec3 subject, glm::vec3 eye) {
    return world.in_sight(subject, eye - up * 2.0f) && world.in_sight(subject, eye);
}

}  // namespace

void BattleCamera::orbit(glm::vec2 degrees, float zoom) {
    orbit_ = {wrap_degrees(orbit_.x + degrees.x), std::clamp(orbit_.y + degrees.y, -85.0f, 0.0f)};
    distance_ = std::clamp(distance_ * zoom, 12.0f, 400.0f);
}

void BattleCamera::note(const artillery::State& state, const artillery::Event& event) {
    if (event.type == EventType::round_began || event.type == EventType::round_ended) cuts_ = true;
    if (event.type == EventType::turn_began || event.type == EventType::round_began) {
        orbit_.x = 0;
        impacts_ = {};
    }
    if (event.type == EventType::fired) at_firing_ = now_;
    if (event.type == EventType::exploded) {
        if (impacts_.empty()) scene_ = event.position;
        const glm::vec3 reach(glm::vec2(event.amount), 0);
        impacts_.add({event.position - reach, event.position + reach});
    }
    if (event.type == EventType::tank_hit && state.phase == Phase::flying) impacts_.add(event.position);
}

void BattleCamera::follow_shells(const artillery::State& state) {
    const glm::vec3 velocity = state.shells.front().velocity;
    const float level_speed = glm::length(glm::vec2(velocity));
    const float slope = yaw_of({std::max(level_speed, 10.0f), velocity.z});
    // It looks a little below the shell's course, to keep the land in view, but never so for a vertical shot.
    const float pitch = slope * (slope > 0 ? 0.36f : 0.62f) - 17 * std::min(level_speed / 20, 1.0f);
    const Bounds shells = space_of_shells(state);
    const float distance = 22 + std::max(-slope, 0.0f) * 0.5f + glm::length(shells.size()) * 0.9f;

    const float swung = glm::smoothstep(0.0f, swing_ticks, static_cast<float>(state.phase_ticks));
    // A vertical shot has no heading of its own, so it keeps the one that it had.
    if (state.phase_ticks == 0) now_.view.yaw = turn_towards(state.tank().aim.yaw, now_.view.yaw, 45);
    now_.view.yaw = turn_towards(now_.view.yaw, yaw_of(velocity), std::min(4 * level_speed, 3.0f));
    now_.view.pitch = glm::mix(
        std::clamp(at_firing_.view.pitch, std::min(pitch, std::max(pitch - 20, 0.0f)), pitch + 20), pitch, swung);
    now_.focus = glm::mix(at_firing_.focus, shells.centre(), swung);
    now_.distance = glm::mix(now_.distance, distance, 0.06f);
}

BattleCamera::Pose BattleCamera::resting_pose(const artillery::State& state) const {
    const World& world = state.world;
    if (state.phase == Phase::shopping) {
        const glm::vec2 middle((world.bounds().min + world.bounds().max) / 2.0f);
        return {{middle, world.terrain().highest()}, {now_.view.yaw + 1, -20}, 190};
    }
    Pose pose{state.tank().pivot() + up * (distance_ * 0.14f), {state.tank().aim.yaw + orbit_.x, orbit_.y}, distance_};
    glm::vec3 subject = state.tank().pivot();
    if (state.phase >= Phase::round_over) {
        const artillery::Tank* star = &state.tank();
        for (const int winner : state.winners) {
            if (state.players[winner].tank.alive()) star = &state.players[winner].tank;
        }
        subject = star->pivot();
        pose = {subject + up, {now_.view.yaw + 3, -14}, 24};
        // The standings cover the right of the screen.
        pose.focus -= glm::vec3(left_of(heading_vector(pose.view.yaw)) * 5.0f, 0);
    } else if (state.phase == Phase::flying || state.phase == Phase::settling) {
        // A shell that has left the world leaves nothing to see, so the view goes back to its tank.
        Bounds space = impacts_;
        space.add(space_of_shells(state));
        if (!space.empty()) {
            const float width = std::max(space.size().x, space.size().y);
            pose = {space.centre() + up * (2 + width * 0.16f), {now_.view.yaw + 0.8f, -24}, 34 + width * 1.15f};
            subject = space.centre() + up * 2.0f;
        }
    }
    // It rises, and draws a little nearer, until it sees its subject.
    for (int step = 0; step < 14; ++step) {
        const float share = static_cast<float>(step) / 13;
        const Pose raised{glm::mix(pose.focus, subject, share * share),
                          {pose.view.yaw, glm::mix(pose.view.pitch, -85.0f, share)},
                          pose.distance * (1 - 0.2f * share)};
        if (is_clear(world, subject, raised.focus - direction_of(raised.view) * raised.distance)) return raised;
    }
    // Under a roof, it comes in below it.
    const Segment boom{subject, subject - direction_of({pose.view.yaw, -8}) * pose.distance};
    const auto wall = world.cast(boom);
    const bool is_buried = wall && wall->t * pose.distance < 4;
    return is_buried ? pose : Pose{subject, {pose.view.yaw, -8}, pose.distance * (wall ? wall->t * 0.85f : 1)};
}

void BattleCamera::place(const World& world) {
    glm::vec3 position = now_.focus - direction_of(now_.view) * now_.distance;
    // It may look past a wall for a moment, but not from inside one.
    if (!world.in_sight(position, position + up * 0.01f)) {
        const Segment boom{now_.focus, position};
        if (const auto wall = world.cast(boom); wall && wall->surface != Surface::barrier && wall->t > 0)
            position = boom.at(wall->t * 0.9f);
    }
    position.z =
        std::max({position.z, world.terrain().height_at(position) + 2.5f, world.water().value_or(-1e9f) + 1.5f});
    shown_before_ = shown_;
    shown_ = {.position = position, .yaw = now_.view.yaw, .pitch = now_.view.pitch, .field_of_view = 52, .near = 1};
}

void BattleCamera::tick(const artillery::State& state, const std::vector<artillery::Event>& events) {
    for (const artillery::Event& event : events) note(state, event);
    const bool cuts = std::exchange(cuts_, false);
    if (follows_shell(state)) {
        follow_shells(state);
    } else {
        const Pose goal = resting_pose(state);
        const float way = glm::distance(now_.focus, goal.focus);
        const float pull = cuts ? 1 : 0.085f;
        now_.focus = glm::mix(now_.focus, goal.focus, pull);
        now_.view.yaw = wrap_degrees(now_.view.yaw + wrap_degrees(goal.view.yaw - now_.view.yaw) * pull);
        // On a long way it rises, to clear the hills and show where it is going.
        if (way > 20) now_.focus.z = std::max(now_.focus.z, state.world.terrain().height_at(now_.focus) + 4);
        const float rise = cuts ? 0 : std::min(std::max(way - 20, 0.0f), 150.0f);
        now_.view.pitch = glm::mix(now_.view.pitch, std::max(goal.view.pitch - rise * 0.2f, -85.0f), pull);
        now_.distance = glm::mix(now_.distance, goal.distance + rise * 0.9f, pull);
        if (state.phase != Phase::flying && state.phase != Phase::settling) scene_ = goal.focus;
    }
    place(state.world);
    if (cuts) shown_before_ = shown_;
}

Camera BattleCamera::at(float blend) const {
    Camera camera = shown_;
    camera.position = glm::mix(shown_before_.position, shown_.position, blend);
    camera.yaw -= wrap_degrees(shown_.yaw - shown_before_.yaw) * (1 - blend);
    camera.pitch = glm::mix(shown_before_.pitch, shown_.pitch, blend);
    return camera;
}

}  // namespace scorchcore::client
