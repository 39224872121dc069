#include "game/scene/city_atlas.hpp"

#include <stb_perlin.h>

#include "game/meshing/facade.hpp"

namespace scorchcore {
namespace {

const Image& hollows() {
    static const Image image = [] {
        constexpr int side = 128;
        Image small(side, side);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const auto octave = [&](int bumps) {
                    const glm::vec2 at = glm::vec2(x, y) * static_cast<float>(bumps) / float{side};
                    return stb_perlin_noise3(at.x, at.y, 0.5f, bumps, bumps, 0) / static_cast<float>(bumps);
                };
                const Bytes4 bytes =
                    to_bytes({glm::vec3(0.5f + 0.9f * octave(2) + 1.2f * octave(4) + 1.6f * octave(16)), 1});
                std::copy_n(&bytes.x, 4, small.at(x, y));
            }
        }
        return resized(small, city_layer_side, city_layer_side);
    }();
    return image;
}

}  // namespace

std::optional<std::uint8_t> CityAtlas::layer(const std::string& key, const std::function<Image()>& paint,
                                             glm::vec2 facade) {
    if (const auto known = numbers_.find(key); known != numbers_.end()) return known->second;
    const std::size_t index = layers_.size();
    if (index == max_layers) return std::nullopt;
    layers_.push_back(paint());
    city_.parameters.resize(index / 2 + 1);
    glm::vec4& pair = city_.parameters.back();
    pair = index % 2 == 0 ? glm::vec4(facade, 0, 0) : glm::vec4(glm::vec2(pair), facade);
    return numbers_[key] = static_cast<std::uint8_t>(index);
}

void CityAtlas::clear() {
    numbers_.clear();
    layers_.clear();
    uploaded_ = 0;
}

const Material& CityAtlas::city_material() {
    if (std::exchange(uploaded_, layers_.size()) != layers_.size()) texture_ = Texture(layers_);
    return city_;
}

const Material& CityAtlas::paving_material(std::uint8_t asphalt, std::uint8_t grass) {
    city_material();
    paving_.parameters = {{asphalt, grass, 0, 0}};
    return paving_;
}

Image surface_tile(const Image& image) {
    Image tile = resized(image, city_layer_side, city_layer_side);
    const Image& lie = hollows();
    for (std::size_t pixel = 0; pixel < tile.pixels.size(); pixel += 4) tile.pixels[pixel + 3] = lie.pixels[pixel];
    return tile;
}

}  // namespace scorchcore
