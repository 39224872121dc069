#include "formats/error.hpp"
#include "formats/skin.hpp"

// Whatever reads must also bend a mesh.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace scorchcore;
    try {
        for (const Skin& skin : parse_weights({reinterpret_cast<const char*>(data), size}, "input").skins) {
            const SmfObject object{.vertices = std::vector<SmfVertex>(skin.vertices.size()), .skin = skin};
            if (!skin.empty()) skinned_vertices(object, std::vector(skin.bones.size(), glm::mat4(1)));
        }
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
