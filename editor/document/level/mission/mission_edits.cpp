#include "editor/document/level/mission/mission_edits.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace scorchcore {

void change_mission(LevelDocument& document, const std::function<void(Mission&)>& change) {
    LevelSettings settings = document.settings();
    change(settings.mission);
    document.set_settings(std::move(settings));
}

std::set<std::string> object_names(const LevelDocument& document) {
    std::set<std::string> names;
    for (const SharedObject& object : document.objects()) {
        if (!object) continue;
        names.insert(info_of(*object).id);
        if (const auto* spawn = std::get_if<Spawn>(object.get()); spawn && !spawn->squad.empty())
            names.insert(spawn->squad);
    }
    return names;
}

std::set<std::string> names_in(const Mission& mission, Referent referent) {
    std::set<std::string> names;
    for (std::size_t index = 0; referent == Referent::objective && index < mission.objectives.size(); ++index)
        names.insert(id_of(mission.objectives[index], index));
    for (std::size_t index = 0; referent == Referent::trigger && index < mission.triggers.size(); ++index)
        names.insert(id_of(mission.triggers[index], index));
    for_each_reference(mission, [&](Referent each, const std::string& name) {
        if (referent == Referent::counter && each == referent) names.insert(name);
    });
    return names;
}

void rename(LevelDocument& document, const Renaming& renaming) {
    change_mission(document, [&](Mission& mission) { rename(mission, renaming); });
    const auto is_concerned = [&](const LevelObject& object) {
        return std::holds_alternative<Spawn>(object) || renaming.objects.contains(info_of(object).id);
    };
    for (const ObjectKey key : document.keys_where(is_concerned)) {
        LevelObject object = document.object(key);
        renaming(Referent::thing, info_of(object).id);
        if (auto* spawn = std::get_if<Spawn>(&object)) {
            renaming(Referent::actor, spawn->squad);
            for_each_reference(spawn->orders, std::cref(renaming));
        }
        document.replace(key, std::move(object));
    }
}

std::string fault_of_id(const LevelDocument& document, Referent referent, const std::string& id) {
    constexpr std::size_t longest_id = 64;
    if (id.empty()) return "It needs an id.";
    if (id.size() > longest_id) return fmt::format("An id has at most {} letters.", longest_id);
    const std::set<std::string> taken =
        is_object(referent) ? object_names(document) : names_in(document.settings().mission, referent);
    return taken.contains(id) ? fmt::format("\"{}\" is taken.", id) : "";
}

void set_squad(LevelDocument& document, const Selection& keys, const std::string& squad) {
    const std::set<std::string> before = object_names(document);
    std::set<std::string> left;
    for (const ObjectKey key : keys) {
        if (!document.find<Spawn>(key)) continue;
        Spawn spawn = *document.find<Spawn>(key);
        left.insert(std::exchange(spawn.squad, squad));
        document.replace(key, std::move(spawn));
    }
    const std::set<std::string> after = object_names(document);
    Renaming renaming;
    for (const std::string& old : left) {
        if (!squad.empty() && !before.contains(squad) && !old.empty() && !after.contains(old))
            renaming.objects[old] = squad;
    }
    if (!renaming.empty()) rename(document, renaming);
}

}  // namespace scorchcore
