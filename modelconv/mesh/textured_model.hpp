#pragma once

#include <map>

#include "formats/model.hpp"

namespace scorchcore {

/// A model with all that it needs, between reading and writing.
struct TexturedModel {
    Smf smf;
    Model model;                                  ///< has an object for each of the SMF's
    std::map<std::string, std::string> textures;  ///< PNG or JPEG bytes, by the relative path that the SMF gives
};

}  // namespace scorchcore
