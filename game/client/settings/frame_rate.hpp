#pragma once

// Fitting the picture to the machine.

#include <functional>

#include "game/engine/quality.hpp"

namespace scorchcore::client {

/// The best quality that leaves room for a fight. `frame_seconds` measures a quiet frame at one; it is not asked for
/// a quality that the one below has already ruled out.
Quality pick_quality(const std::function<double(Quality)>& frame_seconds);

/// Scales the 3D view to hold a frame rate.
class DynamicResolution {
public:
    static constexpr float lowest = 0.5f;

    /// After each frame of play. A `target` of 0 frames a second turns it off.
    void note_frame(double seconds, int target);
    /// The share of the view's full width and height to draw.
    float scale() const { return scale_; }

private:
    static constexpr double first_patience = 2;

    float scale_ = 1;
    double seconds_ = 0;  ///< Of the frames that have not been judged yet.
    int frames_ = 0;
    double steady_ = 0;  ///< Seconds for which the rate has been held.
    /// Seconds to hold it before trying more pixels. Vertical sync hides how much time is spare, so only trying tells.
    double patience_ = first_patience;
    bool is_trying_ = false;
};

}  // namespace scorchcore::client
