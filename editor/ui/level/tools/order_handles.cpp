#include "editor/ui/level/tools/order_handles.hpp"

#include <fmt/core.h>

#include "editor/ui/level/tools/tool.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {

std::vector<OrderHandles::Handle> OrderHandles::handles() const {
    constexpr std::size_t most_selected = 30;
    std::vector<Handle> all;
    if (editor_.document.selection().size() > most_selected) return all;
    for (const ObjectKey key : editor_.document.selection()) {
        const auto* spawn = editor_.document.find<Spawn>(key);
        if (!spawn || spawn->info.locked) continue;
        if (spawn->orders.kind == OrdersKind::guard) {
            // Down the screen, where the gizmo has no arrow.
            const glm::dvec2 way = glm::normalize(glm::dvec2(
                -editor_.view.camera().up() - editor_.view.camera().forward() - editor_.view.camera().right()));
            all.push_back({key, Part::radius, 0, glm::dvec2(spawn->position) + way * spawn->orders.radius});
        }
        const std::vector<glm::dvec2>& route = spawn->orders.route;
        for (std::size_t index = 0; index < route.size() && spawn->orders.kind == OrdersKind::patrol; ++index) {
            all.push_back({key, Part::point, index, route[index]});
            all.push_back({key, Part::new_point, index + 1, (route[index] + route[(index + 1) % route.size()]) / 2.0});
        }
    }
    return all;
}

void OrderHandles::change(const Handle& handle, const std::function<void(Orders&)>& edit) {
    LevelDocument& document = editor_.document;
    const Orders before = document.find<Spawn>(handle.key)->orders;
    Orders after = before;
    edit(after);
    for (const ObjectKey key : document.selection()) {
        if (!document.find<Spawn>(key) || document.find<Spawn>(key)->orders != before) continue;
        Spawn spawn = *document.find<Spawn>(key);
        spawn.orders = after;
        document.replace(key, std::move(spawn));
    }
}

void OrderHandles::drag(const Handle& handle) {
    const auto ground = editor_.pick_ground();
    if (!ground || !mouse_dragged()) return;
    editor_.document.rewind();
    const glm::dvec2 point = editor_.snapping.point(*ground);
    const glm::dvec2 post = editor_.document.find<Spawn>(handle.key)->position;
    change(handle, [&](Orders& orders) {
        if (handle.part == Part::point) orders.route[handle.index] = point;
        if (handle.part == Part::new_point)
            orders.route.insert(orders.route.begin() + static_cast<std::ptrdiff_t>(handle.index), point);
        if (handle.part != Part::radius) return;
        orders.radius = std::max(std::round(glm::distance(point, post)), 1.0);
        editor_.view.label(editor_.view.mouse(), fmt::format("{:g} m", orders.radius));
    });
}

bool OrderHandles::update() {
    LevelDocument& document = editor_.document;
    const Viewport& view = editor_.view;
    if (held_) {
        drag(*held_);
        if (mouse_down()) return true;
        document.history().commit();
        return reset();
    }
    hovered_.reset();
    float nearest = px(8);
    for (const Handle& handle : handles()) {
        const glm::vec3 point = editor_.on_ground(handle.place);
        view.dot(point, handle.part == Part::new_point ? theme::warning : IM_COL32_WHITE,
                 handle.part == Part::new_point ? 3 : 5);
        if (const auto seen = view.project(point); seen && handle.part != Part::new_point)
            mark_area(handle.part == Part::radius ? "guard circle" : fmt::format("waypoint {}", handle.index),
                      *seen - 4.0f, *seen + 4.0f);
        const bool is_free = view.has_mouse() && !document.history().is_open() && (!mouse_down() || view.pressed());
        if (const float away = view.mouse_distance(point, point); is_free && away < nearest) {
            nearest = away;
            hovered_ = handle;
        }
    }
    if (!hovered_) return false;
    view.dot(editor_.on_ground(hovered_->place), theme::accent, 7);
    if (view.right_clicked() && hovered_->part == Part::point) {
        document.edit("remove waypoint", [&] {
            change(*hovered_, [&](Orders& orders) {
                if (orders.route.size() > 1)
                    orders.route.erase(orders.route.begin() + static_cast<std::ptrdiff_t>(hovered_->index));
            });
        });
    } else if (view.pressed()) {
        held_ = hovered_;
        document.begin("change orders");
    }
    return true;
}

std::string OrderHandles::hint() const {
    constexpr std::array hints{"Drag to move this waypoint. A right click removes it.", "Drag to add a waypoint here.",
                               "Drag to widen or narrow what it guards."};
    return hovered_ ? hints.at(static_cast<std::size_t>(hovered_->part)) : "";
}

}  // namespace scorchcore
