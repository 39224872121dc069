#include "game/engine/crossfader.hpp"

#include <algorithm>
#include <cmath>

namespace scorchcore {

bool Crossfader::holds(const std::filesystem::path& file) const {
    return std::ranges::count(decks_, file, &Deck::file) > 0;
}

void Crossfader::add(const std::filesystem::path& file, Track track) {
    constexpr std::size_t most_decks = 8;
    if (decks_.size() >= most_decks) decks_.erase(std::ranges::min_element(decks_, {}, &Deck::level));
    decks_.push_back({file, std::move(track)});
}

void Crossfader::fade_to(const std::filesystem::path& file, float seconds) {
    for (Deck& deck : decks_) deck.is_wanted = deck.file == file;
    step_ = 1 / std::max(seconds * mix_rate, 1.0f);
}

void Crossfader::drop_silent_tracks() {
    std::erase_if(decks_, [](const Deck& deck) { return !deck.is_wanted && deck.level == 0; });
}

void Crossfader::mix(std::span<glm::vec2> samples, float volume) {
    scratch_.resize(samples.size());
    for (Deck& deck : decks_) {
        if (!deck.is_wanted && deck.level == 0) continue;
        deck.track.read(scratch_);
        for (std::size_t index = 0; index < samples.size(); ++index) {
            deck.level = std::clamp(deck.level + (deck.is_wanted ? step_ : -step_), 0.0f, 1.0f);
            // The root keeps the power of two unrelated tracks even.
            samples[index] += scratch_[index] * (volume * std::sqrt(deck.level));
        }
    }
}

}  // namespace scorchcore
