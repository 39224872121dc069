#pragma once

#include "formats/image.hpp"

namespace scorchcore {

/// WebP, DDS, and all that decode_image() reads. Throws Error.
Image decode_texture(std::string_view bytes);

}  // namespace scorchcore
