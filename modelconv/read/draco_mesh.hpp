#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace scorchcore {

struct DracoAttribute {
    int width = 0;
    bool normalized = false;  ///< whether whole numbers have been brought to the range of 0 to 1 already
    std::vector<float> values;
};

struct DracoMesh {
    std::vector<std::uint32_t> indices;
    std::map<std::uint32_t, DracoAttribute> attributes;  ///< by their unique ids
};

/// Nothing if the bytes are damaged.
std::optional<DracoMesh> decode_draco(std::string_view bytes);

}  // namespace scorchcore
