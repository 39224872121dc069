#pragma once

// Numbers and texts as bytes, for messages and replays. A function that takes either class describes a layout once, for
// writing and for reading.

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace scorchcore::net {

class ByteWriter {
public:
    /// Seven bits a byte, so that a small one is short.
    template <typename Number>
    void number(Number value, std::uint64_t /*most*/ = 0) {
        auto rest = static_cast<std::uint64_t>(value);
        for (; rest >= 0x80; rest >>= 7) bytes_ += static_cast<char>(rest | 0x80);
        bytes_ += static_cast<char>(rest);
    }

    /// All of its bytes, the lowest first.
    template <typename Word>
    void bits(Word value) {
        for (std::size_t byte = 0; byte < sizeof value; ++byte) bytes_ += static_cast<char>(value >> (8 * byte));
    }

    void text(std::string_view value, std::size_t /*most*/ = 0) {
        number(value.size());
        bytes_ += value;
    }

    template <typename Items, typename Item>
    void list(Items& items, std::size_t /*most*/, Item item) {
        number(items.size());
        for (auto& element : items) item(element);
    }

    std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
};

/// Every function throws Error for bytes that end early, and for what is above its limit.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::uint64_t next_number(std::uint64_t most);
    /// It points into the bytes that are read.
    std::string_view next_text(std::size_t most) { return next_bytes(static_cast<std::size_t>(next_number(most))); }

    template <typename Number>
    void number(Number& value, std::uint64_t most) {
        value = static_cast<Number>(next_number(most));
    }

    template <typename Word>
    void bits(Word& value) {
        value = 0;
        int shift = 0;
        for (const char byte : next_bytes(sizeof value)) {
            value |= static_cast<Word>(std::uint64_t{static_cast<unsigned char>(byte)} << shift);
            shift += 8;
        }
    }

    void text(std::string& value, std::size_t most) { value = next_text(most); }

    template <typename Items, typename Item>
    void list(Items& items, std::size_t most, Item item) {
        items.clear();
        for (std::uint64_t left = next_number(most); left > 0; --left) item(items.emplace_back());
    }

    bool is_at_end() const { return rest_.empty(); }
    void expect_end() const;

private:
    std::string_view next_bytes(std::size_t count);

    std::string_view rest_;
};

/// One line of a stranger's text: its printing characters, without spaces at the ends, cut between two characters to at
/// most `most` bytes.
std::string plain_line(std::string_view text, std::size_t most);

}  // namespace scorchcore::net
