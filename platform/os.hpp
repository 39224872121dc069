#pragma once

// What needs the operating system's own interface, done in posix/ and in windows/. Failures throw std::system_error.

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace scorchcore::os {

#ifdef _WIN32
inline constexpr bool on_windows = true;
#else
inline constexpr bool on_windows = false;
#endif

std::filesystem::path executable_path();
/// One of our programs, which are installed side by side. It may be missing.
std::filesystem::path sibling_program(const std::string& name);
/// The folder of what is installed with the programs.
std::filesystem::path share_folder();
std::filesystem::path home_folder();
/// The user's folders for Scorchcore's settings, and for levels and backups. They may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path data_folder();

/// The roots of the drives, on a system that has letters for them.
std::vector<std::filesystem::path> drives();
/// Whether a file browser leaves it out.
bool is_hidden(const std::filesystem::path& file);

bool stderr_is_terminal();
int process_id();

std::size_t peak_memory_bytes();

/// Both give null, and set errno, if they fail. The second fails if the file exists.
std::FILE* open_to_read(const std::filesystem::path& file);
std::FILE* create_file(const std::filesystem::path& file);
/// Renames a file or a folder in one step, over any file that has the new name.
void rename(const std::filesystem::path& from, const std::filesystem::path& to, std::error_code& failure) noexcept;

/// Returns once what was written to `file` is on the disk.
void flush_to_disk(std::FILE* file);
/// Returns once the folder's list of names is on the disk, where the file system can tell.
void flush_folder(const std::filesystem::path& folder) noexcept;

/// A sign of life: the system takes it away when its process ends, however that happens.
class FileLock {
public:
    /// Creates the file if need be.
    explicit FileLock(const std::filesystem::path& file);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    static bool is_held(const std::filesystem::path& file);

private:
    int descriptor_;
};

struct ProcessResult {
    int exit_code = 0;  ///< -1 if a signal ended it
    int signal = 0;     ///< On Windows, the nearest to why it crashed or was ended.
    std::string out;
    std::string err;
};

/// A child process, started without a shell, whose output is collected. One still running at the end is killed.
class Process {
public:
    /// `arguments[0]` is the program, looked up on PATH; `environment` adds "NAME=value" entries to our own.
    explicit Process(const std::vector<std::string>& arguments, const std::vector<std::string>& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    ProcessResult wait();
    /// The result if the child has ended. Never blocks.
    std::optional<ProcessResult> poll();
    /// Asks the child to end; `force` leaves it no chance to clean up, and nor does Windows.
    void terminate(bool force = false);
    int id() const { return id_; }
    /// What has arrived so far, as of the last poll().
    const ProcessResult& output() const { return result_; }

private:
    struct Handles;

    bool collect_output(int timeout_ms);
    void reap(bool block);

    int id_ = 0;
    std::unique_ptr<Handles> handles_;
    bool ended_ = false;
    ProcessResult result_;
};

ProcessResult run_process(const std::vector<std::string>& arguments, const std::vector<std::string>& environment = {});

}  // namespace scorchcore::os
