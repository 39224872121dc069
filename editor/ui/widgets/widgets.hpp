#pragma once

// The editor's controls. A field is a row with its label on the left, and returns true when it changes its value.
// `mixed` shows that the selected objects differ. Users' text is never taken for a format or an ImGui label.

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "game/engine/theme.hpp"

namespace scorchcore {

/// Pixels at the present scale of the interface.
float px(float unscaled);
inline ImVec2 to_imgui(glm::vec2 vector) {
    return {vector.x, vector.y};
}
inline glm::vec2 to_glm(ImVec2 vector) {
    return {vector.x, vector.y};
}

void text(std::string_view words, ImU32 color = theme::text);
/// Dim, and wrapped to the panel.
void note(std::string_view words, ImU32 color = theme::text_dim);
/// A title with a rule after it.
void section(const char* title);
/// For the item before.
void tooltip(std::string_view words);
/// Shortens the words with an ellipsis to fit a width.
void draw_fitted(glm::vec2 position, float width, ImU32 color, std::string_view words);

bool accent_button(const char* label, float width = 0);
bool icon_button(const char* icon, std::string_view tip, bool active = false);
/// A selectable line of a list. Give each its own ImGui id.
bool list_row(const char* icon, std::string_view words, bool selected, ImU32 color = theme::text,
              float right_margin = 0);
/// A picture from a RenderTarget (0 for none yet) over a caption.
bool picture_card(unsigned texture, glm::vec2 size, std::string_view caption, bool selected);
bool search_box(std::string& query, const char* hint);
/// Whether every word of the query is in the text, in any letter case.
bool matches(std::string_view text, std::string_view query);

struct NumberRange {
    double low = -1e6;
    double high = 1e6;
    float speed = 0.1f;  ///< for each pixel dragged
    const char* format = "%.7g m";
};

void field_label(const char* label);
/// Drag it, or click and type, with a decimal point or comma.
bool number_input(const char* id, double& value, const NumberRange& range, bool mixed = false);
bool number_field(const char* label, double& value, const NumberRange& range = {}, bool mixed = false);
bool number_field(const char* label, float& value, const NumberRange& range = {}, bool mixed = false);
/// Returns the axis that changed.
std::optional<int> vector_field(const char* label, double* values, int count, const NumberRange& range = {},
                                glm::bvec3 mixed = {});
bool slider_field(const char* label, double& value, double low, double high, const char* format = "%.2f",
                  bool mixed = false);
bool slider_field(const char* label, float& value, double low, double high, const char* format = "%.2f");
/// A number beside a button that picks another at random.
bool seed_field(std::uint64_t& seed);
bool text_field(const char* label, std::string& value, bool mixed = false);
bool check_field(const char* label, bool& value);
bool color_field(const char* label, glm::vec3& color);
/// `choices` is called only while the list is open.
bool choice_field(const char* label, std::string& value, const std::function<std::vector<std::string>()>& choices,
                  bool mixed = false);
/// For an enumeration whose values have these names, in order.
template <typename Enum, std::size_t Count>
bool enum_field(const char* label, Enum& value, const std::array<const char*, Count>& names, bool mixed = false) {
    std::string name = names.at(static_cast<std::size_t>(value));
    if (!choice_field(
            label, name, [&] { return std::vector<std::string>(names.begin(), names.end()); }, mixed))
        return false;
    value = static_cast<Enum>(std::ranges::find(names, name) - names.begin());
    return true;
}
/// A row of buttons, of which one is on.
bool segmented(const char* id, int& chosen, const std::vector<const char*>& labels);

/// A bar to drag between two panels. `sign` is 1 if `size`, unscaled, belongs to the panel before it, and else -1.
void splitter(const char* id, bool upright, float& size, float sign, float smallest, float largest);

}  // namespace scorchcore
