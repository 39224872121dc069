#include "assets/source/textures/canvas.hpp"

#include "game/sim/random.hpp"

namespace scorchcore::textures {
namespace {

glm::ivec2 wrapped(glm::ivec2 cell, glm::ivec2 cells) {
    return (cell % cells + cells) % cells;
}

}  // namespace

Image paint(const Recipe& recipe) {
    Image image(recipe.size.x, recipe.size.y);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            glm::vec4 sum(0);
            for (const glm::vec2 in :
                 {glm::vec2(0.375f, 0.125f), {0.875f, 0.375f}, {0.625f, 0.875f}, {0.125f, 0.625f}}) {
                sum += glm::clamp(recipe.color_at((glm::vec2(x, y) + in) / glm::vec2(recipe.size)), 0.0f, 1.0f);
            }
            for (int channel = 0; channel < 4; ++channel) {
                image.at(x, y)[channel] = static_cast<std::uint8_t>(std::lround(sum[channel] / 4 * 255));
            }
        }
    }
    return image;
}

float hash(glm::ivec2 cell, int seed) {
    return Random{static_cast<std::uint64_t>(cell.x) * 73856093 + static_cast<std::uint64_t>(cell.y) * 19349663001 +
                  static_cast<std::uint64_t>(seed) * 8349279100003}
        .unit();
}

float noise(glm::vec2 at, glm::ivec2 cells, int seed) {
    const glm::vec2 grid = at * glm::vec2(cells);
    const glm::ivec2 cell = glm::floor(grid);
    const glm::vec2 in = glm::smoothstep(0.0f, 1.0f, glm::fract(grid));
    const auto corner = [&](int x, int y) { return hash(wrapped(cell + glm::ivec2(x, y), cells), seed) * 2 - 1; };
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), in.x), glm::mix(corner(0, 1), corner(1, 1), in.x), in.y);
}

float fractal(glm::vec2 at, int cells, int octaves, int seed) {
    float sum = 0;
    float weight = 0.55f;
    for (int octave = 0; octave < octaves; ++octave, weight *= 0.55f) {
        // Shifted, so that the octaves' grids do not line up.
        sum +=
            weight * noise(at + static_cast<float>(octave) * 0.317f, glm::ivec2(cells << octave), seed + octave * 31);
    }
    return sum;
}

Pebble pebble(glm::vec2 at, int cells, int seed) {
    const glm::vec2 grid = at * static_cast<float>(cells);
    Pebble nearest{9, 0, 0};
    float second = 9;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::ivec2 cell = glm::ivec2(glm::floor(grid)) + glm::ivec2(neighbour % 3 - 1, neighbour / 3 - 1);
        const glm::ivec2 key = wrapped(cell, glm::ivec2(cells));
        const float distance = glm::distance(grid, glm::vec2(cell) + glm::vec2(hash(key, seed), hash(key, seed + 1)));
        second = std::min(second, std::max(distance, nearest.distance));
        if (distance < nearest.distance) nearest = {distance, 0, hash(key, seed + 2)};
    }
    nearest.edge = second - nearest.distance;
    return nearest;
}

Block block(glm::vec2 at, glm::ivec2 count, float bond, int seed) {
    glm::vec2 grid = at * glm::vec2(count);
    grid.x += std::floor(grid.y) * bond;
    const glm::vec2 in = glm::fract(grid);
    const glm::vec2 edges = glm::min(in, 1.0f - in) / glm::vec2(count);
    return {std::min(edges.x, edges.y), hash(wrapped(glm::floor(grid), count), seed), in};
}

}  // namespace scorchcore::textures
