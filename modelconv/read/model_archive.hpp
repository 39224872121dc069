#pragma once

#include <filesystem>
#include <vector>

namespace scorchcore {

/// A .zip, or Collada's .zae.
bool is_archive(const std::filesystem::path& file);

/// An archive, and any within it, unpacked into a temporary folder for as long as this lives.
class ModelArchive {
public:
    /// Throws Error, also if it holds no model.
    explicit ModelArchive(const std::filesystem::path& file);
    ModelArchive(const ModelArchive&) = delete;
    ModelArchive& operator=(const ModelArchive&) = delete;

    const std::filesystem::path& folder() const { return folder_.path; }
    /// Sorted. Of a model that comes in several formats, only the one that keeps the most.
    const std::vector<std::filesystem::path>& models() const { return models_; }

private:
    struct TemporaryFolder {
        std::filesystem::path path;

        ~TemporaryFolder();
    };

    TemporaryFolder folder_;
    std::vector<std::filesystem::path> models_;
};

}  // namespace scorchcore
