#include "game/world/grid.hpp"

namespace scorchcore {
namespace {

constexpr float most_bins_a_side = 1024;

float fitted_bin_size(const Aabb& bounds, float wanted) {
    const glm::vec3 size = bounds.max - bounds.min;
    return std::max(wanted, std::max(size.x, size.y) / most_bins_a_side);
}

}  // namespace

Grid::Grid(const Aabb& bounds, float bin_size)
    : bounds_(bounds),
      bin_size_(fitted_bin_size(bounds, bin_size)),
      bins_per_metre_(1 / bin_size_),
      size_(glm::ivec2(glm::vec2(bounds.max - bounds.min) * bins_per_metre_) + 1),
      bins_(index_of(size_ - 1) + 1),
      tops_(bins_.size(), std::numeric_limits<float>::lowest()) {}

Grid::BinRange Grid::bins_under(const Aabb& box) const {
    if (!overlaps(box, bounds_)) return {};
    return {bin_at(box.min - margin), bin_at(box.max + margin)};
}

void Grid::raise_tops(const Item& item) {
    const float top = item.box.max.z + margin;
    top_ = std::max(top_, top);
    for (int y = item.bins.min.y; y <= item.bins.max.y; ++y) {
        for (int x = item.bins.min.x; x <= item.bins.max.x; ++x) {
            float& old = tops_[index_of({x, y})];
            old = std::max(old, top);
        }
    }
}

void Grid::insert(Id id, const Aabb& box) {
    if (id >= items_.size()) items_.resize(std::size_t{id} + 1);
    const BinRange range = bins_under(box);
    items_[id] = {box, range};
    raise_tops(items_[id]);
    for (int y = range.min.y; y <= range.max.y; ++y) {
        for (int x = range.min.x; x <= range.max.x; ++x) {
            bins_[index_of({x, y})].push_back(id);
        }
    }
}

void Grid::move(Id id, const Aabb& box) {
    if (bins_under(box) == items_[id].bins) {
        items_[id].box = box;
        raise_tops(items_[id]);
        return;
    }
    remove(id);
    insert(id, box);
}

void Grid::remove(Id id) {
    const BinRange range = items_[id].bins;
    for (int y = range.min.y; y <= range.max.y; ++y) {
        for (int x = range.min.x; x <= range.max.x; ++x) {
            std::erase(bins_[index_of({x, y})], id);
        }
    }
    items_[id] = {};
}

}  // namespace scorchcore
