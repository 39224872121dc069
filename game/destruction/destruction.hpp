#pragma once

// What blasts have done to a level. It is part of a mode's state, which also owns the World that it changes. Only what
// has been hit is listed. Names that end in `_at` hold a value of `Destruction::tick`.
// A new field must also be handed over in saving.cpp.

#include <deque>
#include <map>
#include <memory>
#include <vector>

#include "game/destruction/sections.hpp"
#include "game/sim/archive.hpp"
#include "game/sim/ticks.hpp"

namespace scorchcore {

/// Who is credited, as the mode numbers its players.
using Culprit = int;
inline constexpr Culprit no_culprit = -1;

struct Blast {
    glm::vec3 center{0};
    float radius = 0;
    float damage = 0;
    Culprit culprit = no_culprit;
};

struct SectionState {
    int storeys = 0;          ///< How many stand. With all of the building's, so does its roof.
    std::vector<float> wear;  ///< For each of the building's storeys, from 0 to 1, at which it gives way.
    int hit_at = -1;          ///< When it was last hit, or lost storeys; -1 for never.
};

struct DamagedBuilding {
    std::uint32_t index = 0;  ///< Among the level's buildings.
    std::vector<SectionState> sections;

    // These follow from the rest, and are not saved.
    std::shared_ptr<const std::vector<Section>> shapes;  ///< One for each of `sections`.
    Grid::Id first_solid = 0;                            ///< Each section has three: its walls, its roof and its heap.
};

enum class PropStage : std::uint8_t {
    standing,
    burning,   ///< It still stands, and is about to be wrecked or to explode.
    wrecked,   ///< Its wreck is in its place, and is solid. Without a wreck it has toppled or shattered, and is not.
    flattened  ///< It has been trampled, or has fallen, or its wreck has been destroyed. It is not solid.
};

struct DamagedProp {
    float wear = 0;  ///< It breaks at 1.
    PropStage stage = PropStage::standing;
    int broke_at = -1;     ///< When it stopped standing; -1 for never.
    int changed_at = -1;   ///< When its stage last changed.
    glm::vec2 away{1, 0};  ///< The way that it was pushed, in which it topples.
    float drop = 0;        ///< Metres that it is below its place in the level.
    float fall_speed = 0;  ///< Above 0 while it falls.
    Culprit culprit = no_culprit;
};

/// Storeys of a section, or a bay of a bridge, on their way down. They stopped being solid when it began.
struct Collapse {
    static constexpr int duration = 3 * ticks_per_second;
    /// Ticks after its start at which it hurts what is under it.
    static constexpr int impact_delay = 50;

    bool is_bridge = false;
    std::uint32_t object = 0;  ///< An index among the level's buildings or streets.
    std::uint32_t part = 0;    ///< The section, or the BridgeBlock::bay.
    Span heights;              ///< Of what falls. `low` is the top of the stump, or else the ground or the underside.
    glm::vec2 lean{1, 0};      ///< A unit vector towards the side that gave way.
    int began_at = 0;
    Culprit culprit = no_culprit;
};

/// A blast that has yet to reach an object. A tick does only so much, so a great blast spreads over several.
struct PendingHit {
    Surface surface = Surface::building;  ///< `building`, `bridge` or `prop`.
    std::uint32_t object = 0;
    std::uint32_t part = 0;  ///< The section to go on from, or the bay.
    Blast blast;
};

/// While so many wait, a blast does nothing to the level.
inline constexpr std::size_t most_pending_hits = 250'000;

struct Destruction {
    std::shared_ptr<const Breakables> breakables;
    int tick = 0;
    std::vector<DamagedBuilding> buildings;      ///< In the order in which they were first hit.
    std::map<std::uint32_t, DamagedProp> props;  ///< By their index among the level's.
    /// The wear of bridges, by street and bay. A bay whose wear is 1 has fallen.
    std::map<std::pair<std::uint32_t, std::uint32_t>, float> bays;
    std::vector<Collapse> collapses;  ///< Those that began less than Collapse::duration ago, the oldest first.
    std::deque<PendingHit> pending;

    // These follow from the rest, and are not saved.
    std::map<std::uint32_t, std::size_t> building_entries;  ///< From a level's index to one into `buildings`.
    std::vector<std::uint32_t> active_props;                ///< Those that burn or fall, by rising index.
    /// Each space that was solid in the whole level and is no longer. It only grows, so what follows the world, such as
    /// a Navigation, need only remember how much of it has been seen.
    std::vector<Solid> removed;
    int edition = 0;  ///< Rises whenever restore() makes `removed` anew.

    /// Null for one that has not been hit.
    const DamagedBuilding* find_building(std::uint32_t index) const {
        const auto entry = building_entries.find(index);
        return entry == building_entries.end() ? nullptr : &buildings[entry->second];
    }
};

/// What a collapse does to the bodies in and beside it.
struct Crush {
    Prism volume;      ///< From below the ground to the top of what fell.
    float margin = 0;  ///< Metres beyond its walls at which it does no more harm.
    float height = 0;  ///< Metres of masonry that come down.
    Culprit culprit = no_culprit;

    Box reach() const;
    /// The metres of masonry that fall on a body.
    float load_on(const Cylinder& body) const;
};

/// What a mode must do to its own bodies, after the level has changed.
struct Aftermath {
    std::vector<Crush> crushes;
    std::vector<Blast> blasts;  ///< Of props that exploded. They have already been set off against the level.
    std::vector<Box> changed;   ///< Where a body may have lost its floor, or now be inside a heap or a wreck.
};

/// `world` must be a copy of the whole one, and is the one that every later call is given.
Destruction start_destruction(std::shared_ptr<const Breakables> breakables, World& world);

enum class Shielding : std::uint8_t { none, by_walls };
/// Sets off a blast against the level; the next advance() starts to work it off. Walls may shield props from it.
void set_off(Destruction& destruction, const World& world, const Blast& blast, Shielding shielding);
/// Has the next advance() bring down all of a `building`, a `prop` or a `bridge`, unless it never breaks.
void demolish(Destruction& destruction, Surface kind, std::uint32_t index);
/// Plays one tick.
Aftermath advance(Destruction& destruction, World& world);
/// Works off every pending hit now, however long that takes.
Aftermath finish_hits(Destruction& destruction, World& world);
/// Breaks the props that a body touches, if they are weak for its size.
Aftermath trample(Destruction& destruction, World& world, const Cylinder& body, glm::vec2 direction, Culprit culprit);
/// Lets the props in an area fall, if the ground has been dug from under them.
Aftermath undermine(Destruction& destruction, World& world, const Box& area, Culprit culprit);
/// Whether nothing more will happen without another blast.
bool is_settled(const Destruction& destruction);

/// The load that a blast puts on what is at its center. A wide one strikes more of a wall, and so does more.
float load_of(const Blast& blast);
/// The further load that would open a way through what a segment has hit; nothing if that never breaks.
std::optional<float> load_to_break(const Destruction& destruction, const World& world, const Hit& hit);

/// The solid mound that a section leaves when all of it has fallen. It has no faces for a section with no area.
std::vector<Face> heap_of(const Section& section, const Terrain& whole_terrain);

/// How much of each is left, from 0 to 1. One that is only scarred has lost a little.
float standing_share(const Breakables& breakables, const DamagedBuilding& building);
float standing_share(const DamagedProp& prop);
/// The same for a `building`, a `prop` or a `bridge` of the level, whether or not it has been hit.
float standing_share(const Destruction& destruction, Surface kind, std::uint32_t index);
/// The share of all the buildings' volume that stands.
float town_standing(const Destruction& destruction);
/// [{id, standing}] for the buildings and props that are not whole.
Json damaged_json(const Destruction& destruction);

/// Hands every saved field to the archive. Culprits run from `first` to `last`. After loading, call restore().
void transfer(Archive& archive, Destruction& destruction, const Breakables& breakables, Culprit first, Culprit last);
/// Works out all that is not saved, and brings `world`, a copy of the whole one, to that state.
void restore(Destruction& destruction, std::shared_ptr<const Breakables> breakables, World& world);

}  // namespace scorchcore
