#include "game/content/packs/pack_contents.hpp"

#include <span>

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/pack.hpp"

namespace scorchcore {

void PackContents::add(const FileUse& use) {
    constexpr int most_climb = 64;
    if (climbs_out(use.name, most_climb))
        throw Error(use.named_in,
                    fmt::format("the path \"{}\" would mean nothing on another machine: make it relative", use.name));
    while (climbs_out((use.base / use.name).generic_string(), climb_)) ++climb_;
    if (use.role == FileRole::heightmap && !use.is_own && !find_file(shipped_assets(), use.name))
        throw Error(use.named_in, use.place,
                    fmt::format("\"{}\" is not beside the level: save the level again first", use.name));
    if (!use.is_own) return;
    // A level from a stranger must not get other files of this machine into a pack by naming them.
    if (!is_asset_name(use.file))
        throw Error(use.named_in,
                    fmt::format("\"{}\" is not named as a model, an image or a sound, so it is not packed", use.name));
    // The validator warns of it, and the game would not draw it either.
    if (use.role == FileRole::texture && !is_image(use.file)) return;
    // Spelled as on the disk, which is what the next machine will compare with.
    files_.insert(use.file.lexically_relative(folder_).lexically_normal());
}

std::filesystem::path PackContents::place() const {
    const std::filesystem::path below_root = folder_.relative_path();
    const std::vector<std::filesystem::path> steps(below_root.begin(), below_root.end());
    if (climb_ > std::ssize(steps)) throw Error(folder_, "a path in it climbs above the top of the disk");
    std::filesystem::path place;
    for (auto step = steps.end() - climb_; step != steps.end(); ++step) place /= *step;
    return place;
}

void PackContents::add_level(const Level& level, const std::filesystem::path& file) {
    files_.insert(file.filename());
    const std::size_t known = list_.uses().size();
    list_.add_level(level, file);
    for (const FileUse& use : std::span(list_.uses()).subspan(known)) add(use);
}

}  // namespace scorchcore
