#include "modelconv/fbx/fbx_curve.hpp"

#include <algorithm>
#include <bit>

#include "formats/error.hpp"
#include "modelconv/scene/sampling.hpp"

namespace scorchcore {
namespace {

enum KeyFlag : std::uint32_t {
    constant_key = 0x2,
    cubic_key = 0x8,
    takes_next_value = 0x100,  ///< of a constant key
    automatic_tangent = 0x100,
    tcb_tangent = 0x200,
    user_tangent = 0x400,
    flat_beside_equal = 0x1000,
    never_overshoots = 0x4000,
    weighted_out = 0x1000000,
    weighted_next_in = 0x2000000,
};

/// Four words for each run of keys: two slopes as floats, two weights in one word, and one that is not used. Text
/// mostly spells the floats' bits as whole numbers.
std::vector<std::uint32_t> attribute_words(const FbxDocument& document, FbxRecord record) {
    std::vector<std::uint32_t> words;
    if (record.value().type == 'f') {
        record.values[0].type = 'i';
        for (const std::int32_t bits : document.array<std::int32_t>(record)) words.push_back(bits);
        return words;
    }
    for (const double number : document.array<double>(record)) {
        const double size = std::abs(number);
        const bool is_bits =
            number == std::round(number) && size <= UINT32_MAX && (size > 0xFFFF || words.size() % 4 == 2);
        words.push_back(is_bits ? static_cast<std::uint32_t>(static_cast<std::int64_t>(number))
                                : std::bit_cast<std::uint32_t>(static_cast<float>(number)));
    }
    return words;
}

}  // namespace

FbxCurve::FbxCurve(const FbxDocument& document, const FbxObject& curve) {
    for (const std::int64_t ticks : document.array<std::int64_t>(curve["KeyTime"]))
        times_.push_back(static_cast<double>(ticks) / fbx_ticks_a_second);
    for (const double value : document.array<double>(curve["KeyValueFloat"])) keys_.push_back({value});
    if (times_.size() != keys_.size() || !std::ranges::is_sorted(times_))
        throw Error(document.path(), "an animation curve has not one value for each of its times, in order");
    const auto flags = document.array<std::int32_t>(curve["KeyAttrFlags"]);
    const auto counts = document.array<std::int32_t>(curve["KeyAttrRefCount"]);
    std::vector<std::uint32_t> words = attribute_words(document, curve["KeyAttrDataFloat"]);
    words.resize(flags.size() * 4);
    std::size_t key = 0;
    for (std::size_t run = 0; run < std::min(flags.size(), counts.size()); ++run) {
        for (std::int32_t left = counts[run]; left > 0 && key < keys_.size(); --left, ++key) {
            keys_[key].flags = flags[run];
            if ((flags[run] & cubic_key) != 0) set_tangents(key, &words[run * 4]);
        }
    }
}

void FbxCurve::set_tangents(std::size_t index, const std::uint32_t* data) {
    const auto number = [&](int at) { return static_cast<double>(std::bit_cast<float>(data[at])); };
    const auto reach = [](std::uint32_t bits) { return std::min((bits & 0xFFFFU) / 9999.0, 1.0); };
    Key& key = keys_[index];
    if ((key.flags & tcb_tangent) != 0) return set_automatic_slopes(index, {number(0), number(1), number(2)});
    Key past_the_end;
    Key& next = index + 1 < keys_.size() ? keys_[index + 1] : past_the_end;
    key.slope_out = number(0);
    next.slope_in = number(1);
    if ((key.flags & weighted_out) != 0) key.reach_out = reach(data[2]);
    if ((key.flags & weighted_next_in) != 0) next.reach_in = reach(data[2] >> 16);
    if ((key.flags & (automatic_tangent | user_tangent)) == automatic_tangent) set_automatic_slopes(index, {});
}

void FbxCurve::set_automatic_slopes(std::size_t index, glm::dvec3 tension_continuity_bias) {
    const auto secant = [&](std::size_t from, std::size_t to) {
        return times_[to] > times_[from] ? (keys_[to].value - keys_[from].value) / (times_[to] - times_[from]) : 0;
    };
    const std::size_t previous = index > 0 ? index - 1 : index;
    const std::size_t next = std::min(index + 1, keys_.size() - 1);
    const double before = secant(previous, index);
    const double after = secant(index, next);
    Key& key = keys_[index];
    double slope = secant(previous, next);
    if ((key.flags & tcb_tangent) != 0) {
        const double slack = 1 - tension_continuity_bias.x;
        const double continuity = tension_continuity_bias.y;
        const double behind = (previous == index ? after : before) * (1 + tension_continuity_bias.z) * slack / 2;
        const double ahead = (next == index ? before : after) * (1 - tension_continuity_bias.z) * slack / 2;
        key.slope_in = behind * (1 - continuity) + ahead * (1 + continuity);
        key.slope_out = behind * (1 + continuity) + ahead * (1 - continuity);
        return;
    }
    if ((key.flags & never_overshoots) != 0) {
        const double steepest = before * after > 0 ? 3 * std::min(std::abs(before), std::abs(after)) : 0;
        slope = std::clamp(slope, -steepest, steepest);
    }
    if ((key.flags & flat_beside_equal) != 0 && ((previous < index && before == 0) || (next > index && after == 0)))
        slope = 0;
    key.slope_in = key.slope_out = slope;
}

double FbxCurve::value_at(double time) const {
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times_, time) - times_.begin());
    if (next == 0) return keys_.front().value;
    const Key& from = keys_[next - 1];
    const double start = times_[next - 1];
    if (next == keys_.size() || time == start) return from.value;
    const Key& to = keys_[next];
    const double span = times_[next] - start;
    if ((from.flags & constant_key) != 0) return (from.flags & takes_next_value) != 0 ? to.value : from.value;
    if ((from.flags & cubic_key) == 0) return from.value + (to.value - from.value) * (time - start) / span;
    const glm::dvec2 first{start, from.value};
    const glm::dvec2 last{times_[next], to.value};
    return bezier_value({first, first + glm::dvec2{1, from.slope_out} * (span * from.reach_out),
                         last - glm::dvec2{1, to.slope_in} * (span * to.reach_in), last},
                        time);
}

}  // namespace scorchcore
