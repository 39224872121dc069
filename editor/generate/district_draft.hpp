#pragma once

#include "editor/generate/district.hpp"
#include "game/sim/random.hpp"

namespace scorchcore {

/// A district while it is being made. It gives objects their ids, fits them to the ground and rounds their figures.
class DistrictDraft {
public:
    /// A point at an absolute height.
    using Spot = glm::dvec3;

    DistrictDraft(const DistrictRecipe& district, const Site& place);

    bool is_dry(glm::dvec2 point) const;
    Spot on_ground(glm::dvec2 point) const { return {point, site.terrain.height_at(point)}; }
    /// Varies over the district, so that ruins come in patches.
    float decay_at(glm::dvec2 point) const;

    /// Rises `height` above the highest ground under it, or above `floor`. Returns the absolute height of its roof,
    /// or nothing where the ground is wet or too steep.
    std::optional<double> add_building(Polygon outline, double height, const std::string& style, float decay,
                                       std::optional<double> floor = {}, const std::string& name = "");
    /// Gives the building that was added last one of the shapes, by chance and unless it is a ruin. False if it stays
    /// flat.
    bool pitch_last_roof(std::initializer_list<RoofShape> shapes, float chance);
    /// Leaves out the stretches under water.
    void add_street(const Street& street);
    void add_prop(const char* name, Spot spot, double heading, double scale = 1);
    void add_spawn(const char* kind, Spot spot, double heading);

    const DistrictRecipe& recipe;
    const Site& site;
    Random random;
    std::vector<LevelObject> objects;
    /// Clear places on roofs, for turrets.
    std::vector<Spot> perches;

private:
    ObjectInfo next_info() { return {object_id(ids_.next())}; }
    glm::dvec3 level_position(Spot spot) const;

    Random ids_;
};

/// Fills a block with buildings, or leaves it as a plaza. `centrality` is 1 downtown and 0 on the outskirts.
void build_block(DistrictDraft& draft, const Ring& block, float centrality);
void build_plaza(DistrictDraft& draft, const Ring& block);
void build_landmark(DistrictDraft& draft, const Ring& block);

}  // namespace scorchcore
