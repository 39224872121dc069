#pragma once

#include <span>

#include "game/destruction/destruction.hpp"

namespace scorchcore {

/// What blasts would do to a level, whether or not it has destruction. The level itself is not touched.
class BlastPreview {
public:
    /// Throws Error for a prop whose model cannot be loaded.
    BlastPreview(Level level, const AssetPaths& paths, const NamedStyles& unsaved_styles);

    /// Plays it out until all has come to rest.
    void add(const Blast& blast);

    const Level& level() const { return level_; }
    const World& world() const { return world_; }
    const Destruction& destruction() const { return destruction_; }

private:
    BlastPreview(Level& level, const RigSource& rigs, const AssetPaths& paths, const NamedStyles& unsaved_styles);

    Level level_;
    World world_;
    Destruction destruction_;
};

}  // namespace scorchcore
