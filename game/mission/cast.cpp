#include "game/mission/cast.hpp"

namespace scorchcore {

Cast::Cast(const Level& level) {
    for_each_reference(level, [&](Referent referent, const std::string& name) {
        if (is_object(referent) && indices_.try_emplace(name, all.size()).second) all.push_back({name});
    });
    if (all.empty()) return;
    const auto note = [&](const auto& objects, const auto& give) {
        for (std::uint32_t index = 0; index < objects.size(); ++index) {
            const auto found = indices_.find(objects[index].info.id);
            if (found != indices_.end() && !found->first.empty()) give(all[found->second], index);
        }
    };
    note(level.buildings, [](Named& named, std::uint32_t index) { named.building = index; });
    note(level.props, [](Named& named, std::uint32_t index) { named.prop = index; });
    note(level.zones, [](Named& named, std::uint32_t index) { named.zone = index; });
    note(level.areas, [](Named& named, std::uint32_t) { named.is_ground = true; });
    note(level.streets, [&](Named& named, std::uint32_t index) {
        if (level.streets[index].bridge) named.bridge = index;
        named.is_ground = !named.bridge;
    });
    note(level.spawns, [](Named& named, std::uint32_t index) { named.spawns.push_back(index); });
    for (std::uint32_t index = 0; index < level.spawns.size(); ++index) {
        const Spawn& spawn = level.spawns[index];
        const auto found =
            spawn.squad.empty() || spawn.squad == spawn.info.id ? indices_.end() : indices_.find(spawn.squad);
        if (found != indices_.end()) all[found->second].spawns.push_back(index);
    }
}

}  // namespace scorchcore
