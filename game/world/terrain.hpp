#pragma once

#include <optional>
#include <vector>

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "formats/level.hpp"
#include "game/geometry/roof.hpp"

namespace scorchcore {

/// The ground, in absolute metres: a grid of samples over the level's bounds, with row 0 in the south.
/// Each cell is two triangles, split from its south-west to its north-east corner. Outside, the rim's height holds.
class Terrain {
public:
    Terrain() : Terrain(LevelSettings(), Heightmap()) {}
    /// Without heights it is flat, with 2 by 2 samples.
    Terrain(const LevelSettings& level, const Heightmap& heights);
    explicit Terrain(const Level& level) : Terrain(level, level.heights) {}

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    glm::vec2 origin() const { return origin_; }
    glm::vec2 spacing() const { return spacing_; }
    glm::vec2 position(int column, int row) const { return origin_ + glm::vec2(column, row) * spacing_; }
    float sample(int column, int row) const { return samples_[static_cast<std::size_t>(row) * columns_ + column]; }
    void set_sample(int column, int row, float height);
    /// No sample lies outside these, though after set_sample() none need reach them.
    float lowest() const { return lowest_; }
    float highest() const { return highest_; }
    bool is_flat() const { return lowest_ == highest_; }

    float height_at(glm::vec2 point) const;
    glm::vec3 normal_at(glm::vec2 point) const;
    /// The lowest and the highest ground on and inside an outline.
    std::pair<float, float> range_under(const Ring& outline) const;
    /// How far along the segment, from 0 to 1, it first meets the ground; 0 if it starts below.
    std::optional<float> intersect(glm::vec3 from, glm::vec3 to) const;

private:
    /// Where in `block_tops_` the block is that holds a point, which is measured in blocks.
    std::size_t block_at(glm::dvec2 point) const;
    void raise_block_tops(int column, int row);

    int columns_ = 2;
    int rows_ = 2;
    glm::vec2 origin_{0};
    glm::vec2 spacing_{1};
    float lowest_ = 0;
    float highest_ = 0;
    std::vector<float> samples_;
    glm::ivec2 blocks_{1};
    /// No sample of a square block of cells lies above these, so a segment that passes over one reads none of it.
    std::vector<float> block_tops_;
};

/// Absolute heights of a building's underside and top.
struct BuildingSpan {
    float ground;
    float bottom;
    float top;
    float eaves;  ///< Where the walls end: at `top`, under a flat roof.
};
/// For an outline whose `base` and `height` are measured from the lowest ground under it.
BuildingSpan extruded_span(const Ring& outline, double base, double height, const Terrain& terrain);

inline BuildingSpan building_span(const Building& building, const Terrain& terrain) {
    BuildingSpan span = extruded_span(building.footprint, building.base, building.height, terrain);
    span.eaves -= static_cast<float>(roof_height(building));
    return span;
}

/// A level's position, whose z is above the ground, made absolute.
glm::vec3 absolute_position(glm::dvec3 position, const Terrain& terrain);
/// From a prop's model space to the world.
glm::mat4 prop_matrix(const Prop& prop, const Terrain& terrain);

}  // namespace scorchcore
