#include "editor/markup/markup.hpp"

#include <fmt/core.h>

namespace scorchcore {

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        const bool is_markup = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
        safe += is_markup ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return safe;
}

std::string data_url(const Image& image) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const std::string bytes = encode_png(image);
    std::string url = "data:image/png;base64,";
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - first);
        unsigned group = 0;
        for (std::size_t i = 0; i < count; ++i)
            group |= unsigned{static_cast<unsigned char>(bytes[first + i])} << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i) url += i <= count ? digits[group >> (18 - 6 * i) & 63] : '=';
    }
    return url;
}

}  // namespace scorchcore
