#include "editor/generate/town_mission.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "editor/generate/convex.hpp"
#include "editor/generate/mission_sites.hpp"
#include "editor/generate/mission_stages.hpp"
#include "game/content/spawn_role.hpp"
#include "game/geometry/angles.hpp"
#include "game/world/body.hpp"

namespace scorchcore {
namespace {

class MissionWriter {
public:
    MissionWriter(Level& level, const World& world, std::span<const glm::vec3> spots, glm::vec2 start,
                  bool has_room_for_mechs, std::uint64_t seed)
        : level_(level),
          world_(world),
          spots_(spots),
          start_(start),
          random_{seed},
          sites_(level, world, spots, start, random_),
          has_room_for_mechs_(has_room_for_mechs) {}

    void write() {
        bool has_garrison = false;
        for (Spawn& spawn : level_.spawns) {
            if (role_of(spawn) != SpawnRole::enemy) continue;
            spawn.squad = "garrison";
            has_garrison = true;
        }
        if (const auto bridge = sites_.bridge()) reach("cross", "far-bank", *bridge, "Cross ", "");
        ambush(sites_.square());
        const bool holds_first = random_.chance(0.5f);
        holds_first ? hold() : demolish();
        holds_first ? demolish() : hold();
        showdown(sites_.square());
        if (has_garrison)
            extras_.push_back({.id = "clear",
                               .text = "Destroy the whole garrison",
                               .done = Condition{ConditionKind::dead, "garrison"},
                               .optional = true});
        level_.mission.objectives.insert(level_.mission.objectives.end(), extras_.begin(), extras_.end());
        level_.mission.briefing =
            fmt::format("{} is occupied by machines, and you are the only mech that got through.\n\n{}",
                        level_.buildings.empty() ? "This country" : "The town", fmt::join(plan_, " "));
    }

private:
    void begin(const Objective& objective, std::vector<Deed> deeds) {
        add_stage(level_.mission, objective, "begin-" + objective.id, std::move(deeds), 1);
    }

    void reach(const std::string& id, const std::string& zone, const MissionSite& site, const char* verb,
               const std::string& radio) {
        Ring outline = regular_ring(glm::vec2(site.spot), 12 + 14 * sites_.scale(), 8, 22.5);
        for (glm::dvec2& corner : outline)
            corner = glm::clamp(glm::round(corner), glm::dvec2(level_.bounds.min), glm::dvec2(level_.bounds.max));
        if (!is_convex(outline)) outline = regular_ring(glm::vec2(site.spot), 8, 4, 0);
        level_.zones.push_back({{zone}, outline});
        std::vector<Deed> deeds;
        if (!radio.empty()) deeds.push_back(saying(radio));
        // After a fight.
        if (std::exchange(has_fought_, false)) deeds.push_back({.kind = DeedKind::repair, .number = 100});
        if (radio.empty()) plan_.push_back(verb + site.name + ".");
        begin({.id = id, .text = verb + site.name, .done = Condition{ConditionKind::enter, zone}}, std::move(deeds));
    }

    /// One that waits, on the open ground nearest to that distance and bearing from the site.
    void post(std::string kind, const std::string& squad, const Orders& orders, glm::vec2 site, float distance,
              float bearing) {
        if (!has_room_for_mechs_ && kind != "hover") kind = "turret";
        const float altitude = kind == "hover" ? 14 : 0;
        const glm::vec2 wanted = site + heading_vector(bearing) * distance * sites_.scale();
        std::optional<glm::vec3> best;
        for (const glm::vec3 spot : spots_) {
            if (best && glm::distance(glm::vec2(spot), wanted) >= glm::distance(glm::vec2(*best), wanted)) continue;
            const auto is_taken = [&](glm::vec2 other) { return glm::distance(other, glm::vec2(spot)) < 11; };
            if (std::ranges::any_of(posts_, is_taken) || is_taken(start_)) continue;
            if (altitude == 0 || is_free(world_, {spot + world_up * (altitude - 3), 3, 6})) best = spot;
        }
        const bool is_first = std::ranges::count(level_.spawns, squad, &Spawn::squad) == 0;
        if (!best && !is_first) return;
        const glm::vec2 place = posts_.emplace_back(best.value_or(spots_.back()));
        level_.spawns.push_back({.kind = kind,
                                 .position = {place, best ? altitude : 0},
                                 .heading = std::round(yaw_of(site - place)) + 0.0,
                                 .squad = squad,
                                 .waits = true,
                                 .orders = orders});
    }

    void post_hovers(int count, const std::string& squad, const Orders& orders, glm::vec2 site, float distance,
                     float spread) {
        const float bearing = random_.between(0, 360);
        for (int hover = 0; hover < count; ++hover)
            post("hover", squad, orders, site, distance, bearing + spread * static_cast<float>(hover));
    }

    void ambush(const MissionSite& site) {
        plan_.push_back(fmt::format("Scout {}, which is too quiet.", site.name));
        reach("scout", "square", site, "Reach ", fmt::format("Make for {}, and keep your eyes open.", site.name));
        post_hovers(5, "ambush", {OrdersKind::hunt}, site.spot, 70, 72);
        post("turret", "ambush", {}, site.spot, 35, random_.between(0, 360));
        begin({.id = "survive", .text = "Survive the ambush", .done = Condition{ConditionKind::dead, "ambush"}},
              {saying("It's a trap! They are dropping in all round you."), {DeedKind::spawn, "ambush"}});
        has_fought_ = true;
    }

    void hold() {
        const std::optional<MissionSite> site = sites_.landmark();
        if (!site) return;
        plan_.push_back(fmt::format("Hold {}, where people have taken cover.", site->name));
        reach("relieve", "shelter", *site, "Get to ",
              fmt::format("A raid is on its way to {}. Get there first.", site->name));
        const Orders attack{.kind = OrdersKind::attack, .name = site->id};
        post_hovers(5, "raiders", attack, site->spot, 150, 18);
        post("mech", "raiders", attack, site->spot, 130, random_.between(0, 360));
        begin({.id = "hold",
               .text = "Beat off the raid on " + site->name,
               .done = Condition{ConditionKind::dead, "raiders"}},
              {saying("Here they come. Keep them off the building."), {DeedKind::spawn, "raiders"}});
        level_.mission.triggers.back().deeds.insert(level_.mission.triggers.back().deeds.end() - 1,
                                                    {DeedKind::show, "spare"});
        // Players knock down what they like, and that must not cost them the mission.
        extras_.push_back({.id = "spare",
                           .text = fmt::format("Keep {} standing", site->name),
                           .failed = Condition{ConditionKind::destroyed, site->id},
                           .optional = true,
                           .waits = true});
        has_fought_ = true;
    }

    void demolish() {
        const std::optional<MissionSite> site = sites_.stronghold();
        if (!site) return;
        plan_.push_back(fmt::format("Bring down {}, which they have emptied to house their relay.", site->name));
        const Orders guard{.kind = OrdersKind::guard, .radius = 60};
        post_hovers(3, "sentries", guard, site->spot, 35, 120);
        post("turret", "sentries", {}, site->spot, 20, random_.between(0, 360));
        std::vector<Deed> deeds{
            saying(fmt::format("Their relay is in {}. Nobody is inside: aim at its foot.", site->name)),
            {DeedKind::spawn, "sentries"}};
        if (has_fought_) deeds.push_back({.kind = DeedKind::repair, .number = 100});
        begin({.id = "demolish",
               .text = "Bring down " + site->name,
               .done = Condition{ConditionKind::destroyed, site->id}},
              std::move(deeds));
        has_fought_ = true;
    }

    void showdown(const MissionSite& site) {
        plan_.push_back(fmt::format("Then face their commander at {}.", site.name));
        reach("advance", "last-stand", site, "Reach ", fmt::format("Their commander is coming down at {}.", site.name));
        post("commander", "boss", {OrdersKind::hunt}, site.spot, 70, random_.between(0, 360));
        post_hovers(3, "bodyguard", {OrdersKind::hunt}, site.spot, 80, 120);
        begin({.id = "win", .text = "Destroy their commander", .done = Condition{ConditionKind::dead, "boss"}},
              {saying("There it is. Finish this."), {DeedKind::spawn, "boss"}});
        add_boss_phase(level_.mission, "boss", "bodyguard");
    }

    Level& level_;
    const World& world_;
    std::span<const glm::vec3> spots_;
    glm::vec2 start_;
    Random random_;
    SiteFinder sites_;
    bool has_room_for_mechs_;
    bool has_fought_ = false;
    std::vector<glm::vec2> posts_;
    std::vector<std::string> plan_;
    std::vector<Objective> extras_;
};

}  // namespace

void add_town_mission(Level& level, const World& world, std::span<const glm::vec3> spots, bool has_room_for_mechs,
                      std::uint64_t seed) {
    constexpr std::size_t least_spots = 60;
    const auto player =
        std::ranges::find(level.spawns, SpawnRole::player, [](const Spawn& spawn) { return role_of(spawn); });
    if (player == level.spawns.end() || spots.size() < least_spots) return;
    MissionWriter(level, world, spots, player->position, has_room_for_mechs, seed).write();
}

}  // namespace scorchcore
