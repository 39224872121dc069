#pragma once

#include "formats/smf.hpp"

namespace scorchcore {

/// Picks the triangles that a model can do without from afar: its smallest, as long as they are little of its surface.
/// Those that glow or are long, as a barrel's are, stay.
class CoarseModel {
public:
    explicit CoarseModel(const std::vector<SmfObject>& objects);

    /// Metres a side of the largest that is left out.
    float detail_size() const;
    /// Adds the indices of an object's other triangles, counted from `first_vertex`.
    void add_indices(std::vector<std::uint32_t>& indices, const SmfObject& object, std::uint32_t first_vertex) const;

private:
    float long_edge_ = 0;
    float least_area_ = 0;
};

}  // namespace scorchcore
