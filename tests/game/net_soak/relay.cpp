#include "tests/game/net_soak/relay.hpp"

#include <chrono>
#include <map>

#include "game/net/enet/sockets.hpp"
#include "game/sim/random.hpp"

namespace scorchcore::net {

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Relay::Relay(std::uint16_t own_port, std::uint16_t host_port, Faults faults)
    : thread_([=, this] { run(own_port, host_port, faults); }) {}

Relay::~Relay() {
    is_over_ = true;
    thread_.join();
}

void Relay::run(std::uint16_t own_port, std::uint16_t host_port, Faults faults) const {
    struct Datagram {
        const Socket* socket;
        ENetAddress to;
        std::string bytes;
    };
    const auto loopback = [](std::uint16_t port) { return resolve({"127.0.0.1", port}); };
    const Socket front(loopback(own_port));
    std::map<std::uint16_t, Socket> backs;  // One for each client, by its port.
    std::multimap<double, Datagram> held;
    Random random{1};
    const auto hold = [&](Datagram datagram) {
        if (!random.chance(faults.loss))
            held.emplace(seconds_now() + faults.delay + faults.jitter * random.between(-1, 1), std::move(datagram));
    };
    for (ENetAddress from{}; !is_over_; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        for (std::string bytes; !(bytes = front.receive(from)).empty();)
            hold({&backs.try_emplace(from.port, loopback(0)).first->second, loopback(host_port), bytes});
        for (const auto& [port, back] : backs) {
            for (std::string bytes; !(bytes = back.receive(from)).empty();) hold({&front, loopback(port), bytes});
        }
        for (; !held.empty() && held.begin()->first <= seconds_now(); held.erase(held.begin()))
            held.begin()->second.socket->send(held.begin()->second.to, held.begin()->second.bytes);
    }
}

}  // namespace scorchcore::net
