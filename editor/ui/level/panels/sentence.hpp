#pragma once

#include <span>

#include "editor/ui/level/level_editor.hpp"

namespace scorchcore {

/// A line of words that wraps, of which some are buttons that change a value. Each returns true when it has. The
/// buttons are told apart by their order, so give each sentence an ImGui id of its own.
class Sentence {
public:
    /// `landmark` starts the names by which tests find its buttons.
    Sentence(LevelEditor& editor, std::string landmark);

    void words(std::string_view words);
    bool is_pickup(const std::string& name) const;
    bool button(const std::string& label, ImU32 color, std::string_view tip = "");
    /// A button that opens a menu; gives the index of the entry that was chosen.
    std::optional<std::size_t> menu(const std::string& label, ImU32 color, std::span<const char* const> entries);
    bool choice(std::string& value, const std::function<std::vector<std::string>()>& choices,
                bool may_be_typed = false);
    bool text(std::string& value, const char* placeholder, bool is_quoted = true);
    bool number(double& value, double low, double high, const char* unit);
    /// An object from a list or from a click in the view, or else an objective, a trigger or a counter.
    bool name(std::string& value, Referent referent);
    bool route(std::vector<glm::dvec2>& points);
    /// A button that asks for another id, and gives it once it is one that is free.
    std::optional<std::string> id(const std::string& id, Referent referent);

private:
    void make_room(float width);
    /// True while the popup of the button before is open; then call ImGui::EndPopup().
    bool popup(bool opens) const;
    bool list(std::string& value, const std::vector<std::string>& choices, bool may_be_typed);
    unsigned next_field() const { return ImGui::GetID(key(count_ + 1).c_str()); }
    static std::string key(int number) { return "part" + std::to_string(number); }

    LevelEditor& editor_;
    std::string landmark_;
    float right_;
    int count_ = 0;
    bool is_line_empty_ = true;
};

// mission_sentences.cpp

/// Gives true if it is to be removed.
bool edit_condition(Sentence& sentence, Condition& condition, bool is_removable, int depth = 0);
/// `place` is where a new patrol starts.
void edit_orders(Sentence& sentence, Orders& orders, glm::dvec2 place, bool may_be_none);
void edit_trigger(Sentence& sentence, LevelEditor& editor, Trigger& trigger);
void edit_objective(Sentence& sentence, Objective& objective);

}  // namespace scorchcore
