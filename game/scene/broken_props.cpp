#include "game/scene/broken_props.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "game/geometry/angles.hpp"

namespace scorchcore {
namespace {

/// Seconds after a change of stage for which a prop moves.
constexpr float settling_seconds = 1.6f;

float seconds_between(int tick, float now) {
    return std::max(now - static_cast<float>(tick), 0.0f) * tick_seconds;
}

/// Degrees: slowly at first, and with a bounce at the end.
float toppled_angle(float seconds) {
    constexpr float lying = 84;
    constexpr float falling_seconds = 1;
    if (seconds < falling_seconds) return lying * (0.25f + 0.75f * seconds) * seconds;
    const float bounced = std::min((seconds - falling_seconds) / 0.4f, 1.0f);
    return lying - 24 * bounced * (1 - bounced);
}

/// A blast throws it into the air, and it lands a little askew.
glm::mat4 thrown(glm::vec3 side, float seconds) {
    constexpr float flight_seconds = 0.8f;
    const float flown = std::min(seconds / flight_seconds, 1.0f);
    const float lift = 4 * flown * (1 - flown);
    return rotated(glm::translate(glm::mat4(1), world_up * (1.7f * lift)), 22 * lift + 3 * flown, side);
}

/// Squashes it to a share of its height, and pushes its top over.
glm::mat4 crumpled(glm::vec2 away, float height, float seconds) {
    const float share = std::min(seconds / 0.15f, 1.0f);
    glm::mat4 matrix(1);
    matrix[2] = glm::mix(matrix[2], glm::vec4(away * 0.22f, height, 0), share);
    return matrix;
}

}  // namespace

bool BrokenProp::is_at_rest(float now) const {
    return state.stage != PropStage::burning && state.fall_speed == 0 &&
           (state.changed_at < 0 || seconds_between(state.changed_at, now) > settling_seconds);
}

Box BrokenProp::reach() const {
    const Box bounds = model->bounds().transformed(placement);
    const glm::vec3 margin(bounds.size().z + 1, bounds.size().z + 1, 2);
    return {bounds.min - margin - world_up * state.drop, bounds.max + margin};
}

void BrokenProp::add_to(std::vector<DrawItem>& items, float now) const {
    const bool has_burnt = breaks == Breaks::burns || breaks == Breaks::explodes;
    const float since_change = seconds_between(state.changed_at, now);
    const glm::vec2 away = unit_or(state.away, {1, 0});
    const glm::vec3 side(left_of(away), 0);
    const ModelView* shown = model;
    glm::mat4 change(1);
    float charred = 0;
    if (state.stage == PropStage::burning) {
        charred = std::min(since_change / 2, 0.7f);
    } else if (state.stage == PropStage::standing) {
        // It has only fallen.
    } else if (wreck) {
        shown = wreck;
        change = state.stage == PropStage::flattened ? crumpled(away, 0.3f, since_change) : thrown(side, since_change);
    } else if (breaks == Breaks::topples) {
        change = rotated(change, toppled_angle(seconds_between(state.broke_at, now)), side);
        // A crown gives way as it meets the ground.
        change = crumpled({}, 0.6f, std::max(seconds_between(state.broke_at, now) - 0.85f, 0.0f)) * change;
        charred = 0.25f;
    } else if (has_burnt && state.stage == PropStage::wrecked) {
        change = thrown(side, since_change) * crumpled(away, breaks == Breaks::burns ? 0.75f : 0.45f, since_change);
        charred = 1;
    } else {
        const float height = model->bounds().transformed(placement).size().z;
        change = crumpled(away, std::min(0.6f / std::max(height, 0.1f), 0.3f), since_change);
        charred = has_burnt ? 0.8f : 0.5f;
    }
    const glm::vec3 foot = placement[3];
    const std::size_t first = items.size();
    shown->add_to(items, glm::translate(glm::mat4(1), foot - world_up * state.drop) * change *
                             glm::translate(glm::mat4(1), -foot) * placement);
    char_items(items, first, charred);
}

void char_items(std::vector<DrawItem>& items, std::size_t first, float share) {
    constexpr glm::vec3 burnt{0.42f, 0.36f, 0.33f};
    constexpr glm::vec3 ash{0.1f, 0.085f, 0.08f};
    for (std::size_t index = first; index < items.size(); ++index) {
        Instance& instance = items[index].instance;
        instance.tint *= glm::vec4(glm::mix(glm::vec3(1), burnt, share), 1);
        instance.flash = {ash, 0.55f * share};
    }
}

}  // namespace scorchcore
