#include "modelconv/mesh/names.hpp"

#include "platform/terminal.hpp"

namespace scorchcore {

std::string clean_name(std::string_view name) {
    std::string clean;
    while (!name.empty()) {
        const std::size_t length = printing_length(name);
        clean += length > 0 ? name.substr(0, length) : "_";
        name.remove_prefix(length > 0 ? length : 1);
    }
    return clean;
}

std::string UniqueNames::take(std::string_view wanted, std::string_view fallback) {
    std::string name = clean_name(wanted.empty() ? fallback : wanted);
    int& uses = uses_[name];
    if (++uses == 1) return name;
    while (uses_.contains(name + " " + std::to_string(uses))) ++uses;
    return uses_.emplace(name + " " + std::to_string(uses), 1).first->first;
}

}  // namespace scorchcore
