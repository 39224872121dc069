#pragma once

#include <string>
#include <string_view>

namespace scorchcore {

/// Appends `text` in quotes, escaped. Throws Error if it is not UTF-8.
void append_json_string(std::string& out, std::string_view text);

}  // namespace scorchcore
