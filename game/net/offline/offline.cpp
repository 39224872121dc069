// In place of game/net/enet in a browser, which has no sockets.

#include "formats/error.hpp"
#include "game/net/link.hpp"

namespace scorchcore::net {
namespace {

[[noreturn]] void refuse_network() {
    throw Error("a browser cannot play over the network");
}

}  // namespace

std::unique_ptr<Link> listen_on(const Address& /*address*/) {
    refuse_network();
}

std::unique_ptr<Link> connect_to(const Address& /*address*/, double /*patience*/) {
    refuse_network();
}

std::unique_ptr<Search> start_search() {
    refuse_network();
}

std::string own_address() {
    return "";
}

}  // namespace scorchcore::net
