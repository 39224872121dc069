#pragma once

// Everything that needs the operating system's own interface. Failures throw std::system_error.

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scorchcore::os {

std::filesystem::path executable_path();
std::filesystem::path home_folder();
/// The user's folders for Scorchcore's settings, and for levels and backups. They may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path data_folder();

bool stderr_is_terminal();
int process_id();
bool process_is_running(int id);
std::size_t peak_memory_bytes();

/// Returns once what was written to `file` is on the disk.
void flush_to_disk(std::FILE* file);

struct ProcessResult {
    int exit_code = 0;  ///< -1 if a signal ended it
    int signal = 0;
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
    /// Asks the child to end; `force` leaves it no chance to clean up.
    void terminate(bool force = false);
    int id() const { return id_; }
    /// What has arrived so far, as of the last poll().
    const ProcessResult& output() const { return result_; }

private:
    bool collect_output(int timeout_ms);
    void reap(bool block);

    int id_ = 0;
    int pipes_[2] = {-1, -1};
    bool ended_ = false;
    ProcessResult result_;
};

ProcessResult run_process(const std::vector<std::string>& arguments, const std::vector<std::string>& environment = {});

}  // namespace scorchcore::os
