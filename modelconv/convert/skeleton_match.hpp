#pragma once

#include <glm/mat4x4.hpp>

#include "formats/model.hpp"

namespace scorchcore {

/// Which of a lender's parts is which of ours, and how the two skeletons' sizes, axes and rest poses differ.
class SkeletonMatch {
public:
    /// `may_be_placed` says that `model` may have been turned or moved since it was converted. Both must outlive it.
    SkeletonMatch(const Model& model, const Model& lender, bool may_be_placed);

    /// The lender's part for one of ours; null if it has none, or that only holds the skeleton.
    const ModelPart* theirs(std::size_t part) const {
        return theirs_[part] < 0 ? nullptr : &lender_.parts[theirs_[part]];
    }
    /// Our size as a multiple of the lender's.
    float scale() const { return scale_; }
    /// False where it cannot be told which of a bone's axes is which, so that a key might mean something else.
    bool axes_are_known() const { return axes_are_known_; }
    /// They have been told from the bones' directions alone, which leaves room for a twist.
    bool axes_are_guessed() const { return axes_are_guessed_; }
    /// From the axes of the lender's part to those of ours. Exporters differ in which runs along a bone.
    const glm::mat3& to_our_axes(std::size_t part) const { return to_our_axes_[part]; }
    /// The lender's rest pose of a part, as a change from ours.
    glm::mat4 rest_change(std::size_t part) const;

private:
    bool is_topmost(std::size_t part) const { return above_[part] < 0; }
    void unpair_holders(bool may_be_placed);
    void pair_by(std::string (*spell)(const std::string&));
    void find_scale();
    bool find_same_pose(bool may_be_placed);
    void take_axes_from_pose();
    void take_axes_from_bones();
    /// At our size, and along our part's axes.
    glm::mat4 their_frame(std::size_t part) const;

    const Model& model_;
    const Model& lender_;
    std::vector<int> theirs_;          ///< for each of our parts; -1 for none
    std::vector<std::size_t> shared_;  ///< our parts that the lender has too
    std::vector<int> above_;           ///< for each of our parts, the nearest of those above it
    std::vector<glm::mat3> to_our_axes_;
    float scale_ = 1;
    bool axes_are_known_ = true;
    bool axes_are_guessed_ = false;
    glm::mat4 placement_{1};  ///< from the lender's space, at our size, to ours
};

}  // namespace scorchcore
