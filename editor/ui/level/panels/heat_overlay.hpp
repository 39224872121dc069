#pragma once

#include "editor/document/level/level_document.hpp"
#include "editor/playtest/survey/heat_map.hpp"
#include "game/engine/draw_list.hpp"

namespace scorchcore {

/// A heat map laid over a level's ground and roofs, as they are when it is made.
class HeatOverlay {
public:
    HeatOverlay(const HeatLayer& layer, const LevelDocument& document);
    HeatOverlay(const HeatOverlay&) = delete;
    HeatOverlay& operator=(const HeatOverlay&) = delete;

    void add_to(DrawList& list, const Camera& camera) const;

private:
    Texture texture_;
    Material material_;
    Mesh mesh_;
};

}  // namespace scorchcore
