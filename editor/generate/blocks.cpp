// What stands on one block.

#include <algorithm>

#include <glm/geometric.hpp>

#include "editor/generate/convex.hpp"
#include "editor/generate/district_draft.hpp"
#include "game/geometry/angles.hpp"

namespace scorchcore {
namespace {

const char* pick(Random& random, std::initializer_list<const char*> choices) {
    return choices.begin()[random.below(static_cast<int>(choices.size()))];
}

const char* style_for(double height, Random& random) {
    if (height > 55) return pick(random, {"glass", "glass", "tower", "office", "concrete"});
    if (height > 26) return pick(random, {"concrete", "office", "brick", "stone", "glass", "concrete"});
    return pick(random, {"brick", "brick", "plaster", "plaster", "stone", "concrete"});
}

double heading_of(const Ring& ring) {
    return yaw_of(ring[1] - ring[0]);
}

void furnish_roof(DistrictDraft& draft, const Ring& outline, double roof, double height) {
    const glm::dvec2 center = center_of(outline);
    if (room_in(outline) < 5) return;
    if (draft.random.chance(0.55f)) {
        const char* name = height > 55 ? "antenna" : pick(draft.random, {"water-tank", "air-unit", "air-unit"});
        draft.add_prop(name, {glm::mix(center, outline[0], 0.35), roof}, heading_of(outline));
    } else {
        // Near the edge, from where it sees the street.
        const Ring inner = inset(outline, 3);
        draft.perches.emplace_back(inner[draft.random.below(static_cast<int>(inner.size()))], roof);
    }
}

/// Steps back as it rises.
void build_tower(DistrictDraft& draft, Ring outline, double height, const char* style, float decay, int tiers,
                 const std::string& name = "") {
    std::optional<double> roof;
    for (double left = height; tiers > 0; --tiers) {
        const Ring next = inset(outline, std::max(2.0, room_in(outline) * draft.random.between(0.18f, 0.32f)));
        if (room_in(next) < 4) tiers = 1;
        const double share = tiers == 1 ? 1 : draft.random.between(roof ? 0.5f : 0.25f, 0.7f);
        const bool lowest = !roof;
        roof = draft.add_building({outline}, left * share, style, decay, roof, lowest ? name : "");
        if (!roof) return;
        left -= left * share;
        if (tiers > 1) outline = next;
    }
    const bool is_house = std::string_view(style) == "brick" || std::string_view(style) == "plaster" ||
                          std::string_view(style) == "stone";
    const auto shapes = {RoofShape::gabled,      RoofShape::gabled,  RoofShape::hipped, RoofShape::hipped,
                         RoofShape::half_hipped, RoofShape::mansard, RoofShape::gambrel};
    if (is_house && height < 32 && draft.pitch_last_roof(shapes, 0.7f)) return;
    if (std::string_view(style) == "industrial" &&
        draft.pitch_last_roof({RoofShape::round, RoofShape::gabled, RoofShape::skillion}, 0.7f))
        return;
    furnish_roof(draft, outline, *roof, height);
}

void leave_vacant(DistrictDraft& draft, const Ring& lot, float decay) {
    const char* name = decay > 0.3f ? "rubble" : pick(draft.random, {"tree", "container", "van", "tree"});
    draft.add_prop(name, draft.on_ground(center_of(lot)), heading_of(lot),
                   decay > 0.3f ? draft.random.between(1, 1.8f) : 1);
}

void build_lot(DistrictDraft& draft, Ring lot, float centrality) {
    Random& random = draft.random;
    const DistrictRecipe& recipe = draft.recipe;
    const float decay = std::min(draft.decay_at(center_of(lot)) * random.between(0.6f, 1.3f), 1.0f);
    if (!random.chance(recipe.density * (1 - 0.3f * decay * decay))) return leave_vacant(draft, lot, decay);

    const float usual_rise = centrality * random.between(0.15f, 1.1f);
    const float rise = std::min(usual_rise + (random.chance(0.06f) ? 0.35f : 0), 1.0f);
    double height = glm::mix(recipe.low * random.between(1, 1.7f), recipe.high, rise);
    height = std::min({height, room_in(lot) * 9 + recipe.low, double{recipe.high}});
    const char* style = style_for(height, random);
    if (decay > 0.5f && room_in(lot) > 6) {
        // One side has come down further than the other.
        const auto [standing, fallen] = split(lot, random.between(0.35f, 0.65f), 0);
        draft.add_building({fallen}, std::max(4.0, height * random.between(0.12f, 0.4f)), style, decay);
        return build_tower(draft, standing, height * (1.2 - decay * random.between(0.3f, 0.7f)), style, decay, 1);
    }
    if (height > 45 && random.chance(0.3f)) lot = chamfered(lot, 4);
    build_tower(draft, lot, height, style, decay, height > 40 ? 1 + random.below(3) : 1);
}

void build_lots(DistrictDraft& draft, const Ring& ground, float centrality) {
    if (room_in(ground) < 3.5) return;
    const double largest = glm::mix(520.0f, 1300.0f, centrality) * draft.random.between(0.8f, 1.6f);
    if (signed_area(ground) < largest) return build_lot(draft, ground, centrality);
    const double gap = draft.random.chance(0.3f + (1 - draft.recipe.density)) ? 4 : 0;
    const auto [first, second] = split(ground, draft.random.between(0.38f, 0.62f), gap);
    // An odd shape may not yield to the cut.
    if (first.empty() || second.empty()) return build_lot(draft, ground, centrality);
    build_lots(draft, first, centrality);
    build_lots(draft, second, centrality);
}

void build_courtyard(DistrictDraft& draft, const Ring& block) {
    const Ring yard = inset(block, 13);
    const double height = std::min(draft.recipe.low * draft.random.between(1.4f, 2.1f), draft.recipe.high);
    const char* style = pick(draft.random, {"stone", "plaster", "brick"});
    const auto roof =
        draft.add_building({chamfered(block, 5), {yard}}, height, style, draft.decay_at(center_of(block)));
    if (!roof) return build_lots(draft, block, 0);
    const bool pitched = draft.pitch_last_roof({RoofShape::hipped, RoofShape::mansard}, 0.7f);
    draft.add_prop("tree", draft.on_ground(center_of(yard)), 0, 1.3);
    if (!pitched) draft.perches.emplace_back(inset(block, 6.5).front(), *roof);
}

void build_works(DistrictDraft& draft, const Ring& block) {
    const auto [hall, yard] = split(block, 0.58, 4);
    if (room_in(yard) < 8) return build_lots(draft, block, 0);
    const float decay = draft.decay_at(center_of(block));
    build_tower(draft, hall, draft.recipe.low * draft.random.between(0.9f, 1.3f), "industrial", decay, 1);
    const Ring places = inset(yard, 6);
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (i % 2 == 0) {
            draft.add_building({regular_ring(places[i], 4, 12, 0)}, draft.recipe.low * (i == 0 ? 2.6 : 1.4),
                               "industrial", decay);
        } else {
            draft.add_prop(i == 1 ? "container" : "fuel-tank", draft.on_ground(places[i]), heading_of(yard));
        }
    }
}

}  // namespace

void build_plaza(DistrictDraft& draft, const Ring& block) {
    const glm::dvec2 center = center_of(block);
    const float decay = draft.decay_at(center);
    if (room_in(block) > 11) {
        draft.add_prop("fountain", draft.on_ground(center), 0);
        for (const glm::dvec2 seat : regular_ring(center, 9, 4, heading_of(block))) {
            draft.add_prop("bench", draft.on_ground(seat), yaw_of(center - seat));
        }
    }
    const char* tree = pick(draft.random, {"tree", "tree", "pine"});
    if (room_in(block) > 22) {
        for (const glm::dvec2 spot : regular_ring(center, room_in(block) * 0.58, 10, heading_of(block))) {
            if (draft.random.chance(decay)) continue;
            draft.add_prop("tree", draft.on_ground(spot), draft.random.between(0, 360), 1.3);
        }
    }
    const Ring row = inset(block, 4);
    for (std::size_t i = 0; i < row.size(); ++i) {
        const glm::dvec2 to = row[(i + 1) % row.size()];
        const int count = std::max(1, static_cast<int>(glm::distance(row[i], to) / 13));
        for (int step = 0; step < count; ++step) {
            if (draft.random.chance(decay)) continue;
            const double heading = draft.random.between(0, 360);
            draft.add_prop(tree, draft.on_ground(glm::mix(row[i], to, static_cast<double>(step) / count)), heading,
                           draft.random.between(0.8f, 1.25f));
        }
    }
}

void build_landmark(DistrictDraft& draft, const Ring& block) {
    const glm::dvec2 center = center_of(block);
    const double radius = std::min(room_in(block) * 0.85, 24.0);
    const double height = draft.recipe.high * 1.5;
    const float decay = draft.decay_at(center) * 0.7f;
    const char* style = pick(draft.random, {"glass", "tower"});
    if (radius < 16 || draft.random.chance(0.6f)) {
        const int corners = 4 + 2 * draft.random.below(4);
        return build_tower(draft, regular_ring(center, radius, corners, heading_of(block) + 180.0 / corners), height,
                           style, decay, 4, "Landmark");
    }
    // Twin towers, joined by a bridge to fly under.
    const glm::dvec2 along = heading_vector(static_cast<float>(heading_of(block)));
    const glm::dvec2 across = glm::dvec2(-along.y, along.x) * 3.5;
    const glm::dvec2 reach = along * radius * 0.7;
    for (const double side : {-1.0, 1.0}) {
        build_tower(draft, regular_ring(center + reach * side, radius * 0.45, 8, heading_of(block) + 22.5),
                    height * (0.9 + 0.1 * side), style, decay, 1, side > 0 ? "Landmark" : "Landmark's twin");
    }
    if (!draft.is_dry(center)) return;
    draft.add_building(
        {{center - reach - across, center + reach - across, center + reach + across, center - reach + across}}, 7,
        "office", decay, draft.on_ground(center).z + height * 0.5, "Sky bridge");
}

void build_block(DistrictDraft& draft, const Ring& block, float centrality) {
    const double room = room_in(block);
    const float roll = draft.random.unit();
    if (room < 7 || roll < 0.04f + 0.15f * (1 - draft.recipe.density)) return build_plaza(draft, block);
    const bool roomy = room > 20 && draft.random.chance(draft.recipe.density);
    if (roomy && centrality < 0.55f && roll > 0.75f) return build_courtyard(draft, block);
    if (roomy && centrality < 0.15f && roll > 0.58f) return build_works(draft, block);
    build_lots(draft, block, centrality);
}

}  // namespace scorchcore
