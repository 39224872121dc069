#include "game/scene/damage_view.hpp"

#include <algorithm>

#include "game/meshing/bridge_mesh.hpp"
#include "game/meshing/ruin_mesh.hpp"

namespace scorchcore {
namespace {

/// Ticks into a collapse at which its litter is laid.
constexpr int litter_delay = 95;
/// Metres by which litter and ragged edges reach beyond a section.
constexpr float litter_reach = 10;
/// The remoteness from which litter is left out. It has many triangles for its size.
constexpr float litter_range = 0.55f;
/// A moment by which everything has come to rest, in ticks after the last.
constexpr float long_after = 1e4f;

Box with_litter(const Box& box) {
    return {box.min - litter_reach, box.max + litter_reach};
}

bool has_same_look(const DamagedProp& a, const DamagedProp& b) {
    return a.stage == b.stage && a.drop == b.drop && a.fall_speed == b.fall_speed;
}

}  // namespace

std::vector<Box> DamageView::follow(const Moment& moment) {
    const Destruction& destruction = moment.destruction;
    now_ = static_cast<float>(destruction.tick) - 1 + moment.blend.value_or(long_after);
    for (const DamagedBuilding& damage : destruction.buildings) follow_building(moment, damage);
    follow_bridges(moment);
    follow_props(moment);
    if (moment.blend) follow_collapses(moment);
    tick_ = destruction.tick;
    return std::exchange(changed_, {});
}

bool DamageView::is_still_falling(const Moment& moment, bool is_bridge, std::uint32_t object, std::size_t part) const {
    return std::ranges::any_of(moment.destruction.collapses, [&](const Collapse& collapse) {
        return collapse.is_bridge == is_bridge && collapse.object == object && collapse.part == part &&
               now_ < static_cast<float>(collapse.began_at + litter_delay);
    });
}

void DamageView::follow_building(const Moment& moment, const DamagedBuilding& damage) {
    const auto [entry, is_new] = ruins_.try_emplace(damage.index);
    const Building& building = moment.level.buildings[damage.index];
    if (is_new && moment.take_over(building)) {
        entry->second = RuinView{make_ruin(building, breakables_->buildings[damage.index], damage,
                                           assets_.style(building.style), assets_.ruin_layers(), moment.terrain),
                                 std::vector<SectionMeshes>(damage.sections.size())};
    }
    if (!entry->second) return;
    RuinView& view = *entry->second;
    const auto was_hit = [&](const SectionState& state) { return state.hit_at >= tick_; };
    if (!is_new && !view.awaits_litter && std::ranges::none_of(damage.sections, was_hit)) return;

    std::vector<bool> stale(damage.sections.size(), is_new);
    Box reshaped;
    for (std::size_t section = 0; section < stale.size(); ++section) {
        const SectionState& state = damage.sections[section];
        SectionState& shown = view.ruin.states[section];
        if (state.storeys != (is_new ? view.ruin.building.storeys : shown.storeys)) {
            reshaped.add(with_litter((*damage.shapes)[section].bounds));
            view.sections[section].litter = {};
            view.sections[section].is_littered = false;
        } else if (state.wear == shown.wear) {
            continue;
        }
        shown = state;
        for (const std::size_t other : view.ruin.near[section]) stale[other] = true;
    }
    if (!reshaped.empty()) changed_.push_back(reshaped);
    remesh(moment, damage.index, view, stale);
}

void DamageView::remesh(const Moment& moment, std::uint32_t index, RuinView& view, const std::vector<bool>& stale) {
    const Terrain& whole_terrain = breakables_->whole->terrain();
    bool has_changed = false;
    Box littered;
    view.awaits_litter = false;
    for (std::size_t section = 0; section < stale.size(); ++section) {
        SectionMeshes& meshes = view.sections[section];
        if (stale[section]) meshes.standing = section_mesh(view.ruin, section, whole_terrain);
        has_changed |= stale[section];
        if (meshes.is_littered) continue;
        if (is_still_falling(moment, false, index, section)) {
            view.awaits_litter = true;
            continue;
        }
        meshes.litter = litter_mesh(view.ruin, section, whole_terrain, moment.ground);
        meshes.is_littered = true;
        littered.add(meshes.litter.bounds());
    }
    if (!littered.empty()) changed_.push_back(littered);
    if (!has_changed && littered.empty()) return;
    MeshData all;
    for (const SectionMeshes& meshes : view.sections) append(all, meshes.standing);
    view.standing_indices = static_cast<std::uint32_t>(all.indices.size());
    for (const SectionMeshes& meshes : view.sections) append(all, meshes.litter);
    view.mesh.upload(all);
}

void DamageView::dig(const Box& space) {
    for (auto& [index, view] : ruins_) {
        if (!view || !overlaps(view->mesh.bounds(), space)) continue;
        view->awaits_litter = true;
        for (SectionMeshes& meshes : view->sections) meshes.is_littered &= !overlaps(meshes.litter.bounds(), space);
    }
    for (auto& [index, view] : bridges_) {
        if (view && overlaps(view->mesh.bounds(), space)) view->littered.clear();
    }
}

void DamageView::follow_bridges(const Moment& moment) {
    std::set<std::uint32_t> stale;
    for (const auto& [key, wear] : moment.destruction.bays) {
        if (wear < 1) continue;
        const auto [street, bay] = key;
        const auto [entry, is_new] = bridges_.try_emplace(street);
        if (is_new && moment.take_over(moment.level.streets[street])) {
            std::vector<const Street*> streets;
            streets.reserve(moment.level.streets.size());
            for (const Street& other : moment.level.streets) streets.push_back(&other);
            StreetCover cover(streets);
            entry->second = BridgeView{bridge_shape(moment.level.streets[street], moment.terrain, cover)};
        }
        if (!entry->second) continue;
        BridgeView& view = *entry->second;
        const bool has_fallen = view.fallen.insert(bay).second;
        const bool has_landed = !is_still_falling(moment, true, street, bay) && view.littered.insert(bay).second;
        if (!has_fallen && !has_landed) continue;
        stale.insert(street);
        Box space;
        for (const BridgeBlock& block : view.shape.blocks) {
            if (block.bay != bay) continue;
            for (const glm::vec3 corner : block.top) {
                space.add(corner);
                space.add(glm::vec3(glm::vec2(corner), moment.ground.height_at(corner)));
            }
        }
        if (!space.empty()) changed_.push_back(with_litter(space));
    }
    for (const std::uint32_t street : stale) {
        std::optional<BridgeView>& view = bridges_.at(street);
        if (!view) continue;
        MeshData mesh;
        add_bridge(mesh, moment.level.streets[street], view->shape, assets_.ground_layers(),
                   [&](std::uint32_t bay) { return !view->fallen.contains(bay); });
        for (const std::uint32_t bay : view->littered)
            add_bay_litter(mesh, view->shape, bay, assets_.ground_layers(), moment.ground);
        view->mesh.upload(mesh);
    }
}

void DamageView::follow_props(const Moment& moment) {
    for (const auto& [index, state] : moment.destruction.props) {
        if (has_same_look(state, DamagedProp())) continue;
        const auto [entry, is_new] = props_.try_emplace(index);
        const Prop& prop = moment.level.props[index];
        if (is_new && moment.take_over(prop)) {
            const BreakableProp& breakable = breakables_->props[index];
            const ModelView* wreck =
                breakable.wreck_model.empty() ? nullptr : assets_.find_model(breakable.wreck_model);
            const BrokenProp whole{&assets_.scenery_model(prop.model, moment.level.sky), wreck,
                                   prop_matrix(prop, moment.terrain), breakable.breaks};
            entry->second = PropView{whole, true, whole.reach()};
        }
        if (!entry->second) continue;
        PropView& view = *entry->second;
        if (view.is_at_rest && has_same_look(state, view.prop.state)) continue;
        view.prop.state = state;
        view.reach.add(view.prop.reach());
        // Only what is at rest is in the scenery's shadows.
        const bool was_at_rest = std::exchange(view.is_at_rest, view.prop.is_at_rest(now_));
        if (was_at_rest || view.is_at_rest) changed_.push_back(view.reach);
    }
}

void DamageView::follow_collapses(const Moment& moment) {
    const auto seconds_into = [&](const Collapse& collapse) {
        return std::max(now_ - static_cast<float>(collapse.began_at), 0.0f) * tick_seconds;
    };
    std::erase_if(falls_, [&](const FallView& view) { return seconds_into(view.collapse) >= fall_seconds; });
    for (const Collapse& collapse : moment.destruction.collapses) {
        const auto is_this = [&](const FallView& view) {
            const Collapse& other = view.collapse;
            return other.is_bridge == collapse.is_bridge && other.object == collapse.object &&
                   other.part == collapse.part && other.heights.low == collapse.heights.low;
        };
        if (collapse.began_at < tick_ || falls_.size() >= most_falls || std::ranges::any_of(falls_, is_this)) continue;
        if (collapse.is_bridge) {
            if (const std::optional<BridgeView>& bridge = bridges_[collapse.object]) {
                falls_.push_back({collapse, bay_fall(moment.level.streets[collapse.object], bridge->shape, collapse,
                                                     assets_.ground_layers(), moment.ground)});
            }
        } else if (const std::optional<RuinView>& view = ruins_[collapse.object]) {
            const Grain grain = falls_.size() < most_fine_falls     ? Grain::fine
                                : falls_.size() < most_coarse_falls ? Grain::coarse
                                                                    : Grain::single;
            falls_.push_back({collapse, section_fall(view->ruin, collapse, grain)});
        }
    }
    for (FallView& view : falls_) view.mesh.upload(fall_mesh(view.fall, seconds_into(view.collapse)));
}

void DamageView::collect(const Frustum& frustum, const std::function<float(const Box&)>& remoteness,
                         std::vector<DrawItem>& items) const {
    const Material* city = &assets_.city_material();
    const auto add = [&](const Mesh& mesh, std::uint32_t count) {
        if (count > 0 && frustum.may_see(mesh.bounds())) items.push_back({&mesh, city, 0, count, mesh.bounds()});
    };
    for (const auto& [index, view] : ruins_) {
        if (view)
            add(view->mesh,
                remoteness(view->mesh.bounds()) < litter_range ? view->mesh.index_count() : view->standing_indices);
    }
    for (const auto& [index, view] : bridges_) {
        if (view) add(view->mesh, view->mesh.index_count());
    }
    for (const auto& [index, view] : props_) {
        if (view && view->is_at_rest && frustum.may_see(view->reach) && remoteness(view->reach) < 1)
            view->prop.add_to(items, now_);
    }
}

void DamageView::mark_ground(const Box& space, GroundMarks& marks) const {
    for (const auto& [index, view] : ruins_) {
        if (!view || !overlaps(view->mesh.bounds(), space)) continue;
        const Ruin& ruin = view->ruin;
        const BuildingSpan& span = ruin.building.span;
        for (std::size_t section = 0; section < ruin.states.size(); ++section) {
            const int storeys = ruin.states[section].storeys;
            if (storeys == 0) continue;
            for (const Prism::Wall& wall : (*ruin.shapes)[section].walls.walls)
                marks.walls.push_back({wall.from, wall.to, std::max(span.bottom - span.ground, 0.0f),
                                       ruin.building.floor_of(storeys) - span.ground});
        }
    }
}

void DamageView::add_moving(std::vector<DrawItem>& items) const {
    for (const FallView& view : falls_) {
        if (view.mesh.index_count() > 0)
            items.push_back({&view.mesh, &assets_.city_material(), 0, view.mesh.index_count(), view.mesh.bounds()});
    }
    for (const auto& [index, view] : props_) {
        if (view && !view->is_at_rest) view->prop.add_to(items, now_);
    }
}

}  // namespace scorchcore
