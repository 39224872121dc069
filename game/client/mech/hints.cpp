#include "game/client/mech/hints.hpp"

#include "game/world/tuning.hpp"

namespace scorchcore::client {

Hints::Hints(const Match& match) {
    const std::vector<std::string> goals{"read", "move", "fire", "kill", "fly", "cores", "select", "lock", "secondary"};
    const Json extra = match.level.extra;
    for (const JsonReader item : JsonReader(extra, match.file)["hints"].items()) {
        Hint& hint = hints_.emplace_back();
        hint.text = item.at("text").as<std::string>();
        if (const JsonReader until = item["until"])
            hint.until = static_cast<Goal>(choose_name(until, until.as<std::string>(), goals));
        hint.seconds = hint.until == Goal::read ? 7 : 25;
        item["seconds"].read(hint.seconds, 1, 3600);
    }
}

bool Hints::is_met(Goal goal, const mech::State& state, const std::vector<mech::Event>& events) const {
    using enum mech::EventType;
    const auto happened = [&](mech::EventType type) {
        return std::any_of(events.begin(), events.end(), [&](const mech::Event& event) { return event.type == type; });
    };
    const mech::Player& player = state.player;
    switch (goal) {
        case Goal::read:
            return false;
        case Goal::move:
            return glm::length(glm::vec2(player.velocity)) > 5;
        case Goal::fire:
            return player.primary_ready_at > state.tick;
        case Goal::kill:
            return state.score.kills > 0;
        case Goal::fly:
            return player.thrusting && player.velocity.z > 3;
        case Goal::cores:
            return happened(core_off) || happened(core_on);
        case Goal::select:
            return happened(weapon_selected);
        case Goal::lock:
            return player.locked != mech::nobody;
        case Goal::secondary:
            return player.ready_at[player.secondary] > state.tick;
    }
    return false;
}

void Hints::tick(const mech::State& state, const std::vector<mech::Event>& events) {
    constexpr float least_seconds = 3.5f;
    if (current_ == hints_.size()) return;
    met_ = met_ || is_met(hints_[current_].until, state, events);
    const float seconds = to_seconds(++shown_for_);
    if (seconds >= hints_[current_].seconds || (met_ && seconds >= least_seconds)) {
        ++current_;
        shown_for_ = 0;
        met_ = false;
    }
}

std::string Hints::text(const Frame& frame) const {
    if (current_ == hints_.size() || !frame.settings.hints) return {};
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
