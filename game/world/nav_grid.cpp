#include "game/world/nav_grid.hpp"

#include <algorithm>
#include <queue>
#include <utility>

namespace scorchcore {

NavGrid::NavGrid(const Box& bounds, const Walker& walker)
    : walker_(walker),
      cell_size_(cell_size_for(bounds, walker)),
      origin_(glm::vec2(bounds.min) - cell_size_),
      size_(glm::ivec2(glm::vec2(bounds.size()) / cell_size_) + 3),
      first_(glm::max(cell_at(glm::vec2(bounds.min) + (walker.radius + cell_size_ / 2)), 1)),
      last_(glm::min(cell_at(glm::vec2(bounds.max) - (walker.radius + cell_size_ / 2)), size_ - 2)),
      cells_(ground_of(size_ - 1) + 1, no_region),
      is_gentle_(cells_.size()) {}

float NavGrid::cell_size_for(const Box& bounds, const Walker& walker) {
    constexpr float most_cells_a_side = 3000;
    const glm::vec3 size = bounds.size();
    return std::max(std::clamp(walker.radius * 0.6f, 1.0f, 2.0f), std::max(size.x, size.y) / most_cells_a_side);
}

NavGrid::Node NavGrid::floor_linked_to(Node ground, std::size_t step) const {
    Node node = first_floor(ground_beside(ground, step));
    while (node != no_node && floor(node).links[opposite(step)] != ground) node = floor(node).next;
    return node;
}

std::array<NavGrid::Node, 8> NavGrid::neighbours(Node node) const {
    std::array<Node, 8> nodes{};
    for (std::size_t step = 0; step < 4; ++step) nodes[step] = neighbour(node, step);
    for (std::size_t step = 0; step < 4; ++step) {
        const std::size_t other = (step + 1) % 4;
        const Node corner = nodes[step] == no_node || nodes[other] == no_node ? no_node : neighbour(nodes[step], other);
        nodes[4 + step] = corner != no_node && corner == neighbour(nodes[other], step) ? corner : no_node;
    }
    return nodes;
}

void NavGrid::close(Node node) {
    set_region(node, no_region);
    if (!is_floor(node)) return;
    for (std::size_t step = 0; step < 4; ++step) {
        const Node other = std::exchange(floor(node).links[step], no_node);
        if (other != no_node && is_floor(other)) floor(other).links[opposite(step)] = no_node;
    }
}

NavGrid::Node NavGrid::add_floor(Node ground, float height) {
    floors_.push_back({.ground = ground, .height = height, .next = first_floor(ground)});
    cells_[ground] |= floor_bit;
    return first_floors_[ground] = floor_node(floors_.size() - 1);
}

void NavGrid::link(Node from, std::size_t step, Node to) {
    if (neighbour(from, step) != no_node || neighbour(to, opposite(step)) != no_node) return;
    if (is_floor(from)) floor(from).links[step] = to;
    if (is_floor(to)) floor(to).links[opposite(step)] = from;
}

void NavGrid::label_regions() {
    const auto row = static_cast<Node>(size_.x);
    Region label = unlabelled;
    std::queue<Node> frontier;
    const auto claim = [&](Node node) {
        if (node == no_node || label_of(node) != unlabelled) return;
        set_region(node, label);
        frontier.push(node);
    };
    // Nearly every node is ground with no floor beside it, and is spared the search for links.
    const auto claim_bare_ground = [&](Node node) {
        std::uint32_t bits = 0;
        for (const Node ground : {node + 1, node - 1, node + row, node - row}) {
            bits |= cells_[ground];
            if (cells_[ground] != unlabelled) continue;
            cells_[ground] = label;
            frontier.push(ground);
        }
        return !is_floor(bits);
    };
    const auto flood = [&](Node seed) {
        ++label;
        for (claim(seed); !frontier.empty(); frontier.pop()) {
            const Node node = frontier.front();
            if (!is_floor(node) && claim_bare_ground(node)) continue;
            for (std::size_t step = 0; step < 4; ++step) claim(neighbour(node, step));
        }
    };
    for (Node ground = 0; ground < cells_.size(); ++ground) {
        if ((cells_[ground] & ~floor_bit) == unlabelled) flood(ground);
    }
    for (std::size_t index = 0; index < floors_.size(); ++index) {
        if (floors_[index].region == unlabelled) flood(floor_node(index));
    }
    last_label_ = label;
}

void NavGrid::join_ground(Node ground) {
    while (merged_.size() <= last_label_) merged_.push_back({static_cast<Region>(merged_.size())});
    Region region = no_region;
    for (std::size_t step = 0; step < 4; ++step) {
        Region other = region_of(ground_beside(ground, step));
        if (other == no_region || other == region) continue;
        // The larger set takes in the smaller, which keeps the chains short.
        if (region == no_region || merged_[other].members > merged_[region].members) std::swap(region, other);
        if (other == no_region) continue;
        merged_[other].into = region;
        merged_[region].members += merged_[other].members;
    }
    set_region(ground, region == no_region ? ++last_label_ : region);
}

}  // namespace scorchcore
