#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace scorchcore::client {

/// One command of a script or of the console.
struct Command {
    std::vector<std::string> words;  ///< Never empty; the first is its name.
    std::filesystem::path file;
    int line = 0;

    /// The word at `index` as a number from `low` to `high`. Throws Error.
    double number(std::size_t index, double low, double high) const;
    /// "on" or "off", "true" or "false", 1 or 0. Throws Error.
    bool flag(std::size_t index) const;
    std::string text() const;
};

/// Commands end at a semicolon or a line's end. Double or single quotes keep a word together, and # starts a comment.
/// Throws Error for an open quote.
std::vector<Command> parse_script(std::string_view text, const std::filesystem::path& file = {});
std::vector<Command> read_script(const std::filesystem::path& file);

}  // namespace scorchcore::client
