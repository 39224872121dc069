#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace scorchcore::os {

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
    std::intptr_t process_ = 0;  ///< Its id, or on Windows its handle.
    std::optional<int> exit_code_;
};

}  // namespace scorchcore::os
