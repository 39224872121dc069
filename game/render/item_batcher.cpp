#include "game/render/item_batcher.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <glad/gl.h>
#include <glm/matrix.hpp>

#include "game/engine/skinned_mesh.hpp"

namespace scorchcore {
namespace {

constexpr float horizon_size = 16000;

auto batch_of(const DrawItem& item) {
    const bool mirrored = glm::determinant(glm::mat3(item.instance.matrix)) < 0;
    return std::tuple(item.mesh, item.material, item.first_index, item.index_count, mirrored, item.bent.get());
}

template <typename Key>
void sort_by(ItemBatcher::Items& items, const std::vector<Key>& keys) {
    std::vector<std::pair<Key, std::size_t>> order;
    order.reserve(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) order.emplace_back(keys[i], i);
    std::sort(order.begin(), order.end());
    const ItemBatcher::Items unsorted = items;
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = unsorted[order[i].second];
}

}  // namespace

ItemBatcher::ItemBatcher() : buffer_(glGenBuffers, glDeleteBuffers) {}

void ItemBatcher::sort_opaque(Items& items, glm::vec3 eye) {
    struct Batch {
        float nearest;
        std::size_t number;
    };
    std::map<decltype(batch_of(DrawItem())), Batch> batches;
    std::vector<const Batch*> batch_at;
    for (const DrawItem* item : items) {
        const float distance = item->bounds.distance_to(eye);
        Batch& batch = batches.try_emplace(batch_of(*item), Batch{distance, batches.size()}).first->second;
        batch.nearest = std::min(batch.nearest, distance);
        batch_at.push_back(&batch);
    }
    std::vector<std::tuple<Shading, int, float, std::size_t>> keys;
    for (std::size_t i = 0; i < items.size(); ++i) {
        // What casts no shadow lies on the ground, behind all that stands on it; what holds the horizon lies under
        // that.
        const int rank = items[i]->casts_shadow ? 0 : items[i]->bounds.size().x < horizon_size ? 1 : 2;
        keys.emplace_back(items[i]->material->shading, rank, batch_at[i]->nearest, batch_at[i]->number);
    }
    sort_by(items, keys);
}

void ItemBatcher::sort_far_to_near(Items& items, glm::vec3 eye) {
    std::vector<float> keys;
    for (const DrawItem* item : items) keys.push_back(-glm::distance(item->bounds.center(), eye));
    sort_by(items, keys);
}

void ItemBatcher::draw(std::span<const DrawItem* const> items, const std::function<void(const DrawItem&)>& use,
                       DrawStats& stats) {
    if (items.empty()) return;
    instances_.clear();
    for (const DrawItem* item : items) instances_.push_back(item->instance);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances_.size() * sizeof(Instance)), instances_.data(),
                 GL_STREAM_DRAW);
    for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
        const DrawItem& item = *items[first];
        const auto batch = batch_of(item);
        while (end < items.size() && batch_of(*items[end]) == batch) ++end;
        use(item);
        glFrontFace(std::get<bool>(batch) ? GL_CW : GL_CCW);
        (item.bent ? item.bent->mesh() : *item.mesh)
            .draw(item.first_index, item.index_count, buffer_, first, end - first);
        ++stats.draw_calls;
        stats.triangles += item.index_count / 3 * (end - first);
    }
    glFrontFace(GL_CCW);
}

}  // namespace scorchcore
