#pragma once

#include <map>
#include <set>

#include "formats/image.hpp"
#include "game/geometry/mesh_data.hpp"
#include "game/meshing/city_layers.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// The pictures of an export, as PNG or JPEG bytes by name. What is missing gets a stand-in and a warning.
class ExportTextures {
public:
    /// A texture, and the one that makes its lit windows glow, if it has such.
    struct Names {
        std::string color;
        std::string glow;
    };
    /// How much brighter than its own a `bright` texture is. glTF's vertex colors can only darken.
    static constexpr float brightening = 1.6f;
    static constexpr GroundLayers ground_layers{8, 9, 10, 11, 12, 13, 14};

    /// `edited` takes the place of the files of those styles.
    ExportTextures(AssetPaths paths, NamedStyles edited) : paths_(std::move(paths)), edited_(std::move(edited)) {}

    /// For the game's own meshers. Each style numbers its layers from 0.
    const StyleLayers& style(const std::string& name);
    Names layer(const std::string& style_name, int layer, bool bright);
    /// Empty if it cannot be read.
    std::string model_texture(const std::filesystem::path& model, const std::string& name);
    /// One picture of the whole ground, blended from its palette as the game does it.
    std::string terrain(const Terrain& terrain, const TerrainSettings& settings);

    const std::map<std::string, std::string>& bytes() const { return bytes_; }
    std::vector<std::string> warnings() const { return {warnings_.begin(), warnings_.end()}; }

private:
    Image image(const std::string& name);
    Image paint(const FacadeStyle& style, int layer);

    AssetPaths paths_;
    NamedStyles edited_;
    std::map<std::string, StyleLayers> styles_;
    std::map<std::string, std::string> bytes_;
    std::set<std::string> warnings_;
};

}  // namespace scorchcore
