#include "game/engine/audio.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include <SDL.h>
#include <SDL_mixer.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "formats/error.hpp"

namespace scorchcore {
namespace {

constexpr int channel_count = 40;

/// Rounds off the peaks of a crowded mix, which would otherwise clip.
void soften_peaks(void* /*unused*/, Uint8* stream, int bytes) {
    constexpr float knee = 0.6f;
    for (float& sample : std::span(reinterpret_cast<float*>(stream), bytes / sizeof(float))) {
        if (const float excess = std::abs(sample) - knee; excess > 0) {
            sample = std::copysign(knee + excess / (1 + excess / (1 - knee)), sample);
        }
    }
}

}  // namespace

Audio::Audio(bool wanted) {
    if (!wanted) return;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        problem_ = SDL_GetError();
        return;
    }
    if (Mix_OpenAudioDevice(44100, AUDIO_F32SYS, 2, 1024, nullptr, 0) != 0) {
        problem_ = Mix_GetError();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    open_ = true;
    voices_.resize(Mix_AllocateChannels(channel_count));
    Mix_SetPostMix(soften_peaks, nullptr);
}

Audio::~Audio() {
    if (!open_) return;
    Mix_HaltChannel(-1);
    Mix_HaltMusic();
    sounds_.clear();
    music_.reset();
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Audio::load(const AssetPaths& paths) {
    if (!open_ || paths == paths_) return;
    std::map<std::string, Sound> sounds;
    for (const auto& [name, levels] : load_sound_list(paths)) {
        Sound& sound = sounds[name];
        sound.levels = levels;
        sound.file = paths.require(sound_file(name));
        const auto loaded = sounds_.find(name);
        sound.chunk = loaded != sounds_.end() && loaded->second.file == sound.file
                          ? loaded->second.chunk
                          : std::shared_ptr<Mix_Chunk>(Mix_LoadWAV(sound.file.string().c_str()), Mix_FreeChunk);
        if (!sound.chunk) throw Error(sound.file, Mix_GetError());
    }
    Mix_HaltChannel(-1);
    std::fill(voices_.begin(), voices_.end(), Voice{});
    sounds_ = std::move(sounds);
    paths_ = paths;
}

void Audio::set_volumes(float effects, float music) {
    effects_volume_ = effects;
    if (open_) Mix_VolumeMusic(static_cast<int>(music * MIX_MAX_VOLUME));
}

void Audio::set_listener(glm::vec3 position, float yaw) {
    listener_ = position;
    right_ = {std::sin(glm::radians(yaw)), -std::cos(glm::radians(yaw)), 0};
}

float Audio::loudness(const Voice& voice) const {
    const float distance = voice.place ? glm::distance(*voice.place, listener_) / voice.sound->levels.reach : 0;
    return voice.sound->levels.volume * std::min(voice.gain, 1.0f) * std::max(1 - distance, 0.0f) / (1 + 6 * distance);
}

void Audio::pan(int channel) const {
    const Voice& voice = voices_[channel];
    const glm::vec3 offset = voice.place.value_or(listener_) - listener_;
    // What is very close is in both ears.
    const float side = 0.85f * glm::dot(offset, right_) / std::max(glm::length(offset), 6.0f);
    const float level = 255 * effects_volume_ * loudness(voice);
    Mix_SetPanning(channel, static_cast<Uint8>(level * std::sqrt((1 - side) / 2)),
                   static_cast<Uint8>(level * std::sqrt((1 + side) / 2)));
}

void Audio::start(const Voice& voice) {
    // A free channel, or else that of the faintest sound, the older the fainter.
    int chosen = -1;
    float faintest = loudness(voice);
    for (int channel = 0; channel < channel_count; ++channel) {
        const Voice& other = voices_[channel];
        const bool busy = other.sound && Mix_Playing(channel) != 0;
        // Copies that start together would only add up to one louder one.
        if (busy && other.sound == voice.sound && other.frame == frame_ && loudness(other) >= loudness(voice) / 2)
            return;
        const float worth = !busy         ? 0
                            : other.loops ? 1
                                          : loudness(other) / (1 + static_cast<float>(frame_ - other.frame) / 15);
        if (worth < faintest) {
            chosen = channel;
            faintest = worth;
        }
    }
    if (chosen < 0) return;
    Mix_HaltChannel(chosen);
    voices_[chosen] = voice;
    pan(chosen);
    Mix_PlayChannel(chosen, voice.sound->chunk.get(), voice.loops ? -1 : 0);
}

void Audio::play(const std::string& name, Place place, float gain) {
    if (const auto found = sounds_.find(name); found != sounds_.end())
        start({&found->second, place, gain, false, false, frame_});
}

void Audio::loop(const std::string& name, Place place, float gain) {
    const auto found = sounds_.find(name);
    if (found == sounds_.end()) return;
    const Voice wanted{&found->second, place, gain, true, true, frame_};
    const auto playing = std::find_if(voices_.begin(), voices_.end(),
                                      [&](const Voice& voice) { return voice.loops && voice.sound == wanted.sound; });
    if (playing == voices_.end()) {
        start(wanted);
    } else {
        *playing = wanted;
    }
}

void Audio::play_music(const std::string& name) {
    if (!open_) return;
    const std::filesystem::path file = paths_.require(music_file(name));
    if (file == music_file_) return;
    Mix_Music* const music = Mix_LoadMUS(file.string().c_str());
    if (!music) throw Error(file, Mix_GetError());
    Mix_HaltMusic();
    music_ = std::shared_ptr<Mix_Music>(music, Mix_FreeMusic);
    music_file_ = file;
    Mix_FadeInMusic(music, -1, 600);
}

void Audio::update() {
    for (int channel = 0; channel < static_cast<int>(voices_.size()); ++channel) {
        Voice& voice = voices_[channel];
        if (!voice.sound || Mix_Playing(channel) == 0) continue;
        if (voice.loops && !std::exchange(voice.kept_up, false)) voice.gain -= 0.15f;
        if (voice.gain > 0) {
            pan(channel);
        } else {
            Mix_HaltChannel(channel);
            voice = {};
        }
    }
    ++frame_;
}

}  // namespace scorchcore
