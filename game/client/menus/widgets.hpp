#pragma once

#include "game/client/session/game.hpp"
#include "game/engine/theme.hpp"

namespace scorchcore::client {

/// With a capital and a full stop, for an error's cause that is shown by itself.
std::string sentence(std::string text);

/// The parts that every menu is made of. Lengths are in units of which a 720-line window has 720.
class Widgets {
public:
    explicit Widgets(Game& game) : game_(game), fonts_(game.display().ui.fonts()), scale_(game.display().ui.scale()) {}

    const Fonts& fonts() const { return fonts_; }
    float pixels(float length) const { return length * scale_; }

    /// Darkens what is behind the menu.
    void dim(float amount) const;
    /// A window, whose `place` runs from 0 at the top left of the screen to 1. A height of 0 fits its contents. Close
    /// it with ImGui::End().
    void begin_panel(const char* id, float width, float height = 0, ImVec2 place = {0.5f, 0.5f}) const;
    void text(ImFont* font, ImU32 color, const std::string& text) const;
    void wrapped(ImU32 color, const std::string& text) const;
    void gap(float height) const { ImGui::Dummy({0, pixels(height)}); }
    /// The next cell of a table.
    void cell(ImFont* font, ImU32 color, const std::string& text) const;
    void standings(const Standings& table) const;
    /// The `first` has the keyboard's focus when its menu opens. A width of 0 fills the row.
    bool button(const char* label, bool first = false, float width = 0) const;
    /// A label and a box for a line of up to `most` bytes, which fills the row or is `width` wide. True when Enter is
    /// pressed in it.
    bool text_field(const char* label, std::string& text, std::size_t most, const char* hint = "", float width = 0,
                    ImGuiInputTextFlags flags = 0) const;
    /// A row of a list: a title, a dim line under it, and a remark on the right. True when it is chosen.
    bool list_entry(const std::string& id, const std::string& title, const std::string& about,
                    const std::string& remark) const;
    /// A row of buttons of which one is chosen; gives the one clicked.
    std::optional<std::size_t> choice(const char* id, const std::vector<std::string>& labels, std::size_t chosen,
                                      float width) const;
    /// The same for a setting that is one of `names`.
    void setting_choice(const std::string& setting, const std::vector<std::string>& names, float width) const;

    /// Turns destruction on for maps that do not have it.
    void destruction_switch() const;

private:
    Game& game_;
    const Fonts& fonts_;
    float scale_;
};

}  // namespace scorchcore::client
