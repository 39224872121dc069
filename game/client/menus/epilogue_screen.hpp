#pragma once

#include "game/client/menus/screens.hpp"

namespace scorchcore::client {

/// What is shown after a campaign's last mission.
struct Epilogue {
    struct Mission {
        std::string name;
        Medal medal = Medal::none;
        std::optional<Record> best;
    };

    std::string campaign;
    std::string last_words;  ///< Empty if the level gives none.
    std::vector<Mission> missions;
};

/// Reads the levels' names, and their records at that difficulty. What cannot be read is left blank.
std::vector<Epilogue::Mission> mission_results(const std::vector<std::filesystem::path>& levels,
                                               const std::string& difficulty);

/// `seconds` is how long it has shown: the picture behind it fades.
MenuChoice epilogue_screen(Game& game, const Epilogue& epilogue, float seconds);

}  // namespace scorchcore::client
