#include "editor/document/checks/checks.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/document/level/edits/shape_edits.hpp"
#include "editor/document/level/transform.hpp"
#include "editor/outlines/outlines.hpp"
#include "formats/file.hpp"
#include "game/world/building_solids.hpp"

namespace scorchcore {
namespace {

using Finding = std::optional<Problem>;
using Fix = std::function<void(LevelDocument&)>;

/// A spawn this little below a roof or the ground stands on it.
constexpr float standing_tolerance = 0.1f;

template <typename Kind>
Fix changing(ObjectKey key, std::function<void(Kind&)> change) {
    return [key, change = std::move(change)](LevelDocument& document) {
        Kind object = *document.find<Kind>(key);
        change(object);
        document.replace(key, std::move(object));
    };
}

Fix removing(ObjectKey key) {
    return [key](LevelDocument& document) { document.remove({key}); };
}

Finding repeated_id(const CheckContext& context, ObjectKey key) {
    const std::string& id = info_of(context.document.object(key)).id;
    if (*context.keys_by_id.at(id).begin() == key) return std::nullopt;
    return Problem{Severity::error, fmt::format("the id \"{}\" is repeated: an earlier object has it too", id),
                   "Give it a new id", [key](LevelDocument& document) {
                       LevelObject object = document.object(key);
                       info_of(object).id = fresh_object_id();
                       document.replace(key, std::move(object));
                   }};
}

Finding crossed_footprint(const CheckContext& context, ObjectKey key) {
    const auto* building = context.document.find<Building>(key);
    const auto fault = building ? polygon_fault(building->footprint, building->holes) : std::nullopt;
    if (!fault) return std::nullopt;
    return Problem{Severity::error, "the footprint " + *fault, "Repair it", [key](LevelDocument& document) {
                       const Building& broken = *document.find<Building>(key);
                       set_outlines(document, key, repaired(broken.footprint, broken.holes));
                   }};
}

Finding crossed_area(const CheckContext& context, ObjectKey key) {
    const auto parts = parts_of(context.document.object(key));
    const auto fault = parts.outline && !parts.height ? polygon_fault(*parts.outline, *parts.holes) : std::nullopt;
    if (!fault) return std::nullopt;
    return Problem{Severity::error, "the outline " + *fault, "Repair it", [key](LevelDocument& document) {
                       const auto broken = parts_of(document.object(key));
                       set_outlines(document, key, repaired(*broken.outline, *broken.holes));
                   }};
}

Finding idle_level(const CheckContext& context, ObjectKey key) {
    const auto* area = context.document.find<Area>(key);
    if (!area || !area->level) return std::nullopt;
    const bool dry = *area->level <= context.document.terrain().range_under(area->outline).first;
    if (area->kind == AreaKind::water && !dry) return std::nullopt;
    return Problem{Severity::warning,
                   area->kind == AreaKind::water ? "the water's level is below all of the ground there, so none shows"
                                                 : "only water has a level, so this one is ignored",
                   "Remove the level", changing<Area>(key, [](Area& odd) { odd.level.reset(); })};
}

Finding idle_rises(const CheckContext& context, ObjectKey key) {
    const auto* street = context.document.find<Street>(key);
    if (!street || street->bridge || street->rises.empty()) return std::nullopt;
    return Problem{Severity::warning, "the street has rises, but lies on the ground since it is no bridge",
                   "Make it a bridge", changing<Street>(key, [](Street& raised) { raised.bridge = true; })};
}

Finding roof_too_high(const CheckContext& context, ObjectKey key) {
    const auto* building = context.document.find<Building>(key);
    if (!building || building->roof.shape == RoofShape::flat || building->height <= building->base) return std::nullopt;
    const double tall = building->height - building->base;
    if (building->roof.height.value_or(0) <= tall + 1e-6) return std::nullopt;
    return Problem{Severity::warning,
                   fmt::format("the roof, of {:g} m, is higher than the whole building, and is cut down to {:g} m",
                               *building->roof.height, tall),
                   "Let the shape decide", changing<Building>(key, [](Building& low) { low.roof.height.reset(); })};
}

Finding no_height(const CheckContext& context, ObjectKey key) {
    const auto* building = context.document.find<Building>(key);
    if (!building || building->height > building->base) return std::nullopt;
    return Problem{Severity::error,
                   fmt::format("the height, {} m, is not above the base, {} m", building->height, building->base),
                   "Make it 3 m tall", changing<Building>(key, [](Building& flat) { flat.height = flat.base + 3; })};
}

/// The validator's first fault of a name. The fix, which takes another name, is offered only if that would help.
Finding name_problem(const LevelFaults& faults, const char* fix_label, Fix fix) {
    if (faults.empty()) return std::nullopt;
    const LevelFault& first = faults.front();
    if (!first.spoils_name) return Problem{first.severity, first.error.what()};
    return Problem{first.severity, first.error.what(), fix_label, std::move(fix)};
}

Finding bad_style(const CheckContext& context, ObjectKey key) {
    const std::string* style = parts_of(context.document.object(key)).style;
    if (!style) return std::nullopt;
    const LevelFaults& faults = context.validator.look("styles", *style);
    // A fault within the style's file is listed once, and not for each building.
    if (faults.empty() || !faults.front().spoils_name) return std::nullopt;
    return name_problem(faults, "Use concrete", [key](LevelDocument& document) {
        LevelObject plain = document.object(key);
        *parts_of(plain).style = Building().style;
        document.replace(key, std::move(plain));
    });
}

Finding bad_model(const CheckContext& context, ObjectKey key) {
    const std::string* model = parts_of(context.document.object(key)).model;
    if (!model) return std::nullopt;
    const LevelFaults& faults = context.validator.model(*model);
    if (faults.empty()) return std::nullopt;
    if (faults.front().severity == Severity::warning) return name_problem(faults, "Remove the prop", removing(key));
    Finding problem = name_problem(faults, "Remove", removing(key));
    problem->missing_model = *model;
    return problem;
}

Finding bad_kind(const CheckContext& context, ObjectKey key) {
    const auto* spawn = context.document.find<Spawn>(key);
    if (!spawn) return std::nullopt;
    return name_problem(context.validator.spawn_kind(spawn->kind), "Make it a turret",
                        changing<Spawn>(key, [](Spawn& odd) { odd.kind = "turret"; }));
}

Finding out_of_bounds(const CheckContext& context, ObjectKey key) {
    const auto* spawn = context.document.find<Spawn>(key);
    if (!spawn) return std::nullopt;
    const LevelBounds& bounds = context.document.settings().bounds;
    const Terrain& terrain = context.document.terrain();
    const glm::dvec2 place = spawn->position;
    const bool inside = place == glm::clamp(place, glm::dvec2(bounds.min), glm::dvec2(bounds.max));
    const bool too_high = absolute_position(spawn->position, terrain).z > bounds.max.z;
    if (inside && !too_high && spawn->position.z >= -standing_tolerance) return std::nullopt;
    const char* how = !inside ? "beyond the level's sides" : too_high ? "above the level's top" : "under the ground";
    return Problem{Severity::error, fmt::format("the {} spawn is out of bounds, {}", spawn->kind, how),
                   "Move it inside", [key](LevelDocument& document) {
                       LevelSettings settings = document.settings();
                       const glm::dvec3 margin = glm::min((settings.bounds.max - settings.bounds.min) / 4.0, 10.0);
                       Spawn moved = *document.find<Spawn>(key);
                       const glm::dvec2 point =
                           glm::clamp(moved.position, settings.bounds.min + margin, settings.bounds.max - margin);
                       const double room = settings.bounds.max.z - margin.z - document.terrain().height_at(point);
                       moved.position =
                           to_millimetres(glm::dvec3(point, std::max(std::min(moved.position.z, room), 0.0)));
                       document.replace(key, moved);
                       if (room < 0) settings.bounds.max.z += std::ceil(-room);
                       document.set_settings(settings);
                   }};
}

Finding inside_building(const CheckContext& context, ObjectKey key) {
    const auto* spawn = context.document.find<Spawn>(key);
    if (!spawn) return std::nullopt;
    const Terrain& terrain = context.document.terrain();
    const glm::vec3 foot = absolute_position(spawn->position, terrain);
    const Building* around = nullptr;
    float highest_roof = foot.z;
    const glm::vec3 flat(foot.x, foot.y, 0);
    context.buildings.query(Box{flat, flat}, [&](ObjectKey other) {
        const Building& building = *context.document.find<Building>(other);
        if (!contains(building.footprint, building.holes, spawn->position)) return;
        const BuildingSpan span = building_span(building, terrain);
        const float top = roof_top_at(building, span, foot);
        highest_roof = std::max(highest_roof, top);
        const bool inside = foot.z + standing_tolerance >= span.bottom && foot.z + standing_tolerance < top;
        if (inside && (!around || building.info.id < around->info.id)) around = &building;
    });
    if (!around) return std::nullopt;
    const double roof = to_millimetres(spawn->position.z + highest_roof - foot.z);
    return Problem{Severity::error,
                   fmt::format("the {} spawn is inside the building \"{}\"", spawn->kind, around->info.id),
                   "Put it on the roof", changing<Spawn>(key, [roof](Spawn& buried) { buried.position.z = roof; })};
}

std::optional<glm::dvec2> nearest_dry_ground(const LevelDocument& document, glm::vec2 from) {
    const Terrain& terrain = document.terrain();
    std::optional<glm::vec2> nearest;
    for (int row = 1; row + 1 < terrain.rows(); ++row) {
        for (int column = 1; column + 1 < terrain.columns(); ++column) {
            const glm::vec2 point = terrain.position(column, row);
            if (document.water().reaches({point, terrain.sample(column, row)}, 0.5f)) continue;
            if (!nearest || glm::distance(point, from) < glm::distance(*nearest, from)) nearest = point;
        }
    }
    return nearest;
}

Finding under_water(const CheckContext& context, ObjectKey key) {
    const auto* spawn = context.document.find<Spawn>(key);
    // A film of water on level ground is no trouble.
    const float wet_feet =
        context.document.settings().terrain && context.document.settings().terrain->water ? 1e-3f : 0.2f;
    if (!spawn ||
        !context.document.water().reaches(absolute_position(spawn->position, context.document.terrain()), -wet_feet))
        return std::nullopt;

    return Problem{Severity::warning, fmt::format("the {} spawn is under water", spawn->kind), "Move it ashore",
                   [key](LevelDocument& document) {
                       Spawn moved = *document.find<Spawn>(key);
                       const auto shore = nearest_dry_ground(document, moved.position);
                       const double depth = document.water().at(moved.position).value_or(0) -
                                            document.terrain().height_at(moved.position);
                       moved.position = to_millimetres(shore ? glm::dvec3(*shore, 0)
                                                             : glm::dvec3(glm::dvec2(moved.position), depth));
                       document.replace(key, moved);
                   }};
}

Finding second_player(const CheckContext& context, ObjectKey key) {
    if (!context.players.contains(key) || *context.players.begin() == key) return std::nullopt;
    return Problem{Severity::warning, "an earlier player spawn is the start, so one player never begins here",
                   "Start here", [key, first = *context.players.begin()](LevelDocument& document) {
                       const LevelObject chosen = document.object(key);
                       document.replace(key, document.object(first));
                       document.replace(first, chosen);
                       document.select({first});
                   }};
}

Finding no_player(const CheckContext& context) {
    if (!context.players.empty()) return std::nullopt;
    return Problem{Severity::warning, "the level has no player spawn", "Add one", [](LevelDocument& document) {
                       const glm::dvec2 middle =
                           (document.settings().bounds.min + document.settings().bounds.max) / 2.0;
                       document.select({document.add(Spawn{.position = {to_millimetres(middle), 0}})});
                   }};
}

Finding bad_sky(const CheckContext& context) {
    const std::string& name = context.document.settings().sky.preset;
    return name_problem(context.validator.look("skies", name), "Use a clear sky", [](LevelDocument& document) {
        LevelSettings settings = document.settings();
        settings.sky.preset = SkySettings().preset;
        document.set_settings(settings);
    });
}

Finding bad_palette(const CheckContext& context) {
    const auto& terrain = context.document.settings().terrain;
    if (!terrain) return std::nullopt;
    return name_problem(context.validator.look("palettes", terrain->palette), "Use hills", [](LevelDocument& document) {
        LevelSettings settings = document.settings();
        settings.terrain->palette = TerrainSettings().palette;
        document.set_settings(settings);
    });
}

}  // namespace

void relink_model(LevelDocument& document, const std::string& old_name, const std::string& new_name) {
    for (const ObjectKey key : document.keys_where([&](const LevelObject& object) {
             return parts_of(object).model && *parts_of(object).model == old_name;
         })) {
        LevelObject object = document.object(key);
        *parts_of(object).model = new_name;
        document.replace(key, std::move(object));
    }
}

std::vector<Problem> check_object(const CheckContext& context, ObjectKey key) {
    std::vector<Problem> problems;
    for (const auto check :
         {repeated_id, crossed_footprint, crossed_area, idle_level, idle_rises, roof_too_high, no_height, bad_style,
          bad_model, bad_kind, out_of_bounds, inside_building, under_water, second_player}) {
        if (Finding found = check(context, key)) problems.emplace_back(std::move(*found)).key = key;
    }
    return problems;
}

std::vector<Problem> check_level(const CheckContext& context) {
    std::vector<Problem> problems;
    const auto add = [&](const LevelFault& fault) { problems.push_back({fault.severity, fault.error.what()}); };
    std::ranges::for_each(context.validator.folder(), add);
    std::ranges::for_each(Validator::settings(context.document.settings(), {}), add);
    for (const auto& [style, users] : context.styles) {
        for (const LevelFault& fault : context.validator.look("styles", style)) {
            if (!fault.spoils_name) add(fault);
        }
    }
    for (const auto check : {no_player, bad_sky, bad_palette}) {
        if (Finding found = check(context)) problems.push_back(std::move(*found));
    }
    return problems;
}

}  // namespace scorchcore
