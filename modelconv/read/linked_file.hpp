#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scorchcore {

/// Finds a texture, material library or buffer that a model in `folder` names. The name may have percent escapes,
/// another letter case, or a path from the artist's machine, of which the longest tail that exists here is taken.
std::optional<std::filesystem::path> find_linked_file(const std::filesystem::path& folder, std::string_view name);

/// As find_linked_file(), and then the images of that name with another extension: a kit may name the artist's .psd
/// and ship a .png. The likeliest comes first.
std::vector<std::filesystem::path> find_linked_images(const std::filesystem::path& folder, std::string_view name);

/// The last step of such a name, with its escapes decoded.
std::string linked_file_name(std::string_view name);

}  // namespace scorchcore
