#include "modelconv/collada/collada_size.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "formats/error.hpp"

namespace scorchcore {
namespace {

constexpr std::string_view xml_spaces = " \t\r\n";

struct ColladaNode {
    std::vector<std::size_t> children;
    std::vector<std::string_view> instances;
    bool in_scene = false;
    double expanded = 0;  ///< Itself and all below it; 0 until it is counted, and -1 meanwhile.
};

/// `tag` is what stands between the angle brackets.
std::string_view attribute_of(std::string_view tag, std::string_view wanted) {
    for (std::size_t at = tag.find_first_of(xml_spaces); at < tag.size();) {
        const std::size_t name = tag.find_first_not_of(xml_spaces, at);
        const std::size_t open = tag.find_first_of("\"'", at);
        if (open == tag.npos) break;
        const std::size_t close = std::min(tag.find(tag[open], open + 1), tag.size());
        if (tag.substr(name, tag.find_first_of("= \t\r\n", name) - name) == wanted)
            return tag.substr(open + 1, close - open - 1);
        at = close + 1;
    }
    return {};
}

/// The index of the ">" that ends the tag or comment at `start`; the text's size if there is none.
std::size_t tag_end(std::string_view text, std::size_t start) {
    for (const auto& [opening, closing] : {std::pair("<!--", "-->"), {"<![CDATA[", "]]>"}}) {
        if (text.substr(start).starts_with(opening)) return std::min(text.find(closing, start), text.size() - 2) + 2;
    }
    std::size_t at = text.find_first_of(">\"'", start);
    while (at != text.npos && text[at] != '>') {
        at = text.find(text[at], at + 1);
        if (at != text.npos) at = text.find_first_of(">\"'", at + 1);
    }
    return std::min(at, text.size());
}

class ColladaNodes {
public:
    ColladaNodes(std::string_view text, const std::filesystem::path& file) : file_(file) {
        std::vector<std::size_t> open;
        for (std::size_t at = text.find('<'); at != text.npos; at = text.find('<', at)) {
            const std::size_t end = tag_end(text, at);
            const std::string_view tag = text.substr(at + 1, end - at - 1);
            const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n/", 1));
            at = end;
            if ((name == "/node" || name == "/visual_scene") && !open.empty()) open.pop_back();
            if (name == "instance_node" && !open.empty())
                nodes_[open.back()].instances.push_back(attribute_of(tag, "url"));
            if (name != "node" && name != "visual_scene") continue;
            if (!open.empty()) nodes_[open.back()].children.push_back(nodes_.size());
            by_id_.emplace(attribute_of(tag, "id"), nodes_.size());
            by_name_.emplace(attribute_of(tag, "name"), nodes_.size());
            if (!tag.ends_with('/')) open.push_back(nodes_.size());
            nodes_.push_back({.in_scene = name == "visual_scene"});
        }
    }

    void check() {
        // Each takes a kilobyte in Assimp.
        constexpr double most_copies = 500'000;
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            if (nodes_[index].in_scene && expanded(index, 0) > most_copies + static_cast<double>(nodes_.size()))
                throw Error(file_, "its instances would make more nodes than the limit of 500,000");
        }
    }

private:
    double expanded(std::size_t index, int depth) {
        constexpr int deepest = 10'000;
        if (nodes_[index].expanded > 0) return nodes_[index].expanded;
        if (nodes_[index].expanded < 0) throw Error(file_, "a node holds an instance of itself");
        if (depth > deepest) throw Error(file_, "its nodes are nested deeper than the limit of 10,000");
        nodes_[index].expanded = -1;
        double count = 1;
        for (const std::size_t child : nodes_[index].children) count += expanded(child, depth + 1);
        for (const std::string_view url : nodes_[index].instances) {
            if (url.size() < 2) continue;
            // Assimp tries the names where no id fits.
            if (const auto by_id = by_id_.find(url.substr(1)); by_id != by_id_.end()) {
                count += expanded(by_id->second, depth + 1);
            } else if (const auto by_name = by_name_.find(url.substr(1)); by_name != by_name_.end()) {
                count += expanded(by_name->second, depth + 1);
            }
        }
        return nodes_[index].expanded = count;
    }

    const std::filesystem::path& file_;
    std::vector<ColladaNode> nodes_;
    std::map<std::string_view, std::size_t> by_id_;
    std::map<std::string_view, std::size_t> by_name_;
};

}  // namespace

void check_collada_instances(std::string_view text, const std::filesystem::path& file) {
    if (text.find("<instance_node") != text.npos) ColladaNodes(text, file).check();
}

}  // namespace scorchcore
