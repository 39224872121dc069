#include <algorithm>
#include <list>
#include <mutex>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "modelconv/jobs.hpp"
#include "modelconv/read/model_archive.hpp"
#include "modelconv/read/readers.hpp"
#include "platform/os.hpp"
#include "platform/parallel.hpp"
#include "platform/terminal.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

struct Conversion {
    fs::path input;
    fs::path output;
    std::string clash;  ///< another input that wants the same output
};

bool lies_in(const fs::path& file, const fs::path& folder) {
    const fs::path way = fs::weakly_canonical(file).lexically_relative(fs::weakly_canonical(fs::absolute(folder)));
    return !way.empty() && *way.begin() != "..";
}

std::vector<fs::path> models_in(const fs::path& folder, const Batch& batch) {
    // An output folder below the input holds the last run's results, not sources.
    const bool skips_output = !lies_in(folder, batch.folder);
    std::vector<fs::path> found;
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        const fs::path& file = entry.path();
        const bool own = batch.extension != "smf" && has_suffix(file, ".smf") && !has_suffix(file, ".source.smf");
        // macOS leaves a "._name" beside each file of an archive.
        if ((!own && !is_source_model(file)) || entry.is_directory() || file.filename().string().starts_with("._"))
            continue;
        if (!skips_output || !lies_in(file, batch.folder)) found.push_back(file);
    }
    std::sort(found.begin(), found.end());
    return found;
}

/// Null unless the input is an archive of several models. One that cannot be opened fails later, in its own process.
const ModelArchive* unpack_kit(const fs::path& input, std::list<ModelArchive>& archives) {
    if (!is_archive(input)) return nullptr;
    try {
        if (archives.emplace_back(input).models().size() > 1) return &archives.back();
        archives.pop_back();
    } catch (const Error&) {
        return nullptr;
    }
    return nullptr;
}

std::vector<Conversion> plan(const Batch& batch, std::list<ModelArchive>& archives) {
    std::vector<Conversion> conversions;
    std::set<std::pair<fs::path, fs::path>> seen;
    std::map<std::string, std::size_t> outputs;
    const auto add = [&](const fs::path& input, const fs::path& name) {
        const fs::path output = batch.folder / model_paths(name).smf.replace_extension(batch.extension);
        if (!seen.emplace(fs::weakly_canonical(input), output).second) return;
        conversions.push_back({input, output});
        // Names that differ only in letter case are one file on Windows and macOS.
        const auto [first, added] = outputs.try_emplace(lower_case(output.string()), conversions.size() - 1);
        if (added) return;
        conversions.back().clash = conversions[first->second].input.string();
        conversions[first->second].clash = input.string();
    };
    for (const fs::path& input : batch.inputs) {
        if (fs::is_directory(input)) {
            for (const fs::path& file : models_in(input, batch)) add(file, file.lexically_relative(input));
        } else if (const ModelArchive* kit = unpack_kit(input, archives)) {
            for (const fs::path& file : kit->models()) add(file, file.lexically_relative(kit->folder()));
        } else {
            add(input, input.filename());
        }
    }
    return conversions;
}

/// Keeps a bar on the last line of a terminal, below whatever the files have to say.
class Progress {
public:
    explicit Progress(std::size_t total) : total_(total) { draw(); }

    void finish_one(const ChildResult& result) {
        const std::scoped_lock lock(mutex_);
        if (on_terminal_) print_status("");
        print_child_result(result);
        ++done_;
        failed_ += result.status != 0 ? 1 : 0;
        warned_ += result.status == 0 && !result.err.empty() ? 1 : 0;
        draw();
    }

    int summarise(const fs::path& folder) const {
        print_line(fmt::format("{} of {} models converted into {}; {} with warnings, {} failed", done_ - failed_,
                               total_, folder.string(), warned_, failed_));
        return failed_ > 0 ? 1 : 0;
    }

private:
    void draw() const {
        constexpr std::size_t width = 30;
        if (!on_terminal_ || done_ == total_) return;
        print_status(fmt::format("[{:<{}}] {} of {}", std::string(width * done_ / total_, '#'), width, done_, total_));
    }

    std::mutex mutex_;
    bool on_terminal_ = os::stderr_is_terminal();
    std::size_t total_;
    std::size_t done_ = 0;
    std::size_t failed_ = 0;
    std::size_t warned_ = 0;
};

}  // namespace

int convert_batch(const Batch& batch, const ConvertOptions& options) {
    std::list<ModelArchive> archives;
    const std::vector<Conversion> conversions = plan(batch, archives);
    if (conversions.empty()) return report_error(batch.inputs.front().string() + ": there are no models in it");
    Progress progress(conversions.size());
    std::set<fs::path> inputs;
    for (const Conversion& conversion : conversions)
        inputs.insert(fs::weakly_canonical(fs::absolute(conversion.input)));
    const auto convert = [&](std::size_t index) {
        const auto& [input, output, clash] = conversions[index];
        if (clash.empty() && inputs.contains(fs::weakly_canonical(fs::absolute(output))))
            return progress.finish_one({1,
                                        {},
                                        fmt::format("modelconv: error: {}: the output would replace the input {}\n",
                                                    input.string(), output.string())});
        if (clash.empty()) return progress.finish_one(run_child(input, conversion_arguments(input, output, options)));
        progress.finish_one(
            {1,
             {},
             fmt::format("modelconv: error: {}: {} would also become {}; rename one, or convert them one at a time\n",
                         input.string(), clash, output.string())});
    };
    run_in_parallel(conversions.size(), convert, batch.jobs);
    return progress.summarise(batch.folder);
}

}  // namespace scorchcore
