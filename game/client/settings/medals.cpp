#include "game/client/settings/medals.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace scorchcore::client {

std::vector<Feat> feats_of(double par, bool has_optionals, const RunFacts& run) {
    std::vector<Feat> feats;
    if (par > 0) {
        // Judged as both are shown: the par in whole seconds, and the time in tenths.
        const long whole = std::lround(std::ceil(par));
        feats.push_back(
            {fmt::format("Win within {}:{:02}", whole / 60, whole % 60), std::lround(run.seconds * 10) <= whole * 10});
    }
    if (has_optionals) feats.push_back({"Do every optional objective", run.has_done_optionals});
    feats.push_back({"End with no core critical", run.has_sound_cores});
    return feats;
}

Medal medal_for(const std::vector<Feat>& feats) {
    const auto missed = std::ranges::count(feats, false, &Feat::is_done);
    if (missed == 0) return Medal::gold;
    return missed == 1 && feats.size() > 1 ? Medal::silver : Medal::bronze;
}

std::string medal_rule(std::size_t feats) {
    if (feats <= 1) return "Bronze for a win, and gold for this too:";
    return feats == 2 ? "Bronze for a win, silver for one of these, gold for both:"
                      : "Bronze for a win, silver for two of these, gold for all:";
}

}  // namespace scorchcore::client
