#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace scorchcore {

/// Numbers values in the order first seen, comparing their bits. T is made of 32-bit words, without padding.
/// One flat table, since a million-triangle mesh spends most of its time here.
template <typename T>
class Distinct {
public:
    explicit Distinct(std::size_t expected) : slots_(std::bit_ceil(std::max<std::size_t>(expected * 2, 16)), 0) {
        values_.reserve(expected);
    }

    std::uint32_t number(const T& value) {
        const std::uint32_t code = hash(value);
        std::uint32_t& slot = find_slot(value, code);
        if (slot != 0) return (slot & mask()) - 1;
        values_.push_back(value);
        const auto count = static_cast<std::uint32_t>(values_.size());
        slot = (code & ~mask()) | count;
        if (values_.size() * 3 > slots_.size() * 2) grow();
        return count - 1;
    }

    std::vector<T>& values() { return values_; }

private:
    static std::uint32_t hash(const T& value) {
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        std::uint64_t words[(sizeof(T) + 7) / 8] = {};
        std::memcpy(words, &value, sizeof(T));
        std::uint64_t mixed = 0;
        for (const std::uint64_t word : words) {
            mixed = (mixed ^ word) * golden_ratio;
            mixed ^= mixed >> 32;
        }
        return static_cast<std::uint32_t>((mixed * golden_ratio) >> 32);
    }

    std::uint32_t mask() const { return static_cast<std::uint32_t>(slots_.size() - 1); }

    std::uint32_t& find_slot(const T& value, std::uint32_t code) {
        for (std::uint32_t at = code & mask();; at = (at + 1) & mask()) {
            std::uint32_t& slot = slots_[at];
            if (slot == 0) return slot;
            // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): equal bits are what is meant
            if ((slot ^ code) <= mask() && std::memcmp(&values_[(slot & mask()) - 1], &value, sizeof(T)) == 0)
                return slot;
        }
    }

    void grow() {
        slots_.assign(slots_.size() * 2, 0);
        std::uint32_t count = 0;
        for (const T& value : values_) {
            const std::uint32_t code = hash(value);
            find_slot(value, code) = (code & ~mask()) | ++count;
        }
    }

    /// 0 where free. Within the mask, a value's number plus one; above it, those bits of its hash, which spare
    /// fetching a value that differs.
    std::vector<std::uint32_t> slots_;
    std::vector<T> values_;
};

}  // namespace scorchcore
