#include "editor/merge/mission_merge.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "game/mission/references.hpp"

namespace scorchcore {
namespace {

using Name = std::pair<Referent, std::string>;

Name name_of(Referent referent, const std::string& name) {
    return {is_object(referent) ? Referent::thing : referent, name};
}

std::set<Name> references_in(const Level& level) {
    std::set<Name> names;
    for_each_reference(level, [&](Referent referent, const std::string& name) {
        if (referent != Referent::counter) names.insert(name_of(referent, name));
    });
    return names;
}

std::set<Name> names_held_by(const Level& level) {
    std::set<Name> names;
    for_each_list(level, [&](const auto& objects) {
        for (const auto& object : objects) names.emplace(Referent::thing, object.info.id);
    });
    for (const Spawn& spawn : level.spawns) names.emplace(Referent::thing, spawn.squad);
    for (const Objective& objective : level.mission.objectives) names.emplace(Referent::objective, objective.id);
    for (const Trigger& trigger : level.mission.triggers) names.emplace(Referent::trigger, trigger.id);
    return names;
}

/// All of it but its own name and those that it refers to.
LevelObject nameless(LevelObject object) {
    info_of(object).id.clear();
    if (auto* spawn = std::get_if<Spawn>(&object)) spawn->squad = spawn->orders.name = "";
    return object;
}

template <typename Part>
Part nameless(Part part) {
    part.id.clear();
    for_each_reference(part, ReferenceVisitor([](Referent /*unused*/, std::string& name) { name.clear(); }));
    return part;
}

class RenamingFinder {
public:
    RenamingFinder(const Level& base, const Level& side, const std::set<Name>& referred)
        : before_(names_held_by(base)), after_(names_held_by(side)) {
        const auto object_id = [](const LevelObject& object) { return info_of(object).id; };
        std::vector<LevelObject> old_objects = objects_of(base);
        std::erase_if(old_objects, [&](const LevelObject& object) {
            return !referred.contains({Referent::thing, object_id(object)});
        });
        match(old_objects, objects_of(side), Referent::thing, object_id);
        match(base.mission.objectives, side.mission.objectives, Referent::objective,
              [](const Objective& part) { return part.id; });
        match(base.mission.triggers, side.mission.triggers, Referent::trigger,
              [](const Trigger& part) { return part.id; });
        std::map<std::string, std::string> squads;
        for (const Spawn& spawn : side.spawns) squads[spawn.info.id] = spawn.squad;
        for (const Spawn& spawn : base.spawns) {
            if (!spawn.info.id.empty() && is_gone(Referent::thing, spawn.squad) &&
                is_new(Referent::thing, squads[spawn.info.id]))
                found.objects.emplace(spawn.squad, squads[spawn.info.id]);
        }
        follow_references(base.mission.objectives, side.mission.objectives);
        follow_references(base.mission.triggers, side.mission.triggers);
    }

    Renaming found;

private:
    bool is_gone(Referent referent, const std::string& name) const {
        return !name.empty() && !after_.contains(name_of(referent, name));
    }
    bool is_new(Referent referent, const std::string& name) const {
        return !name.empty() && !before_.contains(name_of(referent, name)) && after_.contains(name_of(referent, name));
    }

    /// One that is gone, and a new one that is just like it.
    template <typename Part, typename IdOf>
    void match(const std::vector<Part>& old_parts, std::vector<Part> fresh, Referent referent, IdOf id) {
        constexpr std::size_t most_compared = 2000;
        std::erase_if(fresh, [&](const Part& part) { return !is_new(referent, id(part)); });
        fresh.resize(std::min(fresh.size(), most_compared));
        std::vector<Part> bare;
        bare.reserve(fresh.size());
        for (const Part& part : fresh) bare.push_back(nameless(part));
        for (const Part& part : old_parts) {
            const auto same = is_gone(referent, id(part)) ? std::ranges::find(bare, nameless(part)) : bare.end();
            if (same == bare.end()) continue;
            const auto twin = fresh.begin() + (same - bare.begin());
            found.of(referent).emplace(id(part), id(*twin));
            fresh.erase(twin);
            bare.erase(same);
        }
    }

    /// One that was changed too is known by a reference that has gone from its old name to a new one.
    template <typename Part>
    void follow_references(const std::vector<Part>& old_parts, const std::vector<Part>& new_parts) {
        const auto references = [](const Part& part) {
            std::vector<Name> names;
            for_each_reference(part,
                               [&](Referent referent, const std::string& name) { names.emplace_back(referent, name); });
            return names;
        };
        std::map<std::string, const Part*> by_id;
        for (const Part& part : new_parts) by_id.emplace(part.id, &part);
        for (const Part& part : old_parts) {
            if (part.id.empty() || !by_id.contains(part.id)) continue;
            const std::vector<Name> before = references(part);
            const std::vector<Name> after = references(*by_id.at(part.id));
            for (std::size_t index = 0; index < before.size() && before.size() == after.size(); ++index) {
                const auto& [referent, name] = before[index];
                if (referent == after[index].first && before_.contains(name_of(referent, name)) &&
                    is_gone(referent, name) && is_new(referent, after[index].second))
                    found.of(referent).emplace(name, after[index].second);
            }
        }
    }

    std::set<Name> before_;
    std::set<Name> after_;
};

template <typename Part, typename IsIt>
void copy_missing(const std::vector<Part>& from, std::vector<Part>& to, IsIt is_it) {
    std::ranges::copy_if(from, std::back_inserter(to), is_it);
}

void restore(const Level& side, const Name& name, Level& merged) {
    const auto has_id = [&](const auto& part) { return part.id == name.second; };
    if (name.first == Referent::objective)
        return copy_missing(side.mission.objectives, merged.mission.objectives, has_id);
    if (name.first == Referent::trigger) return copy_missing(side.mission.triggers, merged.mission.triggers, has_id);
    for_each_list(side, [&](const auto& objects) {
        for (const auto& object : objects) {
            if (has_id(object.info)) add_object(merged, object);
        }
    });
    for (const Spawn& spawn : side.spawns) {
        if (spawn.squad != name.second) continue;
        const auto kept =
            std::ranges::find(merged.spawns, spawn.info.id, [](const Spawn& other) { return other.info.id; });
        if (kept == merged.spawns.end() || spawn.info.id.empty()) {
            merged.spawns.push_back(spawn);
        } else {
            kept->squad = spawn.squad;
        }
    }
}

}  // namespace

void share_renamings(MergeSides& sides) {
    if (!sides.base) return;
    std::set<Name> referred = references_in(sides.ours);
    referred.merge(references_in(sides.theirs));
    referred.merge(references_in(*sides.base));
    if (referred.empty() && sides.base->mission == Mission()) return;
    for (const auto& [side, other] : {std::pair(&sides.ours, &sides.theirs), std::pair(&sides.theirs, &sides.ours)}) {
        Renaming renaming = RenamingFinder(*sides.base, *side, referred).found;
        const std::set<Name> taken = names_held_by(*other);
        for (const Referent referent : {Referent::thing, Referent::objective, Referent::trigger}) {
            std::erase_if(renaming.of(referent), [&](const auto& change) {
                return taken.contains({referent, change.first}) && taken.contains({referent, change.second});
            });
        }
        // Where both have renamed one thing, the second turn finds their name for it, which then wins.
        rename(*sides.base, renaming);
        rename(*other, renaming);
    }
}

void restore_named(const MergeSides& sides, MergedLevel& merged) {
    constexpr int most_passes = 8;
    const std::set<Name> ours = references_in(sides.ours);
    const std::set<Name> theirs = references_in(sides.theirs);
    for (int pass = 0; pass < most_passes && !(ours.empty() && theirs.empty()); ++pass) {
        const std::set<Name> held = names_held_by(merged.level);
        const std::size_t notices_before = merged.notices.size();
        for (const Name& name : references_in(merged.level)) {
            // If both name it, the side that removed it left its own mission broken, and `check` says so.
            if (held.contains(name) || ours.contains(name) == theirs.contains(name)) continue;
            const Level& side = ours.contains(name) ? sides.ours : sides.theirs;
            if (!names_held_by(side).contains(name)) continue;
            restore(side, name, merged.level);
            merged.notices.push_back(fmt::format("{} is kept: one side removed it, but the other's mission names it",
                                                 json_line(name.second)));
        }
        if (merged.notices.size() == notices_before) return;
    }
}

}  // namespace scorchcore
