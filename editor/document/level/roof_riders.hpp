#pragma once

#include <functional>
#include <vector>

#include "editor/document/level/level_document.hpp"

namespace scorchcore {

/// What stands on the roofs of some buildings, and on that in turn. Find them before the buildings change, and have
/// them follow afterwards.
class RoofRiders {
public:
    /// `changing` may hold any objects. Locked ones neither carry nor ride.
    RoofRiders(const LevelDocument& document, const Selection& changing);

    Selection keys() const;
    /// Stands each on its roof again. With `move`, those that were not among the changing objects are first given to
    /// it;
    /// without, only they are touched.
    void follow(LevelDocument& document, const std::function<void(LevelObject&)>& move = {}) const;

private:
    struct Rider {
        ObjectKey key;
        ObjectKey support;
        double gap;  ///< Metres from the roof up to its underside.
        bool is_changing;
    };

    std::vector<Rider> riders_;  ///< Each comes after its support.
};

}  // namespace scorchcore
