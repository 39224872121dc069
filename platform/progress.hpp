#pragma once

#include <atomic>
#include <exception>
#include <mutex>
#include <string>
#include <string_view>

namespace scorchcore {

/// Thrown through a job that was asked to stop.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// How far a long job has come, and the way to stop it. Any thread may call anything.
class Progress {
public:
    /// `on_terminal` keeps a line up to date on standard error, if that is a terminal.
    explicit Progress(bool on_terminal = false);
    ~Progress();

    /// Starts the stage that takes the job from where the last one ended to `until`, of 1. Throws Cancelled.
    void begin_stage(std::string_view name, double until = 1);
    /// `done` runs from 0 to 1 within the stage. Throws Cancelled, so call it several times a second.
    void report(double done);
    void report(std::size_t done, std::size_t of) { report(static_cast<double>(done) / static_cast<double>(of)); }

    void cancel() { cancelled_ = true; }
    /// For a job that has stopped as it was asked, and now sums up what it has.
    void resume() { cancelled_ = false; }
    bool is_cancelled() const { return cancelled_; }
    /// Of the whole job, from 0 to 1.
    double share() const;
    std::string stage() const;

private:
    mutable std::mutex mutex_;
    std::atomic<bool> cancelled_ = false;
    bool on_terminal_;
    std::string stage_;
    double from_ = 0;
    double until_ = 0;
    double share_ = 0;
    int percent_shown_ = -1;
};

}  // namespace scorchcore
