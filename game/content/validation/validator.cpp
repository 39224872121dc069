#include "game/content/validation/validator.hpp"

#include <set>

#include <fmt/core.h>

#include "formats/image.hpp"
#include "formats/limits.hpp"
#include "game/artillery/rules.hpp"
#include "game/content/hints.hpp"
#include "game/content/looks.hpp"
#include "game/content/sounds.hpp"
#include "game/content/spawn_role.hpp"
#include "game/content/validation/bulk.hpp"
#include "game/mech/parts.hpp"

namespace scorchcore {
namespace {

using Stops = LevelFault::Stops;

/// Runs the very reader that the game does, and notes what it throws.
template <typename Read>
void note_error(LevelFaults& faults, Stops stops, Read read) {
    try {
        read();
    } catch (const Error& error) {
        faults.push_back({Severity::error, error, stops});
    }
}

LevelFault missing_texture(const std::string& texture, const char* kind, const std::string& name) {
    return {Severity::warning,
            Error(fmt::format(R"(the texture "{}" of the {} "{}" is missing)", texture, kind, name))};
}

}  // namespace

Validator::Validator(AssetPaths paths, const OwnRules& own) : paths_(std::move(paths)), own_rules_(own) {
    load_rules();
}

void Validator::use_rules(const OwnRules& own) {
    if (own.modes == own_rules_.modes) return;
    own_rules_ = own;
    load_rules();
}

void Validator::load_rules() {
    mech_rules_.reset();
    rule_faults_.clear();
    folder_.reset();
    spawn_kinds_.clear();
    note_error(rule_faults_, Stops::mech, [&] { mech_rules_ = mech::load_rules(paths_, own_rules_); });
    note_error(rule_faults_, Stops::artillery, [&] { artillery::load_rules(paths_, own_rules_); });
    const auto* modes = own_rules_.modes.get_if<Json::Object>();
    if (!modes) return;
    for (const auto& member : *modes) {
        if (member.first == "mech" || member.first == "artillery" || member.first == "comment") continue;
        rule_faults_.push_back(
            {Severity::error,
             Error(own_rules_.file, "rules." + member.first, "unknown key; the keys here are mech, artillery"),
             Stops::every_mode});
    }
}

std::uint64_t Validator::pixels() const {
    std::uint64_t total = 0;
    for (const auto& image : pixels_) total += image.second;
    return total;
}

LevelFaults Validator::sizes(const Level& level, const std::filesystem::path& file) {
    LevelFaults faults;
    if (const auto excess = excess_bulk(level))
        faults.push_back({Severity::error, Error(file, *excess), Stops::every_mode});
    FileList files(paths_);
    files.add_level(level, file);
    std::set<std::filesystem::path> counted;
    std::uint64_t total = 0;
    for (const FileUse& use : files.uses()) {
        if (!use.is_own || (use.role != FileRole::texture && use.role != FileRole::heightmap)) continue;
        const auto [known, added] = pixels_.try_emplace(use.file.lexically_normal(), 0);
        try {
            if (added) known->second = image_pixel_count(use.file);
        } catch (const Error& error) {
            faults.push_back({Severity::warning, error});
        }
        if (use.role == FileRole::texture && counted.insert(known->first).second) total += known->second;
    }
    if (total <= limits::level_pixels) return faults;
    faults.push_back(
        {Severity::error,
         Error(file, fmt::format("its textures have {} million pixels in all, above the limit of {} million",
                                 total / 1'000'000, limits::level_pixels / 1'000'000)),
         Stops::every_mode});
    return faults;
}

void Validator::check_sounds(const FileList& files, LevelFaults& faults) const {
    // The game falls back on the shipped sounds, but a pack that did so would not be what its maker meant.
    note_error(faults, Stops::nothing, [&] { load_sound_list(paths_); });
    for (const FileUse& use : files.uses()) {
        if (use.role != FileRole::sound) continue;
        note_error(faults, Stops::nothing, [&] {
            if (use.file.empty())
                throw Error(use.named_in, use.place, fmt::format("the sound \"{}\" is missing", use.name));
            if (use.is_own) check_sound_file(use.file);
        });
    }
}

const LevelFaults& Validator::folder() {
    if (folder_) return *folder_;
    LevelFaults& faults = folder_.emplace(rule_faults_);
    FileList files(paths_);
    files.add_folder();
    files.add_named_in(own_rules_.modes, own_rules_.file, "rules");
    check_sounds(files, faults);
    // The game draws a stand-in for these. An enemy that a level spawns needs its model, and spawn_kind() says so.
    for (const FileUse& use : files.uses()) {
        if (use.role != FileRole::model && use.role != FileRole::texture) continue;
        if (use.fault) faults.push_back({Severity::warning, *use.fault});
        if (use.file.empty())
            faults.push_back(
                {Severity::warning, Error(use.named_in, use.place, fmt::format("\"{}\" is missing", use.name))});
    }
    return faults;
}

LevelFaults Validator::settings(const LevelSettings& settings, const std::filesystem::path& file) {
    LevelFaults faults;
    note_error(faults, Stops::mech, [&] { read_hints(settings, file); });

    return faults;
}

const LevelFaults& Validator::model(const std::string& name) {
    const auto [known, added] = models_.try_emplace(name);
    LevelFaults& faults = known->second;
    if (!added) return faults;
    FileList files(paths_);
    files.add_model(name);
    const FileUse itself = files.uses().empty() ? FileUse() : files.uses().front();
    if (itself.file.empty() || itself.fault) {
        const char* cause =
            itself.fault ? itself.fault->what() : "it is neither beside the level nor among the shipped assets";
        faults.push_back({Severity::error, Error(fmt::format("the model \"{}\" is missing or broken: {}", name, cause)),
                          Stops::every_mode});
    }
    for (const FileUse& use : files.uses()) {
        if (use.role == FileRole::texture && use.file.empty())
            faults.push_back(missing_texture(use.name, "model", name));
        if (use.role == FileRole::model && &use != files.uses().data() && (use.file.empty() || use.fault))
            faults.push_back(
                {Severity::warning,
                 Error(fmt::format(R"(the wreck "{}" of the model "{}" is missing or broken)", use.name, name))});
    }
    return faults;
}

const LevelFaults& Validator::look(const std::string& folder, const std::string& name) {
    const std::string file = look_file(folder, name);
    const auto [known, added] = looks_.try_emplace(file);
    LevelFaults& faults = known->second;
    if (!added) return faults;
    const char* kind = folder == "styles" ? "style" : folder == "skies" ? "sky" : "palette";
    try {
        if (!paths_.find(file)) throw Error("there is no " + file);
        std::vector<Error> unknown_keys;
        for (const std::string& texture : look_textures(paths_, folder, name, &unknown_keys)) {
            if (!paths_.find(texture)) faults.push_back(missing_texture(texture, kind, name));
        }
        for (const Error& key : unknown_keys)
            faults.push_back({.severity = Severity::warning, .error = key, .spoils_name = false});
    } catch (const Error& error) {
        faults.push_back(
            {Severity::warning, Error(fmt::format("the {} \"{}\" cannot be used: {}", kind, name, error.what()))});
    }
    return faults;
}

const LevelFaults& Validator::spawn_kind(const std::string& name) {
    const auto [known, added] = spawn_kinds_.try_emplace(name);
    LevelFaults& faults = known->second;
    // Broken rules are reported once, and not again for each enemy.
    if (!added || role_of(name) != SpawnRole::enemy || !mech_rules_) return faults;
    if (mech::find_pickup_kind(*mech_rules_, name)) return faults;
    const auto kind = mech::find_enemy_kind(*mech_rules_, name);
    if (!kind) {
        faults.push_back({Severity::error,
                          Error(fmt::format("the spawn's kind \"{}\" is unknown; define it in {} beside the level",
                                            name, mech::rules_file)),
                          Stops::mech});
        return faults;
    }
    const mech::EnemyKind& enemy = mech_rules_->enemies[*kind];
    std::set<std::string> models{enemy.model};
    for (const mech::PartKind& part : enemy.parts) {
        if (part.releases) models.insert(mech_rules_->enemies[*part.releases].model);
    }
    for (const std::string& file : models) {
        for (const LevelFault& fault : model(file)) {
            if (fault.severity == Severity::error) faults.push_back({Severity::error, fault.error, Stops::mech, false});
        }
    }
    if (enemy.parts.empty() || !faults.empty()) return faults;
    try {
        mech::EnemyBody body{rigs_from(paths_)(enemy.model)};
        mech::fit_parts(enemy, body);
    } catch (const Error& error) {
        faults.push_back({Severity::error, error, Stops::mech, false});
    }
    return faults;
}

std::vector<MissionFault> Validator::mission(const Level& level) const {
    return mech_rules_ ? mission_faults(level, *mech_rules_, paths_) : std::vector<MissionFault>();
}

LevelFaults Validator::level(const Level& level, const std::filesystem::path& file) {
    use_rules({level.rules, file});
    LevelFaults faults = folder();
    for (const LevelFault& fault : sizes(level, file)) faults.push_back(fault);
    for (const LevelFault& fault : settings(level, file)) faults.push_back(fault);
    const auto add = [&](const LevelFaults& found, const std::string& place) {
        for (LevelFault fault : found) {
            if (fault.error.file().empty()) fault.error = Error(file, place, fault.error.cause());
            faults.push_back(std::move(fault));
        }
    };
    add(look("skies", level.sky.preset), "sky.preset");
    if (level.terrain) add(look("palettes", level.terrain->palette), "terrain.palette");
    for_each_named_asset(level, [&](const NamedAsset& asset) {
        add(asset.is_model ? model(asset.name) : look("styles", asset.name), asset.place);
    });
    for (const MissionFault& fault : mission(level)) {
        const bool stops = fault.gravity == MissionFault::Gravity::unplayable;
        faults.push_back({severity_of(fault), Error(file, fault.place.empty() ? "spawns" : fault.place, fault.message),
                          stops ? Stops::mech : Stops::nothing});
    }
    std::set<std::string_view> kinds;
    for (std::size_t index = 0; index < level.spawns.size(); ++index) {
        if (kinds.insert(level.spawns[index].kind).second)
            add(spawn_kind(level.spawns[index].kind), fmt::format("spawns[{}].kind", index));
    }
    return faults;
}

void refuse_errors(const LevelFaults& faults) {
    for (const LevelFault& fault : faults) {
        if (fault.severity == Severity::error) throw Error(fault.error);
    }
}

void require_playable(const Level& level, const std::filesystem::path& file, std::string_view mode) {
    LevelFaults faults = Validator(AssetPaths::for_level(file), {level.rules, file}).level(level, file);
    std::erase_if(faults, [&](const LevelFault& fault) {
        return fault.stops == Stops::nothing || (fault.stops == Stops::mech && mode != "mech") ||
               (fault.stops == Stops::artillery && mode != "artillery");
    });
    refuse_errors(faults);
}

}  // namespace scorchcore
