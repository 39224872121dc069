#include "game/net/enet/sockets.hpp"

#include <array>
#include <cstdlib>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/net/messages.hpp"

namespace scorchcore::net {
namespace {

class BroadcastSearch final : public Search {
public:
    BroadcastSearch() : socket_(resolve({"", 0})) {
        if (!socket_.is_open()) throw Error("the local network cannot be searched");
    }

    void ask() override {
        // A game on this machine is found even where there is no network.
        socket_.send(resolve({"127.0.0.1", search_port}), search_question());
        if (!is_loopback_only()) socket_.send({ENET_HOST_BROADCAST, search_port}, search_question());
    }

    std::vector<Answer> answers() override {
        constexpr std::size_t most_at_once = 64;
        std::vector<Answer> found;
        for (ENetAddress from{}; found.size() < most_at_once;) {
            std::string bytes = socket_.receive(from);
            if (bytes.empty()) break;
            found.push_back({host_text(from), std::move(bytes)});
        }
        return found;
    }

private:
    Socket socket_;
};

}  // namespace

bool is_loopback_only() {
    return std::getenv("SCORCHCORE_LOOPBACK_ONLY") != nullptr;
}

ENetAddress resolve(const Address& address) {
    static const bool has_started = enet_initialize() == 0;
    if (!has_started) throw Error("the network cannot be used");
    ENetAddress found{ENET_HOST_ANY, address.port};
    if (!is_loopback_only()) {
        if (!address.host.empty() && enet_address_set_host(&found, address.host.c_str()) != 0)
            throw Error(fmt::format("no machine is named \"{}\"", address.host));
        return found;
    }
    const bool is_own = address.host.empty() || lower_case(address.host) == "localhost";
    if (enet_address_set_host_ip(&found, is_own ? "127.0.0.1" : address.host.c_str()) != 0 ||
        !host_text(found).starts_with("127."))
        throw Error("only this machine can be reached, since SCORCHCORE_LOOPBACK_ONLY is set");
    return found;
}

std::string host_text(const ENetAddress& address) {
    std::array<char, 64> text{};
    enet_address_get_host_ip(&address, text.data(), text.size());
    return text.data();
}

Socket::Socket(const ENetAddress& address) : socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
    if (socket_ == ENET_SOCKET_NULL) return;
    for (const ENetSocketOption option : {ENET_SOCKOPT_NONBLOCK, ENET_SOCKOPT_BROADCAST, ENET_SOCKOPT_REUSEADDR})
        enet_socket_set_option(socket_, option, 1);
    is_bound_ = enet_socket_bind(socket_, &address) == 0;
}

Socket::~Socket() {
    enet_socket_destroy(socket_);
}

// The members of an ENetBuffer are in another order on Windows, so they are set by name.
void Socket::send(const ENetAddress& to, std::string bytes) const {
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    enet_socket_send(socket_, &to, &buffer, 1);
}

std::string Socket::receive(ENetAddress& from) const {
    std::array<char, ENET_PROTOCOL_MAXIMUM_MTU> bytes{};
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    const int length = is_bound_ ? enet_socket_receive(socket_, &from, &buffer, 1) : 0;
    return {bytes.data(), static_cast<std::size_t>(std::max(length, 0))};
}

std::string search_question() {
    std::string question = "Who hosts Scorchcore?";
    question.resize(longest_announcement, ' ');
    return question;
}

std::string own_address() {
    if (is_loopback_only()) return "127.0.0.1";
    // Connecting a UDP socket only picks a route. This address is kept for examples, and is nobody's.
    const ENetAddress elsewhere = resolve({"192.0.2.1"});
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    ENetAddress own{};
    const bool has_route = enet_socket_connect(socket, &elsewhere) == 0 && enet_socket_get_address(socket, &own) == 0;
    enet_socket_destroy(socket);
    return has_route ? host_text(own) : "";
}

std::unique_ptr<Search> start_search() {
    return std::make_unique<BroadcastSearch>();
}

}  // namespace scorchcore::net
