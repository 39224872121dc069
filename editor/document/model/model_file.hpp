#pragma once

#include "editor/document/level/files/level_file.hpp"
#include "editor/document/model/model_document.hpp"

namespace scorchcore {

/// Where an open model is kept. As with a level, a new or shipped one waits in a scratch folder until it is named.
class ModelFile {
public:
    ModelFile();
    /// Takes the path of the model file or of the SMF.
    explicit ModelFile(const std::filesystem::path& path);

    /// Of the model file.
    const std::filesystem::path& path() const { return place_.path(); }
    AssetPaths assets() const { return place_.assets(); }
    bool needs_name() const { return place_.needs_name(); }
    const std::string& stamp() const { return place_.stamp(); }
    void assume_stamp(std::string stamp) { place_.assume_stamp(std::move(stamp)); }
    bool changed_on_disk() const { return place_.changed_on_disk(); }

    /// Bakes and saves the document at `path`, with its textures beside it. On failure it throws Error, and the
    /// document stays unsaved.
    void save(ModelDocument& document, const std::filesystem::path& path);

private:
    LevelFile place_;
};

/// Returns the name by which a model in `folder` can use `image`, having copied it below there if need be.
/// Throws Error if it is no image.
std::string bring_texture(const std::filesystem::path& image, const std::filesystem::path& folder);
/// Does that for each texture that `from` has. One that is missing keeps its name.
void bring_textures(Model& model, const AssetPaths& from, const std::filesystem::path& folder);

}  // namespace scorchcore
