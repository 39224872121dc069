// The programs are console programs, so that a shell waits for them and gets their output and their exit status.

#include "platform/console.hpp"

#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>

#include "platform/terminal.hpp"
#include "platform/windows/win32.hpp"

// The drivers of a laptop with two graphics chips look for these, and then use the quicker one.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;
}
// NOLINTEND(readability-identifier-naming)

namespace scorchcore::os {
namespace {

bool is_redirected(DWORD stream) {
    const DWORD type = ::GetFileType(::GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

/// Whether no shell shares the console, if there is one, and no program or file takes the output.
bool was_double_clicked() {
    DWORD processes[2];
    DWORD mode = 0;
    HANDLE errors = ::GetStdHandle(STD_ERROR_HANDLE);
    const bool is_silenced = ::GetFileType(errors) == FILE_TYPE_CHAR && ::GetConsoleMode(errors, &mode) == 0;
    return ::GetConsoleProcessList(processes, 2) < 2 && !is_silenced && !is_redirected(STD_OUTPUT_HANDLE) &&
           !is_redirected(STD_ERROR_HANDLE);
}

bool has_left_console = false;

}  // namespace

void prepare_console() {
    for (std::FILE* stream : {stdout, stderr}) ::_setmode(::_fileno(stream), _O_BINARY);
    if (DWORD mode = 0; ::GetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), &mode) != 0)
        ::SetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    // The code page is the console's own, and would outlast this program.
    static const UINT code_page = ::GetConsoleOutputCP();
    if (::SetConsoleOutputCP(CP_UTF8) == 0) return;
    static_cast<void>(std::atexit([] {
        static_cast<void>(std::fflush(stdout));
        ::SetConsoleOutputCP(code_page);
    }));
}

void leave_own_console() {
    if (!was_double_clicked()) return;
    has_left_console = true;
    // Printing must go on working, with nobody to read it.
    for (std::FILE* stream : {stdout, stderr}) static_cast<void>(std::freopen("NUL", "wb", stream));
    ::FreeConsole();
}

void report_last_words(const std::string& message) {
    if (!has_left_console && !was_double_clicked()) return print_message(message);
    ::MessageBoxW(nullptr, to_utf16(printable(message)).c_str(), L"Scorchcore", MB_ICONERROR);
}

}  // namespace scorchcore::os
