#include "editor/merge/stopped_merge.hpp"

#include <array>

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/limits.hpp"
#include "formats/pack.hpp"
#include "platform/os.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

/// In the order of git's stages 1, 2 and 3.
using SideTexts = std::array<std::optional<std::string>, 3>;
constexpr std::array side_names{"the base", "our side", "their side"};

/// What git prints; nothing if it fails or is not installed. The folder may be a stranger's, so git is given no way
/// to start another program or to fetch.
std::optional<std::string> ask_git(const fs::path& folder, const std::vector<std::string>& question) try {
    std::vector<std::string> arguments{"git", "-C", folder.string(), "-c", "core.fsmonitor=false"};
    arguments.insert(arguments.end(), question.begin(), question.end());
    os::ProcessResult result =
        os::run_process(arguments, {"GIT_ALLOW_PROTOCOL=none", "GIT_NO_LAZY_FETCH=1", "GIT_LITERAL_PATHSPECS=1"});
    return result.exit_code == 0 ? std::optional(std::move(result.out)) : std::nullopt;
} catch (const std::system_error&) {
    return std::nullopt;
}

std::optional<std::string> git_file(const fs::path& folder, const std::string& revision, const std::string& name) {
    return ask_git(folder, {"cat-file", "blob", revision + ":./" + name});
}

std::optional<std::string> git_stage(const fs::path& folder, std::size_t side, const std::string& name) {
    return git_file(folder, fmt::format(":{}", side + 1), name);
}

/// The base is there only if every conflict has one, as in git's diff3 style.
SideTexts split_at_markers(std::string_view text) {
    enum Part : std::uint8_t { base, ours, theirs, common };
    SideTexts sides{"", "", ""};
    Part part = common;
    bool has_base = true;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());
        if (line.starts_with("<<<<<<<")) {
            part = ours;
        } else if (line.starts_with("|||||||")) {
            part = base;
        } else if (line.starts_with("=======")) {
            has_base &= std::exchange(part, theirs) == base;
        } else if (line.starts_with(">>>>>>>")) {
            part = common;
        } else {
            for (const Part side : {base, ours, theirs}) {
                if (part == common || part == side) sides.at(side)->append(line);
            }
        }
    }
    if (!has_base) sides[base].reset();
    return sides;
}

/// A merge may have removed a side's heightmap or put other bytes under its name, but that name says which are right.
std::optional<std::string> find_heightmap(const fs::path& level, const std::string& name, std::size_t side) {
    const fs::path folder = level.parent_path();
    const auto beside = AssetPaths::for_level(level).find(name);
    const auto on_disk = beside ? std::optional(read_file(*beside, limits::image_bytes)) : std::nullopt;
    auto staged = git_stage(folder, side, name);
    const auto fits = [&](const std::optional<std::string>& bytes) {
        return bytes && has_suffix(name, hash_text(content_hash(*bytes)).substr(0, 8) + ".height.png");
    };
    if (fits(staged)) return staged;
    if (has_suffix(name, ".height.png") && !fits(on_disk)) {
        const std::string commits =
            ask_git(folder, {"rev-list", "--all", "--reflog", "--full-history", "-n", "20", "--", name}).value_or("");
        for (std::size_t at = 0, end = 0; (end = commits.find('\n', at)) != commits.npos; at = end + 1) {
            auto bytes = git_file(folder, commits.substr(at, end - at), name);
            // One that was painted over keeps its name, and then the newest counts.
            if (fits(bytes) && (side == 0 ? !staged : !on_disk || (staged && !git_stage(folder, 0, name))))
                return bytes;
        }
    }
    return staged ? staged : on_disk;
}

Level read_side(const fs::path& file, const std::string& text, std::size_t side) try {
    Level level = parse_level(text, file);
    if (!level.terrain || level.terrain->heightmap.empty()) return level;
    const auto bytes = find_heightmap(file, level.terrain->heightmap, side);
    if (!bytes)
        throw Error(file, "terrain.heightmap", level.terrain->heightmap + " is neither beside the level nor in git");
    level.heights = decode_heightmap(*bytes, level.terrain->heightmap);
    return level;
} catch (const Error& error) {
    throw Error(file, error.place(), fmt::format("in {} of the merge: {}", side_names.at(side), error.cause()));
}

}  // namespace

bool has_conflict_markers(const fs::path& level) {
    return conflict_marker_line(read_file(level, limits::level_bytes)) > 0;
}

void retire_heightmap_of(const Level& side, const fs::path& level) {
    if (side.terrain && !fs::path(side.terrain->heightmap).has_parent_path())
        retire_heightmap(fs::absolute(follow_links(level)).parent_path() / side.terrain->heightmap);
}

MergeSides read_stopped_merge(const fs::path& level) {
    const fs::path file = fs::absolute(follow_links(level));
    const std::string text = read_file(file, limits::level_bytes);
    SideTexts texts;
    for (std::size_t side = 0; side < texts.size(); ++side)
        texts.at(side) = git_stage(file.parent_path(), side, file.filename().string());
    if (!texts[1] || !texts[2]) {
        if (conflict_marker_line(text) > 0) {
            texts = split_at_markers(text);
        } else {
            // Git may have stopped on the heightmap alone.
            const auto terrain = parse_level(text, file).terrain;
            if (!terrain || terrain->heightmap.empty() || !git_stage(file.parent_path(), 2, terrain->heightmap))
                throw Error(level,
                            "there is nothing to merge: git has not stopped on it, and it has no conflict markers");
            texts = {text, text, text};
        }
    }

    MergeSides sides{.ours = read_side(file, *texts[1], 1), .theirs = read_side(file, *texts[2], 2)};
    try {
        if (texts[0]) sides.base = read_side(file, *texts[0], 0);
    } catch (const Error&) {
        // Then more is a conflict than need be, but nothing is lost.
        sides.base.reset();
    }
    return sides;
}

}  // namespace scorchcore
