#pragma once

#include "modelconv/convert/convert.hpp"

// What the command line can ask for. Each returns the exit status, having said why on standard error.
namespace scorchcore {

/// The flag that makes a child process do its one file itself.
inline constexpr const char* in_process_flag = "--in-process";

/// Converts in this process. The output's extension picks the format.
int convert_file(const std::filesystem::path& input, const std::filesystem::path& output,
                 const ConvertOptions& options);
int print_info(const std::filesystem::path& input, bool as_json);

struct ChildResult {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs this program again on one file, so that an importer that aborts costs only that file.
ChildResult run_child(const std::filesystem::path& input, std::vector<std::string> arguments);
std::vector<std::string> conversion_arguments(const std::filesystem::path& input, const std::filesystem::path& output,
                                              const ConvertOptions& options);

struct Batch {
    std::vector<std::filesystem::path> inputs;  ///< files and folders
    std::filesystem::path folder;
    std::string extension = "smf";
    unsigned jobs = 0;  ///< files at once; 0 for one a core
};

int convert_batch(const Batch& batch, const ConvertOptions& options);

/// Says what is wrong, as "modelconv: error: ...", and returns 1.
int report_error(std::string_view message);
void print_child_result(const ChildResult& result);

}  // namespace scorchcore
