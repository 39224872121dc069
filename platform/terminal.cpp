#include "platform/terminal.hpp"

#include <bit>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include <fmt/core.h>

#include "formats/error.hpp"

namespace scorchcore {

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

std::string printable(std::string_view text) {
    std::string shown;
    shown.reserve(text.size());
    while (!text.empty()) {
        const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U; };
        std::size_t length = text[0] == '\n' || text[0] == '\t' ? 1 : printing_length(text);
        if (length > 0) {
            shown += text.substr(0, length);
        } else if (text.starts_with("\u2028") || text.starts_with("\u2029")) {
            length = 3;
            shown += text.starts_with("\u2028") ? "\\u2028" : "\\u2029";
        } else {
            // The controls from 0x80 to 0x9F take two bytes. A malformed byte is shown by its value.
            length = byte(0) == 0xC2 && byte(1) >> 5 == 4 ? 2 : 1;
            shown += fmt::format("\\u{:04x}", byte(length - 1));
        }
        text.remove_prefix(length);
    }
    return shown;
}

void print_line(std::string_view text) {
    std::puts(printable(text).c_str());
    flush_output();
}

void flush_output() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        throw Error("standard output cannot be written: " + std::generic_category().message(errno));
}

void print_message(std::string_view text) {
    std::fputs((printable(text) + '\n').c_str(), stderr);
}

void print_status(std::string_view text) {
    std::fputs(("\r\033[K" + printable(text)).c_str(), stderr);
}

}  // namespace scorchcore
