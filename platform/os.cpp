#include "platform/os.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#define environ (*_NSGetEnviron())
#elif defined(__EMSCRIPTEN__)
// A page can start no program. Emscripten has only this way of failing to.
#define posix_spawnp posix_spawn
#endif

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

/// Its ends close when a child starts, or another thread's child would hold them open.
void open_pipe(int (&ends)[2]) {
#ifdef __APPLE__
    if (::pipe(ends) != 0) throw_error(errno);
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
#else
    if (::pipe2(ends, O_CLOEXEC) != 0) throw_error(errno);
#endif
}

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& string : strings) pointers.push_back(const_cast<char*>(string.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> with_inherited(std::vector<std::string> environment) {
    for (char** entry = environ; *entry; ++entry) {
        const std::string_view inherited = *entry;
        const std::string_view name = inherited.substr(0, inherited.find('=') + 1);
        const auto overrides = [&](const std::string& own) { return own.starts_with(name); };
        if (std::ranges::none_of(environment, overrides)) environment.emplace_back(inherited);
    }
    return environment;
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

Process::Process(const std::vector<std::string>& arguments, const std::vector<std::string>& environment) {
    int out[2];
    int err[2];
    open_pipe(out);
    open_pipe(err);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, err[1], STDERR_FILENO);
    const std::vector<std::string> variables = with_inherited(environment);
    const int failure = ::posix_spawnp(&id_, arguments.at(0).c_str(), &actions, nullptr, c_strings(arguments).data(),
                                       c_strings(variables).data());
    posix_spawn_file_actions_destroy(&actions);
    ::close(out[1]);
    ::close(err[1]);
    if (failure != 0) {
        ::close(out[0]);
        ::close(err[0]);
        throw std::system_error(failure, std::generic_category(), "cannot start " + arguments[0]);
    }
    pipes_[0] = out[0];
    pipes_[1] = err[0];
}

Process::~Process() {
    terminate(true);
    reap(true);
    for (const int pipe : pipes_) {
        if (pipe >= 0) ::close(pipe);
    }
}

ProcessResult Process::wait() {
    while (pipes_[0] >= 0 || pipes_[1] >= 0) collect_output(-1);
    reap(true);
    return result_;
}

std::optional<ProcessResult> Process::poll() {
    reap(false);
    while (collect_output(0)) {
    }
    return ended_ ? std::optional(result_) : std::nullopt;
}

void Process::terminate(bool force) {
    if (!ended_) ::kill(id_, force ? SIGKILL : SIGTERM);
}

bool Process::collect_output(int timeout_ms) {
    pollfd waiting[2] = {{pipes_[0], POLLIN, 0}, {pipes_[1], POLLIN, 0}};
    if (::poll(waiting, 2, timeout_ms) <= 0) return false;
    for (int stream = 0; stream < 2; ++stream) {
        if (waiting[stream].revents == 0) continue;
        char buffer[16384];
        const ssize_t count = ::read(pipes_[stream], buffer, sizeof buffer);
        if (count > 0) {
            (stream == 0 ? result_.out : result_.err).append(buffer, static_cast<std::size_t>(count));
        } else if (count == 0 || errno != EINTR) {
            ::close(pipes_[stream]);
            pipes_[stream] = -1;
        }
    }
    return true;
}

void Process::reap(bool block) {
    if (ended_) return;
    int status = 0;
    pid_t found = 0;
    do {
        found = ::waitpid(id_, &status, block ? 0 : WNOHANG);
    } while (found < 0 && errno == EINTR);
    if (found == 0) return;
    ended_ = true;
    result_.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    result_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

ProcessResult run_process(const std::vector<std::string>& arguments, const std::vector<std::string>& environment) {
    return Process(arguments, environment).wait();
}

}  // namespace scorchcore::os
