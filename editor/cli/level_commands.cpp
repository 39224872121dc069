#include <algorithm>

#include <fmt/core.h>

#include "editor/cli/subcommands.hpp"
#include "editor/document/checks/checker.hpp"
#include "editor/document/level/files/level_file.hpp"
#include "editor/document/model/model_import.hpp"
#include "editor/playtest/survey/survey.hpp"
#include "formats/error.hpp"
#include "game/rig/rig.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::cli {

namespace fs = std::filesystem;

namespace {

bool is_error(const Problem* problem) {
    return problem->severity == Severity::error;
}

/// For a level whose other checks have found no error.
std::vector<Problem> tactical_problems(const Level& level, const fs::path& file) try {
    const std::size_t first_spawn = level.buildings.size() + level.streets.size() + level.props.size();
    const std::size_t first_zone = level.object_count() - level.zones.size();
    std::vector<Problem> problems;
    for (const TacticalFault& fault : tactical_faults(level, file))
        problems.push_back(
            {.severity = Severity::warning,
             .message = fault.message,
             .key = static_cast<ObjectKey>(fault.zone ? first_zone + *fault.zone : first_spawn + fault.spawn)});
    return problems;
} catch (const Error& error) {
    return {{Severity::error, std::string("the level cannot be played: ") + error.what()}};
}

}  // namespace

void replace_level(const fs::path& output, Level& level) {
    const auto copy = back_up_replaced(output);
    write_level(output, level);
    if (copy) print_message("what the file held before is kept as " + copy->string());
}

void create_level(const fs::path& output, LevelRecipe recipe) {
    if (recipe.name.empty()) recipe.name = level_stem(output);
    Level level = new_level(recipe);
    replace_level(output, level);
    print_line(fmt::format("{}: {} buildings, {} streets, {} props, {} spawns", output.string(), level.buildings.size(),
                           level.streets.size(), level.props.size(), level.spawns.size()));
}

void place_model(const fs::path& level_file, const fs::path& model, Prop prop) {
    Level level = read_level(level_file);
    const AssetPaths paths = AssetPaths::for_level(level_file);
    // A path as the level would write it, such as that of a shipped prop, will do too.
    const fs::path source = fs::exists(model) ? model : paths.find(model.generic_string()).value_or(model);
    const ModelImport::Result imported = ModelImport(source, paths.roots.front()).wait();
    if (imported.model.empty()) throw Error(imported.messages);
    if (!imported.messages.empty()) print_message(imported.messages);
    const glm::dvec2 place = prop.position;
    if (place != glm::clamp(place, glm::dvec2(level.bounds.min), glm::dvec2(level.bounds.max))) {
        print_warning(fmt::format("{}, {} is outside the level's bounds", place.x, place.y));
    }
    prop.model = imported.model;
    prop.position.z = standing_height(load_rig(paths.require(prop.model)), prop.scale);
    level.props.push_back(prop);
    write_level(level_file, level);
    print_line(fmt::format("{}: placed {} as {}", level_file.string(), prop.model, level.props.back().info.id));
}

void format_level(const fs::path& level_file) {
    Level level = read_level(level_file);
    write_level(level_file, level);
}

bool check_level(const fs::path& level_file, bool as_json) {
    std::string lost_heightmap;
    const Level level = read_level_leniently(level_file, lost_heightmap);
    const LevelDocument document(level);
    const Checker checker(document, AssetPaths::for_level(level_file));
    std::vector<const Problem*> problems = checker.problems();
    const Problem no_ground{Severity::error, "the heightmap cannot be read: " + lost_heightmap};
    if (!lost_heightmap.empty()) problems.insert(problems.begin(), &no_ground);
    std::vector<Problem> images;
    for (const LevelFault& fault : Validator(AssetPaths::for_level(level_file)).sizes(level, {}))
        images.push_back({fault.severity, fault.error.what()});
    for (const Problem& problem : images) problems.push_back(&problem);
    const std::vector<Problem> tactical =
        std::ranges::any_of(problems, is_error) ? std::vector<Problem>() : tactical_problems(level, level_file);
    for (const Problem& problem : tactical) problems.push_back(&problem);

    // The document has made up the ids that the file lacks; those would mean nothing to the reader.
    const std::vector<LevelObject> stored = objects_of(level);

    Json::Array report;
    for (const Problem* problem : problems) {
        const char* severity = problem->severity == Severity::error ? "error" : "warning";
        const LevelObject* object = problem->key ? &stored[*problem->key] : nullptr;
        const std::string id = object ? info_of(*object).id : problem->id;
        const std::string place = object ? place_in_file(level, *problem->key) : problem->place;
        report.emplace_back(
            Json::Object{{"severity", severity}, {"id", id}, {"message", problem->message}, {"place", place}});
        if (!as_json)
            print_line(Error(level_file, id.empty() || !object ? place : fmt::format("{} ({})", place, id),
                             fmt::format("{}: {}", severity, problem->message))
                           .what());
    }
    if (as_json) print_line(json_line(Json::Object{{"problems", report}}));
    if (!as_json && problems.empty()) print_line(fmt::format("{}: no problems", level_file.string()));
    return std::ranges::none_of(problems, is_error);
}

}  // namespace scorchcore::cli
