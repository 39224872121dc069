#include "editor/ui/builder/builder.hpp"
#include "editor/ui/widgets/framing.hpp"
#include "formats/hash.hpp"

namespace scorchcore::builder {
namespace {

/// Squares of a metre, or of a power of ten that suits the model, with the X and Y axes in their colors.
void add_grid(std::vector<Line>& lines, const Box& model) {
    const float extent = std::max(glm::length(glm::max(glm::abs(model.min), glm::abs(model.max))), 1e-3F);
    const float step =
        std::pow(10.0F, std::floor(std::log10(extent * 0.9F)) * (extent > 0.5F && extent < 15 ? 0.0F : 1.0F));
    const int count = static_cast<int>(std::ceil(extent / step)) + 4;
    const float reach = step * static_cast<float>(count);
    const glm::vec4 grey{0.55F, 0.6F, 0.7F, 0.28F};
    for (int index = -count; index <= count; ++index) {
        const float at = step * static_cast<float>(index);
        lines.push_back({{-reach, at, 0}, {reach, at, 0}, index == 0 ? glm::vec4{0.98F, 0.38F, 0.34F, 0.8F} : grey});
        lines.push_back({{at, -reach, 0}, {at, reach, 0}, index == 0 ? glm::vec4{0.38F, 0.84F, 0.53F, 0.8F} : grey});
    }
    // An arrowhead on +X, which is the way that a vehicle faces.
    for (const float side : {-0.3F, 0.3F}) {
        lines.push_back({{reach - 2 * step, 0, 0}, {reach - 2.6F * step, side * step, 0}, {0.98F, 0.38F, 0.34F, 1}});
    }
}

void draw_boxes(const Builder& builder, int active) {
    const Rig& rig = builder.preview.rig();
    const std::vector<OrientedBox> boxes = posed_boxes(rig, builder.preview.posed());
    int own = 0;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const bool is_active = rig.boxes[index].part == active;
        const bool held = is_active && builder.tab == Tab::collision && own++ == builder.item;
        glm::mat4 frame(boxes[index].axes);
        frame[3] = glm::vec4(boxes[index].center, 1);
        builder.view.box({-boxes[index].half_size, boxes[index].half_size}, frame,
                         held ? theme::warning : theme::with_alpha(theme::good, is_active ? 1 : 0.55F),
                         is_active ? 2 : 1.2F);
    }
}

void draw_sockets(const Builder& builder) {
    const Rig& rig = builder.preview.rig();
    for (int socket = 0; socket < std::ssize(rig.sockets); ++socket) {
        const auto [position, direction] = socket_frame(rig, builder.preview.posed(), socket);
        const auto screen = builder.view.project(position);
        if (!screen) continue;
        builder.view.line(position, position + direction * px(28) * builder.view.metres_per_pixel(position),
                          theme::cool, 2);
        builder.view.dot(position, theme::cool);
        if (builder.tab == Tab::sockets) builder.view.label(*screen, rig.sockets[socket].name, theme::cool);
    }
}

void draw_overlays(const Builder& builder) {
    const Rig& rig = builder.preview.rig();
    int active = rig_none;
    for (const std::string& name : builder.document.selection()) {
        active = find_part(rig, name);
        const Box box = builder.preview.part_bounds(name);
        if (!box.empty())
            builder.view.box(box, part_matrix(builder.preview.posed(), active), theme::with_alpha(theme::accent, 0.7F),
                             1);
    }
    if (builder.shows_boxes || builder.tab == Tab::collision) draw_boxes(builder, active);
    draw_sockets(builder);
}

}  // namespace

void draw_view(Builder& builder) {
    Viewport& view = builder.view;
    const Box whole = builder.preview.bounds();
    const std::vector<bool> hidden = parts_under(builder.model(), builder.hidden);
    view.set_world_size(std::max(glm::length(whole.size()), 0.05F) * 4);
    view.begin([&](const Segment& ray) {
        const auto hit = builder.preview.pick(ray, hidden);
        return hit ? std::optional(hit->point) : std::nullopt;
    });
    draw_overlays(builder);
    if (!update_gizmo(builder) && view.pressed()) {
        const auto hit = builder.preview.pick(view.ray(), hidden);
        const bool adds = ImGui::GetIO().KeyShift;
        builder.select(adds ? builder.document.selection() : PartNames{});
        if (hit) builder.document.toggle(hit->part);
    }
    builder.preview.update(builder.document, builder.assets, builder.clip, builder.time);
    const std::string shown =
        json_line(Json::Array{builder.document.revision(), builder.assets.generation(), builder.clip, builder.time,
                              builder.hidden, builder.document.selection(), static_cast<int>(builder.tab)});
    view.present(content_hash(shown), [&](const Camera&) {
        DrawList list = studio(whole);
        // A color is best judged without the selection's tint.
        builder.preview.add_to(
            list.items, hidden,
            parts_under(builder.model(), builder.tab == Tab::material ? PartNames{} : builder.document.selection()));
        add_grid(list.lines, whole);
        return list;
    });
}

}  // namespace scorchcore::builder
