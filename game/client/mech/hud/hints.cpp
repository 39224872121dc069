#include "game/client/mech/hud/hints.hpp"

#include "game/client/mech/view/view.hpp"

namespace scorchcore::client {

void Hints::transfer(Archive& archive) {
    archive.field("current", current_, 0, Archive::usual_limit);
    archive.field("shown_for", shown_for_, 0, Archive::usual_limit);
    archive.field("met", met_);
}

bool Hints::is_met(HintGoal goal, const mech::State& state, mech::Actor actor,
                   const std::vector<mech::Event>& events) const {
    using enum mech::EventType;
    const auto happened = [&](mech::EventType type) {
        return std::any_of(events.begin(), events.end(),
                           [&](const mech::Event& event) { return event.type == type && event.actor == actor; });
    };
    const mech::Player& player = mech::player_at(state, actor);
    switch (goal) {
        case HintGoal::read:
            return false;
        case HintGoal::move:
            return glm::length(glm::vec2(player.velocity)) > 5;
        case HintGoal::fire:
            return player.primary_ready_at > state.tick;
        case HintGoal::kill:
            return player.score.kills > 0;
        case HintGoal::fly:
            return player.thrusting && player.velocity.z > 3;
        case HintGoal::cores:
            return happened(core_off) || happened(core_on);
        case HintGoal::select:
            return happened(weapon_selected);
        case HintGoal::lock:
            return player.locked != mech::nobody;
        case HintGoal::secondary:
            return player.ready_at[player.secondary] > state.tick;
        case HintGoal::dash:
            return happened(dashed);
    }
    return false;
}

void Hints::tick(const mech::State& state, mech::Actor player, const std::vector<mech::Event>& events) {
    constexpr float least_seconds = 3.5f;
    if (current_ >= hints_.size()) return;
    met_ = met_ || is_met(hints_[current_].until, state, player, events);
    const float seconds = to_seconds(++shown_for_);
    if (seconds >= hints_[current_].seconds || (met_ && seconds >= least_seconds)) {
        ++current_;
        shown_for_ = 0;
        met_ = false;
    }
}

std::string Hints::text(const Frame& frame) const {
    if (current_ >= hints_.size() || !frame.settings.hints) return {};
    std::string text = hints_[current_].text;
    const ActionSet& set = mech_actions();
    for (std::size_t action = 0; action < set.actions.size(); ++action) {
        const std::string mark = "{" + set.actions[action].name + "}";
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
            text.replace(at, mark.size(), "[" + binding_label(frame.settings, set, action, frame.gamepad) + "]");
        }
    }
    return text;
}

}  // namespace scorchcore::client
