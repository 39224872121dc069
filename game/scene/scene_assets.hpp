#pragma once

#include <set>
#include <unordered_map>

#include "formats/level.hpp"
#include "game/content/looks.hpp"
#include "game/engine/resource_cache.hpp"
#include "game/meshing/city_layers.hpp"
#include "game/scene/city_atlas.hpp"
#include "game/scene/model_view.hpp"

namespace scorchcore {

/// Everything that scenes draw with, loaded once and on first use. What is missing or broken gets a stand-in and a
/// warning. References stay good until refresh() returns true or set_paths() is called.
class SceneAssets {
public:
    explicit SceneAssets(AssetPaths paths = AssetPaths::for_level()) : paths_(std::move(paths)) {}

    const AssetPaths& paths() const { return paths_; }
    void set_paths(AssetPaths paths);

    /// Null if it cannot be loaded.
    const ModelView* find_model(const std::string& name);
    /// A pink box if it cannot be loaded.
    const ModelView& model(const std::string& name);
    /// The same for a prop under that sky: the shipped tree has no leaves in winter.
    const ModelView& scenery_model(const std::string& name, const SkySettings& sky);
    /// For a model that is not on the disk as it is, such as the builder's.
    ModelView make_model(Rig rig);
    const Texture* texture(const std::string& name);

    const StyleLayers& style(const std::string& name);
    /// Shows these in place of what the files of their names say.
    void preview_styles(const NamedStyles& styles);
    GroundLayers ground_layers();
    RuinLayers ruin_layers();
    /// For what takes its color from its vertices alone.
    std::uint8_t white_layer();
    /// For all that was built with the layers handed out so far.
    const Material& city_material() { return atlas_.city_material(); }
    const Material& paving_material();
    /// Its first parameter is left for the caller to fill.
    const Material& terrain_material(const std::string& palette);
    const TerrainPalette& palette(const std::string& name);
    const SkyPreset& sky(const std::string& name);

    /// Forgets what has changed on the disk, and says whether anything has. It asks about every file in use, so call
    /// it about once a second.
    bool refresh();
    /// Rises whenever earlier references have become invalid.
    std::uint64_t generation() const { return generation_; }
    /// Each message is handed out once.
    std::vector<std::string> take_warnings() { return std::exchange(new_warnings_, {}); }

private:
    struct TerrainLook {
        Texture texture;
        Material material;
    };

    /// Also watches the places where the file is not, so that one that turns up is noticed.
    std::optional<std::filesystem::path> locate(const std::string& name);
    Image load_image(const std::filesystem::path& file, int largest_side);
    const Texture* texture_at(const std::filesystem::path& file);
    const Image& image(const std::string& name);
    std::uint8_t add_layer(const std::string& key, const std::function<Image()>& paint, glm::vec2 facade = {0, 0});
    std::uint8_t surface_layer(const std::string& name);
    template <typename Look>
    Look load_look(Look (*load)(const AssetPaths&, const std::string&, std::vector<Error>*), const char* folder,
                   const std::string& name, const std::string& fallback);
    void warn(const std::string& message);
    void forget_derived();

    AssetPaths paths_;
    ResourceCache<ModelView> models_;
    ResourceCache<Texture> textures_;
    ResourceCache<Image> images_;
    std::map<std::filesystem::path, std::uint64_t> pixels_;  ///< Of each image that has been loaded.
    std::map<std::filesystem::path, FileStamp> watched_;
    std::unordered_map<std::string, const ModelView*> models_by_name_;
    std::unordered_map<std::string, const Texture*> textures_by_name_;
    std::unordered_map<std::string, StyleLayers> styles_;
    NamedStyles previews_;
    std::unordered_map<std::string, TerrainLook> terrain_looks_;
    std::unordered_map<std::string, TerrainPalette> palettes_;
    std::unordered_map<std::string, SkyPreset> skies_;
    CityAtlas atlas_;
    std::optional<ModelView> stand_in_;
    std::set<std::string> warned_;
    std::vector<std::string> new_warnings_;
    std::uint64_t generation_ = 1;
};

}  // namespace scorchcore
