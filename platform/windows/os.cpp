#include "platform/os.hpp"

#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include "platform/name_on_disk.hpp"
#include "platform/windows/win32.hpp"

namespace scorchcore::os {
namespace {

namespace fs = std::filesystem;

/// Empty if the variable names no absolute path.
fs::path folder_in(const wchar_t* variable) {
    const wchar_t* const value = ::_wgetenv(variable);
    return value && fs::path(value).is_absolute() ? value : fs::path();
}

/// The variables of other systems count here too, so that one script can keep a game's files apart on all of them.
fs::path user_folder(const wchar_t* chosen, const wchar_t* usual) {
    if (!folder_in(chosen).empty()) return folder_in(chosen) / "scorchcore";
    return (folder_in(usual).empty() ? home_folder() : folder_in(usual)) / "Scorchcore";
}

HANDLE handle_of(int descriptor) {
    return reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));  // NOLINT(performance-no-int-to-ptr)
}

/// Locks a byte far beyond the file's end, since a lock on its contents would keep others from reading them.
bool lock(HANDLE file, DWORD flags) {
    OVERLAPPED place{};
    place.OffsetHigh = 1;
    return ::LockFileEx(file, flags, 0, 1, 0, &place) != 0;
}

/// Others may remove the file while it is open, as on other systems.
HANDLE open_shared(const fs::path& file, DWORD creation) {
    return ::CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                         creation, FILE_ATTRIBUTE_NORMAL, nullptr);
}

}  // namespace

fs::path executable_path() {
    constexpr DWORD longest_path = 32'768;
    std::wstring path(longest_path, 0);
    path.resize(::GetModuleFileNameW(nullptr, path.data(), longest_path));
    return path;
}

fs::path home_folder() {
    const fs::path home = folder_in(L"USERPROFILE");
    return home.empty() ? fs::temp_directory_path() : home;
}

fs::path config_folder() {
    return user_folder(L"XDG_CONFIG_HOME", L"APPDATA");
}

fs::path data_folder() {
    // What roams is copied at each sign-in, and towns and replays are large.
    return user_folder(L"XDG_DATA_HOME", L"LOCALAPPDATA");
}

std::vector<fs::path> drives() {
    std::vector<fs::path> roots;
    const DWORD present = ::GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((present >> (letter - 'A') & 1) != 0) roots.emplace_back(std::string{letter, ':', '\\'});
    }
    return roots;
}

fs::path name_on_disk(const fs::path& folder, const fs::path& name) {
    if (!name.has_filename() || name == "." || name == "..") return name;
    WIN32_FIND_DATAW entry;
    HANDLE search = ::FindFirstFileW((folder / name).c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE) return name;
    ::FindClose(search);
    return entry.cFileName;
}

bool is_hidden(const fs::path& file) {
    const DWORD attributes = ::GetFileAttributesW(file.c_str());
    return file.filename().native().starts_with(L'.') ||
           (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_HIDDEN) != 0);
}

bool stderr_is_terminal() {
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), &mode) != 0 &&
           (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

int process_id() {
    return static_cast<int>(::GetCurrentProcessId());
}

std::size_t peak_memory_bytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    ::GetProcessMemoryInfo(::GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

std::FILE* open_to_read(const fs::path& file) {
    return ::_wfopen(file.c_str(), L"rb");
}

std::FILE* create_file(const fs::path& file) {
    // This C library's fopen() has no "x".
    const int descriptor =
        ::_wsopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _SH_DENYWR, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : ::_fdopen(descriptor, "wb");
}

void rename(const fs::path& from, const fs::path& to, std::error_code& failure) noexcept {
    // A virus scanner, the indexer or a game that reloads the level may have either open for a moment.
    constexpr DWORD longest_pause_ms = 512;
    for (DWORD pause = 1;; pause *= 2) {
        const bool is_done =
            ::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
        failure = is_done ? std::error_code() : last_error();
        const bool is_busy = failure.value() == ERROR_SHARING_VIOLATION || failure.value() == ERROR_ACCESS_DENIED;
        if (!is_busy || pause > longest_pause_ms) return;
        ::Sleep(pause);
    }
}

void flush_to_disk(std::FILE* file) {
    if (std::fflush(file) != 0) throw std::system_error(errno, std::generic_category());
    if (::FlushFileBuffers(handle_of(::_fileno(file))) == 0) throw std::system_error(last_error());
}

// rename() has written through.
void flush_folder(const fs::path&) noexcept {}

FileLock::FileLock(const fs::path& file) {
    HANDLE handle = open_shared(file, OPEN_ALWAYS);
    if (handle == INVALID_HANDLE_VALUE) throw std::system_error(last_error());
    lock(handle, LOCKFILE_EXCLUSIVE_LOCK);
    descriptor_ = ::_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_RDONLY);
}

FileLock::~FileLock() {
    ::_close(descriptor_);
}

bool FileLock::is_held(const fs::path& file) {
    HANDLE handle = open_shared(file, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) return false;
    const Handle owned(handle);
    return !lock(handle, LOCKFILE_FAIL_IMMEDIATELY);
}

}  // namespace scorchcore::os
