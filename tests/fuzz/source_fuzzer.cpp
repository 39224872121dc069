#include "formats/error.hpp"
#include "modelconv/convert/convert.hpp"
#include "tests/fuzz/input_file.hpp"

// The converter's own readers, and all that follows them. The first bytes pick the format.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace scorchcore;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const char* extension = bytes.starts_with("ply")                                              ? ".ply"
                            : bytes.starts_with("Kaydara") || bytes.starts_with("; FBX")          ? ".fbx"
                            : bytes.starts_with("solid")                                          ? ".stl"
                            : bytes.starts_with("{") && bytes.find("\"meshes\": [") != bytes.npos ? ".gltf"
                                                                                                  : ".obj";
    const std::filesystem::path file = test::input_file(data, size, extension);
    try {
        Warnings warnings;
        const TexturedModel converted = convert_model(file, {.simplify = size % 2 == 0 ? 1 : 0.5}, warnings);
        parse_model(model_text(converted.model), file);
        smf_text(converted.smf);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
