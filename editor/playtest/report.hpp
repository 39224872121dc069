#pragma once

#include "editor/playtest/playtest.hpp"

namespace scorchcore {

/// One HTML page that needs no other file and runs no script. `file` is named in the commands that replay a run.
std::string playtest_report(const Playtest& test, const Level& level, const std::filesystem::path& file);

}  // namespace scorchcore
