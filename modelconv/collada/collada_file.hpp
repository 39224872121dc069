#pragma once

#include <memory>

#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

/// Assimp reads Collada's meshes, skins and materials. This stands either side of it: it hands Assimp a document that
/// it can read, and then adds the names and the clips, which Assimp gets wrong.
class ColladaFile {
public:
    /// Throws Error.
    explicit ColladaFile(const std::filesystem::path& file);
    ColladaFile(const ColladaFile&) = delete;
    ColladaFile& operator=(const ColladaFile&) = delete;
    ~ColladaFile();

    std::string take_text_for_assimp() { return std::move(text_); }
    /// What the positions of the geometry of that id are measured from in that text.
    glm::dvec3 origin_of(const std::string& geometry) const;
    /// Blender writes linear colors.
    bool is_from_blender() const;
    /// The scene's nodes must still have the ids by which Assimp names them.
    void complete(SourceScene& scene) const;

private:
    struct Parsed;
    std::unique_ptr<Parsed> parsed_;
    std::string text_;
};

}  // namespace scorchcore
