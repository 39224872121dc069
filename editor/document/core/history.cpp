#include "editor/document/core/history.hpp"

#include "platform/assert.hpp"

namespace scorchcore {

void History::begin(std::string label, Swap context) {
    commit();
    open_ = Step{std::move(label), std::move(context)};
}

void History::apply(Swap swap) {
    // A change that has lost its step can still be undone.
    if (!open_) begin("edit");
    SCORCHCORE_ASSERT(swap != nullptr);
    swap();
    open_->swaps.push_back(std::move(swap));
}

void History::rewind() {
    for (; open_ && !open_->swaps.empty(); open_->swaps.pop_back()) open_->swaps.back()();
}

void History::commit() {
    if (open_ && !open_->swaps.empty()) {
        open_->number = ++steps_made_;
        done_.push_back(std::move(*open_));
        undone_.clear();
    }
    open_.reset();
}

void History::cancel() {
    rewind();
    if (open_ && open_->context) open_->context();
    open_.reset();
}

void History::undo() {
    if (!can_undo()) return;
    Step& step = undone_.emplace_back(std::move(done_.back()));
    done_.pop_back();
    for (auto swap = step.swaps.rbegin(); swap != step.swaps.rend(); ++swap) (*swap)();
    if (step.context) step.context();
}

void History::redo() {
    if (!can_redo()) return;
    Step& step = done_.emplace_back(std::move(undone_.back()));
    undone_.pop_back();
    for (const Swap& swap : step.swaps) swap();
    if (step.context) step.context();
}

}  // namespace scorchcore
