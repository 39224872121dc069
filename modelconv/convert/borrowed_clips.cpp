#include "modelconv/convert/borrowed_clips.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/model_motion.hpp"
#include "modelconv/convert/skeleton_match.hpp"
#include "modelconv/mesh/names.hpp"

namespace scorchcore {
namespace {

bool is_stock_name(const std::string& name) {
    static const std::set<std::string> stock{"mixamo.com",  "take 001",  "take001",       "layer0",
                                             "clip",        "animation", "scene",         "default take",
                                             "unreal take", "action",    "armatureaction"};
    return stock.contains(lower_case(name.substr(name.rfind('|') + 1)));
}

bool is_turn(glm::quat rotation) {
    return glm::length(glm::vec3{rotation.x, rotation.y, rotation.z}) > 2e-5F;
}

/// A bone keeps our length unless the clip moves it, but takes the lender's rotation whether or not that changes.
ModelTrack retargeted(ModelTrack track, const SkeletonMatch& match, std::size_t part) {
    const glm::mat4 rest_change = match.rest_change(part);
    const glm::mat3& axes = match.to_our_axes(part);
    for (ModelKey& key : track.position)
        key.value = glm::round(glm::dvec3(rest_change * glm::vec4(axes * key.value * match.scale(), 1)) * 1e6) / 1e6;
    for (ModelKey& key : track.scale) key.value = glm::matrixCompMult(axes, axes) * key.value;
    const glm::quat turn = glm::quat_cast(rest_change);
    const glm::quat swap = glm::quat_cast(axes);
    if (!is_turn(turn) && (!is_turn(swap) || track.rotation.empty())) return track;
    if (track.rotation.empty()) track.rotation.emplace_back();
    for (ModelKey& key : track.rotation)
        key.value = quat_to_angles(turn * swap * angles_to_quat(key.value) * glm::conjugate(swap));
    track.shortest_turn = true;
    return track;
}

}  // namespace

std::string clip_name_of_file(const std::filesystem::path& file) {
    const std::string stem = model_paths(file).smf.stem().string();
    return clean_name(stem.ends_with('@') ? stem : stem.substr(stem.rfind('@') + 1));
}

void borrow_clips(Model& model, const Model& lender, const std::filesystem::path& file, bool may_be_placed,
                  Warnings& warnings) {
    if (lender.clips.empty()) throw Error(file, "it has no clips");
    const SkeletonMatch match(model, lender, may_be_placed);
    std::set<std::string> moved;
    for (const ModelClip& clip : lender.clips) {
        for (const ModelTrack& track : clip.tracks) moved.insert(track.part);
    }
    std::set<std::string> lacking = moved;
    std::size_t shared = 0;
    for (std::size_t part = 0; part < model.parts.size(); ++part) {
        if (!match.theirs(part)) continue;
        ++shared;
        lacking.erase(match.theirs(part)->name);
    }
    if (shared == 0 || (!moved.empty() && lacking.size() == moved.size())) {
        throw Error(file, "it does not share the model's skeleton" +
                              (lacking.empty() ? "" : fmt::format(": there is no part \"{}\"", *lacking.begin())));
    }
    if (!match.axes_are_known())
        throw Error(file, "its bones have the model's names but other axes; export both files in the same way");
    if (match.axes_are_guessed()) {
        warnings.insert(
            fmt::format("the bones of {} have other axes and another pose, so its clips may be a little off; export "
                        "both files in the same way",
                        file.filename().string()));
    }
    if (!lacking.empty()) {
        warnings.insert(fmt::format("{} moves {} parts that the model lacks, such as \"{}\"", file.filename().string(),
                                    lacking.size(), *lacking.begin()));
    }

    UniqueNames names;
    for (const ModelClip& clip : model.clips) names.take(clip.name, {});
    for (const ModelClip& lent : lender.clips) {
        const bool is_taken = std::ranges::count(model.clips, lent.name, &ModelClip::name) > 0;
        const bool needs_name = is_stock_name(lent.name) || (is_taken && lender.clips.size() == 1);
        ModelClip clip{names.take(needs_name ? clip_name_of_file(file) : lent.name, "clip"), lent.duration, lent.loop};
        if (needs_name && plays_once(clip.name)) clip.loop = false;
        for (std::size_t part = 0; part < model.parts.size(); ++part) {
            if (!match.theirs(part)) continue;
            const auto found = std::ranges::find(lent.tracks, match.theirs(part)->name, &ModelTrack::part);
            ModelTrack track = retargeted(found == lent.tracks.end() ? ModelTrack{} : *found, match, part);
            track.part = model.parts[part].name;
            if (!track.position.empty() || !track.rotation.empty() || !track.scale.empty())
                clip.tracks.push_back(std::move(track));
        }
        model.clips.push_back(std::move(clip));
    }
}

}  // namespace scorchcore
