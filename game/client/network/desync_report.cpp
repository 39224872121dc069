#include "game/client/network/desync_report.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/client/session/recording.hpp"
#include "game/net/messages.hpp"
#include "game/net/snapshot.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {

std::string report_desync(int noticed_at, const std::string& ours, const std::string& hosts) {
    constexpr std::size_t most_listed = 50;
    // A host that is always repairing must not fill the disk.
    constexpr int most_reports = 20;
    static int reports = 0;

    const Json theirs = parse_json(hosts, "the host's state");
    Json::Array listed;
    std::string first;
    for (net::Difference& difference :
         net::differences(ours.empty() ? theirs : parse_json(ours, {}), theirs, most_listed)) {
        if (difference.field.starts_with("play.")) difference.field.erase(0, 5);
        if (first.empty()) first = difference.field;
        listed.emplace_back(
            Json::Object{{"field", difference.field}, {"here", difference.ours}, {"host", difference.theirs}});
    }
    std::string line = fmt::format("at tick {} this copy of the game differed from the host's{}, and has been repaired",
                                   noticed_at, first.empty() ? "" : ", first in " + first);
    if (++reports > most_reports) return line;
    const std::filesystem::path file = dated_file(os::data_folder() / "desyncs", ".json");
    try {
        write_file(file, json_text(Json::Object{{"version", net::game_version()},
                                                {"noticed_at_tick", noticed_at},
                                                {"first_field", first.empty() ? Json() : Json(first)},
                                                {"differences", std::move(listed)}}));
    } catch (const Error& error) {
        return fmt::format("{}; no report can be saved: {}", line, error.what());
    }
    return fmt::format("{}; the report is {}", line, file.string());
}

}  // namespace scorchcore::client
