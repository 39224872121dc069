#pragma once

// What the link and the search share.

#include <string>

#include <enet/enet.h>

#include "game/net/link.hpp"

namespace scorchcore::net {

/// Whether the environment keeps all traffic on this machine, as the tests do.
bool is_loopback_only();
/// Starts ENet, and looks the name up. An empty one gives all of this machine's addresses. Throws Error.
ENetAddress resolve(const Address& address);
std::string host_text(const ENetAddress& address);

/// A UDP socket that never blocks, may broadcast, and shares its port with other programs.
class Socket {
public:
    explicit Socket(const ENetAddress& address);
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    ~Socket();

    bool is_open() const { return is_bound_; }
    void send(const ENetAddress& to, std::string bytes) const;
    /// Empty if nothing has come.
    std::string receive(ENetAddress& from) const;

private:
    ENetSocket socket_;
    bool is_bound_ = false;
};

/// What a search sends. It is as long as any answer, so that a forged sender gains nothing by it.
std::string search_question();

}  // namespace scorchcore::net
