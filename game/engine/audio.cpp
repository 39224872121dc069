#include "game/engine/audio.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <SDL.h>
#include <SDL_mixer.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "formats/error.hpp"
#include "platform/browser.hpp"
#include "platform/terminal.hpp"

namespace scorchcore {
namespace {

constexpr int voice_count = 40;
constexpr float ambience_volume = 0.42f;

/// Rounds off the peaks of a crowded mix, which would otherwise clip.
float with_soft_peak(float sample) {
    constexpr float knee = 0.6f;
    const float excess = std::abs(sample) - knee;
    return excess > 0 ? std::copysign(knee + excess / (1 + excess / (1 - knee)), sample) : sample;
}

}  // namespace

Audio::Audio(bool wanted) {
    if (!wanted) return;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        problem_ = SDL_GetError();
        return;
    }
    if (Mix_OpenAudioDevice(mix_rate, AUDIO_F32SYS, 2, 1024, nullptr, 0) != 0) {
        problem_ = Mix_GetError();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    open_ = true;
    awaits_files_ = !os::sounds_have_arrived();
    voices_.resize(voice_count);
    // SDL2_mixer reads the files, but its channels can change neither a sound's pitch nor its tone.
    Mix_HookMusic(
        [](void* audio, Uint8* stream, int bytes) {
            static_cast<Audio*>(audio)->mix({reinterpret_cast<glm::vec2*>(stream), bytes / sizeof(glm::vec2)});
        },
        this);
}

Audio::~Audio() {
    if (!open_) return;
    Mix_HookMusic(nullptr, nullptr);
    music_ = Crossfader();
    ambience_ = Crossfader();
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Audio::load(const AssetPaths& paths) {
    if (!open_) return;
    if (awaits_files_) {
        paths_ = paths;
        return;
    }
    {
        const std::lock_guard lock(mixing_);
        music_.drop_silent_tracks();
        ambience_.drop_silent_tracks();
    }
    if (paths == paths_) return;
    std::map<std::filesystem::path, Take> takes;
    std::map<std::string, Sound> sounds;
    for (const auto& [name, levels] : load_sound_list(paths)) {
        sounds[name].levels = levels;
        for (const std::string& take : sound_takes(paths, name)) {
            const std::filesystem::path file = paths.require(take);
            const auto loaded = takes_.find(file);
            takes[file] =
                loaded != takes_.end() ? loaded->second : std::make_shared<std::vector<glm::vec2>>(read_samples(file));
            sounds[name].takes.push_back(takes[file]);
        }
    }
    const std::lock_guard lock(mixing_);
    std::ranges::fill(voices_, Voice{});
    takes_.swap(takes);
    sounds_.swap(sounds);
    paths_ = paths;
}

void Audio::set_volumes(float effects, float music) {
    const std::lock_guard lock(mixing_);
    effects_volume_ = effects;
    music_volume_ = music;
}

void Audio::set_listener(glm::vec3 position, float yaw) {
    listener_ = position;
    right_ = {std::sin(glm::radians(yaw)), -std::cos(glm::radians(yaw)), 0};
}

float Audio::loudness(const Voice& voice) const {
    const float distance = voice.place ? glm::distance(*voice.place, listener_) / voice.sound->levels.reach : 0;
    return voice.sound->levels.volume * std::clamp(voice.gain, 0.0f, 1.0f) * std::max(1 - distance, 0.0f) /
           (1 + 6 * distance);
}

void Audio::pan(Voice& voice) const {
    const glm::vec3 offset = voice.place.value_or(listener_) - listener_;
    // What is very close is in both ears.
    const float side = 0.85f * glm::dot(offset, right_) / std::max(glm::length(offset), 6.0f);
    voice.new_level =
        effects_volume_ * loudness(voice) * glm::vec2(std::sqrt((1 - side) / 2), std::sqrt((1 + side) / 2));
    // It dulls above 6 kHz at 60 m, and above 1.6 kHz at 300 m.
    voice.clarity = 1 / (1 + glm::length(offset) / 80);
}

void Audio::start(Voice voice) {
    // A free voice, or else that of the faintest sound, the older the fainter.
    Voice* chosen = nullptr;
    float faintest = loudness(voice);
    for (Voice& other : voices_) {
        // Copies that start together would only add up to one louder one.
        if (other.sound == voice.sound && other.frame == frame_ && loudness(other) >= loudness(voice) / 2) return;
        const float worth = !other.sound  ? 0
                            : other.loops ? 1
                                          : loudness(other) / (1 + static_cast<float>(frame_ - other.frame) / 15);
        if (worth < faintest) {
            chosen = &other;
            faintest = worth;
        }
    }
    if (!chosen || voice.samples->empty()) return;
    pan(voice);
    if (!voice.loops) voice.level = voice.new_level;
    *chosen = voice;
}

void Audio::play(const std::string& name, Place place, float gain) {
    const auto found = sounds_.find(name);
    if (found == sounds_.end()) return;
    Sound& sound = found->second;
    // Never the same take twice running.
    const auto takes = static_cast<int>(sound.takes.size());
    sound.last_take = (sound.last_take + 1 + random_.below(takes - 1)) % takes;
    const float semitones = random_.between(-sound.levels.vary, sound.levels.vary);
    const float strength = sound.levels.vary > 0 ? random_.between(0.85f, 1) : 1;
    const std::lock_guard lock(mixing_);
    start({.sound = &sound,
           .place = place,
           .gain = std::min(gain, 1.0f) * strength,
           .frame = frame_,
           .samples = sound.takes[sound.last_take].get(),
           .speed = std::exp2(semitones / 12)});
}

void Audio::loop(const std::string& name, Place place, float gain) {
    const auto found = sounds_.find(name);
    if (found == sounds_.end()) return;
    const Sound& sound = found->second;
    const std::lock_guard lock(mixing_);
    const auto playing =
        std::ranges::find_if(voices_, [&](const Voice& voice) { return voice.loops && voice.sound == &sound; });
    if (playing == voices_.end()) return start({&sound, place, gain, true, true, frame_, sound.takes.front().get()});
    playing->place = place;
    playing->gain = gain;
    playing->kept_up = true;
}

void Audio::fade(Crossfader& fader, const std::string& name, float seconds) {
    if (!open_) return;
    if (awaits_files_) {
        awaited_tracks_[&fader] = name;
        return;
    }
    const std::filesystem::path file = name.empty() ? "" : paths_.require(music_file(name));
    // Opened before the lock is taken, or a slow file would interrupt the sound.
    std::optional<Track> track;
    if (!file.empty() && !fader.holds(file)) track.emplace(file);
    const std::lock_guard lock(mixing_);
    if (track) fader.add(file, std::move(*track));
    fader.fade_to(file, seconds);
}

void Audio::play_music(const std::string& name, float fade_seconds) {
    fade(music_, name, fade_seconds);
}

void Audio::play_ambience(const std::string& name) {
    fade(ambience_, name, 1.5f);
}

void Audio::catch_up() {
    awaits_files_ = false;
    try {
        load(std::exchange(paths_, {}));
        for (const auto& [fader, name] : awaited_tracks_) fade(*fader, name, 1);
    } catch (const Error& error) {
        print_message(std::string("a sound cannot be played: ") + error.what());
    }
}

void Audio::update() {
    if (awaits_files_ && os::sounds_have_arrived()) catch_up();
    const std::lock_guard lock(mixing_);
    for (Voice& voice : voices_) {
        if (!voice.sound) continue;
        if (voice.loops && !std::exchange(voice.kept_up, false)) voice.gain -= 0.15f;
        pan(voice);
    }
    ++frame_;
}

void Audio::mix_voice(Voice& voice, std::span<glm::vec2> samples) {
    const std::vector<glm::vec2>& source = *voice.samples;
    const auto length = static_cast<double>(source.size());
    const glm::vec2 glide = (voice.new_level - voice.level) / static_cast<float>(samples.size());
    for (glm::vec2& sample : samples) {
        const auto index = static_cast<std::size_t>(voice.position);
        const glm::vec2 next = source[index + 1 < source.size() ? index + 1 : 0];
        const auto between = static_cast<float>(voice.position - static_cast<double>(index));
        // The tiny offset keeps silence from sinking into denormal numbers, which are slow.
        voice.filtered += (source[index] + (next - source[index]) * between - voice.filtered) * voice.clarity + 1e-20f;
        voice.level += glide;
        sample += voice.filtered * voice.level;
        voice.position += voice.speed;
        if (voice.position < length) continue;
        if (!voice.loops) {
            voice.sound = nullptr;
            return;
        }
        voice.position = 0;
    }
    voice.level = voice.new_level;
    if (voice.gain <= 0) voice.sound = nullptr;
}

void Audio::mix(std::span<glm::vec2> samples) {
    std::ranges::fill(samples, glm::vec2(0));
    const std::lock_guard lock(mixing_);
    music_.mix(samples, music_volume_);
    ambience_.mix(samples, effects_volume_ * ambience_volume);
    for (Voice& voice : voices_) {
        if (voice.sound) mix_voice(voice, samples);
    }
    for (glm::vec2& sample : samples) sample = {with_soft_peak(sample.x), with_soft_peak(sample.y)};
}

}  // namespace scorchcore
