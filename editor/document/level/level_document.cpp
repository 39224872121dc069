#include "editor/document/level/level_document.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace scorchcore {
namespace {

/// Samples a side of the pieces in which sculpting is kept for undo.
constexpr int tile_side = 32;

int column_of(double x) {
    constexpr double column_width = 32;
    return static_cast<int>(std::floor(x / column_width));
}

glm::dvec2 middle_of(const LevelObject& object) {
    const Extent extent = extent_of(object);
    return (extent.min + extent.max) / 2.0;
}

SharedObject with_id(LevelObject object) {
    if (info_of(object).id.empty()) info_of(object).id = fresh_object_id();
    return std::make_shared<const LevelObject>(std::move(object));
}

std::uint16_t to_sample(double height, const TerrainSettings& terrain) {
    const double share = (height - terrain.low) / std::max(terrain.high - terrain.low, 1e-9);
    return static_cast<std::uint16_t>(std::lround(std::clamp(share, 0.0, 1.0) * 65535));
}

Heightmap resampled(const Terrain& ground, const TerrainSettings& range, const LevelBounds& bounds) {
    Heightmap heights(ground.columns(), ground.rows());
    for (int row = 0; row < heights.height; ++row) {
        for (int column = 0; column < heights.width; ++column) {
            const glm::dvec2 share(column / (heights.width - 1.0), 1 - row / (heights.height - 1.0));
            heights.at(column, row) =
                to_sample(ground.height_at(glm::mix(glm::dvec2(bounds.min), glm::dvec2(bounds.max), share)), range);
        }
    }
    return heights;
}

bool same_area(const LevelBounds& a, const LevelBounds& b) {
    return glm::dvec2(a.min) == glm::dvec2(b.min) && glm::dvec2(a.max) == glm::dvec2(b.max);
}

bool same_range(const std::optional<TerrainSettings>& a, const std::optional<TerrainSettings>& b) {
    return a && b ? a->low == b->low && a->high == b->high : !a && !b;
}

}  // namespace

LevelDocument::LevelDocument(Level level)
    : settings_(level), heights_(std::move(level.heights)), terrain_(settings_, heights_) {
    for (LevelObject& object : objects_of(std::move(level))) {
        changes_.objects.push_back(static_cast<ObjectKey>(objects_.size()));
        objects_.push_back(with_id(std::move(object)));
        index_raised(changes_.objects.back(), true);
    }
    changes_.settings = changes_.ground = true;
}

Level LevelDocument::level() const {
    Level level{settings_};
    level.heights = heights_;
    for (const SharedObject& object : objects_) {
        if (object) add_object(level, *object);
    }
    return level;
}

Selection LevelDocument::keys_where(const std::function<bool(const LevelObject&)>& test) const {
    Selection keys;
    for (ObjectKey key = 0; key < objects_.size(); ++key) {
        if (objects_[key] && test(*objects_[key])) keys.push_back(key);
    }
    return keys;
}

void LevelDocument::index_raised(ObjectKey key, bool add) {
    if (!objects_[key]) return;
    const auto parts = parts_of(*objects_[key]);
    if ((parts.position ? parts.position->z : parts.base ? *parts.base : 0) <= 0) return;
    const glm::dvec2 middle = middle_of(*objects_[key]);
    if (add) {
        raised_.emplace(column_of(middle.x), middle.y, key);
    } else {
        raised_.erase({column_of(middle.x), middle.y, key});
    }
}

Selection LevelDocument::raised_in(const Extent& area) const {
    Selection keys;
    for (auto entry = raised_.lower_bound({column_of(area.min.x), area.min.y, 0}); entry != raised_.end();) {
        const auto [column, y, key] = *entry;
        if (column > column_of(area.max.x)) break;
        if (y < area.min.y || y > area.max.y) {
            entry = raised_.lower_bound({y < area.min.y ? column : column + 1, area.min.y, 0});
            continue;
        }
        if (const double x = middle_of(*objects_[key]).x; x >= area.min.x && x <= area.max.x) keys.push_back(key);
        ++entry;
    }
    return keys;
}

bool LevelDocument::is_selected(ObjectKey key) const {
    return std::ranges::binary_search(selection_, key);
}

void LevelDocument::select(Selection keys) {
    std::erase_if(keys, [&](ObjectKey key) { return key >= objects_.size() || !objects_[key]; });
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    selection_ = std::move(keys);
    ++revision_;
}

void LevelDocument::begin(std::string label) {
    kept_tiles_.clear();
    history_.begin(std::move(label), [this, other = selection_]() mutable {
        Selection current = selection_;
        select(std::exchange(other, std::move(current)));
    });
}

void LevelDocument::edit(std::string label, const std::function<void()>& change) {
    begin(std::move(label));
    try {
        change();
    } catch (...) {
        history_.cancel();
        throw;
    }
    history_.commit();
}

void LevelDocument::rewind() {
    history_.rewind();
    kept_tiles_.clear();
    if (std::ranges::any_of(selection_, [&](ObjectKey key) { return !objects_[key]; })) select(selection_);
}

void LevelDocument::set(ObjectKey key, SharedObject object) {
    history_.apply([this, key, other = std::move(object)]() mutable {
        index_raised(key, false);
        if (find<Area>(key) || std::get_if<Area>(other.get())) water_.reset();
        std::swap(objects_[key], other);
        index_raised(key, true);
        changes_.objects.push_back(key);
        ++revision_;
    });
}

ObjectKey LevelDocument::add(LevelObject object) {
    const auto key = static_cast<ObjectKey>(objects_.size());
    objects_.emplace_back();
    set(key, with_id(std::move(object)));
    return key;
}

void LevelDocument::replace(ObjectKey key, LevelObject object) {
    if (object != *objects_[key]) set(key, with_id(std::move(object)));
}

void LevelDocument::remove(const Selection& keys) {
    for (const ObjectKey key : keys) {
        if (objects_[key]) set(key, nullptr);
    }
    select(selection_);
}

void LevelDocument::assign(const Level& level) {
    std::multimap<std::pair<std::size_t, std::string>, ObjectKey> left;
    for (ObjectKey key = 0; key < objects_.size(); ++key) {
        if (objects_[key]) left.emplace(std::pair(objects_[key]->index(), info_of(*objects_[key]).id), key);
    }
    // A list is in the order of its keys, so an object that is out of place is added anew.
    std::array<ObjectKey, object_kinds.size()> next{};
    Selection selected;
    Selection gone;
    for (LevelObject& object : objects_of(level)) {
        const std::pair identity(object.index(), info_of(object).id);
        const auto same = left.lower_bound(identity);
        const auto old =
            same != left.end() && same->first == identity ? std::optional(left.extract(same).mapped()) : std::nullopt;
        ObjectKey key = old.value_or(0);
        if (old && key >= next.at(identity.first)) {
            replace(key, std::move(object));
        } else {
            if (old) gone.push_back(*old);
            key = add(std::move(object));
        }
        next.at(identity.first) = key + 1;
        if (old && is_selected(*old)) selected.push_back(key);
    }
    for (const auto& entry : left) gone.push_back(entry.second);
    remove(gone);
    select(std::move(selected));

    if (level.heights == heights_ && same_area(level.bounds, settings_.bounds)) return set_settings(level);
    swap_ground(level, level.heights);
}

void LevelDocument::set_settings(LevelSettings settings) {
    if (settings == settings_) return;
    if (!same_area(settings.bounds, settings_.bounds) || !same_range(settings.terrain, settings_.terrain)) {
        const bool moved = !heights_.empty() && !same_area(settings.bounds, settings_.bounds);
        Heightmap heights = moved ? resampled(terrain_, *settings_.terrain, settings.bounds) : heights_;
        return swap_ground(std::move(settings), std::move(heights));
    }
    history_.apply([this, other = std::move(settings)]() mutable {
        std::swap(settings_, other);
        water_.reset();
        changes_.settings = true;
        ++revision_;
    });
}

void LevelDocument::set_ground(std::optional<TerrainSettings> terrain, Heightmap heights) {
    LevelSettings settings = settings_;
    settings.terrain = std::move(terrain);
    if (settings != settings_ || heights != heights_) swap_ground(std::move(settings), std::move(heights));
}

void LevelDocument::swap_ground(LevelSettings settings, Heightmap heights) {
    if (!settings.terrain) heights = {};
    if (settings.terrain && heights.empty() && !heights_.empty()) settings.terrain->heightmap.clear();
    kept_tiles_.clear();
    history_.apply([this, settings = std::move(settings), heights = std::move(heights)]() mutable {
        std::swap(settings_, settings);
        std::swap(heights_, heights);
        water_.reset();
        terrain_ = Terrain(settings_, heights_);
        changes_.settings = changes_.ground = true;
        ++revision_;
    });
}

void LevelDocument::sculpt(const Extent& area, const std::function<float(glm::vec2, float)>& new_height) {
    if (heights_.empty()) return;
    const glm::vec2 size(heights_.width - 1, heights_.height - 1);
    const glm::ivec2 first =
        glm::clamp(glm::ceil((glm::vec2(area.min) - terrain_.origin()) / terrain_.spacing()), glm::vec2(0), size);
    const glm::ivec2 last =
        glm::clamp((glm::vec2(area.max) - terrain_.origin()) / terrain_.spacing(), glm::vec2(0), size);
    // The terrain keeps its old heights until the end, so `new_height` may look at neighbours.
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const float old = terrain_.sample(column, row);
            const float wanted = new_height(terrain_.position(column, row), old);
            const std::uint16_t sample = to_sample(wanted, *settings_.terrain);
            if (wanted == old || sample == heights_.at(column, heights_.height - 1 - row)) continue;
            keep_tile_for_undo(glm::ivec2(column, row) / tile_side);
            heights_.at(column, heights_.height - 1 - row) = sample;
        }
    }
    update_terrain(first, last);
}

void LevelDocument::keep_tile_for_undo(glm::ivec2 tile) {
    if (!kept_tiles_.emplace(tile.x, tile.y).second) return;
    const glm::ivec2 first = tile * tile_side;
    const glm::ivec2 last = glm::min(first + tile_side, glm::ivec2(heights_.width, heights_.height)) - 1;
    history_.apply([this, first, last, other = std::vector<std::uint16_t>()]() mutable {
        // The first call only takes the copy.
        const bool copying = other.empty();
        std::size_t index = 0;
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                std::uint16_t& sample = heights_.at(column, heights_.height - 1 - row);
                if (copying) other.push_back(sample);
                std::swap(sample, other[index++]);
            }
        }
        if (!copying) update_terrain(first, last);
    });
}

void LevelDocument::update_terrain(glm::ivec2 first, glm::ivec2 last) {
    const TerrainSettings& range = *settings_.terrain;
    const double step = (range.high - range.low) / 65535;
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            terrain_.set_sample(column, row,
                                static_cast<float>(range.low + heights_.at(column, heights_.height - 1 - row) * step));
        }
    }
    const Extent area{terrain_.position(first.x - 1, first.y - 1), terrain_.position(last.x + 1, last.y + 1)};
    water_.reset();
    const Extent before = changes_.sculpted.value_or(area);
    changes_.sculpted = {glm::min(before.min, area.min), glm::max(before.max, area.max)};
    ++revision_;
}

const Waters& LevelDocument::water() const {
    if (water_) return *water_;
    std::vector<Area> areas;
    for (const SharedObject& object : objects_) {
        const auto* area = std::get_if<Area>(object.get());
        if (area && area->kind == AreaKind::water) areas.push_back(*area);
    }
    return water_.emplace(settings_, areas, terrain_);
}

LevelChanges LevelDocument::take_changes() {
    std::ranges::sort(changes_.objects);
    changes_.objects.erase(std::unique(changes_.objects.begin(), changes_.objects.end()), changes_.objects.end());
    return std::exchange(changes_, {});
}

}  // namespace scorchcore
