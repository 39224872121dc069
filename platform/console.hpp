#pragma once

#include <string>

namespace scorchcore::os {

/// Every main() calls it first, so that UTF-8 and line ends are printed alike on every system.
void prepare_console();
/// For a program that opens a window. On Windows this closes a console that was opened only because it was
/// double-clicked.
void leave_own_console();
/// Prints why the program ends. Where nobody would see that, on Windows, it shows a message box instead.
void report_last_words(const std::string& message);

}  // namespace scorchcore::os
