#include "formats/error.hpp"
#include "formats/skin.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        scorchcore::parse_weights({reinterpret_cast<const char*>(data), size}, "input");
    } catch (const scorchcore::Error&) {
        return 0;
    }
    return 0;
}
