#pragma once

#include <array>

#include "editor/document/level/level_document.hpp"
#include "editor/document/level/spawn_kinds.hpp"

namespace scorchcore {

enum class MissionTemplate : std::uint8_t { go, ambush, defence, escort, waves, boss };

struct MissionTemplateInfo {
    const char* name;
    const char* help;
};
/// In the order of MissionTemplate.
inline constexpr std::array<MissionTemplateInfo, 6> mission_templates{{
    {"Go to", "Reach the selected zone or place, or cross the selected bridge"},
    {"Ambush", "The selected enemies, or new ones, drop in when the player enters the selected zone, or comes near"},
    {"Defence", "The selected enemies, or new ones, attack the selected building, prop or ally"},
    {"Escort", "The selected spawns, or a new truck, must get to the selected zone"},
    {"Waves", "The selected enemies, or new ones round the selection, come three times"},
    {"Boss", "The selected enemy, or a new one beside the selection, is a boss that calls for help at half health"},
}};

/// Makes the selection the mission's next stage, which begins when its last objective is done, as part of the open
/// step. It adds whatever zone or spawns the selection lacks. Throws Error, saying what to select.
void apply_template(LevelDocument& document, const SpawnKinds& kinds, MissionTemplate which);

}  // namespace scorchcore
