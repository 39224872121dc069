#pragma once

#include "formats/json_reader.hpp"
#include "formats/mission.hpp"

namespace scorchcore {

// The readers throw Error.
Orders read_orders(const JsonReader& from);
/// From the keys of a whole level.
Mission read_mission(const JsonReader& level);

Json orders_json(const Orders& orders);
Json objective_json(const Objective& objective);
Json trigger_json(const Trigger& trigger);

}  // namespace scorchcore
