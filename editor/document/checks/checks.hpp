#pragma once

// One function for each thing that can be wrong with a level, each with its quick fix. What would stop the game, or
// concerns the level's files, is judged by the Validator; here it only gets its fix.

#include <map>
#include <unordered_map>

#include "editor/document/level/level_document.hpp"
#include "game/content/validation/validator.hpp"
#include "game/geometry/grid.hpp"

namespace scorchcore {

struct Problem {
    Severity severity = Severity::error;
    std::string message;
    std::string fix_label;                    ///< empty if there is no quick fix
    std::function<void(LevelDocument&)> fix;  ///< to be called within a step
    std::optional<ObjectKey> key;             ///< none for a problem of the whole level
    std::string missing_model;                ///< if the user can mend it by choosing another model
    std::string place;                        ///< of an objective or a trigger, such as "triggers[2]"
    std::string id;                           ///< of the same
};

struct CheckContext {
    const LevelDocument& document;
    Validator& validator;
    /// Buildings, by key.
    const Grid& buildings;
    const std::unordered_map<std::string, std::set<ObjectKey>>& keys_by_id;
    /// How many objects use each style.
    const std::map<std::string, std::size_t>& styles;
    /// The player spawns. The first is a single player's start.
    const std::set<ObjectKey>& players;
};

/// Gives every prop that has one model another, as part of the open step.
void relink_model(LevelDocument& document, const std::string& old_name, const std::string& new_name);

std::vector<Problem> check_object(const CheckContext& context, ObjectKey key);
std::vector<Problem> check_level(const CheckContext& context);

}  // namespace scorchcore
