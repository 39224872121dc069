#include <algorithm>
#include <array>
#include <csignal>
#include <cwchar>

#include "platform/launched_program.hpp"
#include "platform/os.hpp"
#include "platform/windows/win32.hpp"

namespace scorchcore::os {
namespace {

/// The exit code that terminate() gives, which no program of ours ends with by itself.
constexpr DWORD terminated = 0xE000'000F;

/// So that the child's C library splits its command line into the same arguments.
std::wstring quoted(const std::wstring& argument) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : argument) {
        // Backslashes are escapes only before a quote.
        if (letter == L'"') text.append(backslashes + 1, L'\\');
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, L'\\') + L'"';
}

/// Windows itself would look in the working folder first, where a stranger's level may have put a git.exe.
std::wstring find_program(const std::string& name) {
    std::wstring wanted = to_utf16(name);
    if (std::filesystem::path(wanted).has_parent_path()) return wanted;
    const wchar_t* const folders = ::_wgetenv(L"PATH");
    std::array<wchar_t, 4096> found{};
    if (!folders || ::SearchPathW(folders, wanted.c_str(), L".exe", found.size(), found.data(), nullptr) == 0)
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory), "cannot start " + name);
    return found.data();
}

/// Our own variables with those added, each ended by a zero.
std::wstring environment_block(const std::vector<std::string>& added) {
    std::vector<std::wstring> entries(added.size());
    std::ranges::transform(added, entries.begin(), to_utf16);
    const std::unique_ptr<wchar_t, decltype(&::FreeEnvironmentStringsW)> own(::GetEnvironmentStringsW(),
                                                                             ::FreeEnvironmentStringsW);
    for (const wchar_t* entry = own.get(); *entry != 0; entry += std::wcslen(entry) + 1) {
        const std::size_t name = std::wstring_view(entry).find(L'=', 1) + 1;
        const auto overrides = [&](const std::wstring& other) { return ::_wcsnicmp(other.c_str(), entry, name) == 0; };
        if (std::ranges::none_of(entries, overrides)) entries.emplace_back(entry);
    }
    std::wstring block;
    for (const std::wstring& entry : entries) block += entry + L'\0';
    return block;
}

/// The end that is read stays with us, and the other is for a child.
std::pair<Handle, Handle> open_pipe() {
    constexpr DWORD buffer_bytes = 1 << 20;
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (::CreatePipe(&reading, &writing, nullptr, buffer_bytes) == 0) throw std::system_error(last_error());
    ::SetHandleInformation(writing, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return {Handle(reading), Handle(writing)};
}

/// The child gets these three handles and no others, or it would hold open the pipes of another thread's child.
PROCESS_INFORMATION start_child(const std::vector<std::string>& arguments, const std::vector<std::string>& environment,
                                std::array<HANDLE, 3> streams) {
    const std::wstring program = find_program(arguments.at(0));
    std::wstring command;
    for (const std::string& argument : arguments) command += quoted(to_utf16(argument)) + L' ';
    std::wstring variables = environment_block(environment);

    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW start{{.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[0],
                          .hStdOutput = streams[1],
                          .hStdError = streams[2]},
                         reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    ::InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    ::UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                sizeof streams, nullptr, nullptr);
    PROCESS_INFORMATION child{};
    const bool has_started = ::CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE,
                                              CREATE_NO_WINDOW | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT |
                                                  EXTENDED_STARTUPINFO_PRESENT,
                                              variables.data(), nullptr, &start.StartupInfo, &child) != 0;
    const std::error_code failure = last_error();
    ::DeleteProcThreadAttributeList(start.lpAttributeList);
    if (!has_started) throw std::system_error(failure, "cannot start " + arguments[0]);
    return child;
}

/// Zero for an ordinary exit.
int signal_of(DWORD exit_code) {
    constexpr DWORD aborted = 3;
    constexpr DWORD first_exception = 0x8000'0000;
    return exit_code == terminated        ? SIGTERM
           : exit_code == aborted         ? SIGABRT
           : exit_code >= first_exception ? SIGSEGV
                                          : 0;
}

}  // namespace

struct Process::Handles {
    Handle process;
    /// Holds the child and its own children, and ends them if this program is ended.
    Handle job;
    std::array<Handle, 2> pipes;  ///< Of its standard output and its standard error; null once closed.
};

Process::Process(const std::vector<std::string>& arguments, const std::vector<std::string>& environment)
    : handles_(std::make_unique<Handles>()) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const Handle nothing(
        ::CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, nullptr));
    auto [out, childs_out] = open_pipe();
    auto [err, childs_err] = open_pipe();
    const PROCESS_INFORMATION child =
        start_child(arguments, environment, {nothing.get(), childs_out.get(), childs_err.get()});
    const Handle thread(child.hThread);
    id_ = static_cast<int>(child.dwProcessId);
    *handles_ = {
        Handle(child.hProcess), Handle(::CreateJobObjectW(nullptr, nullptr)), {std::move(out), std::move(err)}};
    // A crash is for us to report, so it must not open a dialog.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    ::SetInformationJobObject(handles_->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    ::AssignProcessToJobObject(handles_->job.get(), child.hProcess);
    ::ResumeThread(thread.get());
}

Process::~Process() {
    terminate(true);
    reap(true);
}

ProcessResult Process::wait() {
    // Two pipes of this kind cannot be waited for at once.
    constexpr int pause_ms = 5;
    for (; !ended_; reap(false)) collect_output(pause_ms);
    while (collect_output(0)) {
    }
    return result_;
}

std::optional<ProcessResult> Process::poll() {
    reap(false);
    while (collect_output(0)) {
    }
    return ended_ ? std::optional(result_) : std::nullopt;
}

void Process::terminate(bool) {
    if (!ended_) ::TerminateProcess(handles_->process.get(), terminated);
}

bool Process::collect_output(int timeout_ms) {
    bool has_read = false;
    for (std::size_t stream = 0; stream < 2; ++stream) {
        Handle& pipe = handles_->pipes.at(stream);
        DWORD count = 0;
        if (pipe && ::PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &count, nullptr) == 0) pipe.reset();
        if (count == 0) continue;
        std::string bytes(count, 0);
        if (::ReadFile(pipe.get(), bytes.data(), count, &count, nullptr) == 0) pipe.reset();
        (stream == 0 ? result_.out : result_.err).append(bytes, 0, count);
        has_read = true;
    }
    if (!has_read) ::WaitForSingleObject(handles_->process.get(), static_cast<DWORD>(timeout_ms));
    return has_read;
}

void Process::reap(bool block) {
    if (ended_ || ::WaitForSingleObject(handles_->process.get(), block ? INFINITE : 0) != WAIT_OBJECT_0) return;
    ended_ = true;
    DWORD code = 0;
    ::GetExitCodeProcess(handles_->process.get(), &code);
    result_.signal = signal_of(code);
    result_.exit_code = result_.signal == 0 ? static_cast<int>(code) : -1;
}

LaunchedProgram::LaunchedProgram(const std::filesystem::path& program) {
    std::wstring command = quoted(program.native());
    STARTUPINFOW start{.cb = sizeof start};
    PROCESS_INFORMATION child{};
    // In a group of its own, so that Ctrl+C for this program does not end it, with the user's work in it.
    const DWORD flags = CREATE_NEW_PROCESS_GROUP | (::GetConsoleCP() == 0 ? DETACHED_PROCESS : 0);
    if (::CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, FALSE, flags, nullptr, nullptr, &start,
                         &child) == 0)
        throw std::system_error(last_error(), "cannot start " + program.string());
    ::CloseHandle(child.hThread);
    process_ = reinterpret_cast<std::intptr_t>(child.hProcess);
}

std::optional<int> LaunchedProgram::poll() {
    auto* const process = reinterpret_cast<HANDLE>(process_);  // NOLINT(performance-no-int-to-ptr)
    if (!exit_code_ && ::WaitForSingleObject(process, 0) == WAIT_OBJECT_0) {
        DWORD code = 0;
        ::GetExitCodeProcess(process, &code);
        ::CloseHandle(process);
        exit_code_ = signal_of(code) == 0 ? static_cast<int>(code) : -1;
    }
    return exit_code_;
}

}  // namespace scorchcore::os
