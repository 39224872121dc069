#include "game/net/bytes.hpp"

#include <algorithm>

#include "formats/error.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::net {

std::uint64_t ByteReader::next_number(std::uint64_t most) {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 63; shift += 7) {
        const auto byte = static_cast<unsigned char>(next_bytes(1).front());
        value |= static_cast<std::uint64_t>(byte & 0x7FU) << shift;
        if (value > most) break;
        if (byte < 0x80) return value;
    }
    throw Error("a number in it is out of range");
}

std::string_view ByteReader::next_bytes(std::size_t count) {
    if (count > rest_.size()) throw Error("it ends early");
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return bytes;
}

void ByteReader::expect_end() const {
    if (!is_at_end()) throw Error("it goes on after its end");
}

std::string plain_line(std::string_view text, std::size_t most) {
    std::string line;
    while (!text.empty()) {
        const std::size_t length = printing_length(text);
        const std::string_view letter = length > 0 ? text.substr(0, length) : " ";
        if (line.size() + letter.size() > most) break;
        if (letter != " " || !line.empty()) line += letter;
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    line.erase(line.find_last_not_of(' ') + 1);
    return line;
}

}  // namespace scorchcore::net
