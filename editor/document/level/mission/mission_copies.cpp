// The part of a mission that goes with objects when they are copied.
#include <algorithm>

#include <fmt/core.h>

#include "editor/document/level/mission/mission_edits.hpp"
#include "editor/document/level/transform.hpp"

namespace scorchcore {
namespace {

/// The selected objects' ids, and the squads that are selected whole.
std::set<std::string> selected_names(const LevelDocument& document) {
    std::set<std::string> names;
    std::set<std::string> split;
    for (ObjectKey key = 0; key < document.objects().size(); ++key) {
        const bool is_selected = document.is_selected(key);
        if (is_selected) names.insert(info_of(document.object(key)).id);
        if (const auto* spawn = document.find<Spawn>(key); spawn && !spawn->squad.empty())
            (is_selected ? names : split).insert(spawn->squad);
    }
    for (const std::string& squad : split) names.erase(squad);
    return names;
}

/// Gathers the parts that name the selection and no other object, and then those that only serve them.
class MissionGatherer {
public:
    explicit MissionGatherer(const LevelDocument& document) : objects_(selected_names(document)) {}

    template <typename Part>
    bool gather(const std::vector<Part>& parts, Referent kind, std::vector<bool>& taken) {
        bool has_grown = false;
        taken.resize(parts.size());
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const std::string id = id_of(parts[index], index);
            if (taken[index] || !belongs(parts[index], kind == Referent::objective && shown_.contains(id))) continue;
            taken[index] = has_grown = true;
            if (kind == Referent::objective) objectives_.insert(id);
            note(parts[index]);
        }
        return has_grown;
    }

private:
    template <typename Part>
    bool belongs(const Part& part, bool is_shown) const {
        bool is_inside = true;
        bool is_tied = is_shown || shows_own(part);
        for_each_reference(part, [&](Referent referent, const std::string& name) {
            if (is_object(referent)) (objects_.contains(name) ? is_tied : is_inside) = objects_.contains(name);
        });
        return is_inside && is_tied;
    }

    static bool shows_own(const Objective& /*unused*/) { return false; }
    bool shows_own(const Trigger& trigger) const {
        return std::ranges::any_of(trigger.deeds, [&](const Deed& deed) {
            return deed.kind == DeedKind::show && objectives_.contains(deed.name);
        });
    }
    static void note(const Objective& /*unused*/) {}
    void note(const Trigger& trigger) {
        for (const Deed& deed : trigger.deeds) {
            if (deed.kind == DeedKind::show) shown_.insert(deed.name);
        }
    }

    std::set<std::string> objects_;
    std::set<std::string> objectives_;
    std::set<std::string> shown_;
};

template <typename Part>
std::vector<Part> those_taken(const std::vector<Part>& parts, const std::vector<bool>& taken) {
    std::vector<Part> kept;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (taken[index]) kept.emplace_back(parts[index]).id = id_of(parts[index], index);
    }
    return kept;
}

std::set<std::string> objects_named_in(const Mission& mission) {
    std::set<std::string> names;
    for_each_reference(mission, [&](Referent referent, const std::string& name) {
        if (is_object(referent)) names.insert(name);
    });
    return names;
}

/// Takes out what names something that the level lacks.
class LooseEnds {
public:
    LooseEnds(std::set<std::string> objects, const Mission& whole)
        : objects_(std::move(objects)),
          objectives_(names_in(whole, Referent::objective)),
          triggers_(names_in(whole, Referent::trigger)) {}

    std::set<std::string> notices;

    template <typename Part>
    bool is_loose(const Part& part) {
        bool found = false;
        for_each_reference(part, [&](Referent referent, const std::string& name) {
            if (referent == Referent::counter || (is_object(referent)               ? objects_
                                                  : referent == Referent::objective ? objectives_
                                                                                    : triggers_)
                                                     .contains(name))
                return;
            found = true;
            notices.insert(
                fmt::format("this level has no \"{}\", so what waited for it or acted on it does so no more", name));
        });
        return found;
    }

    void tie(Condition& condition) {
        for (Condition& part : condition.parts) tie(part);
        if (condition.parts.empty() && is_loose(condition)) condition = {};
    }

private:
    std::set<std::string> objects_;
    std::set<std::string> objectives_;
    std::set<std::string> triggers_;
};

Renaming rename_copies(const LevelDocument& document, std::vector<LevelObject>& copies, const Mission& mission,
                       std::set<std::string>& taken) {
    std::set<std::string> needed = objects_named_in(mission);
    const std::set<std::string> own_squads = needed;
    const auto need = [&](Referent /*unused*/, const std::string& name) { needed.insert(name); };
    for (const LevelObject& copy : copies) {
        if (const auto* spawn = std::get_if<Spawn>(&copy)) for_each_reference(spawn->orders, need);
    }
    // What was cut gets its id back, since the level may still name it.
    std::set<std::string> awaited = objects_named_in(document.settings().mission);
    for (const SharedObject& object : document.objects()) {
        if (const auto* spawn = std::get_if<Spawn>(object.get())) awaited.insert(spawn->orders.name);
    }
    Renaming renaming;
    for (LevelObject& copy : copies) {
        std::string& id = info_of(copy).id;
        const bool is_named =
            needed.contains(id) || std::holds_alternative<Zone>(copy) || (awaited.contains(id) && !taken.contains(id));
        const std::string old = std::exchange(id, is_named && !id.empty() ? claim_id(taken, id) : "");
        if (!id.empty()) renaming.objects.emplace(old, id);
        auto* spawn = std::get_if<Spawn>(&copy);
        if (!spawn || spawn->squad.empty()) continue;
        // Without triggers of its own, a copy joins the squad.
        if (own_squads.contains(spawn->squad) && !renaming.objects.contains(spawn->squad))
            renaming.objects[spawn->squad] = claim_id(taken, spawn->squad);
        renaming(Referent::actor, spawn->squad);
        taken.insert(spawn->squad);
    }
    return renaming;
}

void add_parts(Mission& whole, Mission parts, glm::dvec2 offset) {
    // After a cut, the level still has them.
    std::erase_if(parts.objectives,
                  [&](const Objective& part) { return std::ranges::count(whole.objectives, part) > 0; });
    std::erase_if(parts.triggers, [&](const Trigger& part) { return std::ranges::count(whole.triggers, part) > 0; });
    Renaming renaming;
    for (const Referent referent : {Referent::objective, Referent::trigger, Referent::counter}) {
        std::set<std::string> taken = names_in(whole, referent);
        for (const std::string& name : names_in(parts, referent)) renaming.of(referent)[name] = claim_id(taken, name);
    }
    rename(parts, renaming);
    for (Trigger& trigger : parts.triggers) {
        for (Deed& deed : trigger.deeds) {
            for (glm::dvec2& point : deed.orders.route) point = to_millimetres(point + offset);
        }
    }
    std::ranges::move(parts.objectives, std::back_inserter(whole.objectives));
    std::ranges::move(parts.triggers, std::back_inserter(whole.triggers));
}

}  // namespace

Mission mission_of_selection(const LevelDocument& document) {
    constexpr int most_passes = 8;
    const Mission& whole = document.settings().mission;
    if (whole.objectives.empty() && whole.triggers.empty()) return {};
    MissionGatherer gatherer(document);
    std::vector<bool> objectives;
    std::vector<bool> triggers;
    for (int pass = 0; pass < most_passes; ++pass) {
        const bool has_more = gatherer.gather(whole.objectives, Referent::objective, objectives);
        if (!gatherer.gather(whole.triggers, Referent::trigger, triggers) && !has_more) break;
    }
    return {"", those_taken(whole.objectives, objectives), those_taken(whole.triggers, triggers)};
}

std::set<std::string> adopt_mission(LevelDocument& document, std::vector<LevelObject>& copies, Mission mission,
                                    glm::dvec2 offset) {
    const auto may_be_named = [](const LevelObject& copy) {
        return std::holds_alternative<Zone>(copy) || std::holds_alternative<Spawn>(copy);
    };
    Mission whole = document.settings().mission;
    if (whole == Mission() && mission == Mission() && std::ranges::none_of(copies, may_be_named)) {
        for (LevelObject& copy : copies) info_of(copy).id.clear();
        return {};
    }
    std::set<std::string> taken = object_names(document);
    const Renaming renaming = rename_copies(document, copies, mission, taken);
    for_each_reference(mission, std::cref(renaming));
    const std::size_t objectives_before = whole.objectives.size();
    const std::size_t triggers_before = whole.triggers.size();
    add_parts(whole, std::move(mission), offset);

    LooseEnds ends(std::move(taken), whole);
    for (Objective& objective : std::span(whole.objectives).subspan(objectives_before)) {
        if (objective.done) ends.tie(*objective.done);
        if (objective.failed && ends.is_loose(*objective.failed)) objective.failed.reset();
    }
    for (Trigger& trigger : std::span(whole.triggers).subspan(triggers_before)) {
        ends.tie(trigger.when);
        std::erase_if(trigger.deeds, [&](const Deed& deed) { return ends.is_loose(deed); });
    }
    for (LevelObject& copy : copies) {
        auto* spawn = std::get_if<Spawn>(&copy);
        if (spawn) for_each_reference(spawn->orders, std::cref(renaming));
        if (spawn && ends.is_loose(spawn->orders)) spawn->orders = {};
    }
    change_mission(document, [&](Mission& own) { own = std::move(whole); });
    return ends.notices;
}

}  // namespace scorchcore
