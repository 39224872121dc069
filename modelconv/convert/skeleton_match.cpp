#include "modelconv/convert/skeleton_match.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "formats/file.hpp"
#include "formats/model_motion.hpp"

namespace scorchcore {
namespace {

constexpr float shortest_bone = 1e-5F;  // metres

/// One bone is "mixamorig:Hips", "mixamorig1:Hips" or "mixamorigHips", by the programs that it has been through.
std::string bare_bone_name(const std::string& name) {
    std::string bare = lower_case(name.substr(name.find_last_of(":|") + 1));
    constexpr std::string_view mixamo = "mixamorig";
    if (bare.starts_with(mixamo)) bare.erase(0, bare.find_first_not_of("0123456789_", mixamo.size()));
    return bare;
}

glm::mat4 frame_of(const ModelPart& part) {
    return frame_matrix(part.pivot, part.axes);
}

/// 1 for equal rotations, and less the more they differ.
float likeness(const glm::mat3& a, const glm::mat3& b) {
    return (glm::dot(a[0], b[0]) + glm::dot(a[1], b[1]) + glm::dot(a[2], b[2])) / 3;
}

/// The 24 rotations that only swap axes, starting with none.
std::vector<glm::mat3> axis_swaps() {
    std::vector<glm::mat3> swaps;
    for (const glm::vec2 face : {glm::vec2{0, 0}, {0, 90}, {0, 180}, {0, 270}, {90, 0}, {270, 0}}) {
        for (const float roll : {0.0F, 90.0F, 180.0F, 270.0F}) swaps.emplace_back(frame_matrix({}, {roll, face}));
    }
    return swaps;
}

}  // namespace

SkeletonMatch::SkeletonMatch(const Model& model, const Model& lender, bool may_be_placed)
    : model_(model),
      lender_(lender),
      theirs_(model.parts.size(), -1),
      above_(part_parents(model)),
      to_our_axes_(model.parts.size(), glm::mat3(1)) {
    pair_by([](const std::string& name) { return name; });
    pair_by(bare_bone_name);
    unpair_holders(may_be_placed);
    for (const int part : parts_top_down(above_)) {
        if (above_[part] >= 0 && theirs_[above_[part]] < 0) above_[part] = above_[above_[part]];
        if (theirs_[part] >= 0) shared_.push_back(part);
    }
    if (shared_.empty()) return;
    find_scale();
    if (find_same_pose(may_be_placed)) {
        take_axes_from_pose();
    } else {
        take_axes_from_bones();
    }
}

void SkeletonMatch::pair_by(std::string (*spell)(const std::string&)) {
    const std::set<int> taken(theirs_.begin(), theirs_.end());
    std::map<std::string, int> free;
    for (int part = 0; part < std::ssize(lender_.parts); ++part) {
        if (!taken.contains(part)) free.try_emplace(spell(lender_.parts[part].name), part);
    }
    for (std::size_t part = 0; part < theirs_.size(); ++part) {
        if (theirs_[part] >= 0) continue;
        if (const auto found = free.extract(spell(model_.parts[part].name))) theirs_[part] = found.mapped();
    }
}

/// What stands still at the origin, above all the bones, is where exporters put their changes of axes and units.
void SkeletonMatch::unpair_holders(bool may_be_placed) {
    std::set<std::string_view> moved;
    for (const ModelClip& clip : lender_.clips) {
        for (const ModelTrack& track : clip.tracks) moved.insert(track.part);
    }
    std::vector<bool> is_carried(theirs_.size());
    for (const int part : parts_top_down(above_)) {
        const bool is_bone =
            theirs(part) && (moved.contains(theirs(part)->name) || theirs(part)->pivot != glm::vec3{0});
        is_carried[part] = is_bone || (above_[part] >= 0 && is_carried[above_[part]]);
        if (is_carried[part] || !theirs(part)) continue;
        const glm::mat4 change = frame_of(model_.parts[part]) * glm::inverse(frame_of(*theirs(part)));
        if (may_be_placed && change[2].z > 0.9999F) placement_ = change;
        theirs_[part] = -1;
    }
}

void SkeletonMatch::find_scale() {
    std::vector<float> ratios;
    for (const std::size_t part : shared_) {
        if (is_topmost(part)) continue;
        const float ours = glm::distance(model_.parts[above_[part]].pivot, model_.parts[part].pivot);
        const float other = glm::distance(theirs(above_[part])->pivot, theirs(part)->pivot);
        if (std::min(ours, other) > shortest_bone) ratios.push_back(ours / other);
    }
    std::ranges::sort(ratios);
    if (!ratios.empty() && std::abs(ratios[ratios.size() / 2] - 1) > 1e-3F) scale_ = ratios[ratios.size() / 2];
}

/// Whether the lender's pivots lie on ours, if need be after a turn about the vertical and a move.
bool SkeletonMatch::find_same_pose(bool may_be_placed) {
    const std::vector<std::size_t>& bones = shared_;
    glm::vec3 our_middle{0};
    glm::vec3 their_middle{0};
    for (const std::size_t part : bones) {
        our_middle += model_.parts[part].pivot / static_cast<float>(bones.size());
        their_middle += theirs(part)->pivot * scale_ / static_cast<float>(bones.size());
    }
    float reach = 1e-3F;
    glm::vec2 turn{0};
    for (const std::size_t part : bones) {
        const glm::vec3 ours = model_.parts[part].pivot - our_middle;
        const glm::vec3 other = theirs(part)->pivot * scale_ - their_middle;
        reach = std::max(reach, glm::length(ours));
        turn += glm::vec2(other.x * ours.x + other.y * ours.y, other.x * ours.y - other.y * ours.x);
    }
    // Of a skeleton that is one upright line, only the axes tell the turn.
    if (glm::length(turn) < reach * reach * 1e-4F)
        turn = (frame_of(model_.parts[bones[0]]) * glm::inverse(their_frame(bones[0])))[0];
    glm::mat4 placement(1);
    if (may_be_placed) {
        placement = frame_matrix({}, {0, 0, glm::degrees(std::atan2(turn.y, turn.x))});
        placement[3] = glm::vec4(our_middle - glm::mat3(placement) * their_middle, 1);
    }
    const bool is_same = std::ranges::all_of(bones, [&](std::size_t part) {
        return glm::distance(model_.parts[part].pivot, glm::vec3(placement * their_frame(part)[3])) < reach / 500;
    });
    if (is_same) placement_ = placement;
    return is_same;
}

void SkeletonMatch::take_axes_from_pose() {
    std::vector<glm::mat3> changes = to_our_axes_;
    std::size_t alike = 0;
    for (const std::size_t part : shared_) {
        changes[part] = glm::inverse(frame_of(model_.parts[part])) * placement_ * their_frame(part);
        alike += likeness(changes[part], glm::mat3(1)) > 0.9999F ? 1 : 0;
    }
    // Where the axes mostly agree, the few that do not are bones that have been turned without moving a pivot.
    if (alike * 2 < shared_.size()) to_our_axes_ = std::move(changes);
}

void SkeletonMatch::take_axes_from_bones() {
    std::vector<std::pair<glm::mat4, glm::mat4>> bones;
    for (const std::size_t part : shared_) {
        if (is_topmost(part)) continue;
        const glm::mat4 ours = glm::inverse(frame_of(model_.parts[above_[part]])) * frame_of(model_.parts[part]);
        const glm::mat4 other = glm::inverse(their_frame(above_[part])) * their_frame(part);
        if (std::min(glm::length(glm::vec3(ours[3])), glm::length(glm::vec3(other[3]))) > shortest_bone)
            bones.emplace_back(ours, other);
    }
    // So few cannot tell another pose from other axes.
    if (bones.size() < 3) return;
    // A pose turns a bone, but leaves the direction in which it lies from its parent.
    const auto agreement = [](const glm::mat3& swap, const auto& bone) {
        return glm::dot(glm::normalize(glm::vec3(bone.first[3])), glm::normalize(swap * glm::vec3(bone.second[3])));
    };
    glm::mat3 best(1);
    float best_score = -std::numeric_limits<float>::max();
    for (const glm::mat3& swap : axis_swaps()) {
        float score = 0;
        for (const auto& bone : bones) score += agreement(swap, bone);
        if (score < best_score + 0.05F) continue;
        best_score = score;
        best = swap;
    }
    const auto agreeing = std::ranges::count_if(bones, [&](const auto& bone) { return agreement(best, bone) > 0.9F; });
    axes_are_known_ = agreeing * 3 >= std::ssize(bones) * 2;
    axes_are_guessed_ = best != glm::mat3(1);
    std::ranges::fill(to_our_axes_, best);
}

glm::mat4 SkeletonMatch::their_frame(std::size_t part) const {
    return frame_matrix(theirs(part)->pivot * scale_, theirs(part)->axes) *
           glm::mat4(glm::transpose(to_our_axes_[part]));
}

glm::mat4 SkeletonMatch::rest_change(std::size_t part) const {
    const int above = above_[part];
    const glm::mat4 to_ours = above < 0 ? placement_ : frame_of(model_.parts[above]) * glm::inverse(their_frame(above));
    return glm::inverse(frame_of(model_.parts[part])) * to_ours * their_frame(part);
}

}  // namespace scorchcore
