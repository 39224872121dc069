#include "game/geometry/grid.hpp"

#include "platform/assert.hpp"

namespace scorchcore {
namespace {

constexpr float most_bins_a_side = 1024;

float fitted_bin_size(const Box& bounds, float wanted) {
    const glm::vec3 size = bounds.max - bounds.min;
    return std::max(wanted, std::max(size.x, size.y) / most_bins_a_side);
}

}  // namespace

Grid::Grid(const Box& bounds, float bin_size)
    : bounds_(bounds),
      bin_size_(fitted_bin_size(bounds, bin_size)),
      bins_per_metre_(1 / bin_size_),
      size_(glm::ivec2(glm::vec2(bounds.max - bounds.min) * bins_per_metre_) + 1),
      bins_(index_of(size_ - 1) + 1) {}

Grid::BinRange Grid::bins_under(const Box& box) const {
    if (!overlaps(box, bounds_)) return {};
    return {bin_at(box.min - margin), bin_at(box.max + margin)};
}

void Grid::raise_tops(const Item& item) {
    const float top = item.box.max.z + margin;
    top_ = std::max(top_, top);
    for (int y = item.bins.min.y; y <= item.bins.max.y; ++y) {
        for (int x = item.bins.min.x; x <= item.bins.max.x; ++x) {
            float& old = bins_[index_of({x, y})].top;
            old = std::max(old, top);
        }
    }
}

void Grid::add_id(Bin& bin, Id id) {
    if (bin.ids[2] == no_id) {
        bin.ids[2] = id;
        std::ranges::sort(bin.ids);
        return;
    }
    if (!bin.has_long_list()) {
        long_lists_.emplace_back(bin.ids.begin(), bin.ids.end());
        bin.ids = {no_id, no_id, static_cast<Id>(long_lists_.size() - 1)};
    }
    std::vector<Id>& list = long_lists_[bin.ids[2]];
    list.insert(list.empty() || list.back() < id ? list.end() : std::ranges::lower_bound(list, id), id);
}

void Grid::remove_id(Bin& bin, Id id) {
    if (bin.has_long_list()) {
        std::erase(long_lists_[bin.ids[2]], id);
        return;
    }
    std::ranges::replace(bin.ids, id, no_id);
    std::ranges::sort(bin.ids);
}

void Grid::insert(Id id, const Box& box) {
    if (id >= items_.size()) items_.resize(std::size_t{id} + 1);
    SCORCHCORE_ASSERT(items_[id].bins == BinRange());
    const BinRange range = bins_under(box);
    items_[id] = {box, range};
    raise_tops(items_[id]);
    for (int y = range.min.y; y <= range.max.y; ++y) {
        for (int x = range.min.x; x <= range.max.x; ++x) {
            add_id(bins_[index_of({x, y})], id);
        }
    }
}

void Grid::move(Id id, const Box& box) {
    if (bins_under(box) == items_[id].bins) {
        items_[id].box = box;
        raise_tops(items_[id]);
        return;
    }
    remove(id);
    insert(id, box);
}

void Grid::remove(Id id) {
    SCORCHCORE_ASSERT(id < items_.size());
    const BinRange range = items_[id].bins;
    for (int y = range.min.y; y <= range.max.y; ++y) {
        for (int x = range.min.x; x <= range.max.x; ++x) {
            remove_id(bins_[index_of({x, y})], id);
        }
    }
    items_[id] = {};
}

}  // namespace scorchcore
