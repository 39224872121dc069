#include "game/client/artillery/view/camera.hpp"

#include "game/client/effects/damage_feedback.hpp"
#include "game/geometry/shapes.hpp"

namespace scorchcore::client {
namespace {

using artillery::EventType;
using artillery::Phase;

// Lengths are in metres and angles in degrees. A "pull" is the share of the way to a goal that is covered in a tick.

constexpr float field_of_view = 52;
constexpr float steepest_pitch = -85;
constexpr Span orbit_pitches{-68, 17};

/// How it stands by the acting tank: off to the right, from where an arc does not look like a line.
namespace shoulder {
constexpr float distance = 34;
constexpr float pitch = -17;
constexpr float yaw = 14;
constexpr float sidestep_per_distance = 0.21f;
constexpr float clearance = 5;  ///< To the right of the tank, which must show too.
constexpr Span zooms{0.35f, 12};
}  // namespace shoulder

/// How it frames a tank and its target, or the whole map.
namespace survey {
constexpr float half_height = 0.4877f;  ///< Of the view, at a distance of 1.
constexpr float half_width = 0.72f;     ///< The same across, less the HUD's corners.
constexpr float margin = 30;
constexpr float usual_range = 150;  ///< Where there is no target.
constexpr Span side_pitches{-50, -12};
constexpr float side_lift_per_range = 0.07f;
constexpr float top_pitch = -89;
constexpr float top_room = 1.35f;  ///< For the HUD above the target.
constexpr float target_yaw = 28;
constexpr float target_pitch = -30;
constexpr float target_distance = 70;
constexpr float volley_pitch = -36;
constexpr Span zooms{0.2f, 3};
constexpr Span map_zooms{0.03f, 1.5f};
}  // namespace survey

/// How it chases a shell.
namespace chase {
constexpr float swing_ticks = 24;        ///< In which it swings in behind the shell.
constexpr float least_level_speed = 10;  ///< A slower shell counts as this fast, so that its slope does not flip.
constexpr float climb_share = 0.36f;     ///< How much of a rising shell's slope it follows.
constexpr float dive_share = 0.62f;      ///< The same for a falling shell.
constexpr float look_down = 17;          ///< Below that slope, to keep the land in view.
constexpr float look_down_speed = 20;    ///< The level speed from which it looks down fully.
constexpr float distance = 22;
constexpr float distance_per_dive = 0.5f;    ///< For each degree that the shell falls at.
constexpr float distance_per_spread = 0.9f;  ///< For each metre between the pieces of a split shell.
constexpr float first_yaw_gap = 45;          ///< From the barrel's yaw, at most, as the shell leaves it.
constexpr float first_pitch_gap = 20;        ///< From the pitch that it is making for, at most.
constexpr float fastest_turn = 3;            ///< In a tick.
constexpr float turn_per_speed = 4;
constexpr float distance_pull = 0.06f;
}  // namespace chase

/// A view that circles its subject. `spin` is how far ahead of the present yaw its goal stays.
struct Circling {
    float spin;
    float pitch;
    float distance;
};
constexpr Circling over_shop{1, -20, 190};
constexpr Circling round_winner{3, -14, 24};
constexpr Circling round_impact{0.8f, -24, 34};
constexpr Circling round_collapse{0.8f, -21, 22};
constexpr float collapse_distance_per_size = 1;
constexpr float collapse_foot_lift = 4;        ///< Clear of a heap.
constexpr float collapse_focus_share = 0.38f;  ///< Of the way up what falls, since all of it ends at the bottom.
constexpr float impact_distance_per_width = 1.15f;
constexpr float impact_lift = 2;
constexpr float impact_lift_per_width = 0.16f;
constexpr float winner_offset = 5;  ///< To the side, since the standings cover the right of the screen.
constexpr float lift_per_distance =
    0.14f;  ///< It looks this far above the acting tank, which then sits low in the view.

/// How it keeps out of the way of walls and hills.
namespace avoid {
constexpr int rising_steps = 13;
constexpr float closing_share = 0.2f;  ///< Of its distance, given up on the way to the steepest pitch.
constexpr float margin_below = 2;      ///< The subject must show from this far below the eye too.
constexpr float indoor_pitch = -8;
constexpr float shortest_boom = 4;
constexpr float indoor_boom_share = 0.85f;  ///< Of the way to the wall behind it, under a roof.
constexpr float boom_share = 0.9f;          ///< The same when it would be inside a wall.
constexpr float above_ground = 2.5f;
constexpr float above_water = 1.5f;
}  // namespace avoid

/// How it moves from one subject to the next.
namespace travel {
constexpr float pull = 0.085f;
constexpr float long_way = 20;
constexpr float above_ground = 4;
constexpr float most_rise = 150;
constexpr float pitch_per_rise = 0.2f;
constexpr float distance_per_rise = 0.9f;
}  // namespace travel

bool follows_shell(const artillery::State& state, int seat) {
    return !state.shells.empty() && state.players[seat].shot_stage == artillery::ShotStage::flying;
}

Box space_of_shells(const artillery::State& state) {
    Box space;
    for (const artillery::Shell& shell : state.shells) space.add(glm::vec3(shell.position));
    return space;
}

/// Whether nothing hides `subject` from a point, or from just beside it.
bool is_clear(const World& world, glm::vec3 subject, glm::vec3 eye) {
    return world.in_sight(subject, eye - world_up * avoid::margin_below) && world.in_sight(subject, eye);
}

/// What must show of a collapse, seen along `yaw`: its foot on the near side, unless something still stands there.
glm::vec3 foot_of_collapses(const World& world, const Box& space, float yaw) {
    const glm::vec3 middle(glm::vec2(space.center()), space.min.z + collapse_foot_lift);
    for (const glm::vec3 point : {middle - glm::vec3(heading_vector(yaw), 0) * space.size() * 0.4f, middle}) {
        if (world.in_sight(point, point + world_up)) return point;
    }
    return {glm::vec2(middle), space.max.z + impact_lift};
}

}  // namespace

void ArtilleryCamera::orbit(glm::vec2 degrees, float zoom) {
    orbit_ = {wrap_degrees(orbit_.x + degrees.x),
              std::clamp(orbit_.y + degrees.y, orbit_pitches.low, orbit_pitches.high)};
    const Span zooms = vantage_ == Vantage::tank  ? shoulder::zooms
                       : vantage_ == Vantage::map ? survey::map_zooms
                                                  : survey::zooms;
    zoom_ = std::clamp(zoom_ * zoom, zooms.low, zooms.high);
}

void ArtilleryCamera::set_vantage(Vantage vantage) {
    vantage_ = vantage;
    orbit_ = {0, 0};
    zoom_ = 1;
    cuts_ = true;
}

void ArtilleryCamera::note(const artillery::State& state, const artillery::Event& event) {
    if (event.type == EventType::round_began || event.type == EventType::round_ended ||
        event.type == EventType::wrapped)
        cuts_ = true;
    if (event.type == EventType::turn_began || event.type == EventType::round_began) {
        orbit_.x = 0;
        impacts_ = collapses_ = {};
    }
    if (event.type == EventType::fired) at_firing_ = now_;
    if (event.type == EventType::exploded) {
        if (impacts_.empty()) scene_ = event.position;
        const glm::vec3 reach(glm::vec2(event.amount), 0);
        impacts_.add({event.position - reach, event.position + reach});
    }
    if (event.type == EventType::tank_hit && state.phase == Phase::flying) impacts_.add(event.position);
}

void ArtilleryCamera::follow_shells(const artillery::State& state) {
    const glm::vec3 velocity = state.shells.front().velocity;
    const float level_speed = glm::length(glm::vec2(velocity));
    const float slope = yaw_of({std::max(level_speed, chase::least_level_speed), velocity.z});
    // It looks a little below the shell's course, to keep the land in view, but never so for a vertical shot.
    const float pitch = slope * (slope > 0 ? chase::climb_share : chase::dive_share) -
                        chase::look_down * std::min(level_speed / chase::look_down_speed, 1.0f);
    const Box shells = space_of_shells(state);
    const float distance = chase::distance + std::max(-slope, 0.0f) * chase::distance_per_dive +
                           glm::length(shells.size()) * chase::distance_per_spread;

    const float swung = glm::smoothstep(0.0f, chase::swing_ticks, static_cast<float>(state.phase_ticks));
    // A vertical shot has no heading of its own, so it keeps the one that it had.
    if (state.phase_ticks == 0) now_.view.yaw = turn_towards(tank_.aim.yaw, now_.view.yaw, chase::first_yaw_gap);
    now_.view.yaw = turn_towards(now_.view.yaw, yaw_of(velocity),
                                 std::min(chase::turn_per_speed * level_speed, chase::fastest_turn));
    now_.view.pitch =
        glm::mix(std::clamp(at_firing_.view.pitch, std::min(pitch, std::max(pitch - chase::first_pitch_gap, 0.0f)),
                            pitch + chase::first_pitch_gap),
                 pitch, swung);
    now_.focus = glm::mix(at_firing_.focus, shells.center(), swung);
    now_.distance = glm::mix(now_.distance, distance, chase::distance_pull);
}

ArtilleryCamera::Pose ArtilleryCamera::shoulder_pose(const artillery::State& state, glm::vec3 subject) const {
    const float distance = shoulder::distance * zoom_;
    Pose pose;
    // Between walls it comes in behind the barrel.
    for (const float share : {1.0f, 0.7f, 0.4f, 0.0f}) {
        const float yaw = tank_.aim.yaw + orbit_.x + shoulder::yaw * share;
        const glm::vec3 sidestep(left_of(heading_vector(yaw)) * (-shoulder::sidestep_per_distance * share), 0);
        pose = {subject + (world_up * lift_per_distance + sidestep) * distance,
                {yaw, shoulder::pitch + orbit_.y},
                distance};
        const glm::vec3 eye = pose.focus - direction_of(pose.view) * distance;
        const glm::vec3 right_side = subject - glm::vec3(left_of(heading_vector(yaw)) * shoulder::clearance, 0);
        if (is_clear(state.world, subject, eye) && state.world.in_sight(right_side + world_up, eye)) break;
    }
    return pose;
}

ArtilleryCamera::Pose ArtilleryCamera::survey_pose(const artillery::State& state, glm::vec3 target) const {
    const World& world = state.world;
    const glm::vec3 tank = tank_.pivot();
    const float bearing = yaw_of(target - tank) + orbit_.x;
    const float range = glm::distance(tank, target);
    const float half_span = (range / 2 + survey::margin) * zoom_;
    const glm::vec3 middle = (tank + target) / 2.0f;
    if (vantage_ == Vantage::top)
        return {middle, {bearing, survey::top_pitch}, half_span * survey::top_room / survey::half_height};
    if (vantage_ == Vantage::map) {
        const glm::vec2 half(world.bounds().size() / 2.0f);
        // Zooming in draws it towards the tank.
        const glm::vec2 center = glm::mix(glm::vec2(tank), glm::vec2(world.bounds().center()), std::min(zoom_, 1.0f));
        return {{center, world.terrain().highest()},
                {90 + orbit_.x, survey::top_pitch},
                std::max(half.y / survey::half_height, half.x / survey::half_width) * zoom_};
    }
    const bool from_side = vantage_ == Vantage::side;
    Pose pose =
        from_side ? Pose{middle + world_up * (range * survey::side_lift_per_range),
                         {bearing + 90, survey::side_pitches.high},
                         half_span / survey::half_width}
                  : Pose{target, {bearing + survey::target_yaw, survey::target_pitch}, survey::target_distance * zoom_};
    if (const artillery::Player& player = state.players[seat_]; !from_side && player.shot.velocity != glm::dvec3(0)) {
        // It takes in where the last shot fell, if that was meant for this target.
        const float miss = glm::distance(player.shot.impact, target);
        const bool counts = miss < range / 2 && player.shot_stage != artillery::ShotStage::flying;
        if (counts) pose = {glm::mix(target, player.shot.impact, 0.4f), pose.view, pose.distance + miss * zoom_};
    }
    pose.view.pitch = std::clamp(pose.view.pitch + orbit_.y, steepest_pitch, 0.0f);
    // It rises until it sees over what is in the way.
    for (; pose.view.pitch > (from_side ? survey::side_pitches.low : steepest_pitch + 4); pose.view.pitch -= 4) {
        const glm::vec3 eye = pose.focus - direction_of(pose.view) * pose.distance;
        if (is_clear(world, target + world_up * 4.0f, eye) &&
            (!from_side || is_clear(world, tank + world_up * 4.0f, eye)))
            break;
    }
    return pose;
}

ArtilleryCamera::Pose ArtilleryCamera::volley_pose(const artillery::State& state) const {
    Box space;
    for (const artillery::Player& player : state.players) {
        if (player.tank.alive() || player.shot_stage != artillery::ShotStage::none) space.add(player.tank.position);
    }
    if (space.empty()) space.add(tank_.position);
    const float half_span = glm::length(glm::vec2(space.size())) / 2 + survey::margin;
    return {space.center(), {tank_.aim.yaw + 50 + orbit_.x, survey::volley_pitch}, half_span / survey::half_width};
}

ArtilleryCamera::Pose ArtilleryCamera::resting_pose(const artillery::State& state) const {
    const World& world = state.world;
    if (state.phase == Phase::shopping) {
        const glm::vec2 middle((world.bounds().min + world.bounds().max) / 2.0f);
        return {
            {middle, world.terrain().highest()}, {now_.view.yaw + over_shop.spin, over_shop.pitch}, over_shop.distance};
    }
    glm::vec3 subject = tank_.pivot() + world_up * tank_.cover;
    Pose pose = shoulder_pose(state, subject);
    if (state.phase >= Phase::round_over) {
        const artillery::Tank* star = &tank_;
        for (const int winner : state.winners) {
            if (state.players[winner].tank.alive()) star = &state.players[winner].tank;
        }
        subject = star->pivot() + world_up * star->cover;
        pose = {subject + world_up, {now_.view.yaw + round_winner.spin, round_winner.pitch}, round_winner.distance};
        pose.focus -= glm::vec3(left_of(heading_vector(pose.view.yaw)) * winner_offset, 0);
    } else if (!collapses_.empty()) {
        Box space = collapses_;
        space.add(impacts_);
        const glm::vec3 size = space.size();
        pose = {{glm::vec2(space.center()), space.min.z + size.z * collapse_focus_share},
                {now_.view.yaw + round_collapse.spin, round_collapse.pitch},
                round_collapse.distance + std::max({size.x, size.y, size.z}) * collapse_distance_per_size};
        subject = foot_of_collapses(world, collapses_, pose.view.yaw);
    } else if (state.phase == Phase::flying || state.phase == Phase::settling) {
        // A shell that has left the world leaves nothing to see, so the view goes back to its tank.
        Box space = impacts_;
        space.add(space_of_shells(state));
        if (!space.empty()) {
            const float width = std::max(space.size().x, space.size().y);
            pose = {space.center() + world_up * (impact_lift + width * impact_lift_per_width),
                    {now_.view.yaw + round_impact.spin, round_impact.pitch},
                    round_impact.distance + width * impact_distance_per_width};
            subject = space.center() + world_up * impact_lift;
        }
    }
    // It rises, and draws a little nearer, until it sees its subject.
    for (int step = 0; step <= avoid::rising_steps; ++step) {
        const float share = static_cast<float>(step) / avoid::rising_steps;
        const Pose raised{glm::mix(pose.focus, subject, share * share),
                          {pose.view.yaw, glm::mix(pose.view.pitch, steepest_pitch, share)},
                          pose.distance * (1 - avoid::closing_share * share)};
        if (is_clear(world, subject, raised.focus - direction_of(raised.view) * raised.distance)) return raised;
    }
    // Under a roof, it comes in below it.
    const Segment boom{subject, subject - direction_of({pose.view.yaw, avoid::indoor_pitch}) * pose.distance};
    const auto wall = world.cast(boom);
    const bool is_buried = wall && wall->t * pose.distance < avoid::shortest_boom;
    return is_buried ? pose
                     : Pose{subject,
                            {pose.view.yaw, avoid::indoor_pitch},
                            pose.distance * (wall ? wall->t * avoid::indoor_boom_share : 1)};
}

void ArtilleryCamera::place(const World& world) {
    glm::vec3 position = now_.focus - direction_of(now_.view) * now_.distance;
    // It may look past a wall for a moment, but not from inside one.
    if (!world.in_sight(position, position + world_up * 0.01f)) {
        const Segment boom{now_.focus, position};
        if (const auto wall = world.cast(boom); wall && wall->surface != Surface::barrier && wall->t > 0)
            position = boom.at(wall->t * avoid::boom_share);
    }
    position.z = std::max({position.z, world.terrain().height_at(position) + avoid::above_ground,
                           world.water().at(position).value_or(-1e9f) + avoid::above_water});
    shown_before_ = shown_;
    shown_ = {.position = position,
              .yaw = now_.view.yaw,
              .pitch = now_.view.pitch,
              .field_of_view = field_of_view,
              .near = std::max(1.0f, now_.distance / 60),
              .far = std::max(Camera().far, now_.distance * 3)};
}

void ArtilleryCamera::tick(const artillery::State& state, const std::vector<artillery::Event>& events,
                           const Shooting& shooting) {
    seat_ = shooting.seat.value_or(state.turn);
    tank_ = shooting.tank.value_or(state.players[seat_].tank);
    for (const artillery::Event& event : events) note(state, event);
    if (state.destruction) {
        // One that no shot has caused keeps the player from their tank only while it lasts.
        if (state.phase == Phase::acting && state.destruction->collapses.empty()) collapses_ = {};
        for (const Collapse& collapse : state.destruction->collapses)
            collapses_.add(space_of(*state.destruction, collapse));
    }
    const bool cuts = std::exchange(cuts_, false);
    const bool in_play = state.phase != Phase::shopping && state.phase < Phase::round_over;
    const bool surveys = in_play && vantage_ != Vantage::tank;
    const bool shows_volley = shooting.is_volley && (state.phase == Phase::flying || state.phase == Phase::settling);
    if (!surveys && !shows_volley && follows_shell(state, seat_)) {
        follow_shells(state);
    } else {
        const glm::vec3 ahead = tank_.position + glm::vec3(heading_vector(tank_.aim.yaw) * survey::usual_range, 0);
        const Pose goal = surveys        ? survey_pose(state, shooting.target.value_or(ahead))
                          : shows_volley ? volley_pose(state)
                                         : resting_pose(state);
        const float way = glm::distance(now_.focus, goal.focus);
        const float pull = cuts ? 1 : travel::pull;
        now_.focus = glm::mix(now_.focus, goal.focus, pull);
        now_.view.yaw = wrap_degrees(now_.view.yaw + wrap_degrees(goal.view.yaw - now_.view.yaw) * pull);
        // On a long way it rises, to clear the hills and show where it is going.
        if (way > travel::long_way)
            now_.focus.z = std::max(now_.focus.z, state.world.terrain().height_at(now_.focus) + travel::above_ground);
        const float rise = cuts || surveys ? 0 : std::min(std::max(way - travel::long_way, 0.0f), travel::most_rise);
        now_.view.pitch = glm::mix(
            now_.view.pitch,
            std::max(goal.view.pitch - rise * travel::pitch_per_rise, std::min(goal.view.pitch, steepest_pitch)), pull);
        now_.distance = glm::mix(now_.distance, goal.distance + rise * travel::distance_per_rise, pull);
        if (state.phase != Phase::flying && state.phase != Phase::settling) scene_ = goal.focus;
    }
    place(state.world);
    if (cuts) shown_before_ = shown_;
}

Camera ArtilleryCamera::at(float blend) const {
    Camera camera = shown_;
    camera.position = glm::mix(shown_before_.position, shown_.position, blend);
    camera.yaw -= wrap_degrees(shown_.yaw - shown_before_.yaw) * (1 - blend);
    camera.pitch = glm::mix(shown_before_.pitch, shown_.pitch, blend);
    return camera;
}

}  // namespace scorchcore::client
