#pragma once

#include <map>
#include <set>

#include "game/scene/scene_assets.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// The pictures of an export, as PNG or JPEG bytes by name. What is missing gets a stand-in and a warning.
class ExportTextures {
public:
    /// A texture, and the one that makes its lit windows glow, if it has such.
    struct Names {
        std::string colour;
        std::string glow;
    };
    /// How much brighter than its own a `bright` texture is. glTF's vertex colours can only darken.
    static constexpr float brightening = 1.6f;
    static constexpr GroundLayers ground_layers{5, 6, 7, 8};

    explicit ExportTextures(AssetPaths paths) : paths_(std::move(paths)) {}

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
    std::map<std::string, StyleLayers> styles_;
    std::map<std::string, std::string> bytes_;
    std::set<std::string> warnings_;
};

}  // namespace scorchcore
