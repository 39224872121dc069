#pragma once

#include <filesystem>
#include <map>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "formats/json.hpp"
#include "game/client/settings/actions.hpp"
#include "game/engine/input_timeline.hpp"
#include "game/engine/quality.hpp"

namespace scorchcore::client {

inline const std::vector<std::string> difficulty_names{"easy", "normal", "hard"};

struct Colors {
    glm::vec3 hud{0.55f, 0.85f, 1};
    glm::vec3 crosshair{1};
    glm::vec3 enemy{1, 0.25f, 0.2f};
    glm::vec3 barrier{0.2f, 1, 0.45f};
    glm::vec3 console{0.04f, 0.05f, 0.07f};
};

/// docs/playing.md describes each.
struct Settings {
    glm::ivec2 size{1280, 720};
    bool fullscreen = false;
    bool vsync = true;
    Quality quality = Quality::medium;
    int frame_cap = 0;          ///< Frames a second; 0 for none.
    int target_frame_rate = 0;  ///< The 3D view shrinks to hold this many frames a second; 0 for never.
    float field_of_view = 95;   ///< Degrees from side to side of a 16:9 window.
    float hud_scale = 1;
    float shake = 1;
    bool show_fps = false;
    bool hints = true;
    float mouse_sensitivity = 0.1f;  ///< Degrees a count.
    float look_speed = 170;          ///< Degrees a second, for sticks and keys.
    bool invert_mouse = false;
    float volume = 0.9f;
    float effects_volume = 1;
    float music_volume = 0.45f;
    std::string difficulty = "normal";
    bool destruction = false;     ///< Things break on every level, and not only on those that ask for it.
    std::string name = "Player";  ///< In network games.
    Colors colors;
    std::map<std::string, Bindings> bindings;  ///< By the name of an ActionSet.
    Json complete;                             ///< All of it as JSON, defaults included.
};

/// The settings in force, and the file that keeps what the user has changed.
class SettingsStore {
public:
    /// With no path, nothing is read or kept. A damaged file is left as it is, and gives the defaults and a problem().
    explicit SettingsStore(std::filesystem::path file = {});

    const Settings& get() const { return settings_; }
    /// Why the file could not be read or written; else empty.
    const std::string& problem() const { return problem_; }

    /// True if there was no file yet, and nothing has chosen a quality since.
    bool awaits_quality() const { return awaits_quality_; }

    /// Changes the setting with a dotted name. Throws Error, and changes nothing, for a value that does not suit it.
    void set(const std::string& name, const Json& value);
    /// The same, but never saved: for the command line.
    void set_for_this_run(const std::string& name, const Json& value);
    /// Writes the file if anything has changed. A damaged one is first renamed, so that it is not lost.
    void save();

private:
    std::filesystem::path file_;
    Json stored_;
    Settings settings_;
    std::string problem_;
    bool damaged_ = false;
    bool changed_ = false;
    bool awaits_quality_ = false;
};

std::filesystem::path user_settings_file();

/// The name of the setting that holds an action's controls.
std::string binding_name(const ActionSet& set, std::size_t action);
/// What to press for an action, on the gamepad or off it.
std::string binding_label(const Settings& settings, const ActionSet& set, std::size_t action, bool gamepad);

}  // namespace scorchcore::client
