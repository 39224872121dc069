#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "formats/error.hpp"

namespace scorchcore::test {

/// Any bytes either give an Error, or a value whose text reads back and is written the same again.
template <typename Parse, typename Write>
int fuzz_round_trip(const std::uint8_t* data, std::size_t size, Parse parse, Write write) {
    std::optional<decltype(parse({}, {}))> value;
    try {
        value = parse({reinterpret_cast<const char*>(data), size}, "input");
    } catch (const Error&) {
        return 0;
    }
    const std::string text = write(*value);
    if (write(parse(text, "output")) != text) std::abort();
    return 0;
}

}  // namespace scorchcore::test
