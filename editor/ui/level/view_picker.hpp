#pragma once

#include <optional>
#include <string>

#include <glm/vec2.hpp>

#include "game/mission/references.hpp"

namespace scorchcore {

class LevelEditor;

/// Lets a field ask for a click in the view. The field is known by its ImGui id, and takes the answer when it is next
/// drawn.
class ViewPicker {
public:
    void ask_for_name(unsigned field, Referent referent) { *this = {field, referent}; }
    /// It goes on until Enter, Esc or a right click.
    void ask_for_points(unsigned field) { *this = {field, std::nullopt}; }
    bool is_asked_by(unsigned field) const { return field_ == field; }
    bool take_name(unsigned field, std::string& name);
    /// The first point replaces the route, and each later one is added.
    bool take_point(unsigned field, std::vector<glm::dvec2>& route);

    /// True while it has the mouse.
    bool update(LevelEditor& editor);
    /// Empty unless it has been asked.
    std::string hint() const;
    /// Says whether it had been asked.
    bool cancel() { return std::exchange(field_, 0) != 0; }

    ViewPicker() = default;

private:
    ViewPicker(unsigned field, std::optional<Referent> referent) : field_(field), referent_(referent) {}

    unsigned field_ = 0;
    std::optional<Referent> referent_;
    std::optional<std::string> name_;
    std::optional<glm::dvec2> point_;
    int points_ = 0;
    int unheeded_ = 0;  ///< Frames for which an answer has waited.
};

}  // namespace scorchcore
