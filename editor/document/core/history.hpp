#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace scorchcore {

/// Unlimited undo for any document. A change is a function that swaps part of the document with a copy of its own,
/// so doing, undoing and redoing are the same call.
class History {
public:
    using Swap = std::function<void()>;

    /// Opens a step, first committing one that is still open. `context` is swapped along with the step but is no
    /// change in itself: the selection, for one.
    void begin(std::string label, Swap context = {});
    /// Makes a change, as part of the open step.
    void apply(Swap swap);
    /// Takes back the open step's changes and leaves it open. A drag does this for each movement and applies the
    /// whole drag anew, so that it ends as if its values had been typed.
    void rewind();
    /// A step without changes leaves no trace. These two do nothing while no step is open.
    void commit();
    void cancel();
    bool is_open() const { return open_.has_value(); }

    bool can_undo() const { return !done_.empty() && !is_open(); }
    bool can_redo() const { return !undone_.empty() && !is_open(); }
    std::string undo_label() const { return done_.empty() ? "" : done_.back().label; }
    std::string redo_label() const { return undone_.empty() ? "" : undone_.back().label; }
    void undo();
    void redo();

    /// The same number whenever undo or redo has led to the same state.
    std::uint64_t state() const { return done_.empty() ? 0 : done_.back().number; }
    bool is_modified() const { return saved_ != state() || (open_ && !open_->swaps.empty()); }
    void mark_saved() { saved_ = state(); }
    /// For work that is nowhere on the disk, such as a recovered backup.
    void mark_unsaved() { saved_.reset(); }

private:
    struct Step {
        std::string label;
        Swap context;
        std::vector<Swap> swaps;
        std::uint64_t number = 0;
    };

    std::optional<Step> open_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    std::uint64_t steps_made_ = 0;
    std::optional<std::uint64_t> saved_ = 0;
};

}  // namespace scorchcore
