#pragma once

// What scorchcore-editor does without a window. Each throws Error for bad input.

#include <filesystem>

#include "editor/templates/new_level.hpp"
#include "editor/ui/exchange/level_picture.hpp"

namespace scorchcore::cli {

/// Saves the level, having backed up whatever the file held.
void replace_level(const std::filesystem::path& output, Level& level);

void create_level(const std::filesystem::path& output, LevelRecipe recipe);
/// Prints the new prop's id.
void place_model(const std::filesystem::path& level, const std::filesystem::path& model, Prop prop);
void format_level(const std::filesystem::path& level);
/// False if there is an error among the problems.
bool check_level(const std::filesystem::path& level, bool as_json);

/// A level, an SMF or a model file.
void render_file(const std::filesystem::path& file, const std::filesystem::path& output, const RenderOptions& options);

}  // namespace scorchcore::cli
