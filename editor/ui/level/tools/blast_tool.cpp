#include <algorithm>

#include <fmt/core.h>

#include "editor/document/level/blast_preview.hpp"
#include "editor/ui/level/tools/tool.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/error.hpp"
#include "game/artillery/rules.hpp"
#include "game/geometry/angles.hpp"
#include "game/mech/rules.hpp"

namespace scorchcore {
namespace {

struct Charge {
    std::string name;
    double radius = 0;
    double damage = 0;
};

/// The weapons of both modes under the level's rules. A salvo counts as one blast of all its missiles.
std::vector<Charge> charges_of(const LevelEditor& editor) try {
    const OwnRules own{editor.document.settings().rules, editor.file.path()};
    std::vector<Charge> charges;
    const mech::Rules mechs = mech::load_rules(editor.assets.paths(), own);
    for (const mech::Weapon& launcher : mechs.weapons) {
        const mech::Weapon& missile = mechs.weapons[launcher.launches];
        charges.push_back(
            {"mech: " + launcher.name, missile.blast, static_cast<double>(missile.damage) * launcher.count});
    }
    for (const artillery::Weapon& weapon : artillery::load_rules(editor.assets.paths(), own).weapons) {
        if (weapon.damage > 0) charges.push_back({"tank: " + weapon.name, weapon.blast, weapon.damage});
    }
    return charges;
} catch (const Error&) {
    // Broken rules are among the level's problems.
    return {};
}

/// Shows what blasts would do. They are never part of the document.
class BlastTool : public Tool {
public:
    using Tool::Tool;

    void update() override {
        // An edit, such as to a building's strength, shows at once what the same blasts do now.
        if (shown_for_ != version() && !mouse_down()) replay();
        const std::optional<glm::vec3> place = view_.has_mouse() ? aim_point() : std::nullopt;
        for (const Blast& blast : blasts_) view_.dot(blast.center, theme::warning, 3);
        if (!place) return;
        draw_reach(*place);
        if (!view_.pressed()) return;
        blasts_.push_back({*place, static_cast<float>(charge_.radius), static_cast<float>(charge_.damage)});
        if (!preview_) return replay();
        preview_->add(blasts_.back());
        show();
    }

    std::string hint() const override {
        return "Click to see what a blast does there. Delete takes back the last, and Esc all. The level is not "
               "changed.";
    }

    void draw_options() override {
        section("Try a blast");
        const auto names = [&] {
            std::vector<std::string> all;
            for (const Charge& charge : charges_of(editor_)) all.push_back(charge.name);
            return all;
        };
        if (choice_field("Weapon", charge_.name, names)) {
            for (const Charge& charge : charges_of(editor_)) {
                if (charge.name == charge_.name) charge_ = charge;
            }
        }
        if (number_field("Radius", charge_.radius, {0.5, 500})) charge_.name = "custom";
        if (number_field("Damage", charge_.damage, {1, 1e6, 1, "%.7g"})) charge_.name = "custom";
        if (!document_.settings().destruction)
            note("Nothing breaks in play until the level has Destruction, on the Level tab.", theme::warning);
        if (!fault_.empty()) note(fault_, theme::danger);
        if (!preview_) return;
        note(outcome());
        if (ImGui::Button("Make it whole again", {-FLT_MIN, 0})) reset();
    }

    bool reset() override {
        if (blasts_.empty()) return false;
        blasts_.clear();
        replay();
        return true;
    }

    bool take_delete() override {
        if (blasts_.empty()) return false;
        blasts_.pop_back();
        replay();
        return true;
    }

private:
    std::pair<std::uint64_t, std::uint64_t> version() const {
        return {document_.revision(), editor_.assets.generation()};
    }

    std::optional<glm::vec3> aim_point() {
        /// Metres off the surface, as a missile goes off.
        constexpr float stand_off = 0.05f;
        if (!preview_) {
            const auto pick = editor_.pick_object();
            const auto surface = pick && pick->key ? pick : editor_.pick_surface(view_.ray());
            const glm::vec3 back = glm::normalize(view_.ray().from - view_.ray().to) * stand_off;
            return surface ? std::optional(surface->point + back) : std::nullopt;
        }
        // The camera may be outside the barrier, which would stop the ray.
        const World& world = preview_->world();
        const Segment ray = view_.ray();
        const auto inside = clip(ray, world.bounds());
        const auto hit =
            inside ? world.cast({ray.at(inside->low), ray.at(inside->high) - world_up * stand_off}) : std::nullopt;
        return hit ? std::optional(hit->point + hit->normal * stand_off) : std::nullopt;
    }

    /// The blast's sphere, as three rings.
    void draw_reach(glm::vec3 center) const {
        constexpr int points = 48;
        for (int axis = 0; axis < 3; ++axis) {
            std::vector<glm::vec3> ring(points, center);
            for (int point = 0; point < points; ++point) {
                const glm::vec2 offset =
                    heading_vector(360.0f * static_cast<float>(point) / points) * static_cast<float>(charge_.radius);
                ring[point][axis] += offset.x;
                ring[point][(axis + 1) % 3] += offset.y;
            }
            view_.path(ring, true, theme::with_alpha(theme::accent, axis == 0 ? 1 : 0.45f));
        }
    }

    std::string outcome() const {
        const Destruction& destruction = preview_->destruction();
        std::ptrdiff_t fallen = 0;
        for (const DamagedBuilding& building : destruction.buildings) {
            const int storeys = destruction.breakables->buildings[building.index].storeys;
            fallen += std::ranges::count_if(building.sections,
                                            [&](const SectionState& section) { return section.storeys < storeys; });
        }
        const auto broken =
            std::ranges::count_if(destruction.props, [](const auto& prop) { return standing_share(prop.second) == 0; });
        return fmt::format("Blasts: {}\nSections that fell: {}\nProps that broke: {}\nTown standing: {:.1f}%",
                           blasts_.size(), fallen, broken, 100 * town_standing(destruction));
    }

    void replay() {
        preview_.reset();
        fault_.clear();
        try {
            if (!blasts_.empty())
                preview_.emplace(document_.level(), editor_.assets.paths(), document_.styles().unsaved());
        } catch (const Error& error) {
            fault_ = error.what();
            blasts_.clear();
        }
        for (const Blast& blast : blasts_) preview_->add(blast);
        show();
    }

    void show() {
        editor_.sync();
        if (preview_) {
            editor_.scene.show_damage(preview_->level(), &preview_->destruction());
        } else {
            editor_.scene.forget_damage();
        }
        shown_for_ = version();
        ++editor_.tool_pictures;
    }

    Charge charge_{"mech: salvo", 5, 120};
    std::vector<Blast> blasts_;
    std::optional<BlastPreview> preview_;
    std::pair<std::uint64_t, std::uint64_t> shown_for_;
    std::string fault_;
};

}  // namespace

std::unique_ptr<Tool> make_blast_tool(LevelEditor& editor) {
    return std::make_unique<BlastTool>(editor);
}

}  // namespace scorchcore
