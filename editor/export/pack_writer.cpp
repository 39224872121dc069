#include "editor/export/pack_writer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/pack.hpp"
#include "game/content/packs/pack_archive.hpp"
#include "game/content/packs/pack_contents.hpp"
#include "game/content/validation/validator.hpp"
#include "platform/input_guard.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

using PackFiles = std::map<std::string, fs::path>;

/// Where a folder of levels lies in the pack. Levels from different folders stay apart, since each folder has rules
/// and styles of its own.
fs::path place_of(const std::vector<PackContents>& groups, std::size_t index) {
    return fs::path(groups.size() > 1 ? std::to_string(index + 1) : "") / groups[index].place();
}

void check_names(const PackFiles& files) {
    std::set<std::string> seen;
    for (const auto& [name, source] : files) {
        if (const std::string fault = pack_name_fault(name); !fault.empty()) throw Error(source, fault + ": rename it");
        if (!seen.insert(lower_case(name)).second)
            throw Error(source,
                        "another file's name differs from it only in letter case, which not every system tells apart");
    }
}

/// Whether replacing the folder would lose only what packing can make again.
void check_replaceable(const fs::path& folder, const PackFiles& files) {
    std::error_code missing;
    if (!fs::exists(folder, missing) || (fs::is_directory(folder) && fs::is_empty(folder))) return;
    if (!fs::exists(folder / pack_manifest_name, missing))
        throw Error(folder, "it exists and is no pack: name a new folder, or a .zip");
    for (const auto& [name, source] : files) {
        if (pack_folder_of(source.parent_path()) == fs::canonical(folder))
            throw Error(folder, "the levels are in this very pack: name another folder, or a .zip");
    }
    // What the old pack's levels do not use was put there by somebody.
    std::set<fs::path> own{folder / pack_manifest_name};
    for (const std::string& level : read_pack_manifest(folder / pack_manifest_name).levels) {
        PackContents used((folder / level).parent_path());
        used.add_level(read_level(folder / level), folder / level);
        for (const fs::path& file : used.files()) own.insert((used.folder() / file).lexically_normal());
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_directory() && !own.contains(entry.path()) && entry.path().filename() != ".DS_Store")
            throw Error(entry.path(),
                        "it is no part of the pack there, and would be lost: move it, or name another folder");
    }
}

void write_folder(const fs::path& folder, const PackFiles& files, const std::string& manifest, Progress& progress) {
    check_replaceable(folder, files);
    StagingFolder staging(folder.parent_path());
    std::size_t done = 0;
    for (const auto& [name, source] : files) {
        progress.report(done++, files.size());
        write_file(staging.path() / name, read_file(source, limits::pack_bytes));
    }
    write_file(staging.path() / pack_manifest_name, manifest);
    staging.replace(folder);
}

}  // namespace

PackSummary write_pack(const PackRequest& request, Progress& progress) {
    if (request.levels.empty() || request.levels.size() > limits::pack_levels)
        throw Error(request.output, fmt::format("a pack has from 1 to {} levels", limits::pack_levels));
    progress.begin_stage("Finding what the levels use", 0.3);
    std::vector<PackContents> groups;
    std::vector<Validator> validators;
    std::vector<std::size_t> group_of_level;
    PackSummary summary{request.levels.size()};
    for (const fs::path& level : request.levels) {
        progress.report(group_of_level.size(), request.levels.size());
        const fs::path folder = fs::weakly_canonical(fs::absolute(follow_links(level)).parent_path());
        const auto index =
            static_cast<std::size_t>(std::ranges::find(groups, folder, &PackContents::folder) - groups.begin());
        if (index == groups.size()) {
            groups.emplace_back(folder);
            validators.emplace_back(AssetPaths{{folder, shipped_assets()}});
        }
        const Level content = read_level(level);
        groups[index].add_level(content, follow_links(level));
        const LevelFaults faults = validators[index].level(content, level);
        refuse_errors(faults);
        for (const LevelFault& fault : faults) {
            if (std::ranges::count(summary.warnings, fault.error.what()) == 0)
                summary.warnings.emplace_back(fault.error.what());
        }
        group_of_level.push_back(index);
    }
    PackFiles files;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const PackContents& group = groups[index];
        for (const fs::path& file : group.files())
            files[(place_of(groups, index) / file).lexically_normal().generic_string()] =
                (group.folder() / file).lexically_normal();
    }
    check_names(files);

    fs::path output = fs::weakly_canonical(fs::absolute(request.output));
    if (!output.has_filename()) output = output.parent_path();
    const bool zipped = has_suffix(output, ".zip");
    PackManifest manifest{request.name.empty() ? (zipped ? output.stem() : output.filename()).string() : request.name,
                          request.description};
    for (std::size_t i = 0; i < request.levels.size(); ++i) {
        const std::string name =
            (place_of(groups, group_of_level[i]) / follow_links(request.levels[i]).filename()).generic_string();
        if (std::ranges::count(manifest.levels, name) > 0) throw Error(request.levels[i], "it is listed twice");
        manifest.levels.push_back(name);
    }
    const std::string text = pack_manifest_text(manifest);
    summary.files = files.size() + 1;
    summary.bytes = text.size();
    std::uintmax_t json = text.size();
    for (const auto& [name, file] : files) {
        InputGuard::note(file);
        summary.bytes += fs::file_size(file);
        if (has_suffix(name, ".json")) json += fs::file_size(file);
    }
    refuse_pack_json(json, request.output);
    std::uint64_t pixels = 0;
    for (const Validator& validator : validators) pixels += validator.pixels();
    refuse_pack_pixels(pixels, request.output);
    if (summary.bytes > limits::pack_bytes || summary.files > limits::pack_files) {
        throw Error(request.output,
                    fmt::format("{} files of {} MiB are above a pack's limit of {} files and {} GiB", summary.files,
                                summary.bytes >> 20, limits::pack_files, limits::pack_bytes >> 30));
    }
    progress.begin_stage("Writing");
    if (zipped) {
        write_zip(output, files, text, [&](double done) { progress.report(done); });
    } else {
        write_folder(output, files, text, progress);
    }
    return summary;
}

std::string summary_text(const PackSummary& summary) {
    return fmt::format("{} {} in {} files, {:.1f} MiB unpacked", summary.levels,
                       summary.levels == 1 ? "level" : "levels", summary.files,
                       static_cast<double>(summary.bytes) / (1 << 20));
}

}  // namespace scorchcore
