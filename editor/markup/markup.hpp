#pragma once

#include <string>
#include <string_view>

#include "formats/image.hpp"

namespace scorchcore {

/// Safe between tags and in a quoted attribute, in HTML and in SVG.
std::string escaped(std::string_view text);
std::string data_url(const Image& image);

}  // namespace scorchcore
