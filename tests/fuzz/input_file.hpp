#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>

#include "platform/os.hpp"

namespace scorchcore::test {

/// For the readers that take a path. It is in the current folder, and the next input replaces it.
inline std::filesystem::path input_file(const std::uint8_t* data, std::size_t size, const char* extension) {
    std::filesystem::path file = "input-" + std::to_string(os::process_id()) + extension;
    std::ofstream(file, std::ios::binary) << std::string_view(reinterpret_cast<const char*>(data), size);
    return file;
}

}  // namespace scorchcore::test
