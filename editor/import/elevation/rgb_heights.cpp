#include "editor/import/elevation/rgb_heights.hpp"

#include <cmath>
#include <utility>

namespace scorchcore {
namespace {

struct RgbEncoding {
    std::string_view name;
    double step;    ///< metres for each step of blue
    double black;   ///< metres
    double lowest;  ///< Terrarium has the sea's floor, and Terrain-RGB its surface
};
constexpr RgbEncoding rgb_encodings[] = {{"Terrarium", 1.0 / 256, -32768, -11'500},
                                         {"Terrain-RGB", 0.1, -10'000, -1000}};
constexpr double highest_peak = 9000;

/// Red is the highest digit, so it changes where green runs over. In a photograph it changes by itself.
bool red_is_carried(const HeightField& red, const HeightField& metres, double red_step) {
    int balance = 0;
    for (std::size_t i = 0; i < red.values.size(); ++i) {
        const auto columns = static_cast<std::size_t>(red.size.x);
        for (const std::size_t other : {i % columns == 0 ? i : i - 1, i < columns ? i : i - columns}) {
            const double rise = std::abs(metres.values[i] - metres.values[other]);
            if (std::isnan(rise) || red.values[i] == red.values[other]) continue;
            balance += rise < red_step * 0.8 ? 3 : -1;
        }
    }
    return balance >= 0;
}

}  // namespace

std::optional<std::string_view> decode_rgb_heights(HeightField& red, const HeightField& green,
                                                   const HeightField& blue) {
    for (const RgbEncoding& encoding : rgb_encodings) {
        HeightField metres(red.size, NAN);
        std::size_t on_earth = 0;
        std::size_t wild = 0;
        for (std::size_t i = 0; i < metres.values.size(); ++i) {
            const double steps = red.values[i] * 65536.0 + green.values[i] * 256.0 + blue.values[i];
            const double height = encoding.black + steps * encoding.step;
            // Black is a void, and real tiles have a few spikes.
            if (!(steps > 0)) continue;
            const bool real = height >= encoding.lowest && height <= highest_peak;
            ++(real ? on_earth : wild);
            if (real) metres.values[i] = static_cast<float>(height);
        }
        if (on_earth <= wild * 200 || !red_is_carried(red, metres, encoding.step * 65536)) continue;
        red = std::move(metres);
        return encoding.name;
    }
    return std::nullopt;
}

}  // namespace scorchcore
