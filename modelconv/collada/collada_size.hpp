#pragma once

#include <filesystem>
#include <string_view>

namespace scorchcore {

/// Collada's nodes can be instances of others, and Assimp copies each before anything can be counted. This throws Error
/// for a document whose instances would make far too many nodes, or that contain themselves.
void check_collada_instances(std::string_view text, const std::filesystem::path& file);

}  // namespace scorchcore
