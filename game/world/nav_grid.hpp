#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <unordered_map>
#include <vector>

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "game/geometry/box.hpp"

namespace scorchcore {

/// The size of what walks, in metres.
struct Walker {
    float radius = 1;
    float height = 2;
    float step_height = 1;

    bool operator==(const Walker&) const = default;
};

/// The graph that Navigation searches. Each square cell has the ground, which may be closed, and any number of floors:
/// tops of solids that a walker can get to. Most cells have no floor, and take four bytes.
class NavGrid {
public:
    /// The ground of a cell, or a floor.
    using Node = std::uint32_t;
    static constexpr Node no_node = std::numeric_limits<Node>::max();
    using Region = std::uint32_t;
    static constexpr Region no_region = 0;

    /// The four straight steps come first. Diagonal `4 + n` is step `n` and the one after it.
    static constexpr std::array<glm::ivec2, 8> steps{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    static constexpr std::size_t opposite(std::size_t step) { return step ^ 2U; }

    static constexpr float steepest_slope = 1.1f;  ///< Rise over run.
    /// Metres over the head, for the bumps under a bridge.
    static constexpr float head_clearance = 0.5f;
    static constexpr float far_from_edges = std::numeric_limits<float>::max();

    struct Floor {
        Node ground = 0;  ///< Of its cell.
        float height = 0;
        float edge_distance = far_from_edges;  ///< Metres to where the walker would fall.
        bool is_ledge = false;                 ///< It is a high step above a neighbour.
        Region region = unlabelled;
        Node next = no_node;                                            ///< Another floor of the same cell.
        std::array<Node, 4> links{no_node, no_node, no_node, no_node};  ///< By straight step.
    };

    /// All of the ground starts closed.
    NavGrid(const Box& bounds, const Walker& walker);
    static float cell_size_for(const Box& bounds, const Walker& walker);

    const Walker& walker() const { return walker_; }
    float cell_size() const { return cell_size_; }
    glm::vec2 origin() const { return origin_; }
    glm::ivec2 size() const { return size_; }
    /// The walker's radius, or more where a thin wall could otherwise run between two open cells.
    float radius() const { return glm::max(walker_.radius, cell_size_ * 0.75f); }
    /// A solid no higher than this counts as ground. It is lower than a railing, and leaves some of a step for the
    /// ground's slope.
    float kerb_height() const { return glm::min(walker_.step_height / 2, 0.75f); }
    /// The `edge_distance` from which all of the walker is over its floor, and clear of a railing.
    float safe_edge_distance() const { return 2 * radius() + cell_size_ / 2; }

    glm::ivec2 cell_at(glm::vec2 point) const {
        return glm::clamp((point - origin_) / cell_size_, glm::vec2(0), glm::vec2(size_ - 1));
    }
    glm::vec2 center_of(glm::ivec2 cell) const { return origin_ + (glm::vec2(cell) + 0.5f) * cell_size_; }
    /// Whether the walker is inside the barrier there. The outermost cells never are.
    bool is_inside(glm::ivec2 cell) const {
        return cell.x >= first_.x && cell.y >= first_.y && cell.x <= last_.x && cell.y <= last_.y;
    }
    glm::ivec2 first_inside() const { return first_; }
    glm::ivec2 last_inside() const { return last_; }

    static bool is_floor(Node node) { return (node & floor_bit) != 0; }
    Node ground_of(glm::ivec2 cell) const { return static_cast<Node>(cell.y * size_.x + cell.x); }
    Node ground_of(Node node) const { return is_floor(node) ? floor(node).ground : node; }
    /// The ground of the next cell, open or not.
    Node ground_beside(Node ground, std::size_t step) const { return ground + ground_of(steps[step]); }
    glm::ivec2 cell_of(Node node) const {
        const auto index = static_cast<int>(ground_of(node));
        return {index % size_.x, index / size_.x};
    }
    const Floor& floor(Node node) const { return floors_[node & ~floor_bit]; }
    Floor& floor(Node node) { return floors_[node & ~floor_bit]; }
    std::size_t floor_count() const { return floors_.size(); }
    static Node floor_node(std::size_t index) { return static_cast<Node>(index) | floor_bit; }
    /// `Floor::next` leads to the cell's others.
    Node first_floor(Node ground) const { return is_floor(cells_[ground]) ? first_floors_.at(ground) : no_node; }

    /// `no_region` for a node that is closed.
    Region region_of(Node node) const {
        Region region = label_of(node);
        while (region < merged_.size() && merged_[region].into != region) region = merged_[region].into;
        return region;
    }
    bool is_open(Node node) const { return label_of(node) != no_region; }
    float edge_distance(Node node) const { return is_floor(node) ? floor(node).edge_distance : far_from_edges; }
    bool is_ledge(Node node) const { return is_floor(node) && floor(node).is_ledge; }

    /// Where a straight step leads from an open node, or `no_node`. The opposite step always leads back.
    Node neighbour(Node node, std::size_t step) const {
        if (is_floor(node)) return floor(node).links[step];
        const Node ground = ground_beside(node, step);
        if (is_open(ground)) return ground;
        return cells_[ground] == no_region ? no_node : floor_linked_to(node, step);
    }
    /// The same for all eight steps. A diagonal needs both ways round its corner.
    std::array<Node, 8> neighbours(Node node) const;

    /// Whether the ground of a cell is neither steep nor deep under water, so that only solids keep it closed.
    bool is_gentle(Node ground) const { return is_gentle_[ground]; }
    void open_ground(Node ground) {
        set_region(ground, unlabelled);
        is_gentle_[ground] = true;
    }
    void close(Node node);
    Node add_floor(Node ground, float height);
    /// Joins two nodes, of which at least one is a floor, unless either already leads elsewhere by that step.
    void link(Node from, std::size_t step, Node to);
    /// Gives the nodes that are joined a region of their own. After it, only the two below may change the grid.
    void label_regions();
    /// Opens ground, and makes one region of those beside it.
    void join_ground(Node ground);
    /// Closes a floor. The regions stay as they are, so from then on a search within one may fail.
    void cut(Node node) {
        close(node);
        is_cut_ = true;
    }
    bool is_cut() const { return is_cut_; }

private:
    /// Set in a Node that is a floor, and in a cell that has floors.
    static constexpr std::uint32_t floor_bit = 1U << 31U;
    static constexpr Region unlabelled = 1;

    /// A region as one of a set that have been joined.
    struct Merger {
        Region into;
        std::uint32_t members = 1;
    };

    Region label_of(Node node) const { return is_floor(node) ? floor(node).region : cells_[node] & ~floor_bit; }
    Node floor_linked_to(Node ground, std::size_t step) const;
    void set_region(Node node, Region region) {
        if (is_floor(node)) {
            floor(node).region = region;
        } else {
            cells_[node] = (cells_[node] & floor_bit) | region;
        }
    }

    Walker walker_;
    float cell_size_;
    glm::vec2 origin_;
    glm::ivec2 size_;
    glm::ivec2 first_;
    glm::ivec2 last_;
    std::vector<std::uint32_t> cells_;  ///< The ground's region, with `floor_bit`.
    std::vector<bool> is_gentle_;
    std::vector<Floor> floors_;
    Region last_label_ = unlabelled;
    std::vector<Merger> merged_;  ///< By label; empty until ground is joined.
    bool is_cut_ = false;
    std::unordered_map<Node, Node> first_floors_;  ///< By ground. Looked up, and never walked.
};

}  // namespace scorchcore
