#pragma once

#include "game/client/artillery/view/view.hpp"

// What a player is told to aim by: the target, its range, the start of the arc, and the last miss.
namespace scorchcore::client {

/// Keeps each player's target up to date. A person's is the opponent nearest to the barrel's bearing.
void follow_targets(const artillery::MatchConfig& config, const artillery::State& state, MatchFeedback& feedback);
/// The living opponent that comes next clockwise from the acting player's target; nothing if there is none.
std::optional<int> next_target(const MatchView& view);

/// Such as "212 m away, 8 m above".
std::string range_text(glm::vec3 tank, glm::vec3 target);
/// Such as "12 m short, 3 m left", as seen from where the shot was fired.
std::string miss_text(const artillery::Shot& shot, const artillery::Tank& target);
/// The same for a seat's last shot in this round and its present target; empty if none has landed.
std::string last_miss_text(const MatchView& view, int seat);

/// The first part of the acting tank's shot, in still air. With a sight, or for a ray, it is all of it.
std::vector<glm::vec3> aim_guide(const MatchView& view);
/// The way that a jump jet would take the acting tank.
std::vector<glm::vec3> jump_guide(const MatchView& view, const artillery::Item& jet);
/// Whether two points of a trail are not joined, as where a shell has wrapped round the level.
bool is_trail_break(glm::vec3 from, glm::vec3 to);

}  // namespace scorchcore::client
