#include "platform/text_cursor.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include "formats/error.hpp"

namespace scorchcore {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

bool parse_whole_word(std::string_view word, double& value) {
    if (word.starts_with('+')) {
        word.remove_prefix(1);
    }
    const char* end = word.data() + word.size();
    const auto result = fast_float::from_chars(word.data(), end, value);
    return result.ec == std::errc{} && result.ptr == end;
}

bool fits_float(double value) {
    return std::abs(value) <= static_cast<double>(std::numeric_limits<float>::max());
}

}  // namespace

TextCursor::TextCursor(std::string_view text, std::filesystem::path file)
    : begin_(text.data()), at_(begin_), end_(begin_ + text.size()), file_(std::move(file)) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
        text.substr(0, 2).find('\0') != std::string_view::npos) {
        fail("the text is UTF-16, or is not text; save it as UTF-8");
    }
    if (text.starts_with(byte_order_mark)) {
        at_ += byte_order_mark.size();
    }
}

bool TextCursor::at_line_end_after_backslash() {
    while (at_ != end_ && *at_ == '\\') {
        const char* after = std::find_if_not(at_ + 1, end_, is_blank);
        if (after != end_ && !is_break(*after)) {
            return false;
        }
        at_ = after;
        take('\r');
        take('\n');
        at_ = std::find_if_not(at_, end_, is_blank);
    }
    return at_ == end_ || is_break(*at_) || *at_ == '#';
}

std::string_view TextCursor::word() {
    if (at_line_end()) {
        return {};
    }
    const char* start = at_;
    while (!at_word_end()) {
        ++at_;
    }
    const char* last = at_ - 1;
    if (wavefront_ && last != start && (*last == '\\') && (at_ == end_ || is_break(*at_))) {
        at_ = last;
    }
    return {start, static_cast<std::size_t>(at_ - start)};
}

std::string_view TextCursor::peek_word() {
    const std::string_view found = word();
    at_ -= found.size();
    return found;
}

std::string_view TextCursor::rest_of_line() {
    const char* start = std::find_if_not(at_, end_, is_blank);
    at_ = std::find_if(start, end_, is_break);
    const char* stop = at_;
    while (stop != start && is_blank(*(stop - 1))) {
        --stop;
    }
    return {start, static_cast<std::size_t>(stop - start)};
}

/// Takes a word such as -1.234567, as exporters write them. Its digits and its power of ten are both exact floats, so
/// one division rounds it correctly.
inline bool TextCursor::read_short_decimal(float& value) {
    static constexpr std::array powers{1e0F, 1e1F, 1e2F, 1e3F, 1e4F, 1e5F, 1e6F, 1e7F, 1e8F, 1e9F, 1e10F};
    constexpr std::uint64_t largest_exact = 1 << 24;
    take(' ');
    const bool is_negative = at_ != end_ && *at_ == '-';
    const char* start = at_ + (is_negative ? 1 : 0);
    std::uint64_t digits = 0;
    const char* point = read_digits(start, digits);
    if (point == start) return false;
    const char* decimals = point != end_ && *point == '.' ? point + 1 : point;
    const char* after = read_digits(decimals, digits);
    if (after - start > std::ssize(powers) || digits > largest_exact || !ends_word(after)) return false;
    value = static_cast<float>(digits) / powers[after - decimals] * (is_negative ? -1.0F : 1.0F);
    at_ = after;
    return true;
}

float TextCursor::number(std::string_view what) {
    float value = 0;
    return read_short_decimal(value) ? value : any_number(what);
}

float TextCursor::any_number(std::string_view what) {
    if (!at_line_end()) {
        const char* start = at_;
        float value = 0;
        const auto result = fast_float::from_chars(at_, end_, value);
        at_ = result.ptr;
        if (result.ec == std::errc{} && at_word_end() && std::isfinite(value)) {
            return value;
        }
        at_ = start;
    }
    return static_cast<float>(precise_number(what));
}

double TextCursor::precise_number(std::string_view what) {
    std::string_view found = word();
    if (const std::size_t comment = found.find('#');
        wavefront_ && comment != std::string_view::npos && !found.substr(0, comment).ends_with('.')) {
        at_ -= found.size() - comment;
        found = found.substr(0, comment);
    }
    double value = 0;
    if (!parse_whole_word(found, value) || !fits_float(value)) {
        fail_number(what, found);
    }
    return value;
}

float TextCursor::number_or_zero(std::string_view what) {
    if (float value = 0; read_short_decimal(value)) return value;
    at_line_end();
    // Enough to tell "nan", "-inf" and Windows's "-1.#IND" from a number.
    const std::string_view start = remaining().substr(0, 4);
    const std::size_t sign = start.starts_with('-') ? 1 : 0;
    const char first = start.size() > sign ? start[sign] : '0';
    if (first == 'n' || first == 'N' || first == 'i' || first == 'I' || start.substr(sign, 3) == "1.#") {
        word();
        return 0;
    }
    return any_number(what);
}

std::int64_t TextCursor::any_integer(std::string_view what) {
    if (!at_line_end()) {
        const char* start = at_;
        std::int64_t value = 0;
        const auto result = std::from_chars(at_, end_, value);
        at_ = result.ptr;
        if (result.ec == std::errc{} && ends_integer(at_)) {
            return value;
        }
        at_ = start;
    }
    constexpr double largest_exact = 9e15;
    const double value = precise_number(what);
    if (value != std::floor(value) || std::abs(value) > largest_exact) {
        fail(fmt::format("expected a whole number for {}, found {}", what, value));
    }
    return static_cast<std::int64_t>(value);
}

void TextCursor::fail_number(std::string_view what, std::string_view found) const {
    if (found.empty()) {
        fail(fmt::format("the {} ends where {} needs a number", at_ == end_ ? "file" : "line", what));
    }
    constexpr std::size_t longest_quote = 40;
    std::string quote(found.substr(0, longest_quote));
    std::replace_if(
        quote.begin(), quote.end(), [](char symbol) { return symbol < ' ' || symbol > '~'; }, '?');
    const bool comma = quote.find(',') != std::string::npos;
    fail(fmt::format("expected a finite number for {}, found \"{}\"{}", what, quote,
                     comma ? "; write decimals with a point, and spaces between numbers" : ""));
}

void TextCursor::fail_at(std::string_view place, const std::string& cause) const {
    std::size_t line = 1;
    for (const char* at = begin_; at != place.data(); ++at) {
        const bool lone_return = *at == '\r' && (at + 1 == end_ || at[1] != '\n');
        line += *at == '\n' || lone_return ? 1 : 0;
    }
    throw Error{file_, fmt::format("line {}", line), cause};
}

}  // namespace scorchcore
