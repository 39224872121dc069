#include "platform/os.hpp"

#include <cerrno>
#include <cstdint>
#include <cstdlib>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "platform/name_on_disk.hpp"

namespace scorchcore::os {
namespace {

[[noreturn]] void throw_error(int code) {
    throw std::system_error(code, std::generic_category());
}

std::filesystem::path user_folder(const char* variable, const char* below_home) {
    const char* chosen = std::getenv(variable);
    // The XDG specification has a relative path ignored.
    return (chosen && std::filesystem::path(chosen).is_absolute() ? std::filesystem::path(chosen)
                                                                  : home_folder() / below_home) /
           "scorchcore";
}

}  // namespace

std::filesystem::path executable_path() {
#ifdef __APPLE__
    char path[4096];
    std::uint32_t size = sizeof path;
    if (_NSGetExecutablePath(path, &size) != 0) throw_error(ENAMETOOLONG);
    return std::filesystem::canonical(path);
#elif defined(__EMSCRIPTEN__)
    // The page unpacks the shipped assets into /share/scorchcore.
    return "/bin/scorchcore";
#else
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

std::filesystem::path home_folder() {
    const char* home = std::getenv("HOME");
    return home && *home ? std::filesystem::path(home) : std::filesystem::temp_directory_path();
}

std::filesystem::path config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

std::vector<std::filesystem::path> drives() {
    return {};
}

std::filesystem::path name_on_disk(const std::filesystem::path&, const std::filesystem::path& name) {
    return name;
}

bool is_hidden(const std::filesystem::path& file) {
    return file.filename().string().starts_with('.');
}

bool stderr_is_terminal() {
    return ::isatty(STDERR_FILENO) == 1;
}

int process_id() {
    return ::getpid();
}

std::size_t peak_memory_bytes() {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return static_cast<std::size_t>(usage.ru_maxrss);
#else
    return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
#endif
}

std::FILE* open_to_read(const std::filesystem::path& file) {
    return std::fopen(file.c_str(), "rb");
}

std::FILE* create_file(const std::filesystem::path& file) {
    return std::fopen(file.c_str(), "wbx");
}

void rename(const std::filesystem::path& from, const std::filesystem::path& to, std::error_code& failure) noexcept {
    std::filesystem::rename(from, to, failure);
}

void flush_to_disk(std::FILE* file) {
    if (std::fflush(file) != 0 || ::fsync(::fileno(file)) != 0) throw_error(errno);
}

void flush_folder(const std::filesystem::path& folder) noexcept {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
}

FileLock::FileLock(const std::filesystem::path& file)
    : descriptor_(::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
    if (descriptor_ < 0) throw_error(errno);
    ::flock(descriptor_, LOCK_EX);
}

FileLock::~FileLock() {
    ::close(descriptor_);
}

bool FileLock::is_held(const std::filesystem::path& file) {
    const int descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    const bool held = ::flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    ::close(descriptor);
    return held;
}

}  // namespace scorchcore::os
