#include "formats/error.hpp"
#include "formats/hash.hpp"
#include "game/net/bytes.hpp"
#include "game/net/replay.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace scorchcore;
    // With the right checksum in place of its own, so that what lies behind that is reached.
    const std::string body(reinterpret_cast<const char*>(data), size - std::min(size, sizeof(std::uint64_t)));
    net::ByteWriter checksum;
    checksum.bits(content_hash(body));
    try {
        net::decode_record(body, {});
    } catch (const Error&) {
        // It is no record, but may be a replay.
    }
    try {
        const net::Replay replay = net::parse_replay(body + checksum.take(), "input.replay");
        for (std::size_t stretch = 0; stretch < replay.stretches.size(); ++stretch) replay.records_of(stretch);
        replay.state_of(replay.stretches.size() - 1);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
