#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <pugixml.hpp>

namespace scorchcore {

/// A Collada document, with its elements found by id.
class ColladaXml {
public:
    /// Throws Error for text that is no XML, or no Collada.
    ColladaXml(std::string_view text, std::filesystem::path file);

    const std::filesystem::path& file() const { return file_; }
    pugi::xml_node root() const { return document_.child("COLLADA"); }
    /// Takes an id, with or without its "#". Empty if there is none.
    pugi::xml_node find(std::string_view url) const;
    /// In the document's order, at any depth below `top`.
    static std::vector<pugi::xml_node> all_named(pugi::xml_node top, std::string_view name);
    /// The source that a child <input> of that semantic names.
    pugi::xml_node input(pugi::xml_node owner, const char* semantic) const;
    /// The numbers in an element's text. Throws Error for anything else.
    std::vector<double> numbers(pugi::xml_node element) const;
    std::string text() const;

private:
    std::filesystem::path file_;
    pugi::xml_document document_;
    std::map<std::string, pugi::xml_node, std::less<>> by_id_;
};

/// The words of an element's text.
std::vector<std::string_view> collada_words(pugi::xml_node element);
/// How many numbers each of a source's elements has.
std::size_t collada_stride(pugi::xml_node source);

}  // namespace scorchcore
