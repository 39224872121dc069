#pragma once

#include "modelconv/fbx/fbx_document.hpp"

namespace scorchcore {

inline constexpr double fbx_ticks_a_second = 46186158000.0;

/// One animated number, with stepped, linear and cubic keys.
class FbxCurve {
public:
    FbxCurve(const FbxDocument& document, const FbxObject& curve);

    /// Seconds. There may be none.
    const std::vector<double>& times() const { return times_; }
    /// Holds its ends. It needs a key.
    double value_at(double time) const;

private:
    /// A key, and the way from it to the next.
    struct Key {
        double value = 0;
        std::uint32_t flags = 0;
        double slope_in = 0;
        double slope_out = 0;
        double reach_in = 1 / 3.0;  ///< of its tangent, as a share of the span
        double reach_out = 1 / 3.0;
    };

    void set_tangents(std::size_t index, const std::uint32_t* data);
    void set_automatic_slopes(std::size_t index, glm::dvec3 tension_continuity_bias);

    std::vector<double> times_;
    std::vector<Key> keys_;
};

}  // namespace scorchcore
