#include "formats/decimal.hpp"

#include <charconv>

namespace scorchcore {

char* write_decimal(char* out, float value) {
    // Adding zero turns -0 into 0.
    return std::to_chars(out, out + longest_decimal, value + 0.0F, std::chars_format::fixed).ptr;
}

}  // namespace scorchcore
