#include "formats/error.hpp"
#include "modelconv/collada/collada_file.hpp"
#include "modelconv/collada/collada_xml.hpp"
#include "modelconv/convert/hierarchy.hpp"
#include "tests/fuzz/input_file.hpp"

// Our side of reading Collada. Assimp is left out, since its crashes cost only a child process: the nodes that it would
// give are listed here.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace scorchcore;
    const std::filesystem::path file = test::input_file(data, size, ".dae");
    try {
        ColladaFile collada(file);
        const ColladaXml handed_over(collada.take_text_for_assimp(), file);
        SourceScene scene;
        scene.nodes.push_back({"scene"});
        for (const pugi::xml_node node : ColladaXml::all_named(handed_over.root(), "node"))
            scene.nodes.push_back({node.attribute("id").value(), static_cast<int>(scene.nodes.size()) - 1});
        collada.complete(scene);
        parse_model(model_text(skeleton_and_clips(scene)), file);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
