#include <algorithm>
#include <set>

#include "game/destruction/site.hpp"

namespace scorchcore {
namespace {

constexpr std::size_t longest_damage_list = 10'000'000;

class DestructionTransfer {
public:
    DestructionTransfer(Archive& archive, const Breakables& breakables, Span culprits)
        : archive_(archive), breakables_(breakables), culprits_(culprits) {}

    void all(Destruction& destruction) {
        archive_.field("tick", destruction.tick, 0, last_tick);
        std::set<std::uint32_t> listed;
        archive_.objects("buildings", destruction.buildings, 0, breakables_.buildings.size(),
                         [&](DamagedBuilding& each) {
                             building(each);
                             archive_.require(listed.insert(each.index).second, "a building is listed twice");
                         });
        entries("props", destruction.props, [&](std::uint32_t& index, DamagedProp& each) { prop(index, each); });
        entries("bays", destruction.bays, [&](std::pair<std::uint32_t, std::uint32_t>& key, float& wear) {
            object(Surface::bridge, key.first);
            part(key.second);
            archive_.field("wear", wear, 0, 1);
        });
        archive_.objects("collapses", destruction.collapses, 0, longest_damage_list,
                         [&](Collapse& each) { collapse(each); });
        archive_.objects("pending", destruction.pending, 0, most_pending_hits, [&](PendingHit& each) { hit(each); });
    }

private:
    /// A map, as a list.
    template <typename Key, typename Value, typename Members>
    void entries(const char* key, std::map<Key, Value>& map, Members members) {
        std::vector<std::pair<Key, Value>> list(map.begin(), map.end());
        archive_.objects(key, list, 0, longest_damage_list, [&](auto& entry) { members(entry.first, entry.second); });
        if (archive_.is_loading()) map = {list.begin(), list.end()};
    }

    void moment(const char* key, int& tick) { archive_.field(key, tick, -1, last_tick); }
    void part(std::uint32_t& number) { archive_.field("part", number, 0, Archive::usual_limit); }
    void culprit(Culprit& who) { archive_.field("culprit", who, culprits_.low, culprits_.high); }

    void object(Surface kind, std::uint32_t& index, bool must_break = true) {
        archive_.field("index", index, 0, Archive::usual_limit);
        const auto is_among = [&](const auto& objects) {
            return index < objects.size() && objects[index].solids.count > 0 &&
                   (!must_break || objects[index].strength > 0);
        };
        archive_.require(kind == Surface::building ? is_among(breakables_.buildings)
                         : kind == Surface::prop   ? is_among(breakables_.props)
                                                   : kind == Surface::bridge && breakables_.bridges.contains(index),
                         "it is damaged, but cannot break in this level");
    }

    void building(DamagedBuilding& building) {
        constexpr std::size_t most_parts = 10'000;
        object(Surface::building, building.index);
        archive_.objects("sections", building.sections, 0, most_parts, [&](SectionState& section) {
            archive_.list("wear", section.wear, 1, most_parts,
                          [&](float& wear) { archive_.field(nullptr, wear, 0, 1); });
            archive_.field("storeys", section.storeys, 0, static_cast<double>(section.wear.size()));
            moment("hit_at", section.hit_at);
        });
    }

    void prop(std::uint32_t& index, DamagedProp& prop) {
        // One that never breaks may still have fallen.
        object(Surface::prop, index, false);
        archive_.field("wear", prop.wear, 0, Archive::usual_limit);
        archive_.field("stage", prop.stage, 0, static_cast<double>(PropStage::flattened));
        moment("broke_at", prop.broke_at);
        moment("changed_at", prop.changed_at);
        archive_.field("away", prop.away, -2, 2);
        archive_.field("drop", prop.drop, 0, Archive::usual_limit);
        archive_.field("fall_speed", prop.fall_speed, 0, Archive::usual_limit);
        culprit(prop.culprit);
    }

    void collapse(Collapse& collapse) {
        archive_.field("is_bridge", collapse.is_bridge);
        object(collapse.is_bridge ? Surface::bridge : Surface::building, collapse.object);
        part(collapse.part);
        archive_.field("low", collapse.heights.low);
        archive_.field("high", collapse.heights.high);
        archive_.field("lean", collapse.lean, -2, 2);
        moment("began_at", collapse.began_at);
        culprit(collapse.culprit);
    }

    void hit(PendingHit& hit) {
        archive_.field("surface", hit.surface, 0, static_cast<double>(Surface::bridge));
        object(hit.surface, hit.object);
        part(hit.part);
        archive_.field("center", hit.blast.center);
        archive_.field("radius", hit.blast.radius, 0, Archive::usual_limit);
        archive_.field("damage", hit.blast.damage, 0, Archive::no_limit);
        culprit(hit.blast.culprit);
    }

    Archive& archive_;
    const Breakables& breakables_;
    Span culprits_;
};

}  // namespace

void transfer(Archive& archive, Destruction& destruction, const Breakables& breakables, Culprit first, Culprit last) {
    DestructionTransfer(archive, breakables, {static_cast<float>(first), static_cast<float>(last)}).all(destruction);
}

void restore(Destruction& destruction, std::shared_ptr<const Breakables> breakables, World& world) {
    // Room for the sections of some hundreds of buildings, so that no tick has to move a large level's solids.
    constexpr std::size_t spare_solids = 8192;
    world.reserve_solids(spare_solids + world.solids().size() / 4);
    destruction.breakables = std::move(breakables);
    destruction.building_entries.clear();
    destruction.active_props.clear();
    destruction.removed.clear();
    ++destruction.edition;
    Site site{*destruction.breakables, destruction, world};
    for (DamagedBuilding& building : destruction.buildings) {
        destruction.building_entries.emplace(building.index, destruction.building_entries.size());
        build_sections(site, building);
    }
    // A model may have lost its boxes since.
    const auto is_gone = [&](std::uint32_t prop) { return site.breakables.props[prop].solids.count == 0; };
    std::erase_if(destruction.props, [&](const auto& entry) { return is_gone(entry.first); });
    std::erase_if(destruction.pending,
                  [&](const PendingHit& hit) { return hit.surface == Surface::prop && is_gone(hit.object); });
    for (const auto& [index, prop] : destruction.props) {
        place_prop(site, index, prop);
        if (is_active(prop)) destruction.active_props.push_back(index);
    }
    for (const auto& [bay, wear] : destruction.bays) {
        if (wear >= 1) remove_bay(site, bay.first, bay.second);
    }
    std::erase_if(destruction.collapses, [&](const Collapse& collapse) {
        const DamagedBuilding* building = destruction.find_building(collapse.object);
        return !collapse.is_bridge && (!building || collapse.part >= building->sections.size());
    });
}

}  // namespace scorchcore
