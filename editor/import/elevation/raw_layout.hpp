#pragma once

// A RAW file has no header. Ground is smooth, and so the reading of its bytes that is smoothest is the right one.

#include <filesystem>
#include <string_view>

#include "editor/import/features/import_request.hpp"

namespace scorchcore {

/// `given`, with all that it leaves open settled. Throws Error where the bytes do not settle it.
RawLayout find_raw_layout(std::string_view bytes, const RawLayout& given, const std::filesystem::path& name,
                          const std::filesystem::path& file);

inline int bytes_of(RawSample sample) {
    return sample == RawSample::u8 ? 1 : sample == RawSample::f32 ? 4 : 2;
}

}  // namespace scorchcore
