#include "game/client/artillery/hud/hud_buttons.hpp"

namespace scorchcore::client {

void HudButtons::begin_frame(const Hud& hud) {
    parts_.clear();
    size_ = hud.size();
    unit_ = ImGui::GetIO().DisplaySize.x / size_.x;
}

std::vector<HudArea> HudButtons::areas() const {
    std::vector<HudArea> areas;
    for (const Part& part : parts_) {
        const auto holds_it = [&](const HudArea& area) {
            return area.holds(part.first.min) && area.holds(part.first.max);
        };
        if (std::ranges::none_of(areas, holds_it)) areas.push_back(part.first);
    }
    return areas;
}

bool HudButtons::take(const PointerEvent& event) {
    pointer_ = event.position / unit_;
    // What was drawn last is on top.
    const auto part =
        std::find_if(parts_.rbegin(), parts_.rend(), [&](const Part& each) { return each.first.holds(pointer_); });
    hovered_ = part == parts_.rend() ? HudAction() : part->second;
    const bool presses = event.type == PointerEvent::Type::press && event.is_left && part != parts_.rend();
    if (presses) {
        held_ = *part;
        clicks_.push_back(part->second);
    }
    if (held_) share_across_ = std::clamp((pointer_.x - held_->first.min.x) / held_->first.size().x, 0.0f, 1.0f);
    // A move tells of a release that went to a menu.
    if (event.type == (event.is_left ? PointerEvent::Type::release : PointerEvent::Type::move)) held_.reset();
    return presses;
}

HudArea find_room(HudArea wanted, const HudArea& screen, const std::vector<HudArea>& taken) {
    constexpr float gap = 3;
    const glm::vec2 size = wanted.size();
    const glm::vec2 last = glm::max(screen.max - size, screen.min);
    const glm::vec2 corner = glm::clamp(wanted.min, screen.min, last);
    const auto is_free = [&](glm::vec2 place) {
        return std::ranges::none_of(taken,
                                    [&](const HudArea& area) { return area.overlaps(HudArea::at(place, size)); });
    };
    if (is_free(corner)) return HudArea::at(corner, size);
    // The nearest free place keeps the wanted x or touches something's side, and likewise for y.
    std::vector<glm::vec2> stops{corner};
    for (const HudArea& area : taken) {
        stops.push_back(glm::clamp(area.min - size - gap, screen.min, last));
        stops.push_back(glm::clamp(area.max + gap, screen.min, last));
    }
    glm::vec2 best = corner;
    float least = std::numeric_limits<float>::max();
    for (const glm::vec2 column : stops) {
        for (const glm::vec2 row : stops) {
            const glm::vec2 place(column.x, row.y);
            // Upwards is best, since a tank is under its label.
            const float cost = glm::distance(place, corner) + std::max(place.y - corner.y, 0.0f) / 4;
            if (cost >= least || !is_free(place)) continue;
            least = cost;
            best = place;
        }
    }
    return HudArea::at(best, size);
}

}  // namespace scorchcore::client
