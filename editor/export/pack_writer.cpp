#include "editor/export/pack_writer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/export/level_files.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/pack.hpp"
#include "game/campaign/pack_archive.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

using PackFiles = std::map<std::string, fs::path>;

/// Where a folder of levels lies in the pack. Levels from different folders stay apart, since each folder has rules
/// and styles of its own; and each lies deep enough that its paths with ".." end inside the pack, unchanged.
fs::path place_of(const std::vector<LevelFiles>& groups, std::size_t index) {
    const LevelFiles& group = groups[index];
    const fs::path below_root = group.folder().relative_path();
    const std::vector<fs::path> steps(below_root.begin(), below_root.end());
    if (group.climb() > std::ssize(steps)) throw Error(group.folder(), "a path in it climbs above the top of the disk");
    fs::path place = groups.size() > 1 ? std::to_string(index + 1) : "";
    for (auto step = steps.end() - group.climb(); step != steps.end(); ++step) place /= *step;
    return place;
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
        LevelFiles used((folder / level).parent_path());
        used.add_level(folder / level);
        used.add_overrides();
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
    std::vector<LevelFiles> groups;
    std::vector<std::size_t> group_of_level;
    for (const fs::path& level : request.levels) {
        progress.report(group_of_level.size(), request.levels.size());
        const fs::path folder = fs::weakly_canonical(fs::absolute(level).parent_path());
        const auto index =
            static_cast<std::size_t>(std::ranges::find(groups, folder, &LevelFiles::folder) - groups.begin());
        if (index == groups.size()) groups.emplace_back(folder);
        groups[index].add_level(level);
        group_of_level.push_back(index);
    }
    PackFiles files;
    PackSummary summary{request.levels.size()};
    for (std::size_t index = 0; index < groups.size(); ++index) {
        LevelFiles& group = groups[index];
        group.add_overrides();
        for (const fs::path& file : group.files())
            files[(place_of(groups, index) / file).lexically_normal().generic_string()] =
                (group.folder() / file).lexically_normal();
        summary.warnings.insert(summary.warnings.end(), group.warnings().begin(), group.warnings().end());
    }
    check_names(files);

    fs::path output = fs::weakly_canonical(fs::absolute(request.output));
    if (!output.has_filename()) output = output.parent_path();
    const bool zipped = has_suffix(output, ".zip");
    PackManifest manifest{request.name.empty() ? (zipped ? output.stem() : output.filename()).string() : request.name,
                          request.description};
    for (std::size_t i = 0; i < request.levels.size(); ++i) {
        const std::string name = (place_of(groups, group_of_level[i]) / request.levels[i].filename()).generic_string();
        if (std::ranges::count(manifest.levels, name) > 0) throw Error(request.levels[i], "it is listed twice");
        manifest.levels.push_back(name);
    }
    const std::string text = pack_manifest_text(manifest);
    summary.files = files.size() + 1;
    summary.bytes = text.size();
    for (const auto& file : files) summary.bytes += fs::file_size(file.second);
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
