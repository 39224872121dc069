#pragma once

// A mission as stages that follow each other, which is how templates and generated missions are written.

#include "formats/level.hpp"

namespace scorchcore {

Deed saying(std::string words);

/// Its id gets a number if another trigger has it.
void add_trigger(Mission& mission, Trigger trigger);

/// Adds the objective, and a trigger that does the deeds, shows it and sets a checkpoint once the last objective that
/// is needed to win is done. The first stage shows from the start, and its deeds happen after `opening_seconds`.
void add_stage(Mission& mission, Objective objective, const std::string& trigger_id, std::vector<Deed> deeds,
               double opening_seconds);

/// Adds the trigger with which a boss at half health calls in a squad.
void add_boss_phase(Mission& mission, const std::string& boss, const std::string& guards);

}  // namespace scorchcore
