#include "editor/ui/exchange/crop_view.hpp"

#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <glm/vector_relational.hpp>

#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {
namespace {

constexpr double smallest_share = 0.01;

void draw_crop(ImDrawList& list, glm::vec2 corner, glm::vec2 size, const Extent& crop) {
    const glm::vec2 low = glm::round(corner + size * glm::vec2(crop.min.x, 1 - crop.max.y));
    const glm::vec2 high = glm::round(corner + size * glm::vec2(crop.max.x, 1 - crop.min.y));
    const glm::vec2 end = corner + size;
    for (const glm::vec4 shade : {glm::vec4(corner, end.x, low.y), glm::vec4(corner.x, high.y, end),
                                  glm::vec4(corner.x, low.y, low.x, high.y), glm::vec4(high.x, low.y, end.x, high.y)})
        list.AddRectFilled({shade.x, shade.y}, {shade.z, shade.w}, theme::with_alpha(theme::backdrop, 0.68f));
    list.AddRect(to_imgui(low), to_imgui(high), theme::accent, 0, 0, px(1.5f));
    for (const glm::vec2 handle : {low, {high.x, low.y}, high, {low.x, high.y}})
        list.AddRectFilled(to_imgui(handle - px(3.5f)), to_imgui(handle + px(3.5f)), theme::accent);
}

}  // namespace

void CropView::draw(unsigned texture, float aspect, glm::vec2 room, Extent& crop) {
    const glm::vec2 inner = room - px(12);
    const glm::vec2 size = glm::max(glm::floor(glm::min(inner, {inner.y * aspect, inner.x / aspect})), 1.0f);
    const glm::vec2 corner = glm::floor(to_glm(ImGui::GetCursorScreenPos()) + (room - size) / 2.0f);
    ImGui::InvisibleButton("crop", to_imgui(room));
    mark_area("map", corner, corner + size);
    const glm::dvec2 from_top = (to_glm(ImGui::GetMousePos()) - corner) / size;
    const glm::dvec2 mouse(from_top.x, 1 - from_top.y);

    if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) {
        const glm::dvec2 reach = px(7) / size;
        const bool near = glm::all(glm::greaterThan(mouse, crop.min - reach) && glm::lessThan(mouse, crop.max + reach));
        holds_min_ = glm::lessThan(glm::abs(mouse - crop.min), reach) && glm::bvec2(near);
        holds_max_ = glm::lessThan(glm::abs(mouse - crop.max), reach) && glm::not_(holds_min_) && glm::bvec2(near);
        const bool whole = crop.max - crop.min == glm::dvec2(1);
        if (near && !whole && !glm::any(holds_min_ || holds_max_)) holds_min_ = holds_max_ = glm::bvec2(true);
        grabbed_ = mouse;
        before_ = crop;
    } else if (glm::all(holds_min_ && holds_max_)) {
        const glm::dvec2 move = glm::clamp(mouse - grabbed_, -before_.min, 1.0 - before_.max);
        crop = {before_.min + move, before_.max + move};
    } else {
        const bool anew = !glm::any(holds_min_ || holds_max_);
        const glm::dvec2 a = glm::clamp(anew ? grabbed_ : glm::mix(before_.min, mouse, holds_min_), 0.0, 1.0);
        const glm::dvec2 b = glm::clamp(anew ? mouse : glm::mix(before_.max, mouse, holds_max_), 0.0, 1.0);
        if (glm::all(glm::greaterThan(glm::abs(a - b), glm::dvec2(smallest_share))))
            crop = {glm::min(a, b), glm::max(a, b)};
    }
    const glm::bvec2 held = holds_min_ || holds_max_;
    if (ImGui::IsItemHovered() && glm::any(held))
        ImGui::SetMouseCursor(glm::all(held) ? ImGuiMouseCursor_ResizeAll
                              : held.x       ? ImGuiMouseCursor_ResizeEW
                                             : ImGuiMouseCursor_ResizeNS);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddImage(gui::texture(texture), to_imgui(corner), to_imgui(corner + size), {0, 1}, {1, 0});
    draw_crop(list, corner, size, crop);
}

}  // namespace scorchcore
