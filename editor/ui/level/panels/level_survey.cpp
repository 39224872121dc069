#include "editor/ui/level/panels/level_survey.hpp"

#include "formats/error.hpp"

namespace scorchcore {
namespace {

Problem problem_of(const TacticalFault& fault, ObjectKey key) {
    Problem problem{Severity::warning, fault.message, fault.fix_label, nullptr, key};
    if (fault.mended)
        problem.fix = [key, mended = *fault.mended](LevelDocument& document) { document.replace(key, mended); };
    if (fault.mended_zone)
        problem.fix = [key, mended = *fault.mended_zone](LevelDocument& document) { document.replace(key, mended); };
    return problem;
}

}  // namespace

bool LevelSurvey::poll(LevelEditor& editor) {
    if (running_.valid()) {
        if (running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
        result_ = running_.get();
        return true;
    }
    const History& history = editor.document.history();
    const Subject subject(history.state(), editor.assets.generation(), overlay_);
    const bool paused = std::exchange(seen_, subject).value_or(subject) == subject && !history.is_open();
    if (paused && std::exchange(surveyed_, subject) != subject) start(editor);
    return false;
}

void LevelSurvey::start(LevelEditor& editor) {
    const LevelDocument& document = editor.document;
    std::vector<std::pair<ObjectKey, SharedObject>> spawns;
    std::vector<std::pair<ObjectKey, SharedObject>> zones;
    for (ObjectKey key = 0; key < document.objects().size(); ++key) {
        if (document.find<Spawn>(key)) spawns.emplace_back(key, document.objects()[key]);
        if (document.find<Zone>(key)) zones.emplace_back(key, document.objects()[key]);
    }
    running_ =
        std::async(std::launch::async, [spawns = std::move(spawns), zones = std::move(zones), level = document.level(),
                                        file = editor.file.path(), overlay = overlay_] {
            Result result{overlay};
            try {
                for (const TacticalFault& fault : tactical_faults(level, file)) {
                    const auto& [key, object] = fault.zone ? zones[*fault.zone] : spawns[fault.spawn];
                    result.problems.emplace_back(object, problem_of(fault, key));
                }
                if (overlay == Overlay::walkable_ground) result.layer = walkable_ground(level, file);
                if (overlay == Overlay::turret_sight) result.layer = turret_sight(level, file);
            } catch (const Error&) {
                // The level cannot be played, and the problem list says why.
                result.layer = HeatLayer{.meaning = "Mend the level's errors first"};
            }
            return result;
        });
}

void LevelSurvey::add_problems(const LevelDocument& document, std::vector<const Problem*>& problems) const {
    for (const auto& [spawn, problem] : result_.problems) {
        if (document.objects()[*problem.key] == spawn) problems.push_back(&problem);
    }
}

}  // namespace scorchcore
