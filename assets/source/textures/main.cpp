#include <cstdio>

#include "assets/source/textures/canvas.hpp"

int main(int argc, char** argv) try {
    using namespace scorchcore::textures;
    if (argc != 2 || argv[1][0] == '-') {
        std::fputs("usage: make-textures ASSETS_FOLDER\n", stderr);
        return 2;
    }
    for (const auto& recipes : {building_recipes(), nature_recipes(), effect_recipes(), ruin_recipes()}) {
        for (const Recipe& recipe : recipes) {
            write_png(std::filesystem::path(argv[1]) / "textures" / (recipe.name + ".png"), paint(recipe));
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "make-textures: %s\n", error.what());
    return 1;
}
