// Eight bots on eight clients in a siege of a city that is being blown down, over a bad network on loopback. It runs in
// real time, and prints the figures of docs/performance.md.

#include <algorithm>
#include <list>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "formats/json_reader.hpp"
#include "formats/level.hpp"
#include "game/net/replay.hpp"
#include "platform/os.hpp"
#include "platform/terminal.hpp"
#include "tests/game/net_soak/relay.hpp"

namespace scorchcore::net {
namespace {

constexpr int ticks_a_minute = 60 * ticks_per_second;
constexpr std::uint16_t soak_port = 27470;

/// One of the games, with the time at which each line of its output came.
class Run {
public:
    Run(std::vector<std::string> arguments, const std::filesystem::path& home) : started_at(seconds_now()) {
        arguments.insert(arguments.begin(), {os::sibling_program("scorchcore").string(), "--headless"});
        process.emplace(arguments,
                        std::vector<std::string>{"SCORCHCORE_LOOPBACK_ONLY=1", "XDG_DATA_HOME=" + home.string()});
    }

    /// True once it has ended.
    bool poll() {
        const bool has_ended = process->poll().has_value();
        const std::string& out = process->output().out;
        for (std::size_t end = 0; (end = out.find('\n', read_)) != std::string::npos; read_ = end + 1)
            lines.emplace_back(seconds_now(), parse_json(out.substr(read_, end - read_), "output"));
        if (repaired_at == 0 && process->output().err.find("has been repaired") != std::string::npos)
            repaired_at = seconds_now();
        return has_ended;
    }

    double number(std::size_t line, const char* key) const {
        const std::filesystem::path no_file;
        return JsonReader(lines.at(line).second, no_file).at(key).as<double>();
    }

    double started_at;
    double repaired_at = 0;
    std::optional<os::Process> process;
    std::vector<std::pair<double, Json>> lines;

private:
    std::size_t read_ = 0;
};

/// A blast every two seconds, at one building after another, the nearest to the start first.
std::string demolition_script(const std::filesystem::path& file, int minutes) {
    Level level = read_level(file);
    const glm::dvec2 start(level.spawns.at(0).position);
    std::ranges::sort(level.buildings, {},
                      [&](const Building& building) { return glm::distance(building.footprint[0], start); });
    // Enemies do little harm, so that the siege lasts.
    std::string script = "set difficulties.normal.damage 0.01\n";
    const double ground = level.terrain ? (level.terrain->low + level.terrain->high) / 2 : 0;
    for (int blast = 1; blast < minutes * 30; ++blast) {
        const glm::dvec2 corner =
            level.buildings.at(static_cast<std::size_t>(blast) % level.buildings.size()).footprint[0];
        script += fmt::format("until {}; blast {:.1f} {:.1f} {:.1f} 30 1500\n", blast * 2 * ticks_per_second, corner.x,
                              corner.y, ground);
    }
    return script + fmt::format("until {}; state\n", minutes * ticks_a_minute);
}

void report_clients(const std::list<Run>& bots) {
    double stall = 0;
    double busiest = 0;
    double repairs = 0;
    for (const Run& bot : bots) {
        std::size_t last = 0;
        for (std::size_t line = 1; line < bot.lines.size() && bot.lines[line].second.find("bytes_sent");
             last = line++) {
            const auto bytes = [&](std::size_t index) {
                return bot.number(index, "bytes_sent") + bot.number(index, "bytes_received");
            };
            busiest = std::max(busiest, (bytes(line) - bytes(last)) / (bot.lines[line].first - bot.lines[last].first));
        }
        stall = std::max(stall, bot.number(last, "longest_stall_ms"));
        repairs += bot.number(last, "resyncs");
    }
    print_line(
        fmt::format("Repairs needed: {}\nLongest stall: {} ms\nA client's busiest minute, both ways: {:.1f} kB/s",
                    repairs, stall, busiest / 1000));
}

void report_replay(const std::filesystem::path& file, const std::filesystem::path& home, int minutes) {
    constexpr int seeks = 40;
    const Replay replay = read_replay(file);
    print_line(
        fmt::format("Replay beyond its level: {:.0f} kB a minute",
                    static_cast<double>(std::filesystem::file_size(file) - replay.pack.size()) / 1000 / minutes));
    std::string script = "probe 0 0";
    // Each to the last tick of a stretch, which takes longest.
    for (int seek = 0; seek < seeks; ++seek)
        script += fmt::format("; until {}; probe 0 0",
                              (seek * 7919 % (minutes * ticks_a_minute / stretch_ticks) + 1) * stretch_ticks - 1);
    Run player({file.string(), "--exec", script}, home);
    while (!player.poll()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    double slowest = 0;
    for (std::size_t line = 1; line <= seeks; ++line)
        slowest = std::max(slowest, player.lines.at(line).first - player.lines[line - 1].first);
    print_line(fmt::format("Seeking: {:.2f} s on average, {:.2f} s at most",
                           (player.lines.back().first - player.lines[0].first) / seeks, slowest));
}

void soak(const std::filesystem::path& level, int minutes, const std::filesystem::path& home) {
    const Relay relay(soak_port + 1, soak_port, {0.075, 0.03, 0.05f});
    const std::string end = fmt::format("until {}; state", minutes * ticks_a_minute);
    Run server({level.string(), "--serve", fmt::format("127.0.0.1:{}", soak_port), "--seats", "8", "--rules", "siege",
                "--record", (home / "soak.replay").string(), "--exec", demolition_script(level, minutes)},
               home);
    const auto joining = [&](const std::string& name, const std::string& script) {
        return std::vector<std::string>{"--join", fmt::format("127.0.0.1:{}", soak_port + 1), "--name", name, "--exec",
                                        script};
    };
    std::string minutely = "bot on; network";
    for (int minute = 1; minute <= minutes; ++minute)
        minutely += fmt::format("; until {}; network", minute * ticks_a_minute);
    std::list<Run> bots;
    for (std::size_t seat = 0; seat < most_seats; ++seat)
        bots.emplace_back(joining(fmt::format("Bot {}", seat), minutely + "; state"), home);

    // In the last minute one more joins and is corrupted, and then a bot is killed and started again.
    std::optional<Run> late;
    std::optional<Run> again;
    const double deadline = seconds_now() + minutes * 60 + 180;
    for (bool is_over = false; !is_over; std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
        if (seconds_now() > deadline) throw Error("it has not ended in time: " + server.process->output().err);
        is_over = server.poll();
        for (Run& bot : bots) is_over &= bot.poll();
        if (late) is_over &= late->poll();
        if (again) is_over &= again->poll();
        if (!late && std::ssize(bots.front().lines) >= minutes)
            late.emplace(joining("Late", "wait 1; state; wait 600; network; corrupt; " + end), home);
        if (again || !late || late->repaired_at == 0) continue;
        bots.back().process->terminate(true);
        again.emplace(joining("Bot 7", "bot on; wait 1; state; " + end), home);
    }
    if (!late || !again) throw Error("the game did not get to its last minute: " + server.process->output().err);
    Json last = server.lines.at(0).second;
    print_line(fmt::format("After {} minutes: {}, with {} buildings and props damaged, in wave {}", minutes,
                           json_line(last["outcome"]), last["damaged"].get_if<Json::Array>()->size(),
                           json_line(last["siege"]["wave"])));
    for (Run* const run : {&bots.front(), &*late, &*again}) {
        if (run->lines.back().second["hash"] != last["hash"])
            throw Error("a client ended in another state than the server");
    }
    report_clients(bots);
    print_line(fmt::format(
        "Joining in the last minute: {:.1f} s\nBack in seat {} after being killed: {:.1f} s\nRepair: {:.2f} s",
        late->lines.at(0).first - late->started_at, again->number(0, "seat"),
        again->lines.at(0).first - again->started_at, late->repaired_at - late->lines.at(1).first));
    report_replay(home / "soak.replay", home, minutes);
}

}  // namespace
}  // namespace scorchcore::net

int main(int argc, char** argv) try {
    const int minutes = argc == 4 ? std::stoi(argv[2]) : 0;
    if (minutes < 2 || minutes > 60) {
        scorchcore::print_message(
            "usage: network-soak LEVEL MINUTES FOLDER\nMINUTES is from 2 to 60. The games keep their files in FOLDER.");
        return 2;
    }
    scorchcore::net::soak(argv[1], minutes, std::filesystem::absolute(argv[3]));
    return 0;
} catch (const std::exception& error) {
    scorchcore::print_message(error.what());
    return 1;
}
