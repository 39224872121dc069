#include "editor/ui/level/panels/enemy_kinds.hpp"

#include <algorithm>

#include "editor/ui/widgets/framing.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/file.hpp"
#include "formats/skin.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/mech/own_kinds.hpp"
#include "game/rig/clip_layers.hpp"

namespace scorchcore {
namespace {

const std::string none = "(none)";

template <typename Named>
std::vector<std::string> names_of(const std::vector<Named>& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Named& item : items) names.push_back(item.name);
    return names;
}

/// An empty name stands for none.
void optional_name_field(const char* label, std::string& name, std::vector<std::string> choices) {
    choices.insert(choices.begin(), none);
    std::string value = std::ranges::find(choices, name) == choices.end() ? none : name;
    if (choice_field(label, value, [&] { return choices; })) name = value == none ? "" : value;
}

void share_field(const char* label, double& share) {
    if (double percent = share * 100; number_field(label, percent, {0, 100, 1, "%.4g%%"})) share = percent / 100;
}

void count_field(const char* label, double& count, double low, double high) {
    if (number_field(label, count, {low, high, 0.05f, "%.0f"})) count = std::round(count);
}

void draw_part_fields(Json& part, const mech::Rules& rules) {
    const auto word = [&](const char* key) -> std::string& { return *part[key].get_if<std::string>(); };
    const auto number = [&](const char* key) -> double& { return *part[key].get_if<double>(); };
    text_field("Title", word("title"));
    number_field("Part's health", number("health"), {1, 1e6, 1, "%.7g"});
    share_field("Loss slows by", number("slows"));
    if (word("releases").empty()) optional_name_field("Fires", word("weapon"), names_of(rules.weapons));
    if (word("weapon").empty()) {
        std::vector<mech::EnemyKind> plain = rules.enemies;
        std::erase_if(plain, [](const mech::EnemyKind& kind) { return !kind.parts.empty(); });
        optional_name_field("Releases", word("releases"), names_of(plain));
    }
    if (!word("releases").empty()) count_field("Out at once", number("holds"), 1, 16);
    if (word("weapon").empty() && word("releases").empty()) return;
    number_field("Every", number("cooldown"), {0, 3600, 0.02f, "%.4g s"});
    if (word("weapon").empty()) return;
    number_field("Its damage", number("damage"), {0, 1000, 0.01f, "x %.4g"});
    number_field("Its shot speed", number("shot_speed"), {0.01, 100, 0.01f, "x %.4g"});
    number_field("Swivels", number("swivel"), {0, 180, 1, "%.4g°"});
}

class EnemyKindDialog {
public:
    EnemyKindDialog(LevelEditor& editor, const std::string& first, std::function<void(const std::string&)> saved)
        : shell_(editor.shell),
          document_(editor.document),
          saved_(std::move(saved)),
          assets_(editor.file.assets()),
          rules_(mech::load_rules(assets_.paths(), {document_.settings().rules})) {
        start_from(rules_.enemies.at(mech::find_enemy_kind(rules_, first).value_or(0)).name);
    }

    /// Returns true to close.
    bool draw() {
        column("Look", [&] { draw_look(); });
        ImGui::SameLine();
        column("Fight", [&] { draw_fighting(); });
        ImGui::SameLine();
        column("Traits", [&] {
            draw_traits();
            draw_parts();
        });
        ImGui::SameLine();
        column("Preview", [&] {
            draw_preview();
            draw_role();
        });
        if (!problem_.empty()) note(problem_, theme::danger);
        if (accent_button(mech::find_enemy_kind(rules_, name_) ? "Keep the changes" : "Add this kind", px(160)) &&
            save())
            return true;
        ImGui::SameLine();
        return ImGui::Button("Cancel", {px(100), 0});
    }

private:
    static void column(const char* id, const std::function<void()>& contents) {
        ImGui::BeginChild(id, {px(285), px(520)});
        contents();
        ImGui::EndChild();
    }

    std::string& word(const char* key) { return *kind_[key].get_if<std::string>(); }
    double& number(const char* key) { return *kind_[key].get_if<double>(); }

    Json::Object& parts() { return *kind_["parts"].get_if<Json::Object>(); }
    bool& flag(const char* key) { return *kind_[key].get_if<bool>(); }

    /// A shipped kind is a starting point for a new one; the level's own is edited in place.
    void start_from(const std::string& name) {
        source_ = name_ = name;
        kind_ = *rules_.complete.find("enemies")->find(name);
        const bool is_stock = std::exchange(*kind_["stock"].get_if<bool>(), false);
        if (!is_stock && std::ranges::find(mech::behaviour_names, name) == mech::behaviour_names.end()) return;
        name_ = "my-" + name;
        for (int count = 2; mech::find_enemy_kind(rules_, name_); ++count) name_ = "my-" + name + std::to_string(count);
    }

    void optional_choice(const char* label, const char* key, std::vector<std::string> choices) {
        optional_name_field(label, word(key), std::move(choices));
    }

    /// Another model has other clips: take those whose names say what they are for.
    void guess_clips(const Rig& rig) {
        const auto guess = [&](const char* key, std::initializer_list<const char*> words,
                               const std::string& otherwise) {
            const auto found = std::ranges::find_if(rig.clips, [&](const RigClip& clip) {
                return std::ranges::any_of(words, [&](const char* part) { return matches(clip.name, part); });
            });
            word(key) = found == rig.clips.end() ? otherwise : found->name;
        };
        guess("idle_clip", {"idle", "stand"}, "");
        guess("move_clip", {"walk", "run", "move", "drive"},
              rig.clips.size() == 1 && word("idle_clip").empty() ? rig.clips[0].name : "");
        guess("fire_clip", {"fire", "shoot", "attack"}, "");
        guess("hit_clip", {"hit", "hurt", "damage", "react"}, "");
        guess("death_clip", {"death", "die", "dying", "dead"}, "");
        // glTF and FBX have characters face the viewer.
        if (has_skins(rig.mesh)) number("facing") = -90;
    }

    void draw_look() {
        section("Kind");
        if (std::string source = source_; choice_field("Start from", source, [&] { return names_of(rules_.enemies); }))
            start_from(source);
        text_field("Name", name_);
        choice_field("Behaviour", word("behaviour"), [] {
            return std::vector<std::string>(mech::behaviour_names.begin(), mech::behaviour_names.end());
        });
        section("Model");
        const bool changed = choice_field("Model", word("model"), [&] {
            std::vector<std::string> models = assets_.paths().list("", ".smf");
            std::erase_if(models, [](const std::string& name) { return has_suffix(name, ".source.smf"); });
            return models;
        });
        const Rig& rig = assets_.model(word("model")).rig();
        if (changed) {
            guess_clips(rig);
            std::erase_if(parts(), [&](const auto& part) { return find_part(rig, part.first) == rig_none; });
        }
        number_field("Scale", number("scale"), {0.001, 1000, 0.01f, "%.4g"});
        number_field("Faces", number("facing"), {-360, 360, 1, "%.4g°"});
        optional_choice("Idle clip", "idle_clip", names_of(rig.clips));
        optional_choice("Move clip", "move_clip", names_of(rig.clips));
        optional_choice("Fire clip", "fire_clip", names_of(rig.clips));
        optional_choice("Hit clip", "hit_clip", names_of(rig.clips));
        optional_choice("Death clip", "death_clip", names_of(rig.clips));
        number_field("Stride", number("stride"), {0.1, 1000});
        optional_choice("Turning part", "yaw_part", names_of(rig.parts));
        optional_choice("Tilting part", "pitch_part", names_of(rig.parts));
    }

    void draw_fighting() {
        const std::string behaviour = word("behaviour");
        section("Body");
        number_field("Health", number("health"), {1, 1e6, 1, "%.7g"});
        if (behaviour != "turret") number_field("Speed", number("speed"), {0, 500, 0.1f, "%.4g m/s"});
        number_field("Turning", number("turn"), {0, 3600, 1, "%.4g°/s"});
        number_field("Sight", number("sight"), {0, 20000, 1});
        number_field("Awareness", number("cone"), {0, 360, 1, "%.4g°"});
        number_field("Memory", number("memory"), {0, 1e6, 0.1f, "%.4g s"});
        if (behaviour == "hover" || behaviour == "mech") number_field("Keeps off", number("standoff"), {0, 1000});
        if (behaviour == "hover") number_field("Altitude", number("altitude"), {0, 1000});
        section("Weapon");
        optional_choice("Weapon", "weapon", names_of(rules_.weapons));
        number_field("Cooldown", number("cooldown"), {0, 3600, 0.02f, "%.4g s"});
        number_field("Damage", number("damage"), {0, 1000, 0.01f, "x %.4g"});
        if (behaviour != "melee") number_field("Shot speed", number("shot_speed"), {0.01, 100, 0.01f, "x %.4g"});
        if (behaviour == "mech") optional_choice("Lobs", "lob_weapon", names_of(rules_.weapons));
    }

    void draw_traits() {
        const std::string behaviour = word("behaviour");
        section("Traits");
        number_field("Shield", number("shield"), {0, 360, 1, "%.4g°"});
        tooltip("The angle in front of it from which direct hits do no harm");
        number_field("Warns for", number("charge"), {0, 60, 0.02f, "%.4g s"});
        tooltip("A gun shows an aiming beam for this long before each shot");
        if (behaviour == "melee") {
            check_field("Explodes", flag("explodes"));
            tooltip("Its blow is its weapon's blast, which destroys it");
        } else if (number("charge") > 0) {
            number_field("Beam follows", number("tracking"), {0, 1000, 0.1f, "%.4g m/s"});
        }
        if (behaviour != "mech" && behaviour != "melee") return;
        check_field("Crushes", flag("crushes"));
        tooltip("It walks through whatever can break, and fells it");
        count_field("Footfalls", number("footfalls"), 0, 16);
        tooltip("In one stride; none for wheels");
        if (number("footfalls") > 0) number_field("Stomp", number("stomp"), {0, 1e6, 0.1f, "%.4g damage"});
    }

    void draw_parts() {
        section("Parts to shoot off");
        const Rig& rig = assets_.model(word("model")).rig();
        std::vector<std::string> free;
        for (const RigBox& box : rig.boxes) {
            if (box.part == rig_none) continue;
            const std::string& name = rig.parts[box.part].name;
            if (!kind_["parts"].find(name) && std::ranges::count(free, name) == 0) free.push_back(name);
        }
        std::string added;
        if (parts().size() < mech::most_parts) optional_name_field("Add a part", added, free);
        if (!added.empty()) kind_["parts"][part_ = added] = mech::new_part(rules_, added);
        if (parts().empty()) return;
        share_field("Body's armor", number("armor"));
        tooltip("The damage that its body is spared, which falls with each part that it loses");
        if (!kind_["parts"].find(part_)) part_ = parts().front().first;
        choice_field("Part", part_, [&] {
            std::vector<std::string> names;
            for (const auto& part : parts()) names.push_back(part.first);
            return names;
        });
        draw_part_fields(kind_["parts"][part_], rules_);
        if (ImGui::Button("Remove this part"))
            std::erase_if(parts(), [&](const auto& part) { return part.first == part_; });
    }

    void draw_role() {
        section("In a mission");
        check_field("Boss", flag("boss"));
        tooltip("Its health shows in a bar across the screen");
        optional_choice("Drops", "drops", names_of(rules_.pickups));
        tooltip("A pickup that it leaves when it dies");
        if (!word("drops").empty()) share_field("How often", number("drop_chance"));
    }

    void draw_preview() {
        section("Preview");
        const ModelView& model = assets_.model(word("model"));
        const Rig& rig = model.rig();
        const int clip = find_clip(
            rig, word(std::array{"idle_clip", "move_clip", "fire_clip", "hit_clip", "death_clip"}.at(previewed_)));
        // A clip that plays once stays at its end for a moment, so that a fall can be seen.
        const bool plays_once = previewed_ > 1;
        const float length = clip == rig_none ? 1 : std::max(rig.clips[clip].duration, 0.01f) + (plays_once ? 0.7f : 0);
        const float seconds = std::fmod(static_cast<float>(ImGui::GetTime()), length);
        const glm::mat4 turn = frame_matrix({}, {0, 0, -number("facing")});
        const Box box = model.bounds().transformed(turn);
        DrawList list = studio(box);
        const auto sample = has_skins(rig.mesh) && previewed_ == 1 ? sample_in_place
                            : plays_once                           ? sample_clip_once
                                                                   : sample_clip;
        model.add_to(list.items, pose_rig(rig, sample(rig, clip, seconds), turn));
        const float side = ImGui::GetContentRegionAvail().x;
        picture_.resize(glm::vec2(side));
        renderer_.draw(list, framed({.yaw = 155, .pitch = -14, .field_of_view = 35}, box, 1, 0.85f),
                       picture_.framebuffer());
        shell_.keep_awake = true;

        ImGui::Image(gui::texture(picture_.texture_id()), {side, side}, {0, 1}, {1, 0});
        segmented("clip", previewed_, {"Idle", "Move", "Fire", "Hit", "Death"});
        const double height = std::round(box.size().z * number("scale") * 10) / 10;
        note("It stands " + json_line(height) +
             " m tall, and should look towards you. The kind is part of this level.");
    }

    bool save() {
        try {
            assets_.paths().require(word("model"));
            LevelSettings settings = document_.settings();
            mech::set_enemy_kind(settings.rules, rules_, name_, kind_);
            document_.edit("change an enemy kind", [&] { document_.set_settings(settings); });
        } catch (const Error& error) {
            problem_ = error.cause();
            return false;
        }
        shell_.dialogs.defer([saved = saved_, name = name_] { saved(name); });
        return true;
    }

    Shell& shell_;
    LevelDocument& document_;
    std::function<void(const std::string&)> saved_;
    SceneAssets assets_;
    mech::Rules rules_;
    std::string source_;
    std::string name_;
    Json kind_;
    std::string part_;  ///< The one whose fields show.
    std::string problem_;
    Renderer renderer_;
    RenderTarget picture_;
    int previewed_ = 1;
};

}  // namespace

void edit_enemy_kinds(LevelEditor& editor, const std::string& first, std::function<void(const std::string&)> saved) {
    const auto dialog = std::make_shared<EnemyKindDialog>(editor, first, std::move(saved));
    editor.shell.dialogs.open("Enemy kinds", [dialog] { return dialog->draw(); });
}

}  // namespace scorchcore
