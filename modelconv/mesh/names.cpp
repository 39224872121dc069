#include "modelconv/mesh/names.hpp"

#include <bit>

namespace scorchcore {
namespace {

/// The bytes in the character that `text` starts with; 0 if it is malformed, a control or a line end.
std::size_t printing_length(std::string_view text) {
    const auto first = static_cast<unsigned char>(text[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(first));
    if (length == 0) return first >= ' ' && first != 0x7F ? 1 : 0;
    if (length == 1 || length > 4 || length > text.size()) return 0;
    char32_t code = first & (0x7F >> length);
    for (const unsigned char next : text.substr(1, length - 1)) {
        if (next >> 6 != 2) return 0;
        code = code << 6 | (next & 0x3F);
    }
    constexpr char32_t lowest[] = {0, 0, 0xA0, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code < 0xE000;
    return code >= lowest[length] && code <= 0x10FFFF && !surrogate && code != 0x2028 && code != 0x2029 ? length : 0;
}

}  // namespace

std::string clean_name(std::string_view name) {
    std::string clean;
    while (!name.empty()) {
        const std::size_t length = printing_length(name);
        clean += length > 0 ? name.substr(0, length) : "_";
        name.remove_prefix(length > 0 ? length : 1);
    }
    return clean;
}

std::string UniqueNames::take(std::string_view wanted, std::string_view fallback) {
    std::string name = clean_name(wanted.empty() ? fallback : wanted);
    int& uses = uses_[name];
    if (++uses == 1) return name;
    while (uses_.contains(name + " " + std::to_string(uses))) ++uses;
    return uses_.emplace(name + " " + std::to_string(uses), 1).first->first;
}

}  // namespace scorchcore
