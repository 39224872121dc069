#include "tests/support/desktop.hpp"

#include <algorithm>
#include <chrono>
#include <sstream>
#include <thread>

#include "formats/error.hpp"
#include "formats/json_reader.hpp"

namespace scorchcore::test {
namespace {

std::string first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

bool shows_something(const Image& screen) {
    const auto bright = std::ranges::count_if(screen.pixels, [](std::uint8_t value) { return value > 12; });
    return bright > std::ssize(screen.pixels) / 2;
}

}  // namespace

bool eventually(const std::function<bool()>& condition, int seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
    for (; std::chrono::steady_clock::now() < deadline; std::this_thread::sleep_for(std::chrono::milliseconds(80))) {
        try {
            if (condition()) return true;
        } catch (const Error&) {
            continue;
        }
    }
    return false;
}

Desktop::Desktop()
    : server_(std::make_unique<os::Process>(std::vector<std::string>{
          "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset", "-r"})) {
    if (!eventually([&] { return server_->poll() || server_->output().out.ends_with('\n'); }) || server_->poll()) {
        throw Error("Xvfb did not start: " + server_->output().err);
    }
    display_ = "DISPLAY=:" + first_line(server_->output().out);
}

Desktop::~Desktop() {
    program_.reset();
    // Asked politely, it removes its lock file.
    server_->terminate();
    server_->wait();
}

void Desktop::launch(std::string_view program, std::vector<std::string> arguments,
                     std::vector<std::string> environment) {
    kill();
    arguments.insert(arguments.begin(), program_path(program).string());
    for (const std::string& usual : std::vector<std::string>{
             display_, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy", "SCORCHCORE_LOOPBACK_ONLY=1",
             "SCORCHCORE_LANDMARKS=" + (scratch_ / "landmarks.json").string(),
             "XDG_CONFIG_HOME=" + (home_ / "config").string(), "XDG_DATA_HOME=" + (home_ / "data").string()}) {
        const auto is_same_name = [&](const std::string& own) {
            return own.starts_with(usual.substr(0, usual.find('=') + 1));
        };
        if (std::ranges::none_of(environment, is_same_name)) environment.push_back(usual);
    }
    program_ = std::make_unique<os::Process>(arguments, environment);
    const bool drawn = eventually([&] {
        if (program_->poll() || !shows_something(screenshot())) return program_->poll().has_value();
        window_ = first_line(xdotool({"search", "--onlyvisible", "--name", "Scorchcore"}));
        return !window_.empty();
    });
    if (!drawn || program_->poll()) throw Error(std::string(program) + " showed no window: " + program_->output().err);
    focus(true);
}

void Desktop::kill() {
    program_.reset();
    if (!window_.empty()) eventually([&] { return xdotool({"search", "--name", "Scorchcore"}).empty(); });
    window_.clear();
}

const os::ProcessResult& Desktop::output() {
    program_->poll();
    return program_->output();
}

std::string Desktop::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return os::run_process(arguments, {display_, "LC_ALL=C.UTF-8"}).out;
}

void Desktop::keys(const std::string& names) const {
    std::vector<std::string> arguments{"key"};
    std::istringstream words(names);
    for (std::string name; words >> name;) arguments.push_back(name);
    xdotool(arguments);
}

void Desktop::type(const std::string& text) const {
    // For a line end xdotool would press Linefeed.
    const bool enter = text.ends_with('\n');
    xdotool({"type", "--", text.substr(0, text.size() - (enter ? 1 : 0))});
    if (enter) keys("Return");
}

Json Desktop::landmarks() const {
    const std::filesystem::path file = scratch_ / "landmarks.json";
    std::filesystem::remove(file);
    // The editor draws only after input, and this key does nothing else.
    int asked = 0;
    const bool answered = eventually([&] {
        if (std::filesystem::exists(file)) return true;
        if (asked++ % 10 == 0) keys("F12");
        return false;
    });
    if (!answered) throw Error("the program does not say where its controls are: " + program_->output().err);
    return read_json(file);
}

ScreenArea Desktop::find(const std::string& name) const {
    Json all;
    if (!eventually([&] { return (all = landmarks()).find(name) != nullptr; }))
        throw Error("\"" + name + "\" is not among " + json_line(all));
    const std::filesystem::path no_file;
    const auto corners = JsonReader(all, no_file)[name].as<glm::vec4>();
    return {{corners.x, corners.y}, {corners.z, corners.w}};
}

void Desktop::move(glm::ivec2 to) const {
    xdotool({"mousemove", std::to_string(to.x), std::to_string(to.y)});
}

void Desktop::click(glm::ivec2 at, int button) const {
    move(at);
    xdotool({"click", std::to_string(button)});
}

void Desktop::drag(glm::ivec2 from, glm::ivec2 to, int button) const {
    move(from);
    xdotool({"mousedown", std::to_string(button)});
    move((from + to) / 2);
    move(to);
    xdotool({"mouseup", std::to_string(button)});
}

void Desktop::focus(bool focused) const {
    const std::string root = first_line(xdotool({"search", "--maxdepth", "0", "--name", ""}));
    xdotool({"windowfocus", focused ? window_ : root});
}

std::string Desktop::title() const {
    return first_line(xdotool({"getwindowname", window_}));
}

Image Desktop::screenshot() const {
    return decode_image(
        os::run_process({"import", "-window", "root", "-silent", "-depth", "8", "bmp3:-"}, {display_}).out,
        "the screen");
}

}  // namespace scorchcore::test
