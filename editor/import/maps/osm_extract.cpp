#include "editor/import/maps/osm_extract.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "editor/import/maps/map_area.hpp"
#include "formats/error.hpp"

namespace scorchcore::osm {
namespace {

constexpr std::size_t most_extract_bytes = std::size_t{2} << 30;
/// Metres round a crop in which a way must have a node. No street or shore runs further without one.
constexpr double crop_surroundings = 3000;

struct PlacedNode {
    std::int64_t id;
    Location location;
    std::int32_t version;
    bool deleted;
};

template <typename T>
const T* with_id(const std::vector<T>& sorted, std::int64_t id) {
    const auto found = std::ranges::lower_bound(sorted, id, {}, &T::id);
    return found != sorted.end() && found->id == id ? &*found : nullptr;
}

/// Overpass writes an object again for each statement that finds it, each time with what that one asks for.
void fill_in(PlacedNode& node, const PlacedNode& older) {
    if (!node.location.is_known()) node.location = older.location;
}

void fill_in(Element& element, Element& older) {
    if (!element.tagged && (older.tagged || !element.tags.says("type"))) {
        element.tags = std::move(older.tags);
        element.tagged = older.tagged;
    }
    const auto detail = [](const Element& way) {
        const auto placed =
            std::ranges::count_if(way.nodes, [](const WayNode& node) { return node.location.is_known(); });
        return std::tuple(!way.nodes.empty(), placed, !way.nodes.empty() && way.nodes[0].id != 0);
    };
    if (detail(older) > detail(element)) element.nodes = std::move(older.nodes);
    if (element.members.empty()) element.members = std::move(older.members);
}

/// Sorts by id, and leaves one of each: the newest version, with what its repetitions add.
template <typename T>
void merge_repeats(std::vector<T>& objects) {
    const auto order = [](const T& object) { return std::pair(object.id, object.version); };
    if (!std::ranges::is_sorted(objects, {}, order)) std::ranges::stable_sort(objects, {}, order);
    for (std::size_t i = 1; i < objects.size(); ++i) {
        T& older = objects[i - 1];
        if (older.id != objects[i].id) continue;
        if (older.version <= 0 || older.version == objects[i].version) fill_in(objects[i], older);
        older.deleted = true;
    }
    std::erase_if(objects, [](const T& object) { return object.deleted; });
}

class ExtractLoader {
public:
    ExtractLoader(const Source& source, Progress& progress) : source_(source), progress_(progress) {}

    /// Thrown when the file does not fit.
    struct Full {};

    Extract whole(std::size_t room) && {
        room_ = room;
        pass([&](Element& element) { keep(element); });
        return finish();
    }

    /// The objects come in any order, so each step outwards from the crop takes a pass.
    Extract near_crop() && {
        const glm::dvec2 middle = middle_of(*source_.crop);
        const glm::dvec2 margin = crop_surroundings / metres_per_degree(middle.y);
        const Extent area{source_.crop->min - margin, source_.crop->max + margin};
        const auto is_near = [&](Location location) {
            const glm::dvec2 degrees = location.degrees();
            return location.is_known() && holds(area, {longitude_near(degrees.x, middle.x), degrees.y});
        };
        pass([&](Element& element) {
            if (element.type == Type::relation || (element.type == Type::node && is_near(element.location)))
                keep(element);
        });
        std::unordered_set<std::int64_t> near_nodes;
        for (const PlacedNode& node : nodes_) near_nodes.insert(node.id);
        pass([&](Element& way) {
            if (way.type != Type::way) return;
            if (std::ranges::any_of(way.nodes, [&](const WayNode& node) {
                    return is_near(node.location) || near_nodes.contains(node.id);
                }))
                return keep(way);
            if (!way.deleted && way.tags.says("building")) ++extract_.far_buildings;
        });
        std::unordered_set<std::int64_t> wanted;
        for (const Element& way : extract_.ways) wanted.insert(way.id);
        std::erase_if(extract_.multipolygons, [&](const Element& relation) {
            const bool is_far = !relation.members.empty() && std::ranges::none_of(relation.members, [&](Member way) {
                return wanted.contains(way.id);
            });
            if (is_far && relation.tags.says("building")) ++extract_.far_buildings;
            return is_far;
        });
        for (const Element& relation : extract_.multipolygons) {
            for (const Member& member : relation.members) wanted.insert(member.id);
        }
        extract_.ways.clear();
        fetch(Type::way, wanted);
        wanted.clear();
        for (const Element& way : extract_.ways) {
            for (const WayNode& node : way.nodes) {
                if (!node.location.is_known() && !near_nodes.contains(node.id)) wanted.insert(node.id);
            }
        }
        fetch(Type::node, wanted);
        return finish();
    }

private:
    void pass(const Visitor& visit) {
        ByteStream stream(source_.name, source_.file);
        extract_.header = source_.reader(stream, visit, progress_);
    }

    void fetch(Type type, const std::unordered_set<std::int64_t>& ids) {
        if (ids.empty()) return;
        pass([&](Element& element) {
            if (element.type == type && ids.contains(element.id)) keep(element);
        });
    }

    void keep(Element& element) {
        std::size_t bytes = sizeof(PlacedNode);
        if (element.type == Type::node)
            nodes_.push_back({element.id, element.location, element.version, element.deleted});
        const bool is_other_relation =
            element.type == Type::relation && !element.tags.is_any("type", {"", "multipolygon", "boundary"});
        if (element.type == Type::node ? element.tagged : !is_other_relation) {
            bytes += sizeof(Element) * 2 + (element.nodes.size() + element.members.size()) * sizeof(WayNode);
            (element.type == Type::node  ? extract_.tagged_nodes
             : element.type == Type::way ? extract_.ways
                                         : extract_.multipolygons)
                .push_back(std::move(element));
        }
        if (bytes > room_) throw Full();
        room_ -= bytes;
    }

    Extract finish() {
        merge_repeats(nodes_);
        for (auto* list : {&extract_.tagged_nodes, &extract_.ways, &extract_.multipolygons}) merge_repeats(*list);
        std::erase_if(extract_.multipolygons, [](const Element& relation) { return !relation.tags.says("type"); });
        for (Element& node : extract_.tagged_nodes) {
            const PlacedNode* newest = with_id(nodes_, node.id);
            const bool stands = newest && (node.version <= 0 || node.version == newest->version);
            node.location = stands ? newest->location : Location();
        }
        for (Element& way : extract_.ways) {
            progress_.report(1);
            for (WayNode& node : way.nodes) {
                const PlacedNode* placed = node.location.is_known() ? nullptr : with_id(nodes_, node.id);
                if (placed) node.location = placed->location;
            }
        }
        return std::move(extract_);
    }

    const Source& source_;
    Progress& progress_;
    std::size_t room_ = most_extract_bytes;
    std::vector<PlacedNode> nodes_;
    Extract extract_;
};

}  // namespace

const Element* Extract::way(std::int64_t id) const {
    return with_id(ways, id);
}

Extract load_extract(const Source& source, Progress& progress) {
    try {
        return ExtractLoader(source, progress).whole(source.crop ? source.whole_bytes : most_extract_bytes);
    } catch (const ExtractLoader::Full&) {
        if (!source.crop) throw Error(source.file, "it is too large to read whole: give --crop");
    }
    try {
        return ExtractLoader(source, progress).near_crop();
    } catch (const ExtractLoader::Full&) {
        throw Error(source.file, "it holds too much round the crop: give a smaller --crop, or a smaller extract");
    }
}

}  // namespace scorchcore::osm
