#pragma once

#include <limits>

#include "game/client/session/driver.hpp"
#include "game/client/session/mode_kind.hpp"
#include "game/client/session/recording.hpp"

namespace scorchcore::client {

/// The level's name, or else the mode's.
std::string title_of(const SessionConfig& config);
/// What starts a game at a text that Session::snapshot() gave. `level` is empty where the mode makes its own ground,
/// and `source` names the text in errors. Throws Error.
SessionConfig config_at_snapshot(const ModeKind& mode, const std::filesystem::path& level, const std::string& snapshot,
                                 const std::filesystem::path& source);

/// A game in play, with its clock. Ticks are fixed, so the frame rate changes only when they are shown.
class Session {
public:
    /// Throws Error for a level that cannot be played in that mode. A driver must outlive it.
    Session(SessionConfig config, const Settings& settings, Audio& audio, Driver* driver = nullptr);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    const SessionConfig& config() const { return *config_; }
    const ModeKind& kind() const { return *config_->mode; }
    Mode& mode() { return *mode_; }
    const Mode& mode() const { return *mode_; }
    Role role() const { return config_->role; }
    InputTimeline& input() { return input_; }
    /// How often the mode has been stepped. Loading and hurrying set the rules' own count apart from this one.
    int ticks() const { return ticks_; }
    /// Ticks since the outcome was decided.
    int ticks_since_end() const { return ticks_since_end_; }

    /// Gives it an event that happened `seconds` after the time that it has been advanced to.
    void feed(const SDL_Event& event, double seconds = 0);
    /// Lets time pass and plays the ticks that fall due. It stops early, between two ticks, once `done` holds.
    void advance(double seconds, const std::function<bool()>& done = {});
    /// Plays one tick, whatever the time. In a network game it waits for that tick's time, and the host's may not have
    /// come.
    void step();
    Frame frame() const;

    SavedGame save() { return save(mode_->save()); }
    /// With another `play`: the mode's autosave or its checkpoint.
    SavedGame save(Json play);
    /// Goes on from a game that was saved in this mode and on this level. Throws Error, and then changes nothing.
    void load(const SavedGame& saved);
    /// Rises whenever the state is replaced.
    int edition() const { return edition_; }
    /// Gives an order for the seat that is shown; see orders.hpp. Throws Error, also where only others may give orders.
    void command(std::vector<std::string> words);

    // For drivers.

    /// The controls of this tick of the clock.
    net::SeatInputs read_controls();
    /// Obeys it at once, and keeps it for the record of the next tick. Throws Error.
    void give(const net::Order& order);
    const std::vector<net::Order>& orders() const { return orders_; }
    /// True once after the state has changed in a way that the next tick's record cannot tell.
    bool take_jump();
    void note_jump();
    bool has_changed_since_tick() const { return has_jumped_ || !orders_.empty(); }
    enum class Hearing : std::uint8_t { heard, silent };
    void play(const net::SeatInputs& inputs, Hearing hearing = Hearing::heard);
    /// With its orders. One that makes no sense is passed over.
    void play(const net::TickRecord& record, Hearing hearing);
    /// The state that all copies share, with the seed and the set-up.
    std::string snapshot() const;
    /// Throws Error.
    void restore(const std::string& snapshot, const std::filesystem::path& source);

    std::optional<Recording> recording;

private:
    const std::optional<LevelStamp>& stamp();
    /// One tick of the clock.
    void beat();
    void play_rules(const net::SeatInputs& inputs, Audio& audio);
    void start_anew(const SavedGame& saved);
    /// The same, but it keeps the mode and its level if it can, which is much quicker.
    void go_on_from(const SavedGame& saved);
    void note_new_state();

    std::unique_ptr<const SessionConfig> config_;  ///< The mode refers to it, so it stays where it is.
    const Settings& settings_;
    Audio& audio_;
    Audio silence_{false};
    Driver* driver_;
    std::unique_ptr<Mode> mode_;
    std::optional<LevelStamp> stamp_;  ///< Worked out when it is first needed.
    InputTimeline input_;
    double time_ = 0;  ///< The time that has passed, in ticks; at most one behind `beats_`.
    int beats_ = 0;    ///< Ticks of the clock. With no driver, each plays one tick.
    int ticks_ = 0;
    int ticks_since_end_ = 0;
    bool gamepad_ = false;
    int edition_ = 0;
    std::vector<net::Order> orders_;
    bool has_jumped_ = false;
};

}  // namespace scorchcore::client
