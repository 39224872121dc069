#include <fmt/core.h>

#include "editor/ui/level/overlays.hpp"
#include "editor/ui/level/tool.hpp"
#include "editor/ui/shell/widgets.hpp"

namespace scorchcore {
namespace {

class StreetTool : public Tool {
public:
    using Tool::Tool;

    /// Each click is kept at once, so however the drawing ends, the street so far stays.
    void update() override {
        if (path_.size() >= 2 && step_ != document_.history().state()) reset();
        if (view_.right_clicked() || key_pressed(ImGuiKey_Enter)) reset();
        if (key_pressed(ImGuiKey_Backspace) && !path_.empty()) {
            path_.pop_back();
            store();
        }
        const auto ground = view_.has_mouse() ? editor_.pick_ground() : std::nullopt;
        if (!ground) return;
        const auto junction = junction_near(*ground);
        const glm::dvec2 point = junction.value_or(editor_.snapping.point(*ground));
        view_.dot(editor_.on_ground(point), junction ? theme::good : theme::accent, junction ? 6 : 4);
        if (!path_.empty() && point != path_.back()) {
            const glm::dvec2 way = glm::normalize(point - path_.back()) * width_ / 2.0;
            const glm::dvec2 side(-way.y, way.x);
            draw_on_ground(editor_, {path_.back() + side, point + side, point - side, path_.back() - side}, true,
                           theme::accent);
            view_.label(view_.mouse(), fmt::format("{:.1f} m", glm::distance(point, path_.back())));
        }
        if (!view_.pressed()) return;
        if (!path_.empty() && (point == path_.back() || ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)))
            return void(reset());
        path_.push_back(point);
        store();
    }

    std::string hint() const override {
        if (path_.empty()) return "Click where the street starts. A green dot joins another street.";
        return "Click the next point. Enter, a double click or a right click finishes; Backspace takes one back.";
    }

    void draw_options() override {
        section("New streets");
        if (number_field("Width", width_, {1, 100}) && !path_.empty()) store();
    }

    bool reset() override {
        step_.reset();
        return !std::exchange(path_, {}).empty();
    }

private:
    void store() {
        editor_.amend(step_, "draw street", [&] {
            if (path_.size() >= 2) document_.select({document_.add(Street{.path = path_, .width = width_})});
        });
    }

    /// On a street under the point: its nearest own point if that is close, and else its centre line.
    std::optional<glm::dvec2> junction_near(glm::dvec2 point) const {
        if (!editor_.snapping.is_active()) return std::nullopt;
        std::optional<glm::dvec2> found;
        for (const SharedObject& object : document_.objects()) {
            const auto* street = std::get_if<Street>(object.get());
            if (!street || street->info.hidden) continue;
            for (std::size_t i = 0; i < street->path.size(); ++i) {
                if (glm::distance(street->path[i], point) < street->width / 2) return street->path[i];
                if (i == 0 || street->path == path_) continue;
                const glm::dvec2 on_line =
                    nearest_on_segment(street->path[i - 1], street->path[i], editor_.snapping.point(point));
                if (glm::distance(on_line, point) < street->width / 2) found = to_millimetres(on_line);
            }
        }
        return found;
    }

    std::vector<glm::dvec2> path_;
    double width_ = 12;
    std::optional<std::uint64_t> step_;
};

}  // namespace

std::unique_ptr<Tool> make_street_tool(LevelEditor& editor) {
    return std::make_unique<StreetTool>(editor);
}

}  // namespace scorchcore
