#include "editor/import/town/wet_paths.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "editor/import/features/map_feature.hpp"
#include "game/world/bridge.hpp"
#include "game/world/waters.hpp"

namespace scorchcore {
namespace {

// Metres.
constexpr double sample_spacing = 2;
constexpr float wading_depth = 0.3f;
/// A deck reaches this many samples up the bank.
constexpr std::size_t landing_samples = 3;

struct PathSample {
    glm::dvec2 place;
    bool is_corner = false;
    bool is_deep = false;
    bool is_deck = false;  ///< from here to the next
};

std::vector<PathSample> samples_along(const Ring& path, const Terrain& terrain, const Waters& water) {
    std::vector<PathSample> samples{{path.front(), true}};
    for (std::size_t i = 1; i < path.size(); ++i) {
        const int steps = 1 + static_cast<int>(glm::distance(path[i - 1], path[i]) / sample_spacing);
        for (int step = 1; step < steps; ++step)
            samples.push_back({to_centimetres(glm::mix(path[i - 1], path[i], static_cast<double>(step) / steps))});
        samples.push_back({path[i], true});
    }
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i].is_deep = water.reaches({samples[i].place, terrain.height_at(samples[i].place)}, -wading_depth);
        if (!samples[i].is_deep) continue;
        for (std::size_t near = i - std::min(i, landing_samples); near < std::min(i + landing_samples, samples.size());
             ++near)
            samples[near].is_deck = true;
    }
    return samples;
}

}  // namespace

void bridge_wet_paths(Level& level, Progress& progress) {
    if (!level.terrain) return;
    const Terrain terrain(level);
    const Waters water(level, level.areas, terrain);
    std::vector<const Street*> decks;
    for (const Street& street : level.streets) {
        if (street.bridge && street.kind == StreetKind::path) decks.push_back(&street);
    }
    StreetCover piers(decks);
    std::vector<Street> streets;
    for (const Street& street : level.streets) {
        progress.report(1);
        if (street.bridge || street.kind != StreetKind::path) {
            streets.push_back(street);
            continue;
        }
        const std::vector<PathSample> samples = samples_along(street.path, terrain, water);
        for (std::size_t first = 0, last = 1; last < samples.size(); ++last) {
            if (last + 1 < samples.size() && samples[last].is_deck == samples[first].is_deck) continue;
            const auto run = std::span(samples).subspan(first, last - first + 1);
            first = last;
            Street piece{street.info, {}, street.width, street.kind, run.front().is_deck};
            for (const PathSample& sample : run) {
                if (sample.is_corner || &sample == &run.front() || &sample == &run.back())
                    piece.path.push_back(sample.place);
            }
            const auto lacks_pier = [&](const PathSample& sample) {
                return sample.is_deep && !piers.covers(sample.place, 0);
            };
            if (piece.bridge) piers.look_in(extent_of(piece.path));
            if (!piece.bridge || std::ranges::any_of(run, lacks_pier)) streets.push_back(std::move(piece));
        }
    }
    level.streets = std::move(streets);
}

}  // namespace scorchcore
