#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

namespace scorchcore {

/// Of all that is mixed. A sample is a glm::vec2: left and right, from -1 to 1.
inline constexpr int mix_rate = 44100;

/// A whole sound file, decoded. The sound device must be open. Throws Error.
std::vector<glm::vec2> read_samples(const std::filesystem::path& file);

/// A long sound that loops without a gap. An MP3 is decoded as it plays, which SDL2_mixer can do for only one file at
/// a time; any other is held whole.
class Track {
public:
    /// The sound device must be open. Throws Error.
    explicit Track(const std::filesystem::path& file);
    Track(Track&&) noexcept;
    Track& operator=(Track&&) noexcept;
    ~Track();

    /// Fills `samples` with what comes next.
    void read(std::span<glm::vec2> samples);

private:
    class Mp3;

    std::unique_ptr<Mp3> mp3_;
    std::vector<glm::vec2> whole_;
    std::size_t next_ = 0;  ///< An index into `whole_`.
};

}  // namespace scorchcore
