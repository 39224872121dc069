// The wavefront is moved from one event to the next. Footprints are full of parallel walls, whose events would
// coincide, so each corner is first nudged by a fraction of a millimetre. The result is checked by its area.
#include "game/geometry/straight_skeleton.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include <glm/geometric.hpp>

namespace scorchcore {
namespace {

// Metres.
constexpr double nudge = 4e-4;
constexpr double weld_distance = 0.02;

class Wavefront {
public:
    Wavefront(const std::vector<const Ring*>& rings, std::uint32_t seed) : origin_(rings.front()->front()) {
        const auto jitter = [&] {
            seed = seed * 1664525 + 1013904223;
            return (static_cast<double>(seed >> 8) / (1 << 24) - 0.5) * nudge;
        };
        for (const Ring* ring : rings) {
            const std::size_t first = vertices_.size();
            for (std::size_t i = 0; i < ring->size(); ++i) {
                const double x = jitter();
                const glm::dvec2 start = (*ring)[i] - origin_ + glm::dvec2(x, jitter());
                const std::size_t before = first + (i + ring->size() - 1) % ring->size();
                vertices_.push_back({before, first + (i + 1) % ring->size(), before, first + i, first + i, start});
                nodes_.emplace_back((*ring)[i] - origin_, 0);
            }
        }
        for (const Vertex& vertex : vertices_) {
            const glm::dvec2 along = glm::normalize(vertices_[vertex.next].start - vertex.start);
            edges_.push_back({along, cross(along, vertex.start), vertex.next});
        }
        for (Vertex& vertex : vertices_) set_velocity(vertex);
    }

    /// False if it does not shrink to nothing.
    bool collapse() {
        for (std::size_t events_left = 4 * edges_.size(); events_left > 0; --events_left) {
            const std::optional<Event> event = next_event();
            if (!event) break;
            now_ = event->time;
            event->struck ? split(event->vertex, *event->struck) : merge(event->vertex);
        }
        return std::ranges::none_of(vertices_, &Vertex::alive);
    }

    std::vector<SkeletonFace> faces() const {
        const std::vector<std::size_t> welded = welded_nodes();
        std::vector<SkeletonFace> faces;
        for (std::size_t index = 0; index < edges_.size(); ++index) {
            const Edge& edge = edges_[index];
            std::vector<std::size_t> corners{index};
            std::size_t steps = 0;
            for (std::size_t node = edge.end; node != index;) {
                if (welded[node] != corners.back()) corners.push_back(welded[node]);
                const auto arc = std::ranges::find(edge.arcs, node, &Arc::first);
                if (arc == edge.arcs.end() || ++steps > edge.arcs.size()) return {};
                node = arc->second;
            }
            SkeletonFace& face = faces.emplace_back();
            for (const std::size_t node : corners) face.push_back(nodes_[node] + glm::dvec3(origin_, 0));
        }
        return faces;
    }

private:
    using Arc = std::pair<std::size_t, std::size_t>;
    struct Edge {
        glm::dvec2 along;
        double offset;          ///< Of its line from the origin, to the left.
        std::size_t end;        ///< Its second node. Its first has its own index.
        std::vector<Arc> arcs;  ///< Between nodes, anticlockwise round its face.
    };
    struct Vertex {
        std::size_t previous;
        std::size_t next;
        std::size_t edge_in;
        std::size_t edge_out;
        std::size_t node;  ///< Where it began.
        glm::dvec2 start;
        double born = 0;
        glm::dvec2 velocity{0};
        bool alive = true;
        glm::dvec2 at(double time) const { return start + velocity * (time - born); }
    };
    /// The edge after `vertex` shrinks to nothing, or else `vertex` runs into the edge after `struck`.
    struct Event {
        double time;
        std::size_t vertex;
        std::optional<std::size_t> struck;
    };

    void set_velocity(Vertex& vertex) const {
        const glm::dvec2 sum = edges_[vertex.edge_in].along + edges_[vertex.edge_out].along;
        vertex.velocity = glm::dvec2(-sum.y, sum.x) * 2.0 / std::max(glm::dot(sum, sum), 1e-30);
    }

    std::optional<Event> next_event() {
        alive_.clear();
        for (std::size_t index = 0; index < vertices_.size(); ++index) {
            if (vertices_[index].alive) alive_.push_back(index);
        }
        std::optional<Event> first;
        const auto is_first = [&](double time) { return !first || time < first->time; };
        for (const std::size_t index : alive_) {
            const Vertex& vertex = vertices_[index];
            const Vertex& next = vertices_[vertex.next];
            const glm::dvec2 along = edges_[vertex.edge_out].along;
            const double shrinking = glm::dot(along, vertex.velocity - next.velocity);
            if (shrinking <= 0) continue;
            const double time = now_ + std::max(glm::dot(along, next.at(now_) - vertex.at(now_)), 0.0) / shrinking;
            if (is_first(time)) first = Event{time, index};
        }
        for (const std::size_t index : alive_) {
            const Vertex& vertex = vertices_[index];
            if (cross(edges_[vertex.edge_in].along, edges_[vertex.edge_out].along) >= 0) continue;
            const glm::dvec2 place = vertex.at(now_);
            for (const std::size_t struck : alive_) {
                const Vertex& from = vertices_[struck];
                if (from.edge_out == vertex.edge_in || from.edge_out == vertex.edge_out || struck == vertex.next ||
                    from.next == vertex.previous)
                    continue;
                const Edge& edge = edges_[from.edge_out];
                const double gap = cross(edge.along, place) - edge.offset - now_;
                const double closing = 1 - cross(edge.along, vertex.velocity);
                if (gap < 0 || closing <= 0 || !is_first(now_ + gap / closing)) continue;
                const double time = now_ + gap / closing;
                const glm::dvec2 hit = vertex.at(time);
                if (glm::dot(edge.along, hit - from.at(time)) >= 0 &&
                    glm::dot(edge.along, vertices_[from.next].at(time) - hit) >= 0)
                    first = Event{time, index, struck};
            }
        }
        return first;
    }

    std::size_t add_node(glm::dvec2 place) {
        nodes_.emplace_back(place, now_);
        return nodes_.size() - 1;
    }

    void end_at(std::size_t index, std::size_t node) {
        Vertex& vertex = vertices_[index];
        vertex.alive = false;
        edges_[vertex.edge_in].arcs.emplace_back(vertex.node, node);
        edges_[vertex.edge_out].arcs.emplace_back(node, vertex.node);
    }

    void add_vertex(std::size_t previous, std::size_t next, std::size_t node) {
        Vertex vertex{previous, next, vertices_[previous].edge_out, vertices_[next].edge_in, node, nodes_[node], now_};
        set_velocity(vertex);
        vertices_[previous].next = vertices_[next].previous = vertices_.size();
        vertices_.push_back(vertex);
    }

    void merge(std::size_t index) {
        const Vertex first = vertices_[index];
        const Vertex second = vertices_[first.next];
        // The slower one's place is known more exactly.
        const bool first_is_slower =
            glm::dot(first.velocity, first.velocity) < glm::dot(second.velocity, second.velocity);
        const std::size_t node = add_node((first_is_slower ? first : second).at(now_));
        end_at(index, node);
        end_at(first.next, node);
        if (first.previous == second.next) return end_at(first.previous, node);
        add_vertex(first.previous, second.next, node);
    }

    void split(std::size_t index, std::size_t struck) {
        const Vertex vertex = vertices_[index];
        const std::size_t beyond = vertices_[struck].next;
        const std::size_t node = add_node(vertex.at(now_));
        end_at(index, node);
        add_vertex(vertex.previous, beyond, node);
        add_vertex(struck, vertex.next, node);
    }

    /// For each node, the first that only the nudges have parted it from.
    std::vector<std::size_t> welded_nodes() const {
        std::vector<std::size_t> welded(nodes_.size());
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            welded[node] = node;
            for (std::size_t other = edges_.size(); other < node && welded[node] == node; ++other) {
                if (glm::distance(nodes_[node], nodes_[other]) < weld_distance) welded[node] = welded[other];
            }
        }
        return welded;
    }

    glm::dvec2 origin_;
    std::vector<Vertex> vertices_;
    std::vector<std::size_t> alive_;
    std::vector<Edge> edges_;
    std::vector<glm::dvec3> nodes_;
    double now_ = 0;
};

bool tiles(const std::vector<SkeletonFace>& faces, double area) {
    double covered = 0;
    for (const SkeletonFace& face : faces) covered += std::abs(signed_area(Ring(face.begin(), face.end())));
    return std::abs(covered - area) <= area * 1e-3;
}

}  // namespace

std::vector<SkeletonFace> straight_skeleton(const Polygon& polygon) {
    std::vector<const Ring*> rings{&polygon.outline};
    for (const Ring& hole : polygon.holes) rings.push_back(&hole);
    std::size_t corners = 0;
    double area = 0;
    for (const Ring* ring : rings) {
        if (ring->size() < 3) return {};
        corners += ring->size();
        area += signed_area(*ring);
    }
    for (std::uint32_t attempt = 1; attempt <= 3 && corners <= most_skeleton_corners; ++attempt) {
        Wavefront wavefront(rings, attempt);
        if (!wavefront.collapse()) continue;
        if (std::vector<SkeletonFace> faces = wavefront.faces(); tiles(faces, area)) return faces;
    }
    return {};
}

}  // namespace scorchcore
