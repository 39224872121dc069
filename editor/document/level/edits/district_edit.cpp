#include "editor/document/level/edits/district_edit.hpp"

#include <algorithm>
#include <unordered_set>

#include "editor/generate/joining.hpp"
#include "game/content/spawn_role.hpp"
#include "game/geometry/grid.hpp"

namespace scorchcore {
namespace {

constexpr double headroom = 30;

Box flat_box(const Extent& area) {
    return {{area.min, -1}, {area.max, 1}};
}

/// The ground that existing objects take up, in pieces small enough for their extents to describe it.
class TakenGround {
public:
    TakenGround(const LevelDocument& document, const Extent& area) : area_(area), grid_(flat_box(area), 30) {
        for (const SharedObject& object : document.objects()) {
            if (const auto* street = std::get_if<Street>(object.get())) {
                for_each_piece(*street, [&](const Extent& piece) { add(piece, false); });
            } else if (object && !std::holds_alternative<Area>(*object) && !std::holds_alternative<Zone>(*object)) {
                const Extent extent = extent_of(*object);
                add({extent.min - 2.0, extent.max + 2.0}, std::holds_alternative<Building>(*object));
            }
        }
    }

    bool blocks(const Extent& extent, bool buildings_only) const {
        bool blocked = false;
        grid_.query(flat_box(extent), [&](Grid::Id id) { blocked |= !buildings_only || is_building_[id]; });
        return blocked;
    }

    template <typename Visit>
    static void for_each_piece(const Street& street, Visit visit) {
        for (std::size_t i = 1; i < street.path.size(); ++i) {
            const double pieces =
                std::clamp(std::ceil(glm::distance(street.path[i - 1], street.path[i]) / 6), 1.0, 5000.0);
            for (int piece = 0; piece <= pieces; ++piece) {
                const glm::dvec2 point = glm::mix(street.path[i - 1], street.path[i], piece / pieces);
                visit(Extent{point - street.width / 2, point + street.width / 2});
            }
        }
    }

private:
    void add(const Extent& extent, bool is_building) {
        if (!overlaps(extent, area_)) return;
        grid_.insert(static_cast<Grid::Id>(is_building_.size()), flat_box(extent));
        is_building_.push_back(is_building);
    }

    Extent area_;
    Grid grid_;
    std::vector<bool> is_building_;
};

/// The stretches of a street that run through no building.
std::vector<Street> clear_stretches(const Street& street, const TakenGround& taken) {
    std::vector<Street> stretches{{street.info, {street.path.front()}, street.width}};
    for (std::size_t i = 1; i < street.path.size(); ++i) {
        bool blocked = false;
        TakenGround::for_each_piece({{}, {street.path[i - 1], street.path[i]}, street.width},
                                    [&](const Extent& piece) { blocked |= taken.blocks(piece, true); });
        if (blocked) stretches.push_back({.width = street.width});
        stretches.back().path.push_back(street.path[i]);
    }
    std::erase_if(stretches, [](const Street& stretch) { return stretch.path.size() < 2; });
    return stretches;
}

}  // namespace

DistrictResult add_district(LevelDocument& document, DistrictRecipe recipe, const Extent& area) {
    std::unordered_set<std::string> ids;
    std::vector<const Street*> old_roads;
    for (const SharedObject& object : document.objects()) {
        const auto* road = std::get_if<Street>(object.get());
        if (road && road->kind == StreetKind::road && !road->bridge &&
            overlaps(extent_of(*object), {area.min - 30.0, area.max + 30.0}))
            old_roads.push_back(road);
        const auto* spawn = std::get_if<Spawn>(object.get());
        if (spawn && role_of(*spawn) == SpawnRole::player) recipe.player = false;
        if (object) ids.insert(info_of(*object).id);
    }
    const TakenGround taken(document, area);
    const std::size_t keys_before = document.objects().size();
    LevelSettings settings = document.settings();
    // A building's upper tiers, and what is on its roof, follow it in the list and go where it goes.
    bool support_is_gone = false;
    std::vector<LevelObject> generated = generate_district(recipe, {area, document.terrain(), document.water()});
    const bool has_buildings = std::ranges::any_of(
        generated, [](const LevelObject& object) { return std::holds_alternative<Building>(object); });
    const glm::dvec2 size = area.max - area.min;
    const bool is_wet =
        document.water().reaches(absolute_position({(area.min + area.max) / 2.0, 0}, document.terrain()), 1);
    const char* why_empty = has_buildings
                                ? "The region is built up already. Tick Clear first to replace what stands there."
                            : std::min(size.x, size.y) < 1.5 * recipe.block_size
                                ? "The region is too small for a block. Drag a larger one, or lower the block size."
                            : is_wet ? "The region is under water."
                                     : "The ground is too steep or too wet to build on, or the density is too low.";
    for (LevelObject& object : generated) {
        if (ids.contains(info_of(object).id)) info_of(object).id.clear();
        if (const auto* street = std::get_if<Street>(&object)) {
            for (const Street& piece : joined_to(*street, old_roads)) {
                for (Street& stretch : clear_stretches(piece, taken)) document.add(std::move(stretch));
            }
            continue;
        }
        const auto* building = std::get_if<Building>(&object);
        const auto* prop = std::get_if<Prop>(&object);
        const bool supported = building ? building->base > 0 : prop && prop->position.z > 0;
        const bool blocked = taken.blocks(extent_of(object), std::holds_alternative<Spawn>(object));
        if (building) support_is_gone = blocked || (supported && support_is_gone);
        if (blocked || (supported && support_is_gone)) continue;
        if (building) why_empty = "";
        if (building)
            settings.bounds.max.z =
                std::max(settings.bounds.max.z, std::ceil(building_span(*building, document.terrain()).top + headroom));
        document.add(std::move(object));
    }
    document.set_settings(settings);
    return {document.objects().size() - keys_before, why_empty};
}

}  // namespace scorchcore
