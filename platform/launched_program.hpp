#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace scorchcore::os {

/// One of our programs, which are installed side by side. It may be missing.
std::filesystem::path sibling_program(const std::string& name);

/// A program that the user goes on to use. Unlike a Process, it prints where this one does, and outlives it.
class LaunchedProgram {
public:
    /// Throws std::system_error.
    explicit LaunchedProgram(const std::filesystem::path& program);
    LaunchedProgram(const LaunchedProgram&) = delete;
    LaunchedProgram& operator=(const LaunchedProgram&) = delete;

    /// Its exit code once it has ended, which is -1 if a signal ended it. Never blocks.
    std::optional<int> poll();

private:
    int id_ = 0;
    std::optional<int> exit_code_;
};

}  // namespace scorchcore::os
