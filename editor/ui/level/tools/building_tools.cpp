// The two tools that start by drawing an outline: one raises a building on it, the other cuts it out of buildings.

#include <fmt/core.h>

#include "editor/document/level/edits/shape_edits.hpp"
#include "editor/outlines/outlines.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/level/tools/outline_sketch.hpp"
#include "editor/ui/level/tools/tool.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace scorchcore {
namespace {

class BuildingTool : public Tool {
public:
    using Tool::Tool;

    void update() override {
        if (rising_) return pull_height();
        const std::optional<Ring> outline = sketch_.update(editor_);
        if (!outline) return;
        const auto [lowest, highest] = document_.terrain().range_under(*outline);
        Building building{.footprint = *outline, .style = style_, .decay = decay_, .roof = {.shape = roof_}};
        building.base = sketch_.roof() ? to_millimetres(double{*sketch_.roof() - lowest}) : 0;
        floor_ = std::max(building.base, std::ceil(double{highest - lowest}));
        building.height = floor_ + height_;
        document_.begin("draw building");
        rising_ = document_.add(building);
        document_.select({*rising_});
        pole_ = view_.on_plane({0, 0, lowest + building.base}, {0, 0, 1}).value_or(glm::vec3(outline->back(), lowest));
        grip_ = view_.along_line(pole_, {0, 0, 1});
    }

    std::string hint() const override {
        if (rising_) return "Move the mouse up or down for the height, and click. Esc cancels.";
        return sketch_.hint("Drag out a box, or click out a polygon, on the ground or on a roof.");
    }

    void draw_options() override {
        section("The next building");
        choice_field("Draw with", style_, [&] { return look_names(editor_.assets.paths(), "styles"); });
        enum_field("Topped by", roof_, roof_shape_names);
        number_field("Starts at", height_, {1, 2000, 0.2f});
        slider_field("Ruined by", decay_, 0, 1);
    }

    bool reset() override { return std::exchange(rising_, std::nullopt) || sketch_.reset(); }

private:
    void pull_height() {
        // An edit in a panel has ended the step.
        if (!document_.history().is_open() || !document_.find<Building>(*rising_)) return rising_.reset();
        if (view_.has_mouse()) {
            const double pulled =
                std::clamp(height_ + editor_.snapping.length(view_.along_line(pole_, {0, 0, 1}) - grip_), 1.0, 2000.0);
            Building building = *document_.find<Building>(*rising_);
            building.height = to_millimetres(floor_ + pulled);
            document_.replace(*rising_, building);
            view_.label(view_.mouse(), fmt::format("{:g} m high", pulled));
        }
        if (!view_.pressed() && !key_pressed(ImGuiKey_Enter)) return;
        document_.history().commit();
        rising_.reset();
    }

    OutlineSketch sketch_;
    std::string style_ = Building().style;
    double height_ = 15;
    double decay_ = 0;
    RoofShape roof_ = RoofShape::flat;
    std::optional<ObjectKey> rising_;
    double floor_ = 0;
    glm::vec3 pole_{0};
    float grip_ = 0;
};

class CutTool : public Tool {
public:
    using Tool::Tool;

    void update() override {
        const std::optional<Ring> outline = sketch_.update(editor_);
        if (!outline) return;
        const std::uint64_t before = document_.history().state();
        document_.edit("cut", [&] { cut_buildings(document_, *outline); });
        if (document_.history().state() == before)
            editor_.shell.dialogs.notify("There is no building or area under that outline.");
    }

    std::string hint() const override {
        return sketch_.hint("Drag a box or click a polygon: inside a roof it cuts a courtyard, across a wall a notch.");
    }

    bool reset() override { return sketch_.reset(); }

private:
    OutlineSketch sketch_;
};

}  // namespace

std::unique_ptr<Tool> make_building_tool(LevelEditor& editor) {
    return std::make_unique<BuildingTool>(editor);
}

std::unique_ptr<Tool> make_cut_tool(LevelEditor& editor) {
    return std::make_unique<CutTool>(editor);
}

}  // namespace scorchcore
