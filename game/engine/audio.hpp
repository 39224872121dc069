#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec3.hpp>

#include "formats/asset_paths.hpp"
#include "game/content/sounds.hpp"
#include "game/engine/crossfader.hpp"
#include "game/sim/random.hpp"

namespace scorchcore {

/// Mixes effects, ambience and music. Without a sound device every call does nothing. Only one may have the device.
class Audio {
public:
    /// Where a sound comes from; none for one that is heard the same everywhere.
    using Place = std::optional<glm::vec3>;

    /// With `wanted` false no device is opened.
    explicit Audio(bool wanted);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    bool is_open() const { return open_; }
    /// Why there is no sound although it was wanted; else empty.
    const std::string& problem() const { return problem_; }

    /// Loads the takes of each entry of audio/sounds.json, a level's own first. Throws Error.
    void load(const AssetPaths& paths);
    const AssetPaths& paths() const { return paths_; }

    /// Each 0 to 1. The ambience counts as an effect.
    void set_volumes(float effects, float music);
    /// `yaw` is in degrees.
    void set_listener(glm::vec3 position, float yaw);

    /// Each time with another take, pitch and strength, as far as the sound varies.
    void play(const std::string& name, Place place = {}, float gain = 1);
    /// Keeps a sound looping for as long as this is called between each update() and the next.
    void loop(const std::string& name, Place place = {}, float gain = 1);
    /// Cross-fades to the music_file() of that name, and loops it; or to silence, if the name is empty. Throws Error,
    /// and then the old music plays on.
    void play_music(const std::string& name, float fade_seconds = 0.8f);
    /// The same for the ambience.
    void play_ambience(const std::string& name);
    /// Call once a frame: pans what is playing, and fades out the loops that were not kept up.
    void update();

private:
    using Take = std::shared_ptr<const std::vector<glm::vec2>>;

    struct Sound {
        std::vector<Take> takes;
        SoundLevels levels;
        int last_take = 0;
    };
    struct Voice {
        const Sound* sound = nullptr;  ///< Null once it has ended.
        Place place;
        float gain = 1;
        bool loops = false;
        bool kept_up = false;
        std::uint64_t frame = 0;  ///< In which it started.
        const std::vector<glm::vec2>* samples = nullptr;
        double speed = 1;
        double position = 0;     ///< In samples.
        glm::vec2 level{0};      ///< Left and right, as last mixed.
        glm::vec2 new_level{0};  ///< What the next mix glides to, since a jump would click.
        float clarity = 1;       ///< A low-pass filter's coefficient: what is far away is dull.
        glm::vec2 filtered{0};
    };

    float loudness(const Voice& voice) const;
    void start(Voice voice);
    void pan(Voice& voice) const;
    void fade(Crossfader& fader, const std::string& name, float seconds);
    /// Does what was asked for while the sounds were on their way.
    void catch_up();
    /// On the device's thread.
    void mix(std::span<glm::vec2> samples);
    static void mix_voice(Voice& voice, std::span<glm::vec2> samples);

    bool open_ = false;
    bool awaits_files_ = false;  ///< A web page is still downloading the sounds.
    std::map<Crossfader*, std::string> awaited_tracks_;
    std::string problem_;
    AssetPaths paths_;
    std::map<std::filesystem::path, Take> takes_;
    std::map<std::string, Sound> sounds_;
    Random random_;
    glm::vec3 listener_{0};
    glm::vec3 right_{0, -1, 0};
    std::uint64_t frame_ = 0;

    std::mutex mixing_;  ///< Guards the members below it, which the device's thread uses.
    std::vector<Voice> voices_;
    Crossfader music_;
    Crossfader ambience_;
    float effects_volume_ = 1;
    float music_volume_ = 1;
};

}  // namespace scorchcore
