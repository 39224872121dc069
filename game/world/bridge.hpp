#pragma once

#include <span>
#include <vector>

#include "formats/level.hpp"
#include "game/geometry/polygon.hpp"
#include "game/geometry/polyhedron.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

// Metres.
inline constexpr float deck_thickness = 1;
inline constexpr float railing_height = 1.1f;
inline constexpr float railing_width = 0.3f;

/// The absolute height of a bridge's deck at each of its points.
std::vector<float> deck_heights(const Street& bridge, const Terrain& terrain);

/// Tells where streets run, to keep piers and trees off them. Past a budget of work it finds none.
class StreetCover {
public:
    /// The streets must outlive it.
    explicit StreetCover(std::span<const Street* const> streets);
    /// From now on, only streets that reach into the area count, and `own` does not.
    void look_in(const Extent& area, const Street* own = nullptr);
    /// Whether a street is within `margin` metres of a point.
    bool covers(glm::dvec2 point, double margin);

private:
    struct Stretch {
        glm::dvec2 from;
        glm::dvec2 to;
        double half_width;
    };
    std::vector<std::pair<const Street*, Extent>> streets_;
    std::vector<Stretch> near_;
    std::ptrdiff_t budget_ = 60'000'000;
};

/// A cut across a deck.
struct DeckStation {
    glm::vec3 middle;
    glm::vec3 left;  ///< A metre to the left of the way, and longer at a bend so that the deck keeps its width.
    glm::vec3 at(float aside, float above = 0) const { return middle + left * aside + world_up * above; }
};

/// Four corners on top, anticlockwise from above, and the four under them.
struct BridgeBlock {
    enum class Part : std::uint8_t { deck, railing, pier };
    Part part;
    std::array<glm::vec3, 4> top;
    std::array<glm::vec3, 4> bottom;
    /// Blocks with the same number fall together. Along the bridge, even ones are the spans, and odd ones the piers
    /// with the piece of deck on them.
    std::uint32_t bay = 0;

    std::vector<Face> faces() const;
};

/// What a bridge is made of. Both drawing and collision use it.
struct BridgeShape {
    std::vector<DeckStation> stations;
    std::vector<BridgeBlock> blocks;
};

/// Piers stand in pairs under the deck's edges, and never on one of `streets`.
BridgeShape bridge_shape(const Street& bridge, const Terrain& terrain, StreetCover& streets);

}  // namespace scorchcore
