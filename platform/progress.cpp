#include "platform/progress.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "platform/os.hpp"
#include "platform/terminal.hpp"

namespace scorchcore {

Progress::Progress(bool on_terminal) : on_terminal_(on_terminal && os::stderr_is_terminal()) {}

Progress::~Progress() {
    if (percent_shown_ >= 0) print_status("");
}

void Progress::begin_stage(std::string_view name, double until) {
    {
        const std::lock_guard lock(mutex_);
        stage_ = name;
        from_ = until_;
        until_ = std::max(until, from_);
    }
    report(0);
}

void Progress::report(double done) {
    if (cancelled_) throw Cancelled();
    const std::lock_guard lock(mutex_);
    if (done >= 0) share_ = std::max(share_, from_ + (until_ - from_) * std::min(done, 1.0));
    const int percent = static_cast<int>(share_ * 100);
    if (!on_terminal_ || percent == percent_shown_) return;
    percent_shown_ = percent;
    print_status(fmt::format("{:3}% {}", percent, stage_));
}

double Progress::share() const {
    const std::lock_guard lock(mutex_);
    return share_;
}

std::string Progress::stage() const {
    const std::lock_guard lock(mutex_);
    return stage_;
}

}  // namespace scorchcore
