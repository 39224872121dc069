#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace scorchcore {

/// Walks the words and numbers of a line-based model file, without copying it.
/// Lines may end in LF, CRLF or CR. Every failure is an Error that names the
/// line.
class TextCursor {
public:
    /// Skips a byte-order mark, and refuses UTF-16. `text` must outlive the
    /// cursor.
    TextCursor(std::string_view text, std::filesystem::path file);

    /// From here on, '#' starts a comment and a backslash at the end of a line
    /// joins the next to it.
    void use_wavefront_lines() { wavefront_ = true; }

    /// Skips blanks, and tells whether the line holds no more words.
    bool at_line_end() {
        while (at_ != end_ && is_blank(*at_)) {
            ++at_;
        }
        if (at_ == end_ || is_break(*at_)) {
            return true;
        }
        return wavefront_ && (*at_ == '#' || (*at_ == '\\' && at_line_end_after_backslash()));
    }

    /// Skips blanks and line ends up to the next word. False at the end of the
    /// text.
    bool find_word() {
        while (at_ != end_ && (is_blank(*at_) || is_break(*at_))) {
            ++at_;
        }
        return at_ != end_;
    }

    /// Consumes `symbol` if it is the very next character.
    bool take(char symbol) {
        const bool found = at_ != end_ && *at_ == symbol;
        at_ += found ? 1 : 0;
        return found;
    }

    [[nodiscard]] bool at_word_end() const { return ends_word(at_); }

    /// The line's next word; empty at its end.
    std::string_view word();
    [[nodiscard]] std::string_view peek_word();
    /// What is left of the line, without blanks at either end. Stops before the
    /// line's end.
    std::string_view rest_of_line();

    /// The line's next word as a finite number. `what` names it in an error: "a
    /// vertex".
    float number(std::string_view what);
    double precise_number(std::string_view what);
    /// As `number`, but gives 0 for the NaNs and infinities that exporters write
    /// for bad normals.
    float number_or_zero(std::string_view what);
    /// A whole number, which may be written as 3.0. In Wavefront lines it may end
    /// at a '/'.
    [[gnu::always_inline]] std::int64_t integer(std::string_view what) {
        // Most of a large file is plain digits, which are read here without a call.
        constexpr std::ptrdiff_t most_digits = 18;
        take(' ');
        std::uint64_t value = 0;
        const char* after = read_digits(at_, value);
        if (after == at_ || after - at_ > most_digits || !ends_integer(after)) return any_integer(what);
        at_ = after;
        return static_cast<std::int64_t>(value);
    }

    [[nodiscard]] std::string_view remaining() const { return {at_, static_cast<std::size_t>(end_ - at_)}; }
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[noreturn]] void fail(const std::string& cause) const { fail_at(remaining(), cause); }
    /// Fails at an earlier place, which `remaining` gave then.
    [[noreturn]] void fail_at(std::string_view place, const std::string& cause) const;

private:
    static bool is_blank(char symbol) { return symbol == ' ' || symbol == '\t'; }
    static bool is_break(char symbol) { return symbol == '\n' || symbol == '\r'; }
    bool ends_word(const char* at) const { return at == end_ || is_blank(*at) || is_break(*at); }
    bool ends_integer(const char* at) const { return ends_word(at) || (wavefront_ && *at == '/'); }

    /// Appends the digits from `at` on to `value`, which may wrap round, and gives their end.
    const char* read_digits(const char* at, std::uint64_t& value) const {
        for (; at != end_ && static_cast<unsigned>(*at - '0') < 10; ++at)
            value = value * 10 + static_cast<unsigned>(*at - '0');
        return at;
    }

    bool read_short_decimal(float& value);
    float any_number(std::string_view what);
    std::int64_t any_integer(std::string_view what);
    bool at_line_end_after_backslash();
    [[noreturn]] void fail_number(std::string_view what, std::string_view found) const;

    const char* begin_;
    const char* at_;
    const char* end_;
    std::filesystem::path file_;
    bool wavefront_ = false;
};

}  // namespace scorchcore
