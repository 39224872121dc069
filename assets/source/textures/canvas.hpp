#pragma once

#include <functional>
#include <string>
#include <vector>

#include <glm/glm.hpp>

#include "formats/image.hpp"

namespace scorchcore::textures {

/// A picture as a function of a point, from (0, 0) at the top left to (1, 1).
struct Recipe {
    std::string name;  ///< below textures/, without ".png"
    glm::ivec2 size;
    std::function<glm::vec4(glm::vec2)> color_at;
};

std::vector<Recipe> building_recipes();
std::vector<Recipe> nature_recipes();
std::vector<Recipe> effect_recipes();
std::vector<Recipe> ruin_recipes();

/// Averages four points in each pixel.
Image paint(const Recipe& recipe);

/// From 0 to 1, fixed for a cell and a seed.
float hash(glm::ivec2 cell, int seed);
/// Smooth, from -1 to 1, with `cells` bumps each way. It tiles, as do the two below.
float noise(glm::vec2 at, glm::ivec2 cells, int seed);
float fractal(glm::vec2 at, int cells, int octaves, int seed);

struct Pebble {
    float distance;  ///< to its center, in cells
    float edge;      ///< to its border with the next
    float shade;     ///< its own random number
};
Pebble pebble(glm::vec2 at, int cells, int seed);

struct Block {
    float edge;  ///< distance to its nearest joint, as a share of the picture
    float shade;
    glm::vec2 in;
};
/// Courses of blocks, each shifted by `bond` of a block.
Block block(glm::vec2 at, glm::ivec2 count, float bond, int seed);

inline glm::vec4 opaque(glm::vec3 color) {
    return {color, 1};
}
inline glm::vec4 grey(float value) {
    return opaque(glm::vec3(value));
}

}  // namespace scorchcore::textures
