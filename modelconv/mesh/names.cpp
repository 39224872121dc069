#include "modelconv/mesh/names.hpp"

#include <algorithm>
#include <set>

#include "formats/file.hpp"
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

bool plays_once(std::string_view clip) {
    const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::set<std::string> words;
    for (auto at = clip.begin(); at != clip.end();) {
        const auto end = std::find_if_not(std::find_if_not(at, clip.end(), is_capital), clip.end(), is_small);
        words.insert(lower_case({at, end}));
        at = end == at ? at + 1 : end;
    }
    const auto has_any = [&](std::initializer_list<const char*> wanted) {
        return std::ranges::any_of(wanted, [&](const char* word) { return words.contains(word); });
    };
    const bool goes_both_ways = has_any({"open"}) && has_any({"close"});
    return has_any({"death", "die", "dying", "open", "close", "collapse"}) && !has_any({"idle", "loop"}) &&
           !goes_both_ways;
}

std::string UniqueNames::take(std::string_view wanted, std::string_view fallback) {
    std::string name = clean_name(wanted.empty() ? fallback : wanted);
    int& uses = uses_[name];
    if (++uses == 1) return name;
    while (uses_.contains(name + " " + std::to_string(uses))) ++uses;
    return uses_.emplace(name + " " + std::to_string(uses), 1).first->first;
}

}  // namespace scorchcore
