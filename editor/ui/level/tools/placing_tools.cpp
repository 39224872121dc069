// The tools that put down props and spawns.

#include <algorithm>

#include <SDL_scancode.h>

#include "editor/ui/level/overlays.hpp"
#include "editor/ui/level/panels/enemy_kinds.hpp"
#include "editor/ui/level/tools/tool.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/geometry/angles.hpp"
#include "game/sim/random.hpp"

namespace scorchcore {
namespace {

/// A click puts an object on the ground or a roof; dragging on from there turns it.
class PlacingTool : public Tool {
public:
    using Tool::Tool;

    void update() override {
        if (placed_) return turn();
        const auto surface = view_.has_mouse() ? editor_.pick_surface(view_.ray()) : std::nullopt;
        if (!surface) return;
        position_ = editor_.position_on(*surface);
        editor_.ghost = make(position_, heading_);
        if (const auto* spawn = std::get_if<Spawn>(&*editor_.ghost)) draw_spawn_marks(editor_, *spawn, true);
        if (!view_.pressed()) return;
        document_.begin(std::holds_alternative<Prop>(*editor_.ghost) ? "place prop" : "place spawn");
        placed_ = document_.add(*std::exchange(editor_.ghost, std::nullopt));
        document_.select({*placed_});
    }

    bool reset() override { return std::exchange(placed_, std::nullopt).has_value(); }

protected:
    virtual LevelObject make(glm::dvec3 position, double heading) const = 0;

    void heading_field() { number_field("Heading", heading_, {-360, 360, 1, "%.7g°"}); }

private:
    void turn() {
        const glm::vec3 foot = absolute_position(position_, document_.terrain());
        if (const auto pointer = view_.on_plane(foot, {0, 0, 1}); pointer && mouse_dragged()) {
            heading_ = editor_.snapping.degrees(yaw_of(*pointer - foot));
            LevelObject object = make(position_, heading_);
            info_of(object) = info_of(document_.object(*placed_));
            document_.replace(*placed_, std::move(object));
            view_.line(foot, *pointer, theme::accent);
        }
        if (mouse_down()) return;
        document_.history().commit();
        placed_.reset();
    }

    std::optional<ObjectKey> placed_;
    glm::dvec3 position_{0};
    double heading_ = 0;
};

class PropTool : public PlacingTool {
public:
    using PlacingTool::PlacingTool;

    void update() override {
        if (!is_scattering()) return PlacingTool::update();
        const auto surface = view_.has_mouse() ? editor_.pick_surface(view_.ray()) : std::nullopt;
        if (surface) draw_circle(editor_, surface->point, radius_, theme::accent);
        if (surface && view_.pressed()) {
            document_.begin("scatter props");
            stroke_.emplace();
            last_spray_.reset();
        }
        if (stroke_ && surface && (!last_spray_ || glm::distance(*last_spray_, surface->point) > radius_ / 3))
            spray(surface->point);
        if (!stroke_ || mouse_down()) return;
        document_.history().commit();
        stroke_.reset();
    }

    std::string hint() const override {
        return is_scattering() ? "Drag to scatter the model over the ground and the roofs."
                               : "Click to place the model; drag on to turn it. Choose another below.";
    }

    void draw_options() override {
        section("New props");
        segmented("how", mode_, {"Place", "Scatter"});
        choice_field("Model", editor_.chosen_model, [&] { return editor_.assets.paths().list("models", ".smf"); });
        number_field("Scale", scale_, {0.001, 1000, 0.01f, "%.7g"});
        if (!is_scattering()) return heading_field();
        slider_field("Radius", radius_, 2, 100, "%.0f m");
        slider_field("Spacing", spacing_, 1, 40, "%.0f m");
        slider_field("Variation", variation_, 0, 0.6);
        tooltip("How much their sizes differ");
    }

    bool reset() override { return std::exchange(stroke_, std::nullopt) || PlacingTool::reset(); }

private:
    bool is_scattering() const { return mode_ == 1; }

    LevelObject make(glm::dvec3 position, double heading) const override {
        position.z += standing_height(editor_.assets.model(editor_.chosen_model).rig(), scale_);
        return Prop{.model = editor_.chosen_model, .position = position, .rotation = {0, 0, heading}, .scale = scale_};
    }

    /// Keeps off streets and out of the water.
    void spray(glm::vec3 center) {
        last_spray_ = center;
        const auto no_body = [](const LevelObject&) { return OrientedBox(); };
        const auto is_ground = [](const LevelObject& object) {
            return std::holds_alternative<Building>(object) || std::holds_alternative<Street>(object);
        };
        for (int tries = std::min(static_cast<int>(3 * radius_ * radius_ / (spacing_ * spacing_)) + 1, 60); tries > 0;
             --tries) {
            const float reach = radius_ * std::sqrt(random_.unit());
            const glm::vec2 point = glm::vec2(center) + heading_vector(random_.between(0, 360)) * reach;
            if (std::ranges::any_of(*stroke_, [&](glm::vec2 other) { return glm::distance(point, other) < spacing_; }))
                continue;
            const glm::vec3 ground = editor_.on_ground(point);
            const auto under =
                pick(document_, {ground + glm::vec3(0, 0, 2000), ground - glm::vec3(0, 0, 1)}, no_body, is_ground);
            if (!under || (under->key && document_.find<Street>(*under->key)) ||
                document_.water().reaches(under->point))
                continue;
            stroke_->push_back(point);
            Prop prop = std::get<Prop>(make(
                to_millimetres(glm::dvec3(point, under->key ? under->point.z - ground.z : 0)), random_.below(360)));
            prop.scale = std::max(to_millimetres(scale_ * random_.between(1 - variation_, 1 + variation_)), 0.001);
            document_.add(std::move(prop));
        }
    }

    int mode_ = 0;
    double scale_ = 1;
    float radius_ = 20;
    float spacing_ = 8;
    float variation_ = 0.25f;
    std::optional<std::vector<glm::vec2>> stroke_;
    std::optional<glm::vec3> last_spray_;
    Random random_;
};

class SpawnTool : public PlacingTool {
public:
    using PlacingTool::PlacingTool;

    std::string hint() const override {
        return "Click to place a " + kind_ + " spawn; drag on to turn it. Keys 1 to 9 choose the kind.";
    }

    void update() override {
        const std::vector<SpawnKind>& kinds = editor_.checker->kinds().all;
        for (int i = 0; i < std::min(static_cast<int>(kinds.size()), 9); ++i) {
            if (!ImGui::GetIO().WantTextInput && gui::place_pressed(static_cast<SDL_Scancode>(SDL_SCANCODE_1 + i)))
                kind_ = kinds[i].name;
        }
        PlacingTool::update();
    }

    void draw_options() override {
        section("New spawns");
        int number = 0;
        std::vector<std::string> pickups;
        for (const SpawnKind& kind : editor_.checker->kinds().all) {
            if (kind.is_pickup) pickups.push_back(kind.name);
            if (kind.is_pickup) continue;
            ImGui::PushID(++number);
            // Two columns leave room for the selection's properties below.
            const bool is_left = number % 2 == 1;
            if (!is_left) ImGui::SameLine();
            if (list_row(number <= 9 ? std::to_string(number).c_str() : " ", kind.name, kind.name == kind_, theme::text,
                         is_left ? ImGui::GetContentRegionAvail().x / 2 : 0))
                kind_ = kind.name;
            ImGui::PopID();
        }
        if (std::string pickup = std::ranges::count(pickups, kind_) > 0 ? kind_ : "";
            choice_field("Pickup", pickup, [&] { return pickups; }))
            kind_ = pickup;
        if (ImGui::Button("Enemy kinds…")) {
            editor_.shell.dialogs.defer(
                [this] { edit_enemy_kinds(editor_, kind_, [this](const std::string& name) { kind_ = name; }); });
        }
        heading_field();
    }

private:
    LevelObject make(glm::dvec3 position, double heading) const override {
        const SpawnKind* kind = editor_.checker->kinds().find(kind_);
        return Spawn{
            .kind = kind_, .position = position + glm::dvec3(0, 0, kind ? kind->altitude : 0), .heading = heading};
    }

    std::string& kind_ = editor_.chosen_kind;
};

}  // namespace

std::unique_ptr<Tool> make_prop_tool(LevelEditor& editor) {
    return std::make_unique<PropTool>(editor);
}

std::unique_ptr<Tool> make_spawn_tool(LevelEditor& editor) {
    return std::make_unique<SpawnTool>(editor);
}

}  // namespace scorchcore
