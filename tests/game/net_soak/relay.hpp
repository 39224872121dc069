#pragma once

#include <atomic>
#include <thread>

#include "game/net/link.hpp"

namespace scorchcore::net {

/// Passes datagrams between clients and a host on loopback, late and with some lost, for as long as it lives.
class Relay {
public:
    /// All are for each way.
    struct Faults {
        double delay = 0;   ///< Seconds.
        double jitter = 0;  ///< Up to so many seconds more or less, so datagrams overtake each other.
        float loss = 0;
    };

    Relay(std::uint16_t own_port, std::uint16_t host_port, Faults faults);
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay();

private:
    void run(std::uint16_t own_port, std::uint16_t host_port, Faults faults) const;

    std::atomic<bool> is_over_ = false;
    std::thread thread_;
};

double seconds_now();

}  // namespace scorchcore::net
