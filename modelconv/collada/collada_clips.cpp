#include "modelconv/collada/collada_clips.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "formats/error.hpp"
#include "modelconv/scene/sampling.hpp"

namespace scorchcore {
namespace {

/// One of the transforms that a node lists, such as a <rotate>.
struct ColladaTransform {
    std::string_view kind;
    std::string_view sid;
    std::vector<double> numbers;

    glm::dmat4 matrix() const {
        const auto triple = [&](std::size_t first) { return glm::make_vec3(&numbers[first]); };
        if (kind == "matrix") return glm::transpose(glm::make_mat4(numbers.data()));
        if (kind == "translate") return glm::translate(glm::dmat4(1), triple(0));
        if (kind == "scale") return glm::scale(glm::dmat4(1), triple(0));
        if (kind == "lookat") return glm::inverse(glm::lookAt(triple(0), triple(3), triple(6)));
        return triple(0) == glm::dvec3{0} ? glm::dmat4(1)
                                          : glm::rotate(glm::dmat4(1), glm::radians(numbers[3]), triple(0));
    }
};

std::vector<ColladaTransform> transforms_of(const ColladaXml& xml, pugi::xml_node node) {
    static const std::map<std::string_view, std::size_t> sizes{
        {"matrix", 16}, {"translate", 3}, {"scale", 3}, {"rotate", 4}, {"lookat", 9}};
    std::vector<ColladaTransform> transforms;
    for (const pugi::xml_node child : node.children()) {
        const auto size = sizes.find(child.name());
        if (size == sizes.end()) continue;
        transforms.push_back({size->first, child.attribute("sid").value(), xml.numbers(child)});
        if (transforms.back().numbers.size() < size->second)
            throw Error(xml.file(), fmt::format("a <{}> needs {} numbers", size->first, size->second));
    }
    return transforms;
}

glm::dmat4 product_of(const std::vector<ColladaTransform>& transforms) {
    glm::dmat4 product(1);
    for (const ColladaTransform& transform : transforms) product *= transform.matrix();
    return product;
}

/// Which number of a transform the end of a target names, as in ".X", ".ANGLE", "(2)" or "(3)(0)".
std::size_t member_index(std::string_view member) {
    if (member == ".ANGLE") return 3;
    if (member.starts_with('.')) return member.size() == 2 ? std::string_view("XYZ").find(member[1]) : member.npos;
    std::size_t first = 0;
    std::size_t second = 0;
    const char* end = member.data() + member.size();
    if (!member.empty()) std::from_chars(member.data() + 1, end, first);
    if (const std::size_t next = member.find('(', 1); next != member.npos)
        std::from_chars(member.data() + next + 1, end, second);
    // Exporters name a matrix's column before its row.
    return first + 4 * second;
}

/// A <sampler>: a curve of one number or several.
class ColladaCurve {
public:
    ColladaCurve(const ColladaXml& xml, pugi::xml_node sampler) {
        const auto numbers = [&](const char* semantic) {
            return xml.numbers(xml.input(sampler, semantic).child("float_array"));
        };
        times_ = numbers("INPUT");
        values_ = numbers("OUTPUT");
        tangents_in_ = numbers("IN_TANGENT");
        tangents_out_ = numbers("OUT_TANGENT");
        ways_ = collada_words(xml.input(sampler, "INTERPOLATION").child("Name_array"));
        if (times_.empty()) return;
        width_ = values_.size() / times_.size();
        const auto is_finite = [](double time) { return std::isfinite(time); };
        if (width_ == 0 || values_.size() % times_.size() != 0 || !std::ranges::all_of(times_, is_finite) ||
            !std::ranges::is_sorted(times_))
            throw Error(xml.file(), fmt::format("sampler \"{}\"", sampler.attribute("id").value()),
                        "it has not one value for each of its times, in order");
    }

    const std::vector<double>& times() const { return times_; }
    std::size_t width() const { return width_; }

    void write_at(double time, double* out) const {
        const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times_, time) - times_.begin());
        const std::size_t key = next > 0 ? next - 1 : 0;
        const std::string_view way = ways_.empty() ? "LINEAR" : ways_[std::min(key, ways_.size() - 1)];
        if (next == 0 || next == times_.size() || way == "STEP" || time == times_[key]) {
            std::copy_n(&values_[key * width_], width_, out);
        } else if (width_ == 16) {
            write_matrix(key, time, out);
        } else {
            for (std::size_t at = 0; at < width_; ++at) out[at] = value_between(key, at, way, time);
        }
    }

private:
    double share_at(std::size_t key, double time) const {
        return (time - times_[key]) / (times_[key + 1] - times_[key]);
    }

    /// Mixing two matrices number by number would shrink what turns.
    void write_matrix(std::size_t key, double time, double* out) const {
        SourceNode from;
        SourceNode to;
        from.set_matrix(glm::transpose(glm::make_mat4(&values_[key * 16])));
        to.set_matrix(glm::transpose(glm::make_mat4(&values_[key * 16 + 16])));
        const double share = share_at(key, time);
        from.set_parts(glm::mix(from.position, to.position, share), glm::slerp(from.rotation, to.rotation, share),
                       glm::mix(from.scale, to.scale, share));
        const glm::dmat4 rows = glm::transpose(from.matrix);
        std::copy_n(glm::value_ptr(rows), 16, out);
    }

    double value_between(std::size_t key, std::size_t component, std::string_view way, double time) const {
        const std::size_t from = key * width_ + component;
        const std::size_t to = from + width_;
        const glm::dvec2 first{times_[key], values_[from]};
        const glm::dvec2 last{times_[key + 1], values_[to]};
        // A tangent is a time and a value, but only a value from older exporters.
        const std::size_t parts = std::min(tangents_in_.size(), tangents_out_.size()) / values_.size();
        if ((way != "BEZIER" && way != "HERMITE") || parts == 0) return glm::mix(first.y, last.y, share_at(key, time));
        const double third = (last.x - first.x) / 3;
        glm::dvec2 leaving{first.x + third, tangents_out_[from * parts + parts - 1]};
        glm::dvec2 arriving{last.x - third, tangents_in_[to * parts + parts - 1]};
        if (way == "HERMITE") {
            leaving.y = first.y + leaving.y / 3;
            arriving.y = last.y - arriving.y / 3;
        } else if (parts > 1) {
            leaving.x = std::clamp(tangents_out_[from * parts], first.x, last.x);
            arriving.x = std::clamp(tangents_in_[to * parts], first.x, last.x);
        }
        return bezier_value({first, leaving, arriving, last}, time);
    }

    std::vector<double> times_;
    std::vector<double> values_;
    std::vector<double> tangents_in_;
    std::vector<double> tangents_out_;
    std::vector<std::string_view> ways_;
    std::size_t width_ = 0;
};

/// What one clip does to one <node>.
struct ColladaMotion {
    struct Driver {
        std::size_t transform;
        std::size_t first;  ///< of the transform's numbers
        ColladaCurve curve;
    };

    std::vector<ColladaTransform> transforms;
    std::vector<Driver> drivers;
    std::vector<double> times;

    SourceNode at(double time) {
        for (const Driver& driver : drivers)
            driver.curve.write_at(time, &transforms[driver.transform].numbers[driver.first]);
        SourceNode node;
        node.set_matrix(product_of(transforms));
        return node;
    }
};

class ColladaClipReader {
public:
    ColladaClipReader(const ColladaXml& xml, const std::vector<pugi::xml_node>& elements, SourceScene& scene)
        : xml_(xml), elements_(elements), scene_(scene) {}

    void add_channels(pugi::xml_node animation) {
        for (const pugi::xml_node channel : ColladaXml::all_named(animation, "channel")) {
            if (!add_channel(channel))
                scene_.warnings.insert("animation of anything but a node's position, rotation and scale is left out");
        }
    }

    /// Makes a clip of the channels that have been added. `element` is its <animation_clip>, if it has one.
    void finish_clip(const std::string& name, pugi::xml_node element) {
        std::map<pugi::xml_node, ColladaMotion> motions = std::exchange(motions_, {});
        std::vector<double> times;
        for (const auto& [node, motion] : motions) times.insert(times.end(), motion.times.begin(), motion.times.end());
        if (times.empty()) return;
        const double start = element.attribute("start").as_double(std::min(0.0, std::ranges::min(times)));
        double end = element.attribute("end").as_double(start);
        if (!(end > start)) end = std::max(start, std::ranges::max(times));
        if (!std::isfinite(end - start)) throw Error(xml_.file(), "a clip's start or end is not finite");
        SourceClip clip{.name = name, .duration = end - start};
        for (int node = 0; node < std::ssize(elements_); ++node) {
            const auto found = motions.find(elements_[node]);
            if (found == motions.end()) continue;
            ColladaMotion& motion = found->second;
            sample_node(clip, start, node, motion.times, [&](double time) { return motion.at(time); });
        }
        scene_.clips.push_back(std::move(clip));
    }

private:
    bool add_channel(pugi::xml_node channel) {
        const std::string_view target = channel.attribute("target").value();
        const pugi::xml_node node = xml_.find(target.substr(0, target.find('/')));
        if (node.name() != std::string_view("node")) return false;
        const std::string_view path = target.substr(target.rfind('/') + 1);
        const std::string_view sid = path.substr(0, path.find_first_of(".("));
        const auto [entry, added] = motions_.try_emplace(node);
        ColladaMotion& motion = entry->second;
        if (added) motion.transforms = transforms_of(xml_, node);
        const auto transform = std::ranges::find(motion.transforms, sid, &ColladaTransform::sid);
        if (transform == motion.transforms.end()) return false;
        ColladaCurve curve(xml_, sampler_of(channel));
        if (curve.times().empty()) return true;
        const bool is_angle = transform->kind == "rotate" && curve.width() == 1 && path == sid;
        const std::size_t first = is_angle ? 3 : member_index(path.substr(sid.size()));
        if (first >= transform->numbers.size() || curve.width() > transform->numbers.size() - first) return false;
        motion.times.insert(motion.times.end(), curve.times().begin(), curve.times().end());
        motion.drivers.push_back(
            {static_cast<std::size_t>(transform - motion.transforms.begin()), first, std::move(curve)});
        return true;
    }

    pugi::xml_node sampler_of(pugi::xml_node channel) const {
        const pugi::xml_node sampler = xml_.find(channel.attribute("source").value());
        if (!sampler) throw Error(xml_.file(), "an animation's channel names a sampler that does not exist");
        return sampler;
    }

    const ColladaXml& xml_;
    const std::vector<pugi::xml_node>& elements_;
    SourceScene& scene_;
    std::map<pugi::xml_node, ColladaMotion> motions_;
};

}  // namespace

void read_collada_clips(const ColladaXml& xml, const std::vector<pugi::xml_node>& elements, SourceScene& scene) {
    ColladaClipReader reader(xml, elements, scene);
    for (const pugi::xml_node clip : ColladaXml::all_named(xml.root(), "animation_clip")) {
        for (const pugi::xml_node instance : clip.children("instance_animation"))
            reader.add_channels(xml.find(instance.attribute("url").value()));
        reader.finish_clip(clip.attribute("name").as_string(clip.attribute("id").value()), clip);
    }
    if (!scene.clips.empty()) return;
    for (const pugi::xml_node library : xml.root().children("library_animations")) reader.add_channels(library);
    const pugi::xml_node first = xml.root().child("library_animations").child("animation");
    reader.finish_clip(first.next_sibling("animation") ? "" : first.attribute("name").value(), {});
}

glm::dmat4 collada_node_matrix(const ColladaXml& xml, pugi::xml_node node) {
    return product_of(transforms_of(xml, node));
}

}  // namespace scorchcore
