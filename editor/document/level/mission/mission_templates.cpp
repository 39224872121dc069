#include "editor/document/level/mission/mission_templates.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/document/level/mission/mission_edits.hpp"
#include "editor/document/level/transform.hpp"
#include "editor/generate/convex.hpp"
#include "editor/generate/mission_stages.hpp"
#include "formats/error.hpp"
#include "game/content/spawn_role.hpp"
#include "game/geometry/angles.hpp"

namespace scorchcore {
namespace {

class StageBuilder {
public:
    StageBuilder(LevelDocument& document, const SpawnKinds& kinds)
        : document_(document), kinds_(kinds), settings_(document.settings()), names_(object_names(document)) {
        for (const ObjectKey key : document.selection()) {
            const auto* spawn = document.find<Spawn>(key);
            const SpawnKind* kind = spawn ? kinds.find(spawn->kind) : nullptr;
            const auto* street = document.find<Street>(key);
            if (kind && role_of(*spawn) == SpawnRole::enemy && !kind->is_pickup)
                (spawn->team == Team::ally ? allies_ : enemies_).push_back(key);
            if (document.find<Zone>(key)) zone_ = key;
            if (document.find<Building>(key) || document.find<Prop>(key) || (street && street->bridge))
                structure_ = structure_.value_or(key);
        }
        const Extent extent = extent_of(document, zone_ ? Selection{*zone_} : document.selection());
        middle_ = (extent.min + extent.max) / 2.0;
        reach_ = std::clamp(glm::distance(extent.min, extent.max) / 2, 10.0, 150.0);
    }

    void finish() {
        document_.set_settings(settings_);
        document_.select(touched_);
    }

    void go() {
        const auto* bridge = structure_ && !zone_ ? document_.find<Street>(*structure_) : nullptr;
        if (bridge) {
            const bool ends_further =
                glm::distance(bridge->path.back(), start()) > glm::distance(bridge->path.front(), start());
            middle_ = ends_further ? bridge->path.back() : bridge->path.front();
            reach_ = 6;
        }
        reach(zone(bridge ? "far-bank" : "goal"), bridge ? "Cross " + title(*structure_, "the bridge") : "");
    }

    void ambush() {
        const std::string trap = zone("trap");
        const std::string squad = enlist("ambush", {OrdersKind::hunt}, 35);
        const Condition entered{ConditionKind::enter, trap};
        const bool is_reached = !mission_.objectives.empty() && mission_.objectives.back().done == entered;
        if (!is_reached) reach(trap, "");
        begin("spring-ambush", {saying("It's an ambush!"), {DeedKind::spawn, squad}},
              {.id = "survive", .text = "Survive the ambush", .done = Condition{ConditionKind::dead, squad}});
    }

    void defence() {
        if (!structure_ && allies_.empty())
            throw Error("Select the building, prop, bridge or ally to defend, and any enemies that attack it.");
        const std::string ward = structure_ ? info_of(document_.object(*structure_)).id : band(allies_, "wards");
        const std::string what =
            structure_ ? title(*structure_, document_.find<Building>(*structure_) ? "the building" : "the position")
                       : "your allies";
        const Extent extent = extent_of(document_, structure_ ? Selection{*structure_} : allies_);
        middle_ = (extent.min + extent.max) / 2.0;
        const std::string squad = enlist("raiders", {.kind = OrdersKind::attack, .name = ward}, 120);
        settings_.destruction = settings_.destruction || structure_;
        begin("start-raid", {saying(fmt::format("They are going for {}.", what)), {DeedKind::spawn, squad}},
              {.id = "defend",
               .text = "Defend " + what,
               .done = Condition{ConditionKind::dead, squad},
               .failed = Condition{structure_ ? ConditionKind::destroyed : ConditionKind::dead, ward}});
    }

    void escort() {
        if (!zone_) throw Error("Select the zone to get to, and any spawns that must get there.");
        const std::string goal = zone("");
        allies_.insert(allies_.end(), enemies_.begin(), enemies_.end());
        if (allies_.empty()) allies_.push_back(add_spawn("truck", start(), 16, yaw_of(middle_ - start())));
        const std::string convoy = band(allies_, "convoy");
        change(allies_, [](Spawn& spawn) {
            spawn.team = Team::ally;
            spawn.waits = false;
            spawn.orders = {.kind = OrdersKind::guard, .radius = 10};
        });
        begin("start-convoy",
              {saying("The convoy is moving. Keep it safe."),
               {.kind = DeedKind::order, .name = convoy, .orders = {.kind = OrdersKind::go, .name = goal}}},
              {.id = "escort",
               .text = "Escort the convoy",
               .done = Condition{ConditionKind::enter, goal, convoy},
               .failed = Condition{ConditionKind::dead, convoy}});
    }

    void waves() {
        constexpr double count = 3;
        const std::string squad = enlist("wave", {OrdersKind::hunt}, 90);
        std::set<std::string> counters = names_in(mission_, Referent::counter);
        const std::string counter = claim_id(counters, "waves-beaten");
        const Condition beaten{ConditionKind::dead, squad};
        const Condition over{.kind = ConditionKind::counter, .name = counter, .number = count};
        begin("first-wave", {saying("Here they come."), {DeedKind::spawn, squad}},
              {.id = "hold-out", .text = "Beat off the waves", .done = over});
        add_trigger(mission_, {.id = "count-waves",
                               .when = beaten,
                               .repeat = true,
                               .deeds = {{.kind = DeedKind::add, .name = counter, .number = 1}}});
        add_trigger(mission_, {.id = "next-wave",
                               .when = {.kind = ConditionKind::all,
                                        .parts = {beaten, {.kind = ConditionKind::negation, .parts = {over}}}},
                               .delay = 4,
                               .repeat = true,
                               .deeds = {saying("Another wave."), {DeedKind::spawn, squad}}});
    }

    void boss() {
        if (enemies_.empty())
            enemies_.push_back(add_spawn("warlord", middle_, structure_ ? reach_ + 15 : 0, yaw_of(middle_ - start())));
        const ObjectKey chief = enemies_.front();
        enemies_.erase(enemies_.begin());
        const std::string name = band({chief}, "boss");
        change({chief}, [&](Spawn& spawn) {
            const SpawnKind* kind = kinds_.find(spawn.kind);
            if (!kind->is_boss) spawn.position.z = std::max(spawn.position.z - kind->altitude, 0.0);
            if (!kind->is_boss) spawn.kind = "commander";
            spawn.waits = true;
            spawn.orders = {OrdersKind::hunt};
        });
        middle_ = document_.find<Spawn>(chief)->position;
        const std::string guards = enlist("bodyguard", {OrdersKind::hunt}, 40);
        begin("bring-boss", {saying("Something big is coming down."), {DeedKind::spawn, name}},
              {.id = "beat-boss",
               .text = "Destroy the " + document_.find<Spawn>(chief)->kind,
               .done = Condition{ConditionKind::dead, name}});
        add_boss_phase(mission_, name, guards);
    }

private:
    glm::dvec2 start() const {
        for (const SharedObject& object : document_.objects()) {
            if (const auto* spawn = std::get_if<Spawn>(object.get()); spawn && role_of(*spawn) == SpawnRole::player)
                return spawn->position;
        }
        return middle_;
    }

    std::string title(ObjectKey key, const std::string& otherwise) const {
        const std::string& name = info_of(document_.object(key)).name;
        return name.empty() ? otherwise : name;
    }

    /// The selected one, or a new one round the selection.
    std::string zone(const std::string& id) {
        if (!zone_) {
            Ring outline = regular_ring(middle_, reach_ + 12, 8, 22.5);
            for (glm::dvec2& corner : outline) corner = glm::round(corner);
            zone_ = document_.add(Zone{{claim_id(names_, id)}, outline});
        }
        touched_.push_back(*zone_);
        return info_of(document_.object(*zone_)).id;
    }

    /// Dry, within the level, and clear of walls and other spawns.
    bool has_room(glm::dvec2 point, const Selection& near) const {
        constexpr double clearance = 7;
        const LevelBounds& bounds = settings_.bounds;
        if (point != glm::clamp(point, glm::dvec2(bounds.min) + clearance, glm::dvec2(bounds.max) - clearance))
            return false;
        if (document_.water().reaches({point, document_.terrain().height_at(point)}, 0.2f)) return false;
        return std::ranges::none_of(near, [&](ObjectKey key) {
            const auto parts = parts_of(document_.object(key));
            if (parts.position) return glm::distance(glm::dvec2(*parts.position), point) < clearance;
            return contains(*parts.outline, point) ||
                   glm::distance(nearest_on_ring(*parts.outline, point), point) < clearance;
        });
    }

    /// As near as there is room to that distance and bearing from a point.
    ObjectKey add_spawn(const std::string& kind, glm::dvec2 center, double distance, double bearing) {
        constexpr int tries = 600;
        const glm::dvec2 wanted = center + glm::dvec2(heading_vector(static_cast<float>(bearing))) * distance;
        const Selection near = document_.keys_where([&](const LevelObject& object) {
            return (parts_of(object).position || std::holds_alternative<Building>(object)) &&
                   overlaps(extent_of(object), {wanted - 170.0, wanted + 170.0});
        });
        glm::dvec2 place = center;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const auto step = static_cast<float>(attempt);
            const glm::dvec2 point =
                glm::round(wanted + glm::dvec2(heading_vector(step * 137.5f) * std::sqrt(step) * 6.0f));
            if (!has_room(point, near)) continue;
            place = point;
            break;
        }
        const SpawnKind* known = kinds_.find(kind);
        return document_.add(Spawn{.kind = kind,
                                   .position = {place, known ? known->altitude : 0},
                                   .heading = std::round(yaw_of(middle_ - place))});
    }

    void change(const Selection& keys, const std::function<void(Spawn&)>& edit) {
        for (const ObjectKey key : keys) {
            Spawn spawn = *document_.find<Spawn>(key);
            edit(spawn);
            document_.replace(key, std::move(spawn));
            touched_.push_back(key);
        }
    }

    /// Their squad, if they are all of one, and else a new one.
    std::string band(const Selection& keys, const std::string& id) {
        const std::string old = document_.find<Spawn>(keys.front())->squad;
        Selection sorted = keys;
        std::ranges::sort(sorted);
        const Selection members = document_.keys_where([&](const LevelObject& object) {
            return std::holds_alternative<Spawn>(object) && std::get<Spawn>(object).squad == old;
        });
        std::string squad = !old.empty() && members == sorted ? old : claim_id(names_, id);
        change(keys, [&](Spawn& spawn) { spawn.squad = squad; });
        return squad;
    }

    /// The selected enemies, or new ones at that distance, as a squad that waits.
    std::string enlist(const std::string& id, const Orders& orders, double distance) {
        constexpr std::array recruits{std::pair("hover", -70), std::pair("crawler", -25), std::pair("hover", 0),
                                      std::pair("crawler", 25), std::pair("hover", 70)};
        if (enemies_.empty()) {
            for (const auto& [kind, turn] : recruits)
                enemies_.push_back(add_spawn(kind, middle_, distance, double{yaw_of(middle_ - start())} + turn));
        }
        change(enemies_, [&](Spawn& spawn) {
            spawn.waits = true;
            spawn.orders = orders;
        });
        return band(enemies_, id);
    }

    void begin(const std::string& trigger, std::vector<Deed> deeds, Objective objective) {
        constexpr double time_to_look_round = 3;
        add_stage(mission_, std::move(objective), trigger, std::move(deeds), time_to_look_round);
    }

    void reach(const std::string& zone_id, const std::string& words) {
        const bool is_named =
            !zone_id.starts_with("zone") && !zone_id.starts_with("trap") && !zone_id.starts_with("goal");
        const std::string text =
            words.empty() ? "Reach " + title(zone_.value(), is_named ? "the " + zone_id : "the marked place") : words;
        begin(
            "show-way", {},
            {.id = words.empty() ? "reach" : "cross", .text = text, .done = Condition{ConditionKind::enter, zone_id}});
    }

    LevelDocument& document_;
    const SpawnKinds& kinds_;
    LevelSettings settings_;
    Mission& mission_ = settings_.mission;
    std::set<std::string> names_;
    Selection enemies_;
    Selection allies_;
    std::optional<ObjectKey> zone_;
    std::optional<ObjectKey> structure_;
    glm::dvec2 middle_{0};
    double reach_ = 0;
    Selection touched_;
};

}  // namespace

void apply_template(LevelDocument& document, const SpawnKinds& kinds, MissionTemplate which) {
    constexpr std::array stages{&StageBuilder::go,     &StageBuilder::ambush, &StageBuilder::defence,
                                &StageBuilder::escort, &StageBuilder::waves,  &StageBuilder::boss};
    if (document.selection().empty()) throw Error("Select something first: a zone, a building or some spawns.");
    StageBuilder builder(document, kinds);
    (builder.*stages.at(static_cast<std::size_t>(which)))();
    builder.finish();
}

}  // namespace scorchcore
