#include <algorithm>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/os.hpp"
#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#elif defined(__EMSCRIPTEN__)
// A page can start no program. Emscripten has only this way of failing to.
#define posix_spawnp posix_spawn
#endif

namespace scorchcore::os {
namespace {

/// Its ends close when a child starts, or another thread's child would hold them open.
void open_pipe(int (&ends)[2]) {
#ifdef __APPLE__
    if (::pipe(ends) != 0) throw std::system_error(errno, std::generic_category());
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
#else
    if (::pipe2(ends, O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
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

struct Process::Handles {
    int pipes[2] = {-1, -1};  ///< Of its standard output and its standard error; -1 once closed.
};

Process::Process(const std::vector<std::string>& arguments, const std::vector<std::string>& environment)
    : handles_(std::make_unique<Handles>()) {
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
    handles_->pipes[0] = out[0];
    handles_->pipes[1] = err[0];
}

Process::~Process() {
    terminate(true);
    reap(true);
    for (const int pipe : handles_->pipes) {
        if (pipe >= 0) ::close(pipe);
    }
}

ProcessResult Process::wait() {
    while (handles_->pipes[0] >= 0 || handles_->pipes[1] >= 0) collect_output(-1);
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
    pollfd waiting[2] = {{handles_->pipes[0], POLLIN, 0}, {handles_->pipes[1], POLLIN, 0}};
    if (::poll(waiting, 2, timeout_ms) <= 0) return false;
    for (int stream = 0; stream < 2; ++stream) {
        if (waiting[stream].revents == 0) continue;
        char buffer[16384];
        const ssize_t count = ::read(handles_->pipes[stream], buffer, sizeof buffer);
        if (count > 0) {
            (stream == 0 ? result_.out : result_.err).append(buffer, static_cast<std::size_t>(count));
        } else if (count == 0 || errno != EINTR) {
            ::close(handles_->pipes[stream]);
            handles_->pipes[stream] = -1;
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

}  // namespace scorchcore::os
