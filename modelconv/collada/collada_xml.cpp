#include "modelconv/collada/collada_xml.hpp"

#include <algorithm>
#include <utility>

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include "formats/error.hpp"

namespace scorchcore {
namespace {

/// Without recursion, since a file may nest as deeply as it likes.
template <typename Visit>
void for_each_element(pugi::xml_node top, Visit visit) {
    for (pugi::xml_node at = top.first_child(); at;) {
        if (at.type() == pugi::node_element) visit(at);
        if (at.first_child()) {
            at = at.first_child();
            continue;
        }
        while (at != top && !at.next_sibling()) at = at.parent();
        at = at == top ? pugi::xml_node() : at.next_sibling();
    }
}

struct StringWriter : pugi::xml_writer {
    std::string text;

    void write(const void* bytes, std::size_t size) override { text.append(static_cast<const char*>(bytes), size); }
};

}  // namespace

ColladaXml::ColladaXml(std::string_view text, std::filesystem::path file) : file_(std::move(file)) {
    // Assimp 5.2 stops at a number with a space before it, as in "<color> 1 0 0 1 </color>", so those spaces go.
    const pugi::xml_parse_result result =
        document_.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_trim_pcdata);
    if (!result) {
        const auto lines = std::ranges::count(text.substr(0, static_cast<std::size_t>(result.offset)), '\n');
        throw Error(file_, fmt::format("line {}", lines + 1),
                    fmt::format("its XML is broken: {}", result.description()));
    }
    if (!root()) throw Error(file_, "this is not Collada: it has no <COLLADA> element");
    for_each_element(root(), [&](pugi::xml_node element) {
        if (const pugi::xml_attribute id = element.attribute("id")) {
            // Some exporters give a node and its geometry the same id, and only nodes are animated.
            const auto [entry, added] = by_id_.try_emplace(id.value(), element);
            if (!added && element.name() == std::string_view("node") &&
                entry->second.name() != std::string_view("node"))
                entry->second = element;
        }
    });
}

pugi::xml_node ColladaXml::find(std::string_view url) const {
    const auto found = by_id_.find(url.substr(url.starts_with('#') ? 1 : 0));
    return found == by_id_.end() ? pugi::xml_node() : found->second;
}

std::vector<pugi::xml_node> ColladaXml::all_named(pugi::xml_node top, std::string_view name) {
    std::vector<pugi::xml_node> found;
    for_each_element(top, [&](pugi::xml_node element) {
        if (element.name() == name) found.push_back(element);
    });
    return found;
}

pugi::xml_node ColladaXml::input(pugi::xml_node owner, const char* semantic) const {
    const pugi::xml_node found = owner.find_child_by_attribute("input", "semantic", semantic);
    return found ? find(found.attribute("source").value()) : found;
}

std::vector<double> ColladaXml::numbers(pugi::xml_node element) const {
    std::vector<double> values;
    for (std::string_view word : collada_words(element)) {
        if (word.starts_with('+')) word.remove_prefix(1);
        // Exporters under some locales write decimal commas.
        const fast_float::parse_options options(fast_float::chars_format::general,
                                                word.find(',') == word.npos ? '.' : ',');
        const char* end = word.data() + word.size();
        if (fast_float::from_chars_advanced(word.data(), end, values.emplace_back(), options).ptr != end)
            throw Error(file_, fmt::format("<{}>", element.name()),
                        fmt::format("\"{}\" is no number", word.substr(0, 40)));
    }
    return values;
}

std::string ColladaXml::text() const {
    StringWriter writer;
    document_.save(writer, "", pugi::format_raw, pugi::encoding_utf8);
    return std::move(writer.text);
}

std::vector<std::string_view> collada_words(pugi::xml_node element) {
    const std::string_view text = element.child_value();
    const auto is_space = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
    std::vector<std::string_view> words;
    for (auto at = text.begin(); (at = std::find_if_not(at, text.end(), is_space)) != text.end();) {
        const auto end = std::find_if(at, text.end(), is_space);
        words.emplace_back(std::exchange(at, end), end);
    }
    return words;
}

std::size_t collada_stride(pugi::xml_node source) {
    return std::max(source.child("technique_common").child("accessor").attribute("stride").as_uint(1), 1U);
}

}  // namespace scorchcore
