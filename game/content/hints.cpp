#include "game/content/hints.hpp"

#include "game/sim/tuning.hpp"

namespace scorchcore {

std::vector<Hint> read_hints(const LevelSettings& level, const std::filesystem::path& file) {
    const std::vector<std::string> goals{"read",  "move",   "fire", "kill",      "fly",
                                         "cores", "select", "lock", "secondary", "dash"};
    const Json extra = level.extra;
    std::vector<Hint> hints;
    for (const JsonReader item : JsonReader(extra, file)["hints"].items()) {
        Hint& hint = hints.emplace_back();
        hint.text = item.at("text").as<std::string>();
        if (const JsonReader until = item["until"])
            hint.until = static_cast<HintGoal>(choose_name(until, until.as<std::string>(), goals));
        hint.seconds = hint.until == HintGoal::read ? 7 : 25;
        item["seconds"].read(hint.seconds, 1, 3600);
    }
    return hints;
}

}  // namespace scorchcore
