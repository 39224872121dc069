#include "editor/cli/exchange_commands.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <future>
#include <utility>

#include <fmt/core.h>

#include "editor/cli/subcommands.hpp"
#include "editor/export/site_writer.hpp"
#include "formats/error.hpp"
#include "game/engine/window.hpp"
#include "platform/input_guard.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::cli {
namespace {

namespace fs = std::filesystem;

/// The line of progress is gone before anything else is printed.
template <typename Job>
auto with_progress(Job job) {
    Progress progress(true);
    return job(progress);
}

/// The job runs on another thread, while this one prints each change of its progress.
template <typename Job>
auto with_progress_as_json(Job job) {
    Progress progress;
    auto result = std::async(std::launch::async, [&] { return job(progress); });
    std::string last;
    for (bool is_done = false; !is_done;) {
        is_done = result.wait_for(std::chrono::milliseconds(40)) == std::future_status::ready;
        const std::string line = json_line(
            Json::Object{{"progress", std::floor(progress.share() * 100) / 100}, {"stage", progress.stage()}});
        if (std::exchange(last, line) != line) print_message(line);
    }
    return result.get();
}

void print_warnings(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) print_warning(warning);
}

}  // namespace

void import_level(ImportRequest request, const fs::path& output, bool as_json, bool tells_progress) {
    const InputGuard guard;
    InputGuard::note(request.map);
    InputGuard::note(request.elevation);
    if (request.name.empty()) request.name = level_stem(output);
    const auto job = [&](Progress& progress) { return import_place(request, progress); };
    ImportedPlace place = tells_progress ? with_progress_as_json(job) : with_progress(job);
    const ImportSummary& summary = place.summary;
    print_warnings(summary.warnings);
    InputGuard::inputs_are_read();
    if (InputGuard::is_input(output)) throw Error(output, "the output would replace the input");
    replace_level(output, place.level);
    if (!as_json) return print_line(fmt::format("{}: {}", output.string(), summary_text(place)));
    print_line(json_line(
        Json::Object{{"buildings", summary.buildings},
                     {"skipped", summary.skipped},
                     {"footprint_m2", std::round(summary.footprint_m2 * 10) / 10},
                     {"outside", summary.outside},
                     {"outside_areas", summary.outside_areas},
                     {"repaired", summary.repaired},
                     {"parts", summary.parts},
                     {"guessed_heights", summary.guessed_heights},
                     {"unreadable_heights", summary.unreadable_heights},
                     {"streets", place.level.streets.size()},
                     {"voids", summary.voids},
                     {"scale", summary.scale},
                     {"bridges", static_cast<std::size_t>(std::ranges::count_if(place.level.streets, &Street::bridge))},
                     {"areas", place.level.areas.size()},
                     {"guessed_roofs", summary.guessed_roofs},
                     {"tunnels", summary.tunnels},
                     {"small_areas", summary.small_areas}}));
}

void export_level_file(const fs::path& level_file, const fs::path& output, const ExportOptions& options) {
    const InputGuard guard;
    const Level level = read_level(level_file);
    print_warnings(with_progress([&](Progress& progress) {
        return export_level(level, AssetPaths::for_level(level_file), output, options, progress);
    }));
    print_line(fmt::format("{}: {} buildings, {} streets, {} props, {} spawns", output.string(), level.buildings.size(),
                           level.streets.size(), level.props.size(), level.spawns.size()));
}

void pack_levels(const PackRequest& request) {
    const InputGuard guard;
    const PackSummary summary = with_progress([&](Progress& progress) { return write_pack(request, progress); });
    print_warnings(summary.warnings);
    print_line(fmt::format("{}: {}", request.output.string(), summary_text(summary)));
}

void publish_levels(const PackRequest& request) {
    const InputGuard guard;
    SiteRequest site{request};
    require_web_player(site.player);
    std::vector<std::string> warnings;
    try {
        const Window window({.size = {16, 16}, .hidden = true});
        site.picture = cover_picture(request.levels.front());
    } catch (const Error& error) {
        // If the level is at fault, packing it will say so.
        warnings.push_back(std::string("the page has no picture: ") + error.what());
    }
    const SiteSummary summary = with_progress([&](Progress& progress) { return write_site(site, progress); });
    print_warnings(warnings);
    print_warnings(summary.warnings);
    print_line(fmt::format("{}: {}", request.output.string(), summary_text(summary)));
}

}  // namespace scorchcore::cli
