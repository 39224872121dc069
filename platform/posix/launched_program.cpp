#include "platform/launched_program.hpp"

#include <system_error>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

namespace scorchcore::os {

LaunchedProgram::LaunchedProgram(const std::filesystem::path& program) {
    // In a group of its own, so that Ctrl+C for this program does not end it, with the user's work in it.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    std::string path = program.string();
    char* const arguments[] = {path.data(), nullptr};
    pid_t id = 0;
    const int failure = ::posix_spawn(&id, path.c_str(), nullptr, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    process_ = id;
    if (failure != 0) throw std::system_error(failure, std::generic_category(), "cannot start " + path);
}

std::optional<int> LaunchedProgram::poll() {
    if (int status = 0; !exit_code_ && ::waitpid(static_cast<pid_t>(process_), &status, WNOHANG) != 0)
        exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return exit_code_;
}

}  // namespace scorchcore::os
