#include "game/net/replay.hpp"

#include <fstream>

#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/json_reader.hpp"
#include "formats/limits.hpp"
#include "game/net/bytes.hpp"
#include "game/net/recorder.hpp"
#include "game/net/snapshot.hpp"

namespace scorchcore::net {
namespace {

constexpr const char* replay_format = "scorchcore-replay";
constexpr int replay_version = 1;
constexpr std::size_t longest_heading = 4096;
constexpr std::size_t longest_title = 200;
constexpr std::size_t checksum_bytes = 8;

Json heading_json(const ReplayHeading& heading) {
    Json json = Json::Object{{"format", replay_format},
                             {"version", replay_version},
                             {"mode", heading.mode},
                             {"title", plain_line(heading.title, longest_title)},
                             {"result", plain_line(heading.result, longest_title)},
                             {"seat", heading.seat},
                             {"ticks", heading.ticks}};
    if (heading.last_kill)
        json["last_kill"] =
            Json::Object{{"after", heading.last_kill->serial}, {"position", heading.last_kill->position}};
    return json;
}

ReplayHeading parse_heading(std::string_view line, const std::filesystem::path& file) {
    if (!line.starts_with('{') || line.find(replay_format) == line.npos) throw Error(file, "it is no replay");
    const Json json = parse_json(line, file);
    const JsonReader root(json, file);
    root.expect_format(replay_format, replay_version);
    ReplayHeading heading{plain_line(root.at("mode").as<std::string>(), longest_title),
                          plain_line(root.at("title").as<std::string>(), longest_title),
                          plain_line(root.at("result").as<std::string>(), longest_title),
                          static_cast<std::size_t>(root.at("seat").within(0, most_seats - 1)),
                          static_cast<Serial>(root.at("ticks").within(0, last_tick))};
    if (const JsonReader kill = root["last_kill"]) {
        for (const JsonReader part : kill.at("position").items()) part.within(-limits::coordinate, limits::coordinate);
        heading.last_kill = {static_cast<Serial>(kill.at("after").within(0, heading.ticks)),
                             kill.at("position").as<glm::vec3>()};
    }
    return heading;
}

template <typename Io, typename Whole>
void transfer_replay(Io& io, Whole& replay) {
    io.text(replay.pack, largest_replay);
    io.list(replay.stretches, Recorder::most_stretches + 1, [&](auto& stretch) {
        io.number(stretch.rules_tick, last_tick);
        io.bits(stretch.hash);
        io.number(stretch.is_jump, 1);
        io.number(stretch.is_whole, 1);
        io.text(stretch.state, largest_snapshot);
        io.number(stretch.ticks, stretch_ticks);
        io.text(stretch.records, largest_snapshot);
    });
}

void number_stretches(Replay& replay) {
    Serial ticks = 0;
    std::size_t chain = Recorder::longest_chain;
    for (Stretch& stretch : replay.stretches) {
        chain = stretch.is_whole ? 1 : chain + 1;
        if (chain > Recorder::longest_chain) throw Error("too many of its states depend on each other");
        stretch.first = ticks;
        ticks += static_cast<Serial>(stretch.ticks);
    }
    if (replay.stretches.empty() || ticks != replay.heading.ticks) throw Error("its count of ticks is wrong");
}

}  // namespace

std::string Replay::state_of(std::size_t stretch) const {
    std::size_t index = stretch;
    while (!stretches[index].is_whole) --index;
    std::string text;
    for (; index <= stretch; ++index) text = decompress(stretches[index].state, largest_snapshot, text);
    return text;
}

std::vector<TickRecord> Replay::records_of(std::size_t stretch) const {
    const std::string bytes = decompress(stretches[stretch].records, stretch_ticks * (longest_record + 2));
    ByteReader reader(bytes);
    std::vector<TickRecord> records;
    for (SeatInputs before; std::ssize(records) < stretches[stretch].ticks; before = records.back().inputs)
        records.push_back(decode_record(reader.next_text(longest_record), before));
    reader.expect_end();
    return records;
}

std::string replay_bytes(const Replay& replay) {
    ByteWriter writer;
    transfer_replay(writer, replay);
    const std::string bytes = json_line(heading_json(replay.heading)) + '\n' + writer.take();
    ByteWriter checksum;
    checksum.bits(content_hash(bytes));
    return bytes + checksum.take();
}

Replay parse_replay(std::string_view bytes, const std::filesystem::path& file) {
    const std::size_t line_end = std::min(bytes.substr(0, longest_heading).find('\n'), longest_heading);
    Replay replay{parse_heading(bytes.substr(0, line_end), file)};
    try {
        if (bytes.size() <= line_end + checksum_bytes) throw Error("it ends early");
        const std::string_view checked = bytes.substr(0, bytes.size() - checksum_bytes);
        std::uint64_t checksum = 0;
        ByteReader(bytes.substr(checked.size())).bits(checksum);
        if (checksum != content_hash(checked)) throw Error("it has been cut short or changed");
        ByteReader reader(checked.substr(line_end + 1));
        transfer_replay(reader, replay);
        reader.expect_end();
        number_stretches(replay);
    } catch (const Error& error) {
        throw Error(file, "the replay is damaged: " + error.cause());
    }
    return replay;
}

Replay read_replay(const std::filesystem::path& file) {
    return parse_replay(read_file(file, largest_replay), file);
}

ReplayHeading read_replay_heading(const std::filesystem::path& file) {
    std::string line(longest_heading, 0);
    std::ifstream(file, std::ios::binary).read(line.data(), std::ssize(line));
    return parse_heading(std::string_view(line).substr(0, line.find('\n')), file);
}

}  // namespace scorchcore::net
