#include <cstdio>

#include <formats/level.hpp>
#include <formats/model_motion.hpp>
#include <formats/smf.hpp>

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    try {
        const scorchcore::Smf smf = scorchcore::read_smf(argv[1]);
        const scorchcore::Level level = scorchcore::read_level(argv[2]);
        std::printf("%s has %zu triangles; %s has %zu buildings\n", smf.objects.at(0).name.c_str(),
                    scorchcore::smf_triangle_count(smf), level.name.c_str(), level.buildings.size());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
