#include "editor/cli/playtest_command.hpp"

#include <fmt/core.h>

#include "editor/playtest/report.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"

namespace scorchcore::cli {

void playtest_level(const std::filesystem::path& file, const PlaytestOptions& options, bool as_json,
                    const std::filesystem::path& report) {
    const Level level = read_level(file);
    if (std::error_code absent; std::filesystem::equivalent(file, report, absent))
        throw Error(report, "the report would replace the level itself");
    const Playtest test = [&] {
        Progress progress(true);
        return playtest(level, file, options, progress);
    }();
    if (!report.empty()) write_file(report, playtest_report(test, level, file));
    if (as_json) return fmt::print("{}\n", json_line(test.json));
    fmt::print("{}: {} runs of the {} mode\n", file.string(), test.runs.size(), options.mode);
    for (const auto& [name, value] : test.figures) fmt::print("  {:<15}{}\n", name, value);
    for (const Remark& remark : test.remarks) fmt::print("{}\n", remark.text);
}

}  // namespace scorchcore::cli
