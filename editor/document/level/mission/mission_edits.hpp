#pragma once

#include <set>
#include <string>

#include "editor/document/level/level_document.hpp"
#include "game/mission/references.hpp"

// Edits that keep a mission's references whole. Each is part of the caller's step.
namespace scorchcore {

void change_mission(LevelDocument& document, const std::function<void(Mission&)>& change);
/// Every id and squad.
std::set<std::string> object_names(const LevelDocument& document);
/// The ids of the objectives or of the triggers, or the counters that are named.
std::set<std::string> names_in(const Mission& mission, Referent referent);
/// Changes the names, and all that refers to them.
void rename(LevelDocument& document, const Renaming& renaming);
/// Why something cannot take that id; empty if it can.
std::string fault_of_id(const LevelDocument& document, Referent referent, const std::string& id);
/// Puts the spawns in that squad. A squad that moves whole into a new name takes its references along.
void set_squad(LevelDocument& document, const Selection& keys, const std::string& squad);

/// The objectives and triggers that concern nothing but the selection.
Mission mission_of_selection(const LevelDocument& document);
/// Gives copies, which are about to be added, names that are free, and adds their part of a mission. What that names
/// beyond them stays if the level has it, and else is taken out, with a notice.
std::set<std::string> adopt_mission(LevelDocument& document, std::vector<LevelObject>& copies, Mission mission,
                                    glm::dvec2 offset);

}  // namespace scorchcore
