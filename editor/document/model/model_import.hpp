#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/os.hpp"

namespace scorchcore {

/// Those of the files that can be imported, for a file chooser.
std::vector<std::string> model_suffixes();
/// Whether its name ends as that of a file that modelconv reads, or it is a zip that holds such a file.
bool is_convertible_model(const std::filesystem::path& file);

/// Brings one model into a level's folder, as models/NAME.smf. The converter runs as a child process, so that a bad
/// model cannot take unsaved work down. Another model of the same name is never overwritten.
class ModelImport {
public:
    struct Result {
        std::string model;     ///< as a prop names it; empty if it failed
        std::string messages;  ///< the converter's warnings, or why it failed
    };

    /// `below` is a subfolder of models/. The clips of the file `clips`, if any, are added to it.
    ModelImport(std::filesystem::path source, std::filesystem::path level_folder, std::filesystem::path below = {},
                const std::filesystem::path& clips = {});
    ModelImport(const ModelImport&) = delete;
    ModelImport& operator=(const ModelImport&) = delete;
    ~ModelImport();

    /// Never waits for the converter.
    std::optional<Result> poll();
    Result wait();

private:
    Result finish(const os::ProcessResult& converted);

    std::filesystem::path source_;
    std::filesystem::path level_folder_;
    std::filesystem::path below_;
    std::filesystem::path staging_;
    std::unique_ptr<os::Process> converter_;
};

}  // namespace scorchcore
