#include "game/engine/input_timeline.hpp"

#include <algorithm>

#include <SDL_events.h>

namespace scorchcore {

void InputTimeline::bind(Bindings bindings) {
    bindings_ = std::move(bindings);
    actions_.resize(bindings_.size());
    release_controls();
}

void InputTimeline::feed(const SDL_Event& event, double time) {
    if (event.type == SDL_MOUSEMOTION) entries_.push_back({time, {}, {event.motion.xrel, event.motion.yrel}});
    for (const ControlChange change : control_changes(event)) entries_.push_back({time, change});
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        for (const auto& [control, value] : controls_) {
            if (control.on_gamepad()) entries_.push_back({time, ControlChange{control, 0}});
        }
    }
}

void InputTimeline::force(std::size_t action, bool down) {
    if (down && !actions_[action].forced) ++actions_[action].presses;
    actions_[action].forced = down;
}

void InputTimeline::release_controls() {
    // Presses still count, and so do the mouse's movements, which the view has shown already.
    for (const Entry& entry : entries_) {
        if (entry.change) apply(*entry.change);
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.change.has_value(); });
    controls_.clear();
}

float InputTimeline::value_of(std::size_t action) const {
    float value = actions_[action].forced ? 1 : 0;
    for (const Control control : bindings_[action]) {
        if (const auto found = controls_.find(control); found != controls_.end())
            value = std::max(value, found->second);
    }
    return value;
}

void InputTimeline::apply(ControlChange change) {
    float& value = controls_[change.control];
    if (value < 0.5f && change.value >= 0.5f) {
        for (std::size_t action = 0; action < bindings_.size(); ++action) {
            const auto& controls = bindings_[action];
            if (std::find(controls.begin(), controls.end(), change.control) != controls.end())
                ++actions_[action].presses;
        }
    }
    value = change.value;
}

TickInput InputTimeline::take(double time) {
    TickInput input;
    for (; !entries_.empty() && entries_.front().time <= time; entries_.pop_front()) {
        if (const Entry& entry = entries_.front(); entry.change) {
            apply(*entry.change);
        } else {
            input.mouse.push_back(entry.mouse);
        }
    }
    for (std::size_t action = 0; action < actions_.size(); ++action) {
        const bool pressed = actions_[action].presses > 0;
        const float value = value_of(action);
        input.actions.push_back({pressed && value < 0.5f ? 1 : value, pressed});
        if (pressed) --actions_[action].presses;
    }
    return input;
}

std::vector<glm::ivec2> InputTimeline::pending_mouse() const {
    std::vector<glm::ivec2> movements;
    for (const Entry& entry : entries_) {
        if (!entry.change) movements.push_back(entry.mouse);
    }
    return movements;
}

}  // namespace scorchcore
