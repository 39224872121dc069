#include <charconv>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "editor/cli/exchange_commands.hpp"
#include "editor/cli/merge_command.hpp"
#include "editor/cli/playtest_command.hpp"
#include "editor/cli/subcommands.hpp"
#include "editor/shapes/bake.hpp"
#include "editor/ui/app/application.hpp"
#include "formats/limits.hpp"
#include "platform/console.hpp"
#include "platform/terminal.hpp"

namespace {

using namespace scorchcore;

constexpr const char* examples = R"(Examples:
  scorchcore-editor town.level.json
  scorchcore-editor new --city --seed 1 -o town.level.json
  scorchcore-editor place town.level.json taxi.gltf --at 0,0
  scorchcore-editor import monaco.osm --elevation N43E007.hgt.zip -o monaco.level.json
  scorchcore-editor pack town.level.json monaco.level.json -o campaign.zip
  scorchcore-editor publish monaco.level.json -o site.zip
  scorchcore-editor merge base.level.json ours.level.json theirs.level.json -o town.level.json
  scorchcore-editor check town.level.json --json
  scorchcore-editor render town.level.json -o town.png --view top
  scorchcore-editor playtest town.level.json --runs 50 --report town.html

Exit status: 0 done, 1 bad input or a failed check, 2 wrong usage.)";

/// Exactly `count` numbers with `separator` between them, each within the range.
template <typename Number>
std::vector<Number> split_numbers(const std::string& flag, const std::string& text, char separator, std::size_t count,
                                  Number low, Number high, const char* example) {
    std::vector<Number> numbers;
    for (const std::string& part : CLI::detail::split(text, separator)) {
        const std::string word = CLI::detail::trim_copy(part);
        Number number{};
        const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), number);
        const bool good = failure == std::errc() && end == word.data() + word.size() && number >= low && number <= high;
        if (!good) count = 0;
        numbers.push_back(number);
    }
    if (count == 0 || numbers.size() != count) {
        throw CLI::ValidationError(
            flag, fmt::format("\"{}\" is not of the form {}, with numbers from {} to {}", text, example, low, high));
    }
    return numbers;
}

/// Unlike CLI::Range, it refuses "nan".
CLI::Validator between(double low, double high) {
    return {[=](const std::string& text) {
                double number = 0;
                const bool good = CLI::detail::lexical_cast(text, number) && number >= low && number <= high;
                return good ? std::string() : fmt::format("\"{}\" is not a number from {} to {}", text, low, high);
            },
            fmt::format("{} to {}", low, high)};
}

struct Arguments {
    std::string file;
    std::string model;
    std::string output;
    std::string terrain;
    std::string at;
    std::string size = "1280x720";
    bool json = false;
    LevelRecipe recipe;
    Prop prop;
    ImportRequest import;
    ExportOptions exporting;
    PackRequest pack;
    std::vector<std::string> levels;
    std::string elevation;
    RenderOptions render;
    PlaytestOptions playtest;
    int status = 0;
};

void add_new(CLI::App& app, Arguments& given) {
    CLI::App& command = *app.add_subcommand("new", "Write a new level: empty, a generated city, terrain, or both");
    command.add_option("-o,--output", given.output, "The level to write")->required();
    command.add_flag("--city", given.recipe.city, "Generate a city");
    command.add_option("--blocks", given.recipe.blocks, "A city of N by N blocks (6)")
        ->check(between(1, max_city_blocks));
    command.add_option("--decay", given.recipe.decay, "How ruined the city is (0)")->check(between(0, 1));
    const std::vector<std::string> kinds(terrain_kind_names.begin(), terrain_kind_names.end());
    command.add_option("--terrain", given.terrain, "Generate terrain")
        ->transform(CLI::IsMember(kinds, CLI::ignore_case));
    command.add_option("--seed", given.recipe.seed, "The same seed gives the same level (1)");
    command.add_option("--name", given.recipe.name, "The name that players see");
    command.callback([&] {
        given.recipe.city |= command.count("--blocks") + command.count("--decay") > 0;
        given.recipe.terrain = terrain_kind_named(given.terrain);
        cli::create_level(given.output, given.recipe);
    });
}

void add_place(CLI::App& app, Arguments& given) {
    CLI::App& command = *app.add_subcommand("place", "Add a prop to a level, converting its model if need be");
    command.add_option("LEVEL", given.file)->required();
    command.add_option("MODEL", given.model, "An SMF, or any file that modelconv reads")->required();
    command.add_option("--at", given.at, "X,Y in metres")->required();
    command.add_option("--yaw", given.prop.rotation.z, "Degrees anticlockwise")->check(between(-360, 360));
    command.add_option("--scale", given.prop.scale, "Times the model's own size")->check(between(0.001, 1000));
    command.callback([&] {
        const auto at = split_numbers("--at", given.at, ',', 2, -limits::coordinate, limits::coordinate, "12.5,-40");
        given.prop.position = {at[0], at[1], 0};
        cli::place_model(given.file, given.model, given.prop);
    });
}

void add_render(CLI::App& app, Arguments& given) {
    CLI::App& command = *app.add_subcommand("render", "Draw a level or a model into a PNG");
    command.add_option("FILE", given.file, "A level, an SMF or a model file")->required();
    command.add_option("-o,--output", given.output, "The PNG to write")->required();
    command.add_option("--size", given.size, "WxH in pixels (1280x720)");
    command.add_option("--view", given.render.view, "Where from (orbit)")
        ->transform(CLI::IsMember({"top", "orbit", "player"}, CLI::ignore_case));
    command.add_option("--yaw", given.render.yaw, "The way that the camera faces, in degrees")
        ->check(between(-360, 360));
    command.add_option("--pitch", given.render.pitch, "Degrees upwards")->check(between(-90, 90));
    command.add_option("--zoom", given.render.zoom, "Above 1 is closer")->check(between(0.1, 100));
    command.add_option("--time", given.render.time, "The hour of the day, in place of the level's")
        ->check(between(0, 24));
    command.callback([&] {
        const auto size = split_numbers("--size", CLI::detail::to_lower(given.size), 'x', 2, 1, 8192, "1280x720");
        given.render.size = {size[0], size[1]};
        cli::render_file(given.file, given.output, given.render);
    });
}

void add_playtest(CLI::App& app, Arguments& given) {
    CLI::App& command = *app.add_subcommand("playtest", "Have bots play a level many times, and say how it went");
    PlaytestOptions& options = given.playtest;
    command.add_option("LEVEL", given.file)->required();
    std::vector<std::string> modes;
    for (const PlaytestMode& mode : playtest_modes()) modes.emplace_back(mode.name);
    command.add_option("--mode", options.mode, "How to play it (mech)")
        ->transform(CLI::IsMember(modes, CLI::ignore_case));
    command.add_option("--runs", options.runs, "How many games (20)")->check(between(1, most_playtest_runs));
    command.add_option("--seed", options.first_seed, "The first game's; each takes the next (1)")
        ->check(between(0, 1e15));
    command.add_option("--difficulty", options.difficulty, "Of the mech mode (normal)")
        ->transform(CLI::IsMember({"easy", "normal", "hard"}, CLI::ignore_case));
    command.add_option("--minutes", options.minutes, "Of play, before a game has timed out (15; artillery 120)")
        ->check(between(0.1, 600));
    command.add_option("--jobs", options.threads, "Games at a time (one for each core)")->check(between(1, 256));
    command.add_option("--report", given.output, "An HTML page to write, with maps");
    command.add_flag("--json", given.json, "Print one line of JSON");
    command.callback([&] { cli::playtest_level(given.file, options, given.json, given.output); });
}

void add_import(CLI::App& app, Arguments& given) {
    CLI::App& command =
        *app.add_subcommand("import", "Make a level of a real place, from a map, its elevation, or both");
    ImportRequest& request = given.import;
    const auto add_numbers = [&](const char* flag, const char* help, std::size_t count, double low, double high,
                                 const char* example, auto take) {
        command.add_option_function<std::string>(
            flag,
            [=](const std::string& text) {
                if (!take(split_numbers(flag, text, ',', count, low, high, example)))
                    throw CLI::ValidationError(flag, fmt::format("\"{}\" is not {}", text, help));
            },
            fmt::format("{}, such as {}", help, example));
    };
    const auto add_unit = [&](const char* flag, const char* help, auto& unit) {
        command
            .add_option_function<std::string>(
                flag, [&unit](const std::string& name) { unit = name == "ft" ? metres_per_foot : 1; }, help)
            ->transform(CLI::IsMember({"m", "ft"}, CLI::ignore_case));
    };
    command.add_option("MAP", given.file, "OpenStreetMap (XML, PBF or JSON), GeoJSON, Shapefile or GeoPackage");
    command.add_option("--elevation", given.elevation, "GeoTIFF, SRTM .hgt, ESRI ASCII, PNG, PGM, RAW or an RGB tile");
    command.add_option("-o,--output", given.output, "The level to write")->required();
    command.add_flag("--json", given.json, "Print one line of JSON");
    command.add_flag("--progress")->description("Print the progress as lines of JSON on standard error");
    add_numbers("--crop", "WEST,SOUTH,EAST,NORTH in degrees", 4, -180, 180, "7.41,43.72,7.44,43.75",
                [&](const std::vector<double>& n) {
                    request.crop = {{n[0], n[1]}, {n[2], n[3]}};
                    return n[1] >= -90 && n[1] < n[3] && n[3] <= 90 && (n[0] < n[2] || n[0] > n[2] + 180);
                });
    add_numbers("--window", "LEFT,BOTTOM,RIGHT,TOP in percent of the whole", 4, 0, 100, "25,25,75,75",
                [&](const std::vector<double>& n) {
                    request.window = {glm::dvec2(n[0], n[1]) / 100.0, glm::dvec2(n[2], n[3]) / 100.0};
                    return n[0] < n[2] && n[1] < n[3];
                });
    command.add_option("--name", request.name, "The name that players see");
    command.add_option("--credit", request.credit, "The source's credit, in place of what the files say");
    command.add_option("--crs", request.map_crs, "The map's coordinate system: EPSG:CODE, or metres");
    command.add_option("--elevation-crs", request.elevation_crs, "The same for the elevation");
    command.add_option("--layer", request.layer, "The one layer of the map to read");
    add_unit("--height-unit", "Of buildings' heights that name none (m)", request.height_unit);
    add_unit("--elevation-unit", "Of the elevation, in place of what its file says", request.elevation_unit);
    command.add_option("--cell", request.cell, "Metres between the samples of a PNG, PGM or RAW (2)")
        ->check(between(0.01, 10'000));
    add_numbers("--heights", "BLACK,WHITE in metres, for a picture", 2, -10'000, 10'000, "0,300",
                [&](const std::vector<double>& n) {
                    request.black_and_white = {n[0], n[1]};
                    return n[0] < n[1];
                });
    add_numbers("--raw-size", "COLUMNS,ROWS of a RAW file", 2, 2, 32'768, "1025,513",
                [&](const std::vector<double>& n) {
                    request.raw.size = glm::ivec2(n[0], n[1]);
                    return glm::dvec2(*request.raw.size) == glm::dvec2(n[0], n[1]);
                });
    const std::vector<std::string> samples(std::begin(raw_sample_names), std::end(raw_sample_names));
    command
        .add_option_function<std::string>(
            "--raw-type",
            [&request, samples](const std::string& name) {
                request.raw.sample = static_cast<RawSample>(std::ranges::find(samples, name) - samples.begin());
            },
            "Of a RAW file's samples: unsigned, signed or float, and their bits")
        ->transform(CLI::IsMember(samples, CLI::ignore_case));
    command
        .add_option_function<std::string>(
            "--byte-order", [&request](const std::string& name) { request.raw.big_endian = name == "big"; },
            "Of a RAW file's samples")
        ->transform(CLI::IsMember({"little", "big"}, CLI::ignore_case));
    command.add_flag("!--no-props", request.props, "Leave out trees, lamps and cars");
    command.add_option("--seed", request.seed, "Varies guessed heights, styles and spawns (1)");
    command.callback([&] {
        if (given.file.empty() && given.elevation.empty()) throw CLI::RequiredError("A MAP or --elevation");
        request.map = given.file;
        request.elevation = given.elevation;
        cli::import_level(request, given.output, given.json, command.count("--progress") > 0);
    });
}

void add_sharing(CLI::App& app, Arguments& given) {
    CLI::App& glb = *app.add_subcommand("export", "Write a whole level as one GLB, for Blender or Godot");
    glb.add_option("LEVEL", given.file)->required();
    glb.add_option("-o,--output", given.output, "The .glb to write")->required();
    glb.add_flag("--trim", given.exporting.trim, "Add parapets, roof clutter and rubble to the buildings' own shapes");
    glb.callback([&] { cli::export_level_file(given.file, given.output, given.exporting); });

    const auto add_gathering = [&](const char* name, const char* about, const std::string& named_after,
                                   void (*gather)(const PackRequest&)) {
        CLI::App& command = *app.add_subcommand(name, about);
        command.add_option("LEVEL", given.levels, "In the order of play")->required();
        command.add_option("-o,--output", given.output, "A .zip, or a new folder")->required();
        command.add_option("--name", given.pack.name, "The campaign's name (" + named_after + ")");
        command.add_option("--description", given.pack.description, "A line for the game's menu");
        command.callback([&given, gather] {
            given.pack.levels.assign(given.levels.begin(), given.levels.end());
            given.pack.output = given.output;
            gather(given.pack);
        });
    };
    add_gathering("pack", "Gather levels and their own files into a campaign for another machine", "the output's",
                  cli::pack_levels);
    add_gathering("publish", "Write a static web site that plays the levels in a browser", "the first level's",
                  cli::publish_levels);
}

void add_merge(CLI::App& app, Arguments& given) {
    CLI::App& command = *app.add_subcommand("merge", "Join two designers' versions of a level; exit 1 on a conflict");
    command.add_option("LEVEL", given.levels, "BASE OURS THEIRS, or one level that git has stopped on")->required();
    command.add_option("-o,--output", given.output, "The level to write, if three are given");
    command.add_flag("--json", given.json, "Print one line of JSON");
    command.callback([&] {
        const std::vector<std::string>& levels = given.levels;
        if (levels.size() != (given.output.empty() ? 1 : 3))
            throw CLI::ValidationError("give BASE OURS THEIRS -o OUT, or one LEVEL and no output");
        const bool merged = given.output.empty()
                                ? cli::merge_in_place(levels[0], given.json)
                                : cli::merge_files(levels[0], levels[1], levels[2], given.output, given.json);
        given.status = merged ? 0 : 1;
    });
}

void add_file_commands(CLI::App& app, Arguments& given) {
    CLI::App& format = *app.add_subcommand("format", "Rewrite a level in canonical form");
    format.add_option("LEVEL", given.file)->required();
    format.callback([&] { cli::format_level(given.file); });

    CLI::App& check = *app.add_subcommand("check", "List a level's problems; exit 1 if one is an error");
    check.add_option("LEVEL", given.file)->required();
    check.add_flag("--json", given.json, "Print one line of JSON");
    check.callback([&] { given.status = cli::check_level(given.file, given.json) ? 0 : 1; });

    CLI::App& bake = *app.add_subcommand("bake", "Write NAME.smf from NAME.model.json");
    bake.add_option("MODEL", given.file)->required();
    bake.callback([&] { bake_model_file(given.file); });
}

}  // namespace

int main(int argc, char** argv) try {
    os::prepare_console();
    CLI::App app(
        "Scorchcore's level editor and model builder. Without a subcommand it opens its window; no subcommand needs a "
        "display.",
        "scorchcore-editor");
    // A path may start with a slash on Windows too.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "scorchcore-editor " SCORCHCORE_VERSION);
    app.footer(examples);
    app.require_subcommand(0, 1);
    Arguments given;
    std::string to_open;
    app.add_option("FILE", to_open, "A level, a model or an SMF file to open");
    add_new(app, given);
    add_place(app, given);
    add_render(app, given);
    add_playtest(app, given);
    add_import(app, given);
    add_sharing(app, given);
    add_merge(app, given);
    add_file_commands(app, given);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        const int status = app.exit(error) == 0 ? 0 : 2;
        flush_output();
        return status;
    }
    if (app.get_subcommands().empty()) run_editor(to_open);
    return given.status;
} catch (const std::exception& error) {
    os::report_last_words(std::string("scorchcore-editor: error: ") + error.what());
    return 1;
}
