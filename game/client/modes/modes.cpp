#include "game/client/modes/modes.hpp"

#include "formats/error.hpp"
#include "game/client/artillery/artillery_kind.hpp"
#include "game/client/mech/mech_kind.hpp"

namespace scorchcore::client {

std::span<const ModeKind* const> all_modes() {
    static const std::array modes{&mech_kind(), &artillery_kind()};
    return modes;
}

const ModeKind& mode_named(std::string_view name) {
    for (const ModeKind* mode : all_modes()) {
        if (mode->about.name == name) return *mode;
    }
    throw Error("there is no " + std::string(name) + " mode");
}

}  // namespace scorchcore::client
