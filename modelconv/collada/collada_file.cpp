#include "modelconv/collada/collada_file.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "modelconv/collada/collada_clips.hpp"
#include "modelconv/collada/collada_geometry.hpp"
#include "modelconv/collada/collada_size.hpp"

namespace scorchcore {

struct ColladaFile::Parsed {
    struct Node {
        pugi::xml_node element;
        std::string name;
    };

    Parsed(std::string_view text, const std::filesystem::path& file) : xml(text, file) {}

    /// Gives each node an id of its own, by which it is known again once Assimp has read it.
    void number_nodes() {
        for (pugi::xml_node element : ColladaXml::all_named(xml.root(), "node")) {
            std::string id = element.attribute("id").value();
            std::string name = element.attribute("name").value();
            if (name.empty()) name = id.empty() ? element.attribute("sid").value() : id;
            if (id.empty() || nodes.contains(id)) {
                id = fmt::format("node {} without an id", nodes.size());
                element.remove_attribute("id");
                element.append_attribute("id") = id.c_str();
            }
            nodes[id] = {element, std::move(name)};
        }
    }

    /// Without the animations, on some of which Assimp gives up.
    std::string still_text() const {
        std::vector<std::pair<pugi::xml_node, std::string>> hidden;
        for (const pugi::xml_node library : xml.root().children()) {
            if (std::string_view(library.name()).starts_with("library_animation"))
                hidden.emplace_back(library, library.name());
        }
        for (auto& [library, name] : hidden) library.set_name("extra");
        std::string text = xml.text();
        for (auto& [library, name] : hidden) library.set_name(name.c_str());
        return text;
    }

    ColladaXml xml;
    std::map<std::string, Node> nodes;
    std::map<std::string, glm::dvec3> origins;
};

ColladaFile::ColladaFile(const std::filesystem::path& file) {
    {
        const std::string bytes = read_file(file, limits::model_bytes);
        const std::string_view text = utf8_text(bytes, file);
        if (text.empty()) throw Error(file, "the file is empty");
        check_collada_instances(text, file);
        parsed_ = std::make_unique<Parsed>(text, file);
    }
    parsed_->number_nodes();
    parsed_->origins = localize_collada_geometries(parsed_->xml);
    triangulate_collada_holes(parsed_->xml);
    text_ = parsed_->still_text();
}

ColladaFile::~ColladaFile() = default;

glm::dvec3 ColladaFile::origin_of(const std::string& geometry) const {
    const auto found = parsed_->origins.find(geometry);
    return found == parsed_->origins.end() ? glm::dvec3{0} : found->second;
}

bool ColladaFile::is_from_blender() const {
    const pugi::xml_node tool = parsed_->xml.root().child("asset").child("contributor").child("authoring_tool");
    return std::string_view(tool.child_value()).starts_with("Blender");
}

void ColladaFile::complete(SourceScene& scene) const {
    std::vector<pugi::xml_node> elements(scene.nodes.size());
    // The first is the scene itself.
    for (std::size_t index = 1; index < elements.size(); ++index) {
        SourceNode& node = scene.nodes[index];
        const auto found = parsed_->nodes.find(node.name);
        if (found == parsed_->nodes.end()) continue;
        elements[index] = found->second.element;
        node.name = found->second.name;
        node.set_matrix(collada_node_matrix(parsed_->xml, elements[index]));
        if (node.name.empty() && node.role == NodeRole::socket) node.role = NodeRole::helper;
    }
    read_collada_clips(parsed_->xml, elements, scene);
}

}  // namespace scorchcore
