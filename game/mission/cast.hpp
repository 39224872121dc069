#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/mission/references.hpp"

namespace scorchcore {

/// All that has one NAME, by indices into the level's lists.
struct Named {
    std::string name;
    std::vector<std::uint32_t> spawns;
    std::optional<std::uint32_t> building;
    std::optional<std::uint32_t> prop;
    std::optional<std::uint32_t> bridge;
    std::optional<std::uint32_t> zone;
    bool is_ground = false;  ///< An area, or a street that is no bridge, has it.

    bool has_structure() const { return building || prop || bridge; }
    bool fits(Referent referent) const {
        return referent == Referent::zone ? zone.has_value()
                                          : !spawns.empty() || (referent == Referent::thing && has_structure());
    }
};

/// The objects that a level's mission and orders name. A name that nothing has is listed too, and fits nothing.
class Cast {
public:
    explicit Cast(const Level& level);

    /// The name must be one that the level refers to.
    std::uint32_t index_of(const std::string& name) const { return indices_.at(name); }
    const Named& at(const std::string& name) const { return all[index_of(name)]; }

    std::vector<Named> all;

private:
    std::map<std::string, std::uint32_t> indices_;
};

}  // namespace scorchcore
