#pragma once

// The places where a mission names something. Renaming, copying, merging and checking all go through these.

#include <functional>
#include <map>
#include <set>
#include <string>

#include "formats/level.hpp"

namespace scorchcore {

/// What a reference must name. The first three are all objects' ids, or squads.
enum class Referent : std::uint8_t {
    zone,
    actor,  ///< A spawn or a squad.
    thing,  ///< An actor, a building, a prop or a bridge.
    objective,
    trigger,
    counter,
};

inline bool is_object(Referent referent) {
    return referent <= Referent::thing;
}

using ReferenceVisitor = std::function<void(Referent, std::string&)>;
using ConstReferenceVisitor = std::function<void(Referent, const std::string&)>;

void for_each_reference(Orders& orders, const ReferenceVisitor& visit);
void for_each_reference(Condition& condition, const ReferenceVisitor& visit);
void for_each_reference(Deed& deed, const ReferenceVisitor& visit);
void for_each_reference(Objective& objective, const ReferenceVisitor& visit);
void for_each_reference(Trigger& trigger, const ReferenceVisitor& visit);
void for_each_reference(Mission& mission, const ReferenceVisitor& visit);
/// Those of its mission and of its spawns' orders.
void for_each_reference(Level& level, const ReferenceVisitor& visit);

template <typename Part>
void for_each_reference(const Part& part, const ConstReferenceVisitor& visit) {
    for_each_reference(const_cast<Part&>(part), ReferenceVisitor(visit));
}

/// From old names to new ones.
struct Renaming {
    std::map<std::string, std::string> objects;  ///< Ids and squads.
    std::map<std::string, std::string> objectives;
    std::map<std::string, std::string> triggers;
    std::map<std::string, std::string> counters;

    std::map<std::string, std::string>& of(Referent referent);
    bool empty() const { return objects.empty() && objectives.empty() && triggers.empty() && counters.empty(); }
    /// Changes one reference.
    void operator()(Referent referent, std::string& name) const;
};

/// Renames the mission's objectives and triggers, and all that it names.
void rename(Mission& mission, const Renaming& renaming);
/// The same, and the level's objects and squads themselves.
void rename(Level& level, const Renaming& renaming);

/// "gate" if that is free, and else "gate-2", "gate-3" and so on. It is then taken.
std::string claim_id(std::set<std::string>& taken, const std::string& wanted);

/// As play and `state` know one that has no id.
std::string id_of(const Objective& objective, std::size_t index);
std::string id_of(const Trigger& trigger, std::size_t index);

}  // namespace scorchcore
