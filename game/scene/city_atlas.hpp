#pragma once

#include <functional>
#include <string>
#include <unordered_map>

#include "game/engine/draw_list.hpp"

namespace scorchcore {

/// The array texture that all buildings and streets are drawn with, and its two materials.
class CityAtlas {
public:
    /// The fewest that OpenGL 3.3 promises, and what a vertex can number.
    static constexpr std::size_t max_layers = 256;

    CityAtlas() = default;
    CityAtlas(const CityAtlas&) = delete;
    CityAtlas& operator=(const CityAtlas&) = delete;

    /// The layer of that key, which is painted if it is new. Nothing if the atlas is full. `facade` is how often the
    /// layer repeats in a unit of texture coordinates, and its share of lit rooms; it is 0 for a plain surface.
    std::optional<std::uint8_t> layer(const std::string& key, const std::function<Image()>& paint,
                                      glm::vec2 facade = {0, 0});
    void clear();

    /// These hold all the layers so far.
    const Material& city_material();
    const Material& paving_material(std::uint8_t asphalt, std::uint8_t grass);

private:
    std::unordered_map<std::string, std::uint8_t> numbers_;
    std::vector<Image> layers_;
    std::size_t uploaded_ = 0;
    Texture texture_;
    Material city_{Shading::city, &texture_};
    Material paving_{Shading::paving, &texture_};
};

/// An image as a layer of that texture. Its alpha becomes the lie of the surface, in which puddles and snow gather.
Image surface_tile(const Image& image);

}  // namespace scorchcore
