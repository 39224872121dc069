#pragma once

#include <fmt/core.h>

#include "formats/image.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {

/// `members` follow the required ones.
inline std::string level_with(const std::string& members) {
    return R"({"format": "scorchcore-level", "version": 1, "bounds": {"min": [-100, -80, 0], "max": [100, 80, 90]}, )" +
           members + "}";
}

inline std::string prop_of(const std::string& model) {
    return fmt::format(R"("props": [{{"model": "{}", "position": [10, 0, 0]}}])", model);
}

/// An upright triangle, a metre long and two tall.
inline std::string smf_with(const std::string& texture) {
    return fmt::format(
        "\"Simple Model File v2.0\"\n1\n\"Sign\"\n\"{}\"\n0 0 0\n1 1 1\n0 0 0\n0 0 0\n25\n3\n"
        "0 0 0 0 -1 0 0 0\n1 0 0 0 -1 0 1 0\n0 0 2 0 -1 0 0 1\n1\n1 2 3\n",
        texture);
}

inline std::string small_png() {
    Image image(2, 2);
    image.pixels.assign(16, 255);
    return encode_png(image);
}

}  // namespace scorchcore::test
