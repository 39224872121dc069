#include "editor/document/level/edits/fragment.hpp"

#include "editor/document/level/edits/object_edits.hpp"
#include "editor/document/level/files/own_files.hpp"
#include "editor/document/level/mission/mission_edits.hpp"
#include "formats/file.hpp"
#include "game/content/spawn_role.hpp"
#include "game/mech/own_kinds.hpp"

namespace scorchcore {
namespace {

constexpr std::string_view folder_key = "copied_from";

/// Broken rules must not stop a copy, and the level's problem list says what is wrong with them.
Json kinds_used_by(const Fragment& fragment) try {
    std::set<std::string> names;
    for (const LevelObject& object : fragment.objects) {
        const auto* spawn = std::get_if<Spawn>(&object);
        if (spawn && role_of(*spawn) == SpawnRole::enemy) names.insert(spawn->kind);
    }
    if (names.empty()) return {};
    return mech::custom_kinds(mech::load_rules({{fragment.folder, shipped_assets()}}, {fragment.rules}), names);
} catch (const Error&) {
    return {};
}

}  // namespace

glm::dvec2 Fragment::center() const {
    std::vector<glm::dvec2> corners;
    for (const LevelObject& object : objects)
        corners.insert(corners.end(), {extent_of(object).min, extent_of(object).max});
    const Extent whole = extent_of(corners);
    return (whole.min + whole.max) / 2.0;
}

Fragment copy_selection(const LevelDocument& document, const AssetPaths& paths) {
    Fragment fragment{selected_objects(document), paths.roots.front(), document.settings().rules,
                      mission_of_selection(document)};
    fragment.rules = kinds_used_by(fragment);
    return fragment;
}

std::set<std::string> move_to_folder(Fragment& fragment, const std::filesystem::path& folder) {
    fragment.rules = kinds_used_by(fragment);
    FileCarrier carrier(std::exchange(fragment.folder, folder), folder);
    for (LevelObject& object : fragment.objects) carrier.carry(object);
    carrier.carry_models_named_in(fragment.rules);
    carrier.carry_music(fragment.mission);
    return carrier.notices();
}

std::set<std::string> paste_fragment(LevelDocument& document, const AssetPaths& paths, Fragment fragment,
                                     glm::dvec2 offset) {
    std::set<std::string> notices = move_to_folder(fragment, paths.roots.front());
    if (!fragment.rules.is_null()) {
        LevelSettings settings = document.settings();
        const auto names = mech::adopt_kinds(settings.rules, mech::load_rules(paths, {settings.rules}), fragment.rules);
        document.set_settings(settings);
        for (LevelObject& object : fragment.objects) {
            auto* spawn = std::get_if<Spawn>(&object);
            const auto renamed = spawn ? names.find(lower_case(spawn->kind)) : names.end();
            if (renamed == names.end() || lower_case(renamed->second) == renamed->first) continue;
            notices.insert("this level has another kind named \"" + spawn->kind + "\", so it is now \"" +
                           renamed->second + "\"");
            spawn->kind = renamed->second;
        }
    }
    notices.merge(add_copies(document, std::move(fragment.objects), offset, std::move(fragment.mission)));
    return notices;
}

std::string fragment_text(const Fragment& fragment) {
    Level level;
    level.rules = fragment.rules;
    level.mission = fragment.mission;
    if (!fragment.folder.empty()) level.extra.emplace_back(folder_key, fragment.folder.string());
    if (!fragment.objects.empty()) {
        level.bounds.min += glm::dvec3(glm::round(fragment.center()), 0);
        level.bounds.max += glm::dvec3(glm::round(fragment.center()), 0);
    }
    for (const LevelObject& object : fragment.objects) add_object(level, object);
    return level_text(level);
}

Fragment parse_fragment(std::string_view text, const std::filesystem::path& file) {
    Level level = parse_level(text, file);
    const Json extra = level.extra;
    const Json* named = extra.find(folder_key);
    const std::string* folder = named ? named->get_if<std::string>() : nullptr;
    Json rules = std::move(level.rules);
    Mission mission = std::move(level.mission);
    return {objects_of(std::move(level)), folder ? std::filesystem::path(*folder) : file.parent_path(),
            std::move(rules), std::move(mission)};
}

}  // namespace scorchcore
