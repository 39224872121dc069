// usage: destruction-soak GAMES LEVEL...

#include <cstdio>
#include <exception>
#include <span>

#include "tests/game/soak/soak.hpp"

int main(int count, char** words) try {
    const std::span arguments(words, static_cast<std::size_t>(count));
    if (arguments.size() < 3) {
        std::fputs("usage: destruction-soak GAMES LEVEL...\n", stderr);
        return 2;
    }
    const int games = std::stoi(arguments[1]);
    bool is_clean = true;
    for (const char* file : arguments.subspan(2)) {
        const auto result = scorchcore::test::soak(scorchcore::read_level(file), file, 1, games);
        std::printf("%s: %d games, %zu faults, %zu solids fell, the bot won %d, %d unfinished\n", file, games,
                    result.faults.size(), result.fallen, result.won, result.unfinished);
        for (const std::string& fault : result.faults) std::printf("  %s\n", fault.c_str());
        std::fflush(stdout);
        is_clean = is_clean && result.faults.empty();
    }
    return is_clean ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "destruction-soak: %s\n", error.what());
    return 1;
}
