#pragma once

#include <map>

#include "game/net/client.hpp"
#include "game/net/host.hpp"
#include "game/sim/random.hpp"

namespace scorchcore::net {

/// A host's link and its clients' in memory, on a clock that the test moves. Quick messages are lost and reordered.
class FakeNetwork {
public:
    double now = 0;
    double delay = 0;   ///< Seconds, each way.
    double jitter = 0;  ///< Up to so many seconds more or less.
    float loss = 0;

    std::unique_ptr<Link> host_link() { return std::make_unique<End>(*this, 0); }
    std::unique_ptr<Link> client_link() {
        const Peer peer = ++last_peer_;
        heard_until_[peer] = 1e9;
        carry(peer, 0, {LinkEvent::Type::opened}, Delivery::reliable);
        carry(0, peer, {LinkEvent::Type::opened}, Delivery::reliable);
        return std::make_unique<End>(*this, peer);
    }
    /// As if its program had been killed: nothing more comes from it.
    void cut(Peer peer) { heard_until_[peer] = now; }

private:
    class End final : public Link {
    public:
        End(FakeNetwork& network, Peer own) : network_(network), own_(own) {}

        std::vector<LinkEvent> poll() override {
            std::vector<LinkEvent> events;
            std::multimap<double, LinkEvent>& box = network_.boxes_[own_];
            while (!box.empty() && box.begin()->first <= network_.now)
                events.push_back(std::move(box.extract(box.begin()).mapped()));
            return events;
        }
        void send(Peer peer, std::string_view bytes, Delivery delivery) override {
            traffic_.sent += bytes.size();
            network_.carry(own_, peer, {LinkEvent::Type::received, 0, std::string(bytes)}, delivery);
        }
        void flush() override {}
        void close(Peer peer) override { network_.carry(own_, peer, {LinkEvent::Type::closed}, Delivery::reliable); }
        PeerFigures figures(Peer peer) const override {
            return {"fake", 2 * network_.delay,
                    std::max(network_.now - network_.heard_until_[std::max(peer, own_)], 0.0)};
        }
        Traffic traffic() const override { return traffic_; }
        void announce(std::string /*bytes*/) override {}

    private:
        FakeNetwork& network_;
        Peer own_;
        Traffic traffic_;
    };

    void carry(Peer from, Peer to, LinkEvent event, Delivery delivery) {
        if (now >= heard_until_[std::max(from, to)] || (delivery == Delivery::quick && random_.chance(loss))) return;
        double arrival = now + delay + jitter * random_.between(-1, 1);
        if (delivery == Delivery::reliable) arrival = in_order_[{from, to}] = std::max(in_order_[{from, to}], arrival);
        event.peer = from;
        boxes_[to].emplace(arrival, std::move(event));
    }

    Random random_{1};
    Peer last_peer_ = 0;
    std::map<Peer, double> heard_until_;
    std::map<Peer, std::multimap<double, LinkEvent>> boxes_;
    std::map<std::pair<Peer, Peer>, double> in_order_;
};

}  // namespace scorchcore::net
