#pragma once

#include <filesystem>

namespace scorchcore {

/// Keeps a command's output from replacing one of its inputs. While a guard lives, read_file() notes each file that it
/// reads, and a FileWriter refuses to replace those. There is one guard at a time, for all threads.
class InputGuard {
public:
    InputGuard();
    InputGuard(const InputGuard&) = delete;
    InputGuard& operator=(const InputGuard&) = delete;
    ~InputGuard();

    /// What is read from now on is no input. Saving may read the file that it is about to replace.
    static void inputs_are_read();
    /// For a file that another library reads. Like the rest, it does nothing while there is no guard.
    static void note(const std::filesystem::path& file);
    /// For a file that the command is meant to write back.
    static void forget(const std::filesystem::path& file);
    /// By any name: through a link, or in another spelling.
    static bool is_input(const std::filesystem::path& file);
};

}  // namespace scorchcore
