#pragma once

// Files and commands take "color" and "colour" alike. The code knows only the first.

#include <filesystem>

#include "formats/json.hpp"

namespace scorchcore {

/// `name` with each "colour", in any letter case, made "color".
std::string with_color_spelling(std::string name);

/// Respells the keys of colors throughout a document: a top-level "colours", and any key of a list that ends in
/// "colour". Throws Error, naming `file`, for an object that has a key in both spellings.
Json with_color_spelling(Json document, const std::filesystem::path& file);

}  // namespace scorchcore
