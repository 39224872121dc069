#pragma once

// All of a city is drawn with one array texture. These say which layer of it holds which picture.

#include <cstdint>

#include "game/content/looks.hpp"

namespace scorchcore {

/// A building style, and the layers of its pictures.
struct StyleLayers {
    FacadeStyle style;
    std::uint8_t storeys = 0;
    std::uint8_t ruined_storeys = 0;
    std::uint8_t shopfronts = 0;
    std::uint8_t ruined_shopfronts = 0;
    std::uint8_t wall = 0;
    std::uint8_t roof = 0;
    std::uint8_t pitched_roof = 0;
    std::uint8_t painted_roof = 0;
};

struct GroundLayers {
    std::uint8_t asphalt = 0;
    std::uint8_t paving = 0;
    std::uint8_t plain = 0;
    std::uint8_t grass = 0;
    std::uint8_t sand = 0;
    std::uint8_t gravel = 0;
    std::uint8_t concrete = 0;
};

/// What shows where a building has broken.
struct RuinLayers {
    std::uint8_t rooms = 0;
    std::uint8_t rubble = 0;
    std::uint8_t concrete = 0;
};

/// In the order of GroundLayers.
inline constexpr const char* ground_textures[] = {"textures/streets/asphalt.png", "textures/streets/paving.png",
                                                  "textures/streets/ground.png",  "textures/terrain/grass.png",
                                                  "textures/terrain/sand.png",    "textures/roofs/gravel.png",
                                                  "textures/walls/concrete.png"};

/// What lies on the ground is coats of paint, each over those before it here.
enum class CoatRank : std::uint8_t { forest = 1, grass, bare, track, pavement, kerb, gutter, asphalt, marking };

struct Coat {
    CoatRank rank;
    glm::vec3 paint;
    std::uint8_t layer;
};

}  // namespace scorchcore
