#include <cstdlib>

#include "formats/error.hpp"
#include "modelconv/read/model_archive.hpp"
#include "tests/fuzz/input_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace scorchcore;
    try {
        const ModelArchive archive(test::input_file(data, size, ".zip"));
        for (const std::filesystem::path& model : archive.models()) {
            if (*model.lexically_relative(archive.folder()).begin() == "..") std::abort();
        }
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
