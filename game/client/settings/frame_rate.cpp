#include "game/client/settings/frame_rate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace scorchcore::client {

Quality pick_quality(const std::function<double(Quality)>& frame_seconds) {
    // Shadows are worth falling to 40 frames a second for. The rest must keep 60 in a fight.
    constexpr double slowest_medium = 0.02;
    constexpr double slowest_above = 0.011;
    double seconds = frame_seconds(Quality::medium);
    if (seconds > slowest_medium) return Quality::low;
    Quality best = Quality::medium;
    for (const Quality next : {Quality::high, Quality::ultra}) {
        if (seconds > slowest_above * 0.75) break;
        seconds = frame_seconds(next);
        if (seconds <= slowest_above) best = next;
    }
    return best;
}

void DynamicResolution::note_frame(double seconds, int target) {
    constexpr double judged_seconds = 0.5;
    /// In steps, since each change makes the renderer's targets anew.
    constexpr float step = 1.0f / 16;
    if (target == 0) {
        *this = {};
        return;
    }
    // One stall, as when a shader is compiled, says nothing about the pixels.
    seconds_ += std::min(seconds, 3.0 / target);
    ++frames_;
    if (seconds_ < judged_seconds) return;
    const double span = std::exchange(seconds_, 0);
    const double load = span * target / std::exchange(frames_, 0);
    const bool was_trying = std::exchange(is_trying_, false);
    steady_ += span;
    if (load > 1.05) {
        const float enough = std::floor(scale_ / static_cast<float>(std::sqrt(load)) / step) * step;
        scale_ = std::max(was_trying ? scale_ - step : enough, lowest);
        patience_ = was_trying ? std::min(patience_ * 2, 30.0) : patience_;
        steady_ = 0;
    } else if (scale_ < 1 && (load < 0.8 || steady_ > patience_)) {
        scale_ += step;
        is_trying_ = true;
        steady_ = 0;
    } else if (was_trying) {
        patience_ = first_patience;
    }
}

}  // namespace scorchcore::client
