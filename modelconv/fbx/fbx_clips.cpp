#include "modelconv/fbx/fbx_clips.hpp"

#include <algorithm>

#include "modelconv/fbx/fbx_curve.hpp"
#include "modelconv/scene/sampling.hpp"

namespace scorchcore {
namespace {

using PoseMember = glm::dvec3 FbxPose::*;

PoseMember member_named(std::string_view property) {
    if (property == "Lcl Translation") return &FbxPose::translation;
    if (property == "Lcl Rotation") return &FbxPose::rotation;
    if (property == "Lcl Scaling") return &FbxPose::scale;
    return property == "Visibility" ? &FbxPose::visibility : nullptr;
}

/// What one take does to one model.
struct FbxMotion {
    struct Driver {
        PoseMember member;
        int axis;
        FbxCurve curve;
    };

    FbxPose base;
    std::vector<Driver> drivers;
    std::vector<PoseMember> driven;

    FbxPose at(double time) const {
        FbxPose pose = base;
        for (const Driver& driver : drivers) (pose.*driver.member)[driver.axis] = driver.curve.value_at(time);
        return pose;
    }

    void add_times(std::vector<double>& times) const {
        for (const Driver& driver : drivers)
            times.insert(times.end(), driver.curve.times().begin(), driver.curve.times().end());
    }
};

class FbxTakeReader {
public:
    FbxTakeReader(const FbxDocument& document, const std::vector<FbxNode>& nodes, SourceScene& scene)
        : document_(document), nodes_(nodes), scene_(scene) {
        for (int index = 0; index < std::ssize(nodes); ++index) numbers_[nodes[index].model] = index;
    }

    void read(const FbxObject& stack) {
        motions_.clear();
        for (const FbxObject* layer : stack.children_of("AnimationLayer")) {
            for (const FbxObject* group : layer->children_of("AnimationCurveNode")) {
                for (const auto& [target, property] : group->parents) add_curves(*group, *target, property);
            }
        }
        std::vector<double> times;
        for (const auto& [node, motion] : motions_) motion.add_times(times);
        if (times.empty()) return;
        const auto [start, end] =
            stated_range(stack).value_or(std::pair(std::min(0.0, std::ranges::min(times)), std::ranges::max(times)));
        // Blender calls a clip "Armature|Walk".
        SourceClip clip{.name = std::string(stack.name.substr(stack.name.rfind('|') + 1)), .duration = end - start};
        for (int index = 0; index < std::ssize(nodes_); ++index) add_channels(clip, start, index);
        scene_.clips.push_back(std::move(clip));
    }

private:
    void add_curves(const FbxObject& group, const FbxObject& target, std::string_view property) {
        if (property == "DeformPercent") scene_.warnings.insert(morph_animation_warning);
        const auto number = numbers_.find(&target);
        const PoseMember member = member_named(property);
        if (!member || number == numbers_.end()) return;
        if (member == &FbxPose::visibility && !nodes_[number->second].blinks) return;
        FbxMotion& motion = motions_.try_emplace(number->second, FbxMotion{rest_of(number->second)}).first->second;
        if (std::ranges::count(motion.driven, member) > 0) {
            if (!group.children.empty())
                scene_.warnings.insert("animation layers above the first are left out; bake them together");
            return;
        }
        motion.driven.push_back(member);
        for (int axis = 0; axis < 3; ++axis) {
            const std::string_view name =
                member == &FbxPose::visibility ? "d|Visibility" : std::array{"d|X", "d|Y", "d|Z"}[axis];
            if (group.property(name, false)) (motion.base.*member)[axis] = group.number(name, 0);
            const auto link = std::ranges::find(group.children, name, &FbxObject::Link::property);
            if (link == group.children.end()) continue;
            if (FbxCurve curve(document_, *link->object); !curve.times().empty())
                motion.drivers.push_back({member, axis, std::move(curve)});
        }
    }

    /// In seconds. It need not begin or end at a key.
    std::optional<std::pair<double, double>> stated_range(const FbxObject& stack) const {
        std::vector<std::pair<double, double>> stated{
            {stack.number("LocalStart", 0), stack.number("LocalStop", 0)},
            {stack.number("ReferenceStart", 0), stack.number("ReferenceStop", 0)}};
        for (const FbxRecord& take : document_.records()["Takes"].children) {
            if (take.name == "Take" && take.text() == stack.name)
                stated.emplace_back(take["LocalTime"].value(0).number, take["LocalTime"].value(1).number);
        }
        for (const auto& [start, end] : stated) {
            if (end > start) return std::pair(start / fbx_ticks_a_second, end / fbx_ticks_a_second);
        }
        return std::nullopt;
    }

    FbxPose rest_of(int node) const {
        FbxPose pose = nodes_[node].transform.rest();
        if (!nodes_[node].blinks) pose.visibility = glm::dvec3{1};
        return pose;
    }

    void add_channels(SourceClip& clip, double start, int node) const {
        const FbxTransform& transform = nodes_[node].transform;
        const int parent = scene_.nodes[node].parent;
        const auto own = motions_.find(node);
        const auto above = transform.undoes_parent_scale() ? motions_.find(parent) : motions_.end();
        if (own == motions_.end() && above == motions_.end()) return;
        std::vector<double> times;
        if (own != motions_.end()) own->second.add_times(times);
        if (above != motions_.end()) above->second.add_times(times);
        const glm::dvec3 parent_pivot = parent < 0 ? glm::dvec3{0} : nodes_[parent].transform.pivot();
        const glm::dvec3 parent_scale = parent < 0 ? glm::dvec3{1} : rest_of(parent).scale;
        sample_node(clip, start, node, std::move(times), [&](double time) {
            return transform.node(own == motions_.end() ? rest_of(node) : own->second.at(time), parent_pivot,
                                  above == motions_.end() ? parent_scale : above->second.at(time).scale);
        });
    }

    const FbxDocument& document_;
    const std::vector<FbxNode>& nodes_;
    SourceScene& scene_;
    std::map<const FbxObject*, int> numbers_;
    std::map<int, FbxMotion> motions_;  ///< of the take being read, by node
};

}  // namespace

void read_fbx_clips(const FbxDocument& document, const std::vector<FbxNode>& nodes, SourceScene& scene) {
    FbxTakeReader reader(document, nodes, scene);
    for (const FbxObject* stack : document.objects_of("AnimationStack")) reader.read(*stack);
}

bool is_shown_and_hidden(const FbxDocument& document, const FbxObject& model) {
    const bool rests_shown = model.number("Visibility", 1) > 0;
    for (const auto& [group, property] : model.children) {
        if (property != "Visibility") continue;
        for (const FbxObject* curve : group->children_of("AnimationCurve")) {
            for (const double value : document.array<double>((*curve)["KeyValueFloat"])) {
                if ((value > 0) != rests_shown) return true;
            }
        }
    }
    return false;
}

}  // namespace scorchcore
