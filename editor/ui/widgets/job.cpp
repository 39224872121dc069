#include "editor/ui/widgets/job.hpp"

#include <thread>

#include <SDL.h>

#include "editor/ui/widgets/widgets.hpp"

namespace scorchcore {
namespace {

/// The bar is drawn this seldom, which leaves the processor to the job.
constexpr int frame_interval_ms = 60;

/// However its dialog is closed, the job is cancelled and waited for.
struct RunningJob {
    explicit RunningJob(Job job)
        : thread([this, job = std::move(job)] {
              try {
                  finish = job(progress);
              } catch (const Cancelled&) {
                  finish = nullptr;
              } catch (const std::exception&) {
                  finish = [failure = std::current_exception()] { std::rethrow_exception(failure); };
              }
              done = true;
          }) {}
    ~RunningJob() { progress.cancel(); }

    Progress progress;
    std::function<void()> finish;
    std::atomic<bool> done = false;
    std::jthread thread;
};

}  // namespace

void run_job(Shell& shell, std::string title, Job job) {
    shell.back_up();
    shell.dialogs.open(std::move(title), [&shell, running = std::make_shared<RunningJob>(std::move(job))] {
        shell.keep_awake = true;
        const bool stopping = running->progress.is_cancelled();
        text(stopping ? "Stopping…" : running->progress.stage(), theme::text_dim);
        ImGui::PushStyleColor(ImGuiCol_PlotHistogram, theme::with_alpha(theme::accent, 0.7f));
        ImGui::ProgressBar(static_cast<float>(running->progress.share()), {px(420), 0});
        ImGui::PopStyleColor();
        ImGui::Spacing();
        if (ImGui::Button("Cancel", {px(90), 0})) running->progress.cancel();
        if (!running->done) {
            SDL_WaitEventTimeout(nullptr, frame_interval_ms);
            return false;
        }
        if (!stopping) shell.dialogs.defer(running->finish);
        return true;
    });
}

}  // namespace scorchcore
