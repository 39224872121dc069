#include <fmt/core.h>

#include "editor/document/level/edits/bridging.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/level/tools/tool.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace scorchcore {
namespace {

class StreetTool : public Tool {
public:
    using Tool::Tool;

    /// Each click is kept at once, so however the drawing ends, the street so far stays.
    void update() override {
        if (path_.size() >= 2 && step_ != document_.history().state()) reset();
        if (view_.right_clicked() || key_pressed(ImGuiKey_Enter)) return finish();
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
            return finish();
        path_.push_back(point);
        store();
    }

    std::string hint() const override {
        if (path_.empty()) return "Click where the street starts. A green dot joins another street.";
        return "Click the next point. Enter, a double click or a right click finishes; Backspace takes one back.";
    }

    void draw_options() override {
        section("New streets");
        bool changed = enum_field("Lay", kind_, street_kind_names);
        if (changed) width_ = kind_ == StreetKind::road ? 12 : kind_ == StreetKind::rail ? 4 : 3;
        changed |= number_field("Width", width_, {1, 100});
        if (changed && !path_.empty()) store();
    }

    bool reset() override {
        step_.reset();
        return !std::exchange(path_, {}).empty();
    }

private:
    void store() {
        editor_.amend(step_, "draw street", [&] {
            if (path_.size() >= 2)
                document_.select({document_.add(Street{.path = path_, .width = width_, .kind = kind_})});
        });
    }

    void finish() {
        const bool drawn = path_.size() >= 2 && document_.selection().size() == 1;
        reset();
        const Street* street = drawn ? document_.find<Street>(document_.selection().front()) : nullptr;
        const std::vector<Street> pieces =
            street ? with_bridges(*street, document_.terrain(), document_.water()) : std::vector<Street>();
        if (pieces.empty()) return;
        const auto build = [&document = document_, key = document_.selection().front(), pieces] {
            document.edit("build a bridge", [&] {
                document.replace(key, pieces.front());
                Selection bridges;
                for (const Street& piece : pieces) {
                    const ObjectKey own = &piece == pieces.data() ? key : document.add(piece);
                    if (piece.bridge) bridges.push_back(own);
                }
                document.select(bridges);
            });
        };
        editor_.shell.dialogs.defer([&dialogs = editor_.shell.dialogs, build] {
            dialogs.ask("Build a bridge?",
                        "The street crosses water or a valley. A bridge would carry it over, with railings and piers.",
                        {{"Bridge it", build}, {"Keep it on the ground"}});
        });
    }

    /// On a street under the point: its nearest own point if that is close, and else its center line.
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
    StreetKind kind_ = StreetKind::road;
    std::optional<std::uint64_t> step_;
};

}  // namespace

std::unique_ptr<Tool> make_street_tool(LevelEditor& editor) {
    return std::make_unique<StreetTool>(editor);
}

}  // namespace scorchcore
