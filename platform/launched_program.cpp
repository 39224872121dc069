#include "platform/launched_program.hpp"

#include <system_error>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/os.hpp"
#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

namespace scorchcore::os {

std::filesystem::path sibling_program(const std::string& name) {
    return executable_path().parent_path() / name;
}

LaunchedProgram::LaunchedProgram(const std::filesystem::path& program) {
    // In a group of its own, so that Ctrl+C for this program does not end it, with the user's work in it.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    std::string path = program.string();
    char* const arguments[] = {path.data(), nullptr};
    const int failure = ::posix_spawn(&id_, path.c_str(), nullptr, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    if (failure != 0) throw std::system_error(failure, std::generic_category(), "cannot start " + path);
}

std::optional<int> LaunchedProgram::poll() {
    if (int status = 0; !exit_code_ && ::waitpid(id_, &status, WNOHANG) != 0)
        exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return exit_code_;
}

}  // namespace scorchcore::os
