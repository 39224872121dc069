// Plays the input as a run of messages to a host in play, and to a client.

#include "formats/error.hpp"
#include "game/net/bytes.hpp"
#include "tests/game/net/fake_network.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace scorchcore::net;
    FakeNetwork hosted;
    Host host(hosted.host_link(), {"Ada"});
    host.make_offer({}, "pack", Table{.grows = true, .has_teams = true});
    const std::unique_ptr<Link> false_client = hosted.client_link();
    false_client->send(0, encode_message(Hello{game_version(), "Bob"}), Delivery::reliable);

    FakeNetwork joined;
    const std::unique_ptr<Link> false_host = joined.host_link();
    Client client(joined.client_link(), {});

    ByteReader reader({reinterpret_cast<const char*>(data), size});
    for (int count = 0; !reader.is_at_end(); ++count) {
        std::string_view message;
        try {
            message = reader.next_text(longest_host_message);
        } catch (const scorchcore::Error&) {
            break;
        }
        false_client->send(0, message, Delivery::reliable);
        host.receive(hosted.now += 0.02);
        if (count == 3) host.begin(1);
        if (host.wants_snapshot()) host.share("state", false);
        if (count >= 3) host.publish({host.take_inputs().inputs});
        host.send();

        false_host->send(1, message, Delivery::reliable);
        client.receive();
        client.take_level();
        client.take_snapshot();
        if (const auto record = client.take_tick(); record && record->hash) client.ask_for_repair();
        client.add_input({});
        client.send();
        for (std::size_t seat = 0; seat < client.roster().table.seats.size(); ++seat) client.roster().name_of(seat);
    }
    return 0;
}
