#include "modelconv/scene/sampling.hpp"

#include <algorithm>

namespace scorchcore {
namespace {

/// Where in a span the curve is held against the line. They are uneven, so that whole turns cannot hide between them.
constexpr std::array probe_shares{0.5, 0.211, 0.773};

class ChannelSampler {
public:
    ChannelSampler(SourceChannel& channel, const std::function<glm::dvec4(double)>& value_at, double finest)
        : channel_(channel), value_at_(value_at), finest_(finest) {}

    void run(const std::vector<double>& times) {
        std::vector<glm::dvec4> values(times.size());
        std::ranges::transform(times, values.begin(), value_at_);
        set_tolerance(times, values);
        most_keys_ = times.size() + 200'000;
        add_key(times.front(), values.front());
        for (std::size_t key = 1; key < times.size(); ++key) {
            const double span = times[key] - times[key - 1];
            if (distance(value_at_(times[key] - std::min(1e-7, span / 2)), values[key]) <= tolerance_) {
                follow(times[key], values[key], 0);
                continue;
            }
            // The value jumps at this key, so it is followed to an instant before, and held.
            const double before = times[key] - std::min(1e-4, span / 2);
            const std::size_t count = channel_.times.size();
            follow(before, value_at_(before), 0);
            if (channel_.times.size() == count + 1 && channel_.values.back() == values[key - 1]) drop_key();
            channel_.steps.back() = true;
            add_key(times[key], values[key]);
        }
    }

private:
    void set_tolerance(const std::vector<double>& times, const std::vector<glm::dvec4>& values) {
        // Quaternions this far apart differ by 0.02 degrees.
        tolerance_ = 1.75e-4;
        if (channel_.kind == ChannelKind::rotation) return;
        double reach = 0;
        for (std::size_t key = 1; key < times.size(); ++key) {
            const glm::dvec4 early = value_at_(glm::mix(times[key - 1], times[key], probe_shares[1]));
            reach = std::max({reach, distance(values[0], values[key]), distance(values[0], early)});
        }
        tolerance_ = std::max(reach * 5e-5, glm::length(values[0]) * 1e-9 + 1e-12);
    }

    double distance(glm::dvec4 a, glm::dvec4 b) const {
        if (channel_.kind != ChannelKind::rotation) return glm::distance(a, b);
        return std::min(glm::distance(a, b), glm::distance(a, -b));
    }

    glm::dvec4 between(glm::dvec4 from, glm::dvec4 to, double share) const {
        if (channel_.kind != ChannelKind::rotation) return glm::mix(from, to, share);
        return channel_value(glm::slerp(channel_rotation(from), channel_rotation(to), share));
    }

    /// Adds keys from the last one up to and including that at `end`.
    void follow(double end, glm::dvec4 value, int depth) {
        constexpr int deepest = 12;
        const double start = channel_.times.back();
        const glm::dvec4 from = channel_.values.back();
        const auto strays = [&](double share) {
            return distance(value_at_(glm::mix(start, end, share)), between(from, value, share)) > tolerance_;
        };
        if (end - start <= finest_ || depth == deepest || channel_.times.size() > most_keys_ ||
            std::ranges::none_of(probe_shares, strays))
            return add_key(end, value);
        const double middle = (start + end) / 2;
        follow(middle, value_at_(middle), depth + 1);
        follow(end, value, depth + 1);
    }

    void add_key(double time, glm::dvec4 value) {
        channel_.times.push_back(time);
        channel_.values.push_back(value);
        channel_.steps.push_back(false);
    }

    void drop_key() {
        channel_.times.pop_back();
        channel_.values.pop_back();
        channel_.steps.pop_back();
    }

    SourceChannel& channel_;
    const std::function<glm::dvec4(double)>& value_at_;
    double finest_;
    double tolerance_ = 0;
    std::size_t most_keys_ = 0;
};

}  // namespace

SourceChannel sample_channel(int node, ChannelKind kind, const std::vector<double>& times,
                             const std::function<glm::dvec4(double)>& value_at, double finest) {
    SourceChannel channel{node, kind};
    ChannelSampler(channel, value_at, finest).run(times);
    return channel;
}

void sample_node(SourceClip& clip, double start, int node, std::vector<double> key_times,
                 const std::function<SourceNode(double)>& pose_at) {
    const double end = start + clip.duration.value_or(0);
    std::erase_if(key_times, [&](double time) { return !(time > start && time < end); });
    key_times.insert(key_times.end(), {start, end});
    std::ranges::sort(key_times);
    key_times.erase(std::unique(key_times.begin(), key_times.end()), key_times.end());
    // Between the frames of a baked clip, angles may flip to another spelling of the same rotation.
    constexpr double frame = 1 / 23.0;
    const double mean_gap = (end - start) / static_cast<double>(key_times.size());
    for (const ChannelKind kind : {ChannelKind::position, ChannelKind::rotation, ChannelKind::scale}) {
        const bool turns = kind == ChannelKind::rotation;
        const auto value_at = [&](double time) {
            const SourceNode pose = pose_at(time);
            if (turns) return channel_value(pose.rotation);
            return glm::dvec4(kind == ChannelKind::scale ? pose.scale : pose.position, 0);
        };
        clip.channels.push_back(
            sample_channel(node, kind, key_times, value_at, mean_gap < 2 * frame ? frame : frame / 8));
        for (double& time : clip.channels.back().times) time -= start;
    }
}

double bezier_value(const std::array<glm::dvec2, 4>& points, double time) {
    const auto at = [&](double t) {
        const double u = 1 - t;
        return points[0] * (u * u * u) + points[1] * (3 * u * u * t) + points[2] * (3 * u * t * t) +
               points[3] * (t * t * t);
    };
    double low = 0;
    double high = 1;
    for (int halvings = 0; halvings < 40; ++halvings) (at((low + high) / 2).x <= time ? low : high) = (low + high) / 2;
    return at(low).y;
}

}  // namespace scorchcore
