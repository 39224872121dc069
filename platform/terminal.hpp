#pragma once

// All that the programs print goes through here, since most of it quotes files that a stranger may have made.

#include <cstddef>
#include <string>
#include <string_view>

namespace scorchcore {

/// The bytes in the character that `text` starts with; 0 if it is malformed, a control or a line end.
std::size_t printing_length(std::string_view text);

/// Spells each control character but the line feed and the tab as JSON would, such as \u001b. JSON keeps its meaning.
std::string printable(std::string_view text);

/// Prints a line on standard output. Throws Error if it cannot be written.
void print_line(std::string_view text);
/// Throws Error if anything that was sent to standard output has failed to arrive.
void flush_output();
/// Prints a line on standard error.
void print_message(std::string_view text);
inline void print_warning(const std::string& text) {
    print_message("warning: " + text);
}

/// Replaces the last line of standard error, for a progress bar. Call it only if that is a terminal.
void print_status(std::string_view text);

}  // namespace scorchcore
