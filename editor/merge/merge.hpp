#pragma once

// Joins two designers' versions of a level: objects by id and then by field, and terrain by sample.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/level.hpp"
#include "game/content/level_object.hpp"

namespace scorchcore {

struct MergeSides {
    /// What both began from. Without it, whatever differs is a conflict, and what only one side has is kept.
    std::optional<Level> base;
    Level ours;
    Level theirs;
};

/// Something that both sides have changed, each in its own way.
struct Conflict {
    std::string list;   ///< Such as "buildings"; empty for the level's settings and its terrain.
    std::string id;     ///< Of the object in that list.
    std::string field;  ///< A dotted path; empty if one side has removed the object.
    /// Each is null where that side has no such value.
    Json base;
    Json ours;
    Json theirs;

    std::optional<LevelObject> our_object;
    std::optional<LevelObject> their_object;
    std::optional<Extent> area;  ///< The ground that it concerns.

    /// Such as `buildings "hall": height`.
    std::string place() const;
};

/// A value of a conflict, short enough for a line.
std::string conflict_value_text(const Json& value);

/// Says, for the conflict of that number, whether to take their value. It may be empty.
using TakesTheirs = std::function<bool(std::size_t)>;

struct MergedLevel {
    Level level;
    /// The same conflicts in the same order, whichever side is taken.
    std::vector<Conflict> conflicts;
    std::vector<std::string> notices;
};

/// Where there is a conflict, the level has our value unless told otherwise. Throws Error if changes that are each
/// sound make a level that is not.
MergedLevel merge_levels(MergeSides sides, const TakesTheirs& takes_theirs = {});

}  // namespace scorchcore
