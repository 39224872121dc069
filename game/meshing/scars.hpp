#pragma once

#include "game/meshing/ruin.hpp"

namespace scorchcore {

/// Shows a section's wear on its walls: soot and broken windows first, then holes. It fades from storey to storey and
/// into the neighbouring sections.
class Scars {
public:
    /// What `falls` shows the wear that it had. What stands is also charred where more has torn away.
    enum class Of : std::uint8_t { what_stands, what_falls };

    Scars(const Ruin& ruin, std::size_t section, Of part);
    /// Adds a piece of the section's skin, as it now looks.
    void add(MeshData& mesh, const Shard& shard) const;
    /// The same without dividing it: all of its windows are broken, or none.
    void add_undivided(MeshData& mesh, Shard shard) const;

private:
    struct Source {
        const Section* shape;
        std::vector<float> wear;  ///< For each storey.
    };

    float wear_at(glm::vec3 point) const;
    bool is_unmarked(const Shard& row) const;
    void add_sooty(MeshData& mesh, Shard shard) const;
    void add_window(MeshData& mesh, Shard window, glm::ivec2 cell) const;
    void add_hole(MeshData& mesh, const Shard& window, std::uint64_t seed) const;

    const Ruin& ruin_;
    std::vector<Source> sources_;  ///< The sections nearby that have any wear.
};

}  // namespace scorchcore
