// A link over ENet. A thread of its own keeps the connections alive, so a program that loads a level or draws slowly is
// never taken for one that has gone.

#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <thread>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "game/net/enet/sockets.hpp"
#include "game/net/messages.hpp"

namespace scorchcore::net {
namespace {

constexpr std::size_t channels = 2;  ///< One for each Delivery.
constexpr std::uint64_t udp_and_ip_header = 28;
constexpr enet_uint32 ping_interval = 250;  ///< Milliseconds.

double steady_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class EnetLink final : public Link {
public:
    /// Listens.
    explicit EnetLink(const Address& address) : most_unread_(1 << 20) {
        ENetAddress own = resolve(address);
        // Some room for those who are about to be refused.
        host_.reset(enet_host_create(&own, 2 * most_people, channels, 0, 0));
        if (!host_)
            throw Error(
                fmt::format("the game cannot listen on {}: another program may be using it, or this machine "
                            "has no such address",
                            address.text()));
        own.port = search_port;
        search_socket_.emplace(own);
        start();
    }

    /// Connects.
    EnetLink(const Address& address, double patience)
        : most_unread_(64 << 20), server_(resolve(address)), gives_up_at_(steady_seconds() + patience) {
        // A game on this machine is played without listening to any other.
        const ENetAddress own = resolve({host_text(*server_).starts_with("127.") ? "127.0.0.1" : "", 0});
        host_.reset(enet_host_create(&own, 1, channels, 0, 0));
        if (!host_) throw Error("the network cannot be used");
        start();
    }

    EnetLink(const EnetLink&) = delete;
    EnetLink& operator=(const EnetLink&) = delete;

    ~EnetLink() override {
        ends_by_ = steady_seconds() + (server_ ? 0.5 : 2);
        thread_.join();
        // Its packets count down the backlogs as they are freed.
        host_.reset();
    }

    std::vector<LinkEvent> poll() override {
        const std::scoped_lock lock(mutex_);
        for (auto& [peer, connection] : connections_) connection.unread = 0;
        return std::exchange(events_, {});
    }

    void send(Peer peer, std::string_view bytes, Delivery delivery) override {
        const std::scoped_lock lock(mutex_);
        const auto found = connections_.find(peer);
        if (found == connections_.end()) return;
        const bool is_reliable = delivery == Delivery::reliable;
        ENetPacket* const packet =
            enet_packet_create(bytes.data(), bytes.size(),
                               is_reliable ? ENET_PACKET_FLAG_RELIABLE
                                           : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
        if (is_reliable) {
            packet->userData = &(backlog_of(found->second.peer) += bytes.size());
            packet->freeCallback = [](ENetPacket* sent) {
                *static_cast<std::size_t*>(sent->userData) -= sent->dataLength;
            };
        }
        if (enet_peer_send(found->second.peer, static_cast<enet_uint8>(delivery), packet) != 0)
            enet_packet_destroy(packet);
    }

    void flush() override {
        const std::scoped_lock lock(mutex_);
        enet_host_flush(host_.get());
    }

    void close(Peer peer) override {
        const std::scoped_lock lock(mutex_);
        gives_up_at_ = 0;
        if (const auto closed = connections_.extract(peer)) enet_peer_disconnect_later(closed.mapped().peer, 0);
    }

    PeerFigures figures(Peer peer) const override {
        const std::scoped_lock lock(mutex_);
        const auto found = connections_.find(peer);
        if (found == connections_.end()) return {.silence = longest_silence};
        const ENetPeer* const state = found->second.peer;
        return {host_text(state->address), state->roundTripTime / 1000.0, steady_seconds() - found->second.heard_at,
                backlogs_.at(state->incomingPeerID)};
    }

    Traffic traffic() const override {
        const std::scoped_lock lock(mutex_);
        return traffic_;
    }

    void announce(std::string bytes) override {
        const std::scoped_lock lock(mutex_);
        announcement_ = std::move(bytes);
    }

private:
    struct Connection {
        ENetPeer* peer = nullptr;
        double heard_at = 0;
        enet_uint32 confirmed_at = 0;  ///< On ENet's clock.
        std::size_t unread = 0;        ///< Bytes that wait for poll().
    };

    std::size_t& backlog_of(const ENetPeer* peer) { return backlogs_.at(peer->incomingPeerID); }

    void start() {
        // It holds for both ways.
        host_->maximumPacketSize = longest_host_message;
        host_->maximumWaitingData = most_unread_;
        thread_ = std::thread([this] { run(); });
    }

    void run() {
        for (bool is_over = false; !is_over;) {
            enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
            enet_socket_wait(host_->socket, &condition, 10);
            const std::scoped_lock lock(mutex_);
            const double now = steady_seconds();
            knock(now);
            // A flood must not keep the lock for ever.
            ENetEvent event{};
            for (int count = 0; count < 1000 && enet_host_service(host_.get(), &event, 0) > 0; ++count)
                note(event, now);
            drop_the_silent(now);
            answer_search(now);
            count_traffic();
            const auto is_open = [](const ENetPeer& peer) { return peer.state >= ENET_PEER_STATE_CONNECTED; };
            is_over = ends_by_ > 0 &&
                      (now > ends_by_ || std::none_of(host_->peers, host_->peers + host_->peerCount, is_open));
        }
    }

    /// ENet's own tries grow ever further apart, which would be slow to find a host that has only just started.
    void knock(double now) {
        constexpr double between_tries = 1.5;
        if (!server_ || gives_up_at_ == 0 || (now - knocked_at_ < between_tries && now < gives_up_at_)) return;
        enet_peer_reset(host_->peers);
        knocked_at_ = now;
        if (now < gives_up_at_) {
            enet_host_connect(host_.get(), &*server_, channels, 0);
        } else {
            gives_up_at_ = 0;
            events_.push_back({LinkEvent::Type::closed});
        }
    }

    void note(const ENetEvent& event, double now) {
        constexpr std::size_t cost_of_event = 64;
        const std::unique_ptr<ENetPacket, void (*)(ENetPacket*)> packet(event.packet, enet_packet_destroy);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            gives_up_at_ = 0;
            enet_peer_ping_interval(event.peer, ping_interval);
            // ENet would drop quick messages whenever the round trip varies.
            enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_SCALE, 0);
            connections_[++last_peer_] = {event.peer, now};
            return events_.push_back({LinkEvent::Type::opened, last_peer_});
        }
        const auto found =
            std::ranges::find(connections_, event.peer, [](const auto& entry) { return entry.second.peer; });
        if (found == connections_.end()) return;
        if (!packet || (!server_ && packet->dataLength > longest_client_message)) return drop(found->first);
        found->second.heard_at = now;
        found->second.unread += packet->dataLength + cost_of_event;
        if (found->second.unread > most_unread_) return drop(found->first);
        events_.push_back(
            {LinkEvent::Type::received, found->first, std::string(packet->data, packet->data + packet->dataLength)});
    }

    void drop(Peer peer) {
        enet_peer_disconnect_now(connections_.extract(peer).mapped().peer, 0);
        events_.push_back({LinkEvent::Type::closed, peer});
    }

    void drop_the_silent(double now) {
        std::vector<Peer> silent;
        for (auto& [peer, connection] : connections_) {
            if (std::exchange(connection.confirmed_at, connection.peer->lastReceiveTime) !=
                connection.peer->lastReceiveTime)
                connection.heard_at = now;
            if (now - connection.heard_at > longest_silence) silent.push_back(peer);
        }
        for (const Peer peer : silent) drop(peer);
    }

    void answer_search(double now) {
        constexpr double least_pause = 0.02;
        if (!search_socket_ || now - answered_at_ < least_pause) return;
        answered_at_ = now;
        ENetAddress from{};
        if (search_socket_->receive(from) == search_question() && !announcement_.empty())
            search_socket_->send(from, announcement_);
    }

    void count_traffic() {
        traffic_.sent +=
            std::exchange(host_->totalSentData, 0) + udp_and_ip_header * std::exchange(host_->totalSentPackets, 0);
        traffic_.received += std::exchange(host_->totalReceivedData, 0) +
                             udp_and_ip_header * std::exchange(host_->totalReceivedPackets, 0);
    }

    const std::size_t most_unread_;
    const std::optional<ENetAddress> server_;
    std::atomic<double> ends_by_ = 0;
    std::thread thread_;

    mutable std::mutex mutex_;  ///< Guards the members below it.
    std::array<std::size_t, 2 * most_people> backlogs_{};
    std::unique_ptr<ENetHost, void (*)(ENetHost*)> host_{nullptr, enet_host_destroy};
    std::map<Peer, Connection> connections_;
    Peer last_peer_ = 0;
    std::vector<LinkEvent> events_;
    double gives_up_at_ = 0;  ///< 0 unless it is trying to connect.
    double knocked_at_ = -1e9;
    std::optional<Socket> search_socket_;
    std::string announcement_;
    double answered_at_ = -1e9;
    Traffic traffic_;
};

}  // namespace

std::unique_ptr<Link> listen_on(const Address& address) {
    return std::make_unique<EnetLink>(address);
}

std::unique_ptr<Link> connect_to(const Address& address, double patience) {
    return std::make_unique<EnetLink>(address, patience);
}

}  // namespace scorchcore::net
