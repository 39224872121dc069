#pragma once

#include "game/destruction/destruction.hpp"

// The parts of the rules of destruction. Only they include this.
namespace scorchcore {

/// What every part reads and changes.
struct Site {
    const Breakables& breakables;
    Destruction& destruction;
    World& world;
    Aftermath aftermath{};
    /// Roughly what has been done so far, in the time that it takes to weigh a blast against one section.
    int work = 0;
};

/// The work after which a tick leaves the other hits to the next.
inline constexpr int work_a_tick = 200;
/// Most of it is in the routes that have to follow.
inline constexpr int work_of_a_collapse = 40;

inline Box grown(const Box& box, float margin) {
    return {box.min - margin, box.max + margin};
}

/// The load of a blast at some distance from it.
inline float load_at(const Blast& blast, float distance) {
    return distance < blast.radius ? load_of(blast) * (1 - distance / blast.radius) : 0;
}

// heap.cpp
/// Anticlockwise.
std::vector<glm::vec2> convex_hull(std::vector<glm::vec2> points);

// buildings.cpp
/// The building's entry. One that has none is cut into sections first.
DamagedBuilding& split_building(Site& site, std::uint32_t index);
/// Gives an entry its shapes and its solids, as its state says.
void build_sections(Site& site, DamagedBuilding& building);
/// False where the work ran out at `most_work`. The hit's `part` is then the section to go on from.
bool hit_building(Site& site, PendingHit& hit, int most_work);
/// Leaves a section with fewer storeys.
void bring_down(Site& site, DamagedBuilding& building, std::uint32_t section, int storeys, glm::vec2 lean,
                Culprit culprit);
float load_to_break_section(const Destruction& destruction, const World& world, const Hit& hit);

// support.cpp
/// Brings down the sections of raised buildings, in and beside an area, that nothing holds up any longer.
void drop_unsupported(Site& site, const Box& area, glm::vec2 lean, Culprit culprit);

// bridges.cpp
void hit_bay(Site& site, const PendingHit& hit);
/// Takes a bay's solids out of the world, and returns the box round them.
Box remove_bay(Site& site, std::uint32_t street, std::uint32_t bay);
/// What the bay took up, as seen from above.
Prism plan_of_bay(const Breakables& breakables, std::uint32_t street, std::uint32_t bay);
float load_to_break_bay(const Destruction& destruction, const Solid& solid);

// props.cpp
void hit_prop(Site& site, const PendingHit& hit);
/// Gives a prop the solids that its state calls for.
void place_prop(Site& site, std::uint32_t index, const DamagedProp& prop);
/// Lets those in an area fall that have nothing under them.
void drop_props(Site& site, const Box& area, Culprit culprit);
void advance_props(Site& site);
bool is_active(const DamagedProp& prop);
float load_to_break_prop(const Destruction& destruction, std::uint32_t index);

}  // namespace scorchcore
