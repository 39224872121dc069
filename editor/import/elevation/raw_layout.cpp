#include "editor/import/elevation/raw_layout.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <random>
#include <vector>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"

namespace scorchcore {
namespace {

constexpr std::size_t most_probes = 30'000;
/// Fewer samples say nothing by their smoothness.
constexpr std::size_t fewest_judged = 100;
constexpr std::size_t most_aspect = 64;
/// Of the difference between samples anywhere. Neighbours that differ by more are noise.
constexpr double most_roughness = 0.7;

class RootMeanSquare {
public:
    void add(double value) {
        if (std::isnan(value)) return;
        sum_ += value * value;
        ++count_;
    }
    double value() const { return std::sqrt(sum_ / std::max(count_, 1.0)); }

private:
    double sum_ = 0;
    double count_ = 0;
};

/// The bytes as samples of one type, in rows of one length.
struct RawReading {
    RawLayout layout;
    double roughness = 0;
    /// How badly each row follows from those before it.
    double mismatch = 0;
    bool shape_is_sure = true;
};

class RawSamples {
public:
    RawSamples(std::string_view bytes, RawSample type, bool big_endian)
        : bytes_(bytes), type_(type), big_endian_(big_endian), count_(bytes.size() / bytes_of(type)) {
        std::minstd_rand random;
        for (std::size_t i = 0; i < std::min(count_, most_probes); ++i)
            probes_.push_back(count_ <= most_probes ? i : random() % count_);
        for (const std::size_t at : probes_) spread_.add((*this)[at] - (*this)[random() % count_]);
    }

    /// Other bytes make floats of wild sizes, and signed numbers far below the sea.
    bool are_heights() const {
        std::size_t wild = 0;
        std::size_t voids = 0;
        for (const std::size_t at : probes_) {
            const double value = (*this)[at];
            voids += std::isnan(value) ? 1 : 0;
            if (type_ == RawSample::i16) wild += value < -12'000 ? 1 : 0;
            if (type_ == RawSample::f32)
                wild += std::abs(value) > 1e5 || (value != 0 && std::abs(value) < 1e-20) ? 1 : 0;
        }
        return voids < probes_.size() && wild * (type_ == RawSample::i16 ? 1000 : 10) <= probes_.size() - voids;
    }

    RawReading in_rows_of(std::size_t columns) const {
        RootMeanSquare across;
        RootMeanSquare down;
        RootMeanSquare bend;
        for (const std::size_t at : probes_) {
            const double value = (*this)[at];
            if (at % columns != 0) across.add(value - (*this)[at - 1]);
            if (at >= columns) down.add(value - (*this)[at - columns]);
            if (at >= columns * 2) bend.add(value - 2 * (*this)[at - columns] + (*this)[at - columns * 2]);
        }
        const double spread = std::max(spread_.value(), 1e-30);
        return {{glm::ivec2(columns, count_ / columns), type_, big_endian_},
                count_ < fewest_judged ? 0 : std::max(across.value(), down.value()) / spread,
                (bend.value() + down.value() / 5) / spread};
    }

    /// A square, unless rows of another length fit clearly better.
    std::optional<RawReading> in_best_rows() const {
        std::vector<RawReading> readings;
        for (std::size_t side = 2; side * side <= count_; ++side) {
            const std::size_t other = count_ / side;
            if (count_ % side != 0 || other > side * most_aspect) continue;
            if (side != other && (side < 8 || count_ < fewest_judged)) continue;
            readings.push_back(in_rows_of(side));
            if (side != other) readings.push_back(in_rows_of(other));
        }
        if (readings.empty()) return std::nullopt;
        std::ranges::stable_sort(readings, {}, &RawReading::mismatch);
        const double tolerated = readings[0].mismatch * 2;
        std::erase_if(readings, [&](const RawReading& reading) { return reading.mismatch > tolerated; });
        drop_multiples(readings);
        RawReading& best = readings[0];
        const double near_best = best.mismatch * 1.2;
        for (const RawReading& reading : readings) {
            if (reading.layout.size->x == reading.layout.size->y && reading.mismatch <= near_best) return reading;
        }
        const bool stands_out = readings.size() == 1 || readings[1].mismatch > near_best;
        best.shape_is_sure = stands_out && best.mismatch < 0.5 && !has_seam(best.layout.size->x);
        return best;
    }

private:
    /// On gentle ground, rows laid side by side are as smooth as the rows themselves.
    void drop_multiples(std::vector<RawReading>& readings) const {
        std::vector<int> wrong;
        for (const RawReading& a : readings) {
            for (const RawReading& b : readings) {
                const int narrow = a.layout.size->x;
                const int wide = b.layout.size->x;
                if (wide > narrow && wide % narrow == 0) wrong.push_back(wrong_length(narrow, wide));
            }
        }
        const auto is_wrong = [&](const RawReading& reading) {
            return std::ranges::count(wrong, reading.layout.size->x) > 0;
        };
        if (!std::ranges::all_of(readings, is_wrong)) std::erase_if(readings, is_wrong);
    }

    /// Of two lengths of row, one a multiple of the other; 0 if nothing tells.
    int wrong_length(int narrow, int wide) const {
        RootMeanSquare within;
        RootMeanSquare narrow_ends;
        RootMeanSquare wide_ends;
        RootMeanSquare narrow_slope;
        RootMeanSquare wide_slope;
        const auto rise = [&](std::size_t at, std::size_t back) {
            return at < back ? NAN : (*this)[at] - (*this)[at - back];
        };
        for (const std::size_t at : probes_) {
            if (at % narrow != 0) within.add(rise(at, 1));
            const std::size_t end = at - at % narrow;
            (end % wide == 0 ? wide_ends : narrow_ends).add(rise(end, 1));
            narrow_slope.add(rise(at, narrow * 7));
            wide_slope.add(rise(at, wide * 7));
        }
        // The ground jumps from the end of a true row to the start of the next, unless it is an island.
        if (wide_ends.value() > 3 * std::max(narrow_ends.value(), within.value() / 2)) return narrow;
        if (narrow_ends.value() > 4 * within.value() && narrow_ends.value() * 2 > wide_ends.value()) return wide;
        return narrow_slope.value() < wide_slope.value() * 0.7 ? wide : 0;
    }

    /// NaN for a void.
    double operator[](std::size_t index) const {
        const int width = bytes_of(type_);
        std::uint32_t bits = 0;
        for (int i = 0; i < width; ++i)
            bits = bits << 8 | static_cast<unsigned char>(bytes_[index * width + (big_endian_ ? i : width - 1 - i)]);
        if (type_ == RawSample::u8 || type_ == RawSample::u16) return bits;
        const double value =
            type_ == RawSample::f32 ? double{std::bit_cast<float>(bits)} : static_cast<std::int16_t>(bits);
        return value == -9999 || value == -32768 || value == -32767 || value < -1e38 ? NAN : value;
    }

    /// In rows of nearly the right length, the true rows' ends cross the picture as a cliff that every row has.
    bool has_seam(std::size_t columns) const {
        const std::size_t rows = count_ / columns;
        std::size_t cut = 0;
        std::size_t tried = 0;
        for (std::size_t row = 0; row < rows; row += rows / 50 + 1, ++tried) {
            double largest = 0;
            double rest = 0;
            for (std::size_t at = row * columns + 1; at < (row + 1) * columns; ++at) {
                const double step = std::abs((*this)[at] - (*this)[at - 1]);
                if (std::isnan(step)) continue;
                rest += std::min(step, largest);
                largest = std::max(step, largest);
            }
            cut += largest > spread_.value() / 5 && largest > 20 * rest / static_cast<double>(columns) ? 1 : 0;
        }
        return cut * 2 > tried;
    }

    std::string_view bytes_;
    RawSample type_;
    bool big_endian_;
    std::size_t count_;
    std::vector<std::size_t> probes_;
    RootMeanSquare spread_;
};

/// Eight bits are widened to sixteen by writing each byte twice.
bool has_each_byte_twice(std::string_view bytes) {
    std::size_t changes = 0;
    for (std::size_t at = 1; at < bytes.size(); ++at) {
        if (bytes[at] == bytes[at - 1]) continue;
        if (at % 2 == 1) return false;
        ++changes;
    }
    // Level rows of eight bits come in pairs too.
    return bytes.size() % 2 == 0 && changes > bytes.size() / 32;
}

/// Whole metres within one run of 256 are as smooth either way round, but the byte that never changes is the high one.
bool has_one_high_byte_first(std::string_view bytes) {
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
        if (bytes[at] != bytes[0]) return false;
    }
    return bytes[0] > 0 && bytes[0] < 9000 / 256 && bytes.find_first_not_of(bytes.substr(0, 2)) != bytes.npos;
}

/// The likeliest first.
std::vector<RawSample> raw_types_for(std::string_view bytes, const RawLayout& given,
                                     const std::filesystem::path& name) {
    using enum RawSample;
    if (given.sample) return {*given.sample};
    if (has_suffix(name, ".r32")) return {f32};
    if (has_suffix(name, ".r16") || (!given.size && !has_suffix(name, ".r8") && has_each_byte_twice(bytes)))
        return {u16, i16};
    return {u8, u16, i16, f32};
}

}  // namespace

RawLayout find_raw_layout(std::string_view bytes, const RawLayout& given, const std::filesystem::path& name,
                          const std::filesystem::path& file) {
    if (bytes.empty()) throw Error(file, "the file is empty");
    std::optional<RawReading> best;
    bool fits = false;
    for (const RawSample type : raw_types_for(bytes, given, name)) {
        const std::size_t width = bytes_of(type);
        if (given.size ? width * given.size->x * given.size->y != bytes.size() : bytes.size() % width != 0) continue;
        fits = true;
        for (const bool big_endian : {false, true}) {
            if (width == 1 ? big_endian : given.big_endian.value_or(big_endian) != big_endian) continue;
            if (width == 2 && !big_endian && !given.big_endian && has_one_high_byte_first(bytes)) continue;
            const RawSamples samples(bytes, type, big_endian);
            if (!samples.are_heights() && !(given.sample && (given.big_endian || type == RawSample::i16))) continue;
            const auto reading = given.size ? samples.in_rows_of(given.size->x) : samples.in_best_rows();
            // Level ground is smooth however it is read.
            const bool settles =
                reading && best && best->roughness == 0 && !best->shape_is_sure && reading->shape_is_sure;
            if (reading && (!best || settles || reading->roughness < best->roughness * 0.75)) best = reading;
        }
    }
    if (given.size && !fits) {
        throw Error(file,
                    fmt::format("its {} bytes are not {} by {} samples of its type: check --raw-size and --raw-type",
                                bytes.size(), given.size->x, given.size->y));
    }
    if (best && (given.size || (best->shape_is_sure && best->roughness < most_roughness))) return best->layout;
    throw Error(file,
                fmt::format("its {} bytes make no smooth square of samples, and no one oblong. A RAW file has no "
                            "header, so say what it holds: --raw-size COLUMNS,ROWS, and if need be --raw-type and "
                            "--byte-order (Import a real place has fields for them)",
                            bytes.size()));
}

}  // namespace scorchcore
