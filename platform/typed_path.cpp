#include "platform/typed_path.hpp"

#include <algorithm>

#include "platform/os.hpp"

namespace scorchcore {

std::filesystem::path typed_path(const std::filesystem::path& folder, std::string text) {
    constexpr const char* blanks = " \t\r\n";
    text.erase(0, std::min(text.find_first_not_of(blanks), text.size()));
    text.resize(text.find_last_not_of(blanks) + 1);
    if (text.size() > 1 && text.front() == text.back() && (text.front() == '"' || text.front() == '\''))
        text = text.substr(1, text.size() - 2);
    if (text.starts_with("file://")) text.erase(0, os::on_windows && text.starts_with("file:///") ? 8 : 7);
    return text == "~"              ? os::home_folder()
           : text.starts_with("~/") ? os::home_folder() / text.substr(2)
                                    : folder / text;
}

}  // namespace scorchcore
