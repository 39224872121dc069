#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec3.hpp>

#include "formats/asset_paths.hpp"
#include "game/content/sounds.hpp"

struct Mix_Chunk;

namespace scorchcore {

/// Effects and music through SDL2_mixer. Without a sound device every call does nothing. One at a time.
class Audio {
public:
    /// Where a sound comes from; none for one that is heard the same everywhere.
    using Place = std::optional<glm::vec3>;

    /// With `wanted` false no device is opened.
    explicit Audio(bool wanted);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// Why there is no sound although it was wanted; else empty.
    const std::string& problem() const { return problem_; }

    /// Loads audio/NAME.wav for each entry of audio/sounds.json, a level's own first. Throws Error.
    void load(const AssetPaths& paths);

    /// Each 0 to 1.
    void set_volumes(float effects, float music);
    /// `yaw` is in degrees.
    void set_listener(glm::vec3 position, float yaw);

    void play(const std::string& name, Place place = {}, float gain = 1);
    /// Keeps a sound looping for as long as this is called between each update() and the next.
    void loop(const std::string& name, Place place = {}, float gain = 1);
    /// Loops the music_file() of that name, unless that is playing already. Throws Error.
    void play_music(const std::string& name);
    /// Call once a frame: pans what is playing, and fades out the loops that were not kept up.
    void update();

private:
    struct Sound {
        std::filesystem::path file;
        std::shared_ptr<Mix_Chunk> chunk;
        SoundLevels levels;
    };
    struct Voice {
        const Sound* sound = nullptr;
        Place place;
        float gain = 1;
        bool loops = false;
        bool kept_up = false;
        std::uint64_t frame = 0;  ///< In which it started.
    };

    float loudness(const Voice& voice) const;
    void start(const Voice& voice);
    void pan(int channel) const;

    bool open_ = false;
    std::string problem_;
    AssetPaths paths_;
    std::map<std::string, Sound> sounds_;
    std::vector<Voice> voices_;  ///< One for each of the mixer's channels.
    std::shared_ptr<void> music_;
    std::filesystem::path music_file_;
    float effects_volume_ = 1;
    glm::vec3 listener_{0};
    glm::vec3 right_{0, -1, 0};
    std::uint64_t frame_ = 0;
};

}  // namespace scorchcore
