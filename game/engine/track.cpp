#include "game/engine/track.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include <SDL.h>
#include <SDL_mixer.h>
#include <mpg123.h>

#include "formats/error.hpp"

namespace scorchcore {
namespace {

/// By its first bytes, whatever its name.
bool holds_mp3(const std::filesystem::path& file) {
    std::array<char, 3> start{};
    std::ifstream(file, std::ios::binary).read(start.data(), start.size());
    return start == std::array{'I', 'D', '3'} || (start[0] == '\xff' && (start[1] & 0xe0) == 0xe0);
}

}  // namespace

std::vector<glm::vec2> read_samples(const std::filesystem::path& file) {
    const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk(Mix_LoadWAV(file.string().c_str()), Mix_FreeChunk);
    if (!chunk) throw Error(file, Mix_GetError());
    const auto* first = reinterpret_cast<const glm::vec2*>(chunk->abuf);
    return {first, first + chunk->alen / sizeof(glm::vec2)};
}

class Track::Mp3 {
public:
    explicit Mp3(const std::filesystem::path& file) {
        if (!decoder_) throw Error(file, "no MP3 decoder can be made");
        mpg123_param(decoder_.get(), MPG123_ADD_FLAGS,
                     MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_FLOAT | MPG123_FORCE_STEREO, 0);
        long rate = 0;
        int channels = 0;
        int encoding = 0;
        if (mpg123_open(decoder_.get(), file.string().c_str()) != MPG123_OK ||
            mpg123_getformat(decoder_.get(), &rate, &channels, &encoding) != MPG123_OK ||
            encoding != MPG123_ENC_FLOAT_32)
            throw Error(file, "the MP3 cannot be decoded");
        // Files that were joined end to end may change their rate on the way.
        mpg123_format_none(decoder_.get());
        mpg123_format(decoder_.get(), rate, MPG123_STEREO, encoding);
        converted_.reset(SDL_NewAudioStream(AUDIO_F32SYS, 2, static_cast<int>(rate), AUDIO_F32SYS, 2, mix_rate));
        if (!converted_) throw Error(file, SDL_GetError());
    }

    void read(std::span<glm::vec2> samples) {
        const auto wanted = static_cast<int>(samples.size_bytes());
        while (SDL_AudioStreamAvailable(converted_.get()) < wanted && decode_more()) {
        }
        std::ranges::fill(samples, glm::vec2(0));
        SDL_AudioStreamGet(converted_.get(), samples.data(), wanted);
    }

private:
    /// False if not even the file's start gives anything.
    bool decode_more() {
        for (int attempt = 0; attempt < 3 && !is_spent_; ++attempt) {
            std::array<unsigned char, 1024 * sizeof(glm::vec2)> bytes;
            std::size_t count = 0;
            const int result = mpg123_read(decoder_.get(), bytes.data(), bytes.size(), &count);
            if (count > 0) return SDL_AudioStreamPut(converted_.get(), bytes.data(), static_cast<int>(count)) == 0;
            if (result != MPG123_NEW_FORMAT) mpg123_seek(decoder_.get(), 0, SEEK_SET);
        }
        is_spent_ = true;
        return false;
    }

    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> decoder_{mpg123_new(nullptr, nullptr), mpg123_delete};
    std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)> converted_{nullptr, SDL_FreeAudioStream};
    bool is_spent_ = false;
};

Track::Track(const std::filesystem::path& file) {
    if (holds_mp3(file)) {
        mp3_ = std::make_unique<Mp3>(file);
    } else {
        whole_ = read_samples(file);
        if (whole_.empty()) whole_.emplace_back(0);
    }
}

Track::Track(Track&&) noexcept = default;
Track& Track::operator=(Track&&) noexcept = default;
Track::~Track() = default;

void Track::read(std::span<glm::vec2> samples) {
    if (mp3_) return mp3_->read(samples);
    for (glm::vec2& sample : samples) {
        sample = whole_[next_];
        next_ = (next_ + 1) % whole_.size();
    }
}

}  // namespace scorchcore
