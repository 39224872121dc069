#include "editor/document/checks.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/document/shape_edits.hpp"
#include "editor/document/transform.hpp"
#include "formats/file.hpp"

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

Finding no_height(const CheckContext& context, ObjectKey key) {
    const auto* building = context.document.find<Building>(key);
    if (!building || building->height > building->base) return std::nullopt;
    return Problem{Severity::error,
                   fmt::format("the height, {} m, is not above the base, {} m", building->height, building->base),
                   "Make it 3 m tall", changing<Building>(key, [](Building& flat) { flat.height = flat.base + 3; })};
}

Finding look_fault(const AssetFaults::Fault& fault, const char* kind, const std::string& name, const char* fix_label,
                   Fix fix) {
    if (!fault.error.empty()) {
        return Problem{Severity::warning, fmt::format("the {} \"{}\" cannot be used: {}", kind, name, fault.error),
                       fix_label, std::move(fix)};
    }
    if (fault.missing_textures.empty()) return std::nullopt;
    return Problem{
        Severity::warning,
        fmt::format("the texture \"{}\" of the {} \"{}\" is missing", fault.missing_textures.front(), kind, name),
        fix_label, std::move(fix)};
}

Finding bad_style(const CheckContext& context, ObjectKey key) {
    const auto* building = context.document.find<Building>(key);
    if (!building) return std::nullopt;
    const AssetFaults::Fault& fault = context.assets.look("styles", building->style);
    if (fault.error.empty() && fault.missing_textures.empty()) return std::nullopt;
    return look_fault(fault, "style", building->style, "Use concrete",
                      changing<Building>(key, [](Building& plain) { plain.style = Building().style; }));
}

/// The one model that the level can reach under the same file name.
std::optional<std::string> moved_model(const AssetPaths& paths, const std::string& name) {
    std::vector<std::string> models = paths.list("models", ".smf");
    const auto file_name = [](const std::string& path) {
        return lower_case(path.substr(path.find_last_of("/\\") + 1));
    };
    std::erase_if(models,
                  [&](const std::string& other) { return other == name || file_name(other) != file_name(name); });
    return models.size() == 1 ? std::optional(models.front()) : std::nullopt;
}

Finding bad_model(const CheckContext& context, ObjectKey key) {
    const auto* prop = context.document.find<Prop>(key);
    if (!prop) return std::nullopt;
    const AssetFaults::Fault& fault = context.assets.model(prop->model);
    if (fault.error.empty() && fault.missing_textures.empty()) return std::nullopt;
    if (fault.error.empty()) return look_fault(fault, "model", prop->model, "Remove the prop", removing(key));
    return Problem{
        Severity::error, fmt::format("the model \"{}\" is missing or broken: {}", prop->model, fault.error),
        "Relink or remove", [key, paths = context.assets.paths()](LevelDocument& document) {
            const auto found = moved_model(paths, document.find<Prop>(key)->model);
            (found ? changing<Prop>(key, [&](Prop& lost) { lost.model = *found; }) : removing(key))(document);
        }};
}

Finding unknown_kind(const CheckContext& context, ObjectKey key) {
    const auto* spawn = context.document.find<Spawn>(key);
    if (!spawn || context.kinds.find(spawn->kind)) return std::nullopt;
    const std::string instead = context.kinds.find(lower_case(spawn->kind)) ? lower_case(spawn->kind) : "turret";
    return Problem{Severity::error, fmt::format("the spawn's kind \"{}\" is unknown", spawn->kind),
                   "Make it a " + instead, changing<Spawn>(key, [instead](Spawn& odd) { odd.kind = instead; })};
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
    context.buildings.query(Aabb{flat, flat}, [&](ObjectKey other) {
        const Building& building = *context.document.find<Building>(other);
        if (!contains(building.footprint, building.holes, spawn->position)) return;
        const BuildingSpan span = building_span(building, terrain);
        highest_roof = std::max(highest_roof, span.top);
        const bool inside = foot.z + standing_tolerance >= span.bottom && foot.z + standing_tolerance < span.top;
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
            if (terrain.sample(column, row) < document.water().value_or(-1e9) + 0.5) continue;
            if (!nearest || glm::distance(point, from) < glm::distance(*nearest, from)) nearest = point;
        }
    }
    return nearest;
}

Finding under_water(const CheckContext& context, ObjectKey key) {
    const auto* spawn = context.document.find<Spawn>(key);
    const auto water = context.document.water();
    if (!spawn || !water || absolute_position(spawn->position, context.document.terrain()).z >= *water - 1e-3)
        return std::nullopt;
    return Problem{Severity::warning, fmt::format("the {} spawn is under water", spawn->kind), "Move it ashore",
                   [key](LevelDocument& document) {
                       Spawn moved = *document.find<Spawn>(key);
                       const auto shore = nearest_dry_ground(document, moved.position);
                       const double depth = *document.water() - document.terrain().height_at(moved.position);
                       moved.position = to_millimetres(shore ? glm::dvec3(*shore, 0)
                                                             : glm::dvec3(glm::dvec2(moved.position), depth));
                       document.replace(key, moved);
                   }};
}

Finding no_player(const CheckContext& context) {
    if (context.players > 0) return std::nullopt;
    return Problem{Severity::warning, "the level has no player spawn", "Add one", [](LevelDocument& document) {
                       const glm::dvec2 middle =
                           (document.settings().bounds.min + document.settings().bounds.max) / 2.0;
                       document.select({document.add(Spawn{.position = {to_millimetres(middle), 0}})});
                   }};
}

Finding bad_rules(const CheckContext& context) {
    return context.kinds.error.empty() ? Finding() : Problem{Severity::error, context.kinds.error};
}

Finding bad_sky(const CheckContext& context) {
    const std::string& name = context.document.settings().sky.preset;
    return look_fault(context.assets.look("skies", name), "sky", name, "Use a clear sky", [](LevelDocument& document) {
        LevelSettings settings = document.settings();
        settings.sky.preset = SkySettings().preset;
        document.set_settings(settings);
    });
}

Finding bad_palette(const CheckContext& context) {
    const auto& terrain = context.document.settings().terrain;
    if (!terrain) return std::nullopt;
    return look_fault(context.assets.look("palettes", terrain->palette), "palette", terrain->palette, "Use hills",
                      [](LevelDocument& document) {
                          LevelSettings settings = document.settings();
                          settings.terrain->palette = TerrainSettings().palette;
                          document.set_settings(settings);
                      });
}

}  // namespace

std::vector<Problem> check_object(const CheckContext& context, ObjectKey key) {
    std::vector<Problem> problems;
    for (const auto check : {repeated_id, crossed_footprint, no_height, bad_style, bad_model, unknown_kind,
                             out_of_bounds, inside_building, under_water}) {
        if (Finding found = check(context, key)) problems.emplace_back(std::move(*found)).key = key;
    }
    return problems;
}

std::vector<Problem> check_level(const CheckContext& context) {
    std::vector<Problem> problems;
    for (const auto check : {bad_rules, no_player, bad_sky, bad_palette}) {
        if (Finding found = check(context)) problems.push_back(std::move(*found));
    }
    return problems;
}

}  // namespace scorchcore
