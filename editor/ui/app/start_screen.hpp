#pragma once

#include "editor/templates/new_level.hpp"
#include "editor/ui/widgets/thumbnails.hpp"

namespace scorchcore {

struct LevelTemplate {
    const char* name;
    LevelRecipe recipe;
};
const std::vector<LevelTemplate>& level_templates();

/// What the window shows while no document is in front: templates, recent files and the shipped levels.
class StartScreen {
public:
    explicit StartScreen(Shell& shell);
    /// `commands` supplies what its buttons do.
    void draw(const Commands& commands);

private:
    void draw_templates(const Commands& commands, float width);
    void draw_files(const char* title, const std::vector<std::filesystem::path>& files, float width,
                    const char* if_none);

    Shell& shell_;
    Thumbnails thumbnails_;
    std::vector<std::filesystem::path> shipped_;
};

}  // namespace scorchcore
