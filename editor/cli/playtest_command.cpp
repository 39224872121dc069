#include "editor/cli/playtest_command.hpp"

#include <fmt/core.h>

#include "editor/playtest/report.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "platform/input_guard.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::cli {

void playtest_level(const std::filesystem::path& file, const PlaytestOptions& options, bool as_json,
                    const std::filesystem::path& report) {
    const InputGuard guard;
    const Level level = read_level(file);
    if (InputGuard::is_input(report)) throw Error(report, "the report would replace the level itself");
    const Playtest test = [&] {
        Progress progress(true);
        return playtest(level, file, options, progress);
    }();
    if (!report.empty()) write_file(report, playtest_report(test, level, file));
    if (as_json) return print_line(json_line(test.json));
    print_line(fmt::format("{}: {} runs of the {} mode", file.string(), test.runs.size(), options.mode));
    for (const auto& [name, value] : test.figures) print_line(fmt::format("  {:<15}{}", name, value));
    for (const PlaytestFinding& finding : test.findings) print_line(finding.text);
}

}  // namespace scorchcore::cli
