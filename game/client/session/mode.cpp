#include "game/client/session/mode.hpp"

#include <cmath>

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "game/net/bytes.hpp"

namespace scorchcore::client {

void add_town_figure(Summary& summary, const Destruction* destruction) {
    if (!destruction || destruction->breakables->volume <= 0) return;
    // Rounded down, so that 100% means that nothing fell.
    summary.figures.emplace_back("Town standing",
                                 fmt::format("{:.0f}%", std::floor(100 * town_standing(*destruction))));
}

std::vector<std::string> read_seat_names(const JsonReader& saved) {
    std::vector<std::string> names;
    for (const JsonReader name : saved["names"].items()) {
        if (names.size() == most_seats) name.fail("there are more names than seats");
        names.push_back(net::plain_line(name.as<std::string>(), longest_name));
    }
    return names;
}

std::string level_reference(const std::filesystem::path& file) {
    std::error_code unreadable;
    const std::filesystem::path level = std::filesystem::weakly_canonical(std::filesystem::absolute(file), unreadable);
    const bool shipped = std::filesystem::equivalent(level.parent_path().parent_path(), shipped_assets(), unreadable);
    return (shipped ? level.parent_path().filename() / level.filename() : level).generic_string();
}

}  // namespace scorchcore::client
