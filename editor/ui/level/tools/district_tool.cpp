#include <algorithm>

#include <fmt/core.h>

#include "editor/document/level/edits/district_edit.hpp"
#include "editor/document/level/edits/object_edits.hpp"
#include "editor/templates/new_level.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/level/tools/tool.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace scorchcore {
namespace {

/// More blocks than this are made once the mouse is let go, not for each of its movements.
constexpr double most_live_blocks = 400;

class DistrictTool : public Tool {
public:
    using Tool::Tool;

    void update() override {
        if (!start_ && step_ && step_ != document_.history().state()) reset();
        const auto ground = view_.has_mouse() ? editor_.pick_ground() : std::nullopt;
        if (ground) {
            const LevelBounds& bounds = document_.settings().bounds;
            const glm::dvec2 point =
                glm::clamp(editor_.snapping.point(*ground), glm::dvec2(bounds.min), glm::dvec2(bounds.max));
            view_.dot(editor_.on_ground(point), theme::accent);
            if (view_.pressed()) {
                reset();
                start_ = point;
            }
            if (start_ && mouse_dragged()) {
                set_area({glm::min(*start_, point), glm::max(*start_, point)});
                view_.label(view_.mouse(),
                            fmt::format("{:g} × {:g} m", area_->max.x - area_->min.x, area_->max.y - area_->min.y));
            }
        }
        if (!mouse_down()) start_.reset();
        if (area_) draw_on_ground(editor_, box_ring(area_->min, area_->max), true, theme::accent, 2);
        if (stale_ && area_ && (!mouse_down() || block_count() <= most_live_blocks)) generate();
        if (key_pressed(ImGuiKey_Enter)) reset();
    }

    std::string hint() const override {
        if (area_ && !why_empty_.empty()) return "No buildings. " + why_empty_;
        if (start_) return "Release to keep this region.";
        return area_
                   ? "The settings on the right change it live. Enter, or another tool, keeps it; Ctrl+Z takes it back."
                   : "Drag out a region to fill with streets and buildings.";
    }

    void draw_options() override {
        section("District");
        const DistrictRecipe before = recipe_;
        slider_field("Block size", recipe_.block_size, 40, 200, "%.0f m");
        slider_field("Density", recipe_.density, 0.1, 1);
        if (slider_field("Outskirts", recipe_.low, 4, 60, "%.0f m high"))
            recipe_.high = std::max(recipe_.high, recipe_.low);
        if (slider_field("Downtown", recipe_.high, 8, 300, "%.0f m high"))
            recipe_.low = std::min(recipe_.low, recipe_.high);
        slider_field("Decay", recipe_.decay, 0, 1);
        slider_field("Enemies", recipe_.enemies, 0, 2, "%.2f a block");
        seed_field(recipe_.seed);
        check_field("Props", recipe_.props);
        check_field("Pitched roofs", recipe_.roofs);
        stale_ |= check_field("Clear first", clear_first_) || recipe_ != before;
        tooltip(
            "Removes what stands in the region, unless it is locked or hidden. Otherwise the district fills the gaps.");
        if (accent_button("Fill the whole level", -FLT_MIN))
            set_area({glm::dvec2(document_.settings().bounds.min) + 10.0,
                      glm::dvec2(document_.settings().bounds.max) - 10.0});
        if (area_ && !summary_.empty()) note(summary_);
        if (area_ && !why_empty_.empty()) note("No buildings. " + why_empty_, theme::warning);
    }

    bool reset() override {
        start_.reset();
        step_.reset();
        return std::exchange(area_, std::nullopt).has_value();
    }

private:
    void set_area(const Extent& area) {
        stale_ |= !area_ || area_->min != area.min || area_->max != area.max;
        area_ = area;
    }

    double block_count() const {
        const glm::dvec2 blocks = (area_->max - area_->min) / double{recipe_.block_size};
        return blocks.x * blocks.y;
    }

    void generate() {
        stale_ = false;
        summary_.clear();
        why_empty_ = "That is too many blocks for one level; choose larger ones, or a smaller region.";
        if (block_count() > max_city_blocks * max_city_blocks) return;
        editor_.amend(step_, "generate district", [&] {
            const auto in_area = [&](const LevelObject& object) {
                const Extent extent = extent_of(object);
                const glm::dvec2 middle = (extent.min + extent.max) / 2.0;
                return is_pickable(object) && overlaps({middle, middle}, *area_);
            };
            document_.remove(clear_first_ ? document_.keys_where(in_area) : Selection());
            document_.select({});
            const DistrictResult result = add_district(document_, recipe_, *area_);
            why_empty_ = result.why_empty;
            summary_ =
                result.objects > 0 ? fmt::format("{} objects, each of which can be edited.", result.objects) : "";
        });
    }

    DistrictRecipe recipe_;
    bool clear_first_ = false;
    std::optional<glm::dvec2> start_;
    std::optional<Extent> area_;
    std::optional<std::uint64_t> step_;
    bool stale_ = false;
    std::string summary_;
    std::string why_empty_;
};

}  // namespace

std::unique_ptr<Tool> make_district_tool(LevelEditor& editor) {
    return std::make_unique<DistrictTool>(editor);
}

}  // namespace scorchcore
