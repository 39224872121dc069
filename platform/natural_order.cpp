#include "platform/natural_order.hpp"

#include <algorithm>
#include <utility>

namespace scorchcore {
namespace {

std::string with_numbers_padded(const std::string& name) {
    constexpr const char* digits = "0123456789";
    constexpr std::size_t width = 20;
    std::string padded;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t run = std::min(name.find_first_not_of(digits, at), name.size()) - at;
        if (run > 0 && run < width) padded.append(width - run, '0');
        const std::size_t taken = std::max<std::size_t>(run, 1);
        padded.append(name, at, taken);
        at += taken;
    }
    return padded;
}

}  // namespace

std::vector<std::string> in_natural_order(std::vector<std::string> names) {
    std::ranges::sort(names, {}, [](const std::string& name) { return std::pair(with_numbers_padded(name), name); });
    return names;
}

}  // namespace scorchcore
