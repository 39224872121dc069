#include <algorithm>

#include "editor/document/level/edits/brush.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/level/tools/tool.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/world/terrain_generators.hpp"

namespace scorchcore {
namespace {

class TerrainTool : public Tool {
public:
    using Tool::Tool;

    void update() override {
        // A ramp's end is found on the ground as it was, not on the ramp so far.
        if (start_ && brush_.kind == BrushKind::ramp) restart_stroke();
        const auto ground = view_.has_mouse() ? editor_.pick_ground() : std::nullopt;
        if (ground && view_.pressed()) {
            document_.begin("sculpt terrain");
            ensure_heightmap(document_);
            start_ = ground;
        }
        if (start_) {
            last_ = ground.value_or(last_);
            apply_brush(document_, held_brush(), *start_, last_, std::clamp(ImGui::GetIO().DeltaTime, 0.02f, 0.1f));
            editor_.shell.keep_awake = true;
        }
        if (ground) {
            draw_circle(editor_, *ground, brush_.radius, theme::accent);
            draw_circle(editor_, *ground, brush_.radius / 2, theme::with_alpha(theme::accent, 0.4f));
        }
        if (!start_ || mouse_down()) return;
        document_.history().commit();
        start_.reset();
    }

    std::string hint() const override {
        constexpr const char* hints[] = {
            "Hold or drag to raise the ground; with Shift, to lower it.",
            "Hold or drag to lower the ground; with Shift, to raise it.", "Hold or drag to smooth the ground.",
            "Drag to level the ground to the height at which you start.", "Drag from the foot of a ramp to its top."};
        return hints[static_cast<int>(brush_.kind)];
    }

    void draw_options() override {
        section("Brush");
        int kind = static_cast<int>(brush_.kind);
        if (segmented("brush", kind, {"Raise", "Lower", "Smooth", "Flatten", "Ramp"}))
            brush_.kind = static_cast<BrushKind>(kind);
        slider_field("Radius", brush_.radius, 2, std::max(editor_.level_bounds().size().x / 4, 10.0f), "%.0f m");
        slider_field("Strength", brush_.strength, 0.02, 1);
        draw_generator();
    }

    bool reset() override { return std::exchange(start_, std::nullopt).has_value(); }

private:
    void restart_stroke() {
        document_.rewind();
        ensure_heightmap(document_);
    }

    Brush held_brush() const {
        Brush brush = brush_;
        if (ImGui::GetIO().KeyShift && brush.kind <= BrushKind::lower)
            brush.kind = brush.kind == BrushKind::raise ? BrushKind::lower : BrushKind::raise;
        return brush;
    }

    /// The parameters are live only until the result is sculpted or edited otherwise, which they would wipe out.
    void draw_generator() {
        section("Generate");
        const TerrainRecipe before = recipe_;
        int kind = static_cast<int>(recipe_.kind);
        if (segmented("kind", kind, {"Flat", "Hills", "Islands", "Mountains"}))
            recipe_.kind = static_cast<TerrainKind>(kind);
        if (recipe_.kind == TerrainKind::hills || recipe_.kind == TerrainKind::islands) {
            double hills = recipe_.hills;
            if (slider_field("Hills", hills, 5, 600, "%.0f")) recipe_.hills = static_cast<int>(hills);
            slider_field("Hill size", recipe_.hill_size, 0.03, 0.4);
        }
        if (recipe_.kind == TerrainKind::mountains) slider_field("Roughness", recipe_.roughness, 0.3, 0.7);
        std::string side = std::to_string(recipe_.side);
        if (choice_field("Samples", side, [] { return std::vector<std::string>{"129", "257", "513", "1025"}; }))
            recipe_.side = std::stoi(side);
        seed_field(recipe_.seed);
        const bool live = step_ == document_.history().state();
        if (live) note("These change the terrain as you move them.");
        if (live ? recipe_ != before
                 : accent_button(document_.heights().empty() ? "Generate terrain" : "Replace the terrain", -FLT_MIN))
            generate();
    }

    void generate() {
        editor_.amend(step_, "generate terrain", [&] {
            TerrainSettings terrain = suggested_terrain(recipe_.kind, editor_.level_bounds().size().x);
            if (document_.settings().terrain) terrain.extra = document_.settings().terrain->extra;
            document_.set_ground(terrain, generate_heights(recipe_));
            LevelSettings settings = document_.settings();
            settings.bounds.max.z = std::max(settings.bounds.max.z, terrain.high + 60);
            document_.set_settings(settings);
        });
    }

    Brush brush_;
    std::optional<glm::vec3> start_;
    glm::vec3 last_{0};
    TerrainRecipe recipe_;
    std::optional<std::uint64_t> step_;
};

}  // namespace

std::unique_ptr<Tool> make_terrain_tool(LevelEditor& editor) {
    return std::make_unique<TerrainTool>(editor);
}

}  // namespace scorchcore
