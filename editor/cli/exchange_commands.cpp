#include "editor/cli/exchange_commands.hpp"

#include <cmath>

#include <fmt/core.h>

#include "formats/error.hpp"

namespace scorchcore::cli {
namespace {

namespace fs = std::filesystem;

void refuse_to_replace(const fs::path& input, const fs::path& output) {
    if (std::error_code missing; fs::equivalent(input, output, missing))
        throw Error(output, "the output would replace the input");
}

/// The line of progress is gone before anything else is printed.
template <typename Job>
auto with_progress(Job job) {
    Progress progress(true);
    return job(progress);
}

void print_warnings(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
}

}  // namespace

void import_level(ImportRequest request, const fs::path& output, bool as_json) {
    refuse_to_replace(request.map, output);
    refuse_to_replace(request.elevation, output);
    if (request.name.empty()) request.name = level_stem(output);
    ImportedPlace place = with_progress([&](Progress& progress) { return import_place(request, progress); });
    const ImportSummary& summary = place.summary;
    print_warnings(summary.warnings);
    write_level(output, place.level);
    if (!as_json) return fmt::print("{}: {}\n", output.string(), summary_text(place));
    fmt::print("{}\n", json_line(Json::Object{{"buildings", summary.buildings},
                                              {"skipped", summary.skipped},
                                              {"footprint_m2", std::round(summary.footprint_m2 * 10) / 10},
                                              {"outside", summary.outside},
                                              {"repaired", summary.repaired},
                                              {"parts", summary.parts},
                                              {"guessed_heights", summary.guessed_heights},
                                              {"unreadable_heights", summary.unreadable_heights},
                                              {"streets", place.level.streets.size()},
                                              {"voids", summary.voids},
                                              {"scale", summary.scale}}));
}

void export_level_file(const fs::path& level_file, const fs::path& output, const ExportOptions& options) {
    const Level level = read_level(level_file);
    print_warnings(with_progress([&](Progress& progress) {
        return export_level(level, AssetPaths::for_level(level_file), output, options, progress);
    }));
    fmt::print("{}: {} buildings, {} streets, {} props, {} spawns\n", output.string(), level.buildings.size(),
               level.streets.size(), level.props.size(), level.spawns.size());
}

void pack_levels(const PackRequest& request) {
    const PackSummary summary = with_progress([&](Progress& progress) { return write_pack(request, progress); });
    print_warnings(summary.warnings);
    fmt::print("{}: {}\n", request.output.string(), summary_text(summary));
}

}  // namespace scorchcore::cli
