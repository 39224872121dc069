#pragma once

// A collapse as it is drawn. Where each slab is follows from the time alone, so nothing is simulated or remembered.

#include "game/destruction/destruction.hpp"
#include "game/geometry/mesh_data.hpp"

namespace scorchcore {

inline constexpr float fall_seconds = static_cast<float>(Collapse::duration) / ticks_per_second;

struct Slab {
    enum class Kind : std::uint8_t {
        panel,  ///< A piece of wall or roof. It sinks with the rest, breaks loose, and tumbles to the ground.
        core,   ///< A few storeys of rooms, which are crushed where they meet what is under them.
        chip,   ///< A lump that is not there until it is thrown out.
    };

    Kind kind = Kind::panel;
    MeshData mesh;  ///< For Shading::city, where it was before the fall.
    glm::vec3 center{0};
    float loose_at = 0;       ///< Seconds.
    glm::vec3 kick{0};        ///< The velocity with which it leaves the rest.
    glm::vec3 spin{0, 0, 1};  ///< Its axis, as long as the degrees that it turns in a second.
};

struct Fall {
    std::vector<Slab> slabs;
    glm::vec3 pivot{0};  ///< About which the whole leans. It is as high as the stump, or else the ground.
    glm::vec2 lean{1, 0};
    float depth = 0;   ///< Metres by which the whole sinks; 0 for a bridge, whose slabs drop one by one.
    float ground = 0;  ///< The height below which a slab is out of sight.

    /// The moment at which the whole has sunk by that much.
    float seconds_to_sink(float metres) const;
};

/// The slabs as they are that long after the start. Nothing is left after `fall_seconds`.
MeshData fall_mesh(const Fall& fall, float seconds);

}  // namespace scorchcore
