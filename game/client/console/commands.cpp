#include "game/client/console/commands.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>

#include <fmt/ranges.h>

#include "formats/file.hpp"
#include "game/client/console/variables.hpp"
#include "game/client/session/orders.hpp"
#include "game/sim/ticks.hpp"
#include "game/world/probe.hpp"
#include "platform/input_guard.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::client {
namespace {

std::vector<std::string> action_names(Game& game) {
    std::vector<std::string> names;
    for (const Action& action : game.require_session().mode().actions().actions) names.push_back(action.name);
    return names;
}

void force_action(Game& game, const Command& command, bool down) {
    const std::vector<std::string> names = action_names(game);
    const auto found = std::find(names.begin(), names.end(), lower_case(command.words[1]));
    if (found == names.end())
        throw Error(fmt::format("there is no action \"{}\"; there are {}", command.words[1], fmt::join(names, ", ")));
    game.session()->input().force(found - names.begin(), down);
}

int count_in(const Command& command, double least, double most) {
    const double count = command.number(1, least, most);
    if (count != std::floor(count)) throw Error(command.words[1] + " is not a whole number");
    return static_cast<int>(count);
}

std::string ending_of(const Game& game) {
    return game.driver ? game.driver->ending() : "";
}

std::string wait(Game& game, const Command& command) {
    const int now = game.require_session().ticks();
    game.wait_ends = [&game, end = now + count_in(command, 0, last_tick - now)] {
        return game.session()->ticks() >= end || game.session()->mode().outcome() != Outcome::playing ||
               !ending_of(game).empty();
    };
    return {};
}

std::string until(Game& game, const Command& command) {
    Session& session = game.require_session();
    const int wanted = count_in(command, 0, last_tick);
    if (game.driver && game.driver->seek(wanted)) return {};
    if (wanted < session.mode().rules_tick())
        throw Error(fmt::format("play is already at tick {}", session.mode().rules_tick()));
    session.mode().limit_hurry(wanted);
    game.wait_ends = [&game, wanted] {
        const int tick = game.session()->mode().rules_tick();
        if (tick < wanted && !ending_of(game).empty())
            throw Error(fmt::format("until {}: play has stopped at tick {}, since {}", wanted, tick, ending_of(game)));
        return tick >= wanted;
    };
    return {};
}

std::string probe_floors(Game& game, const Command& command) {
    const Probe found =
        probe(game.require_session().mode().world(), {coordinate_in(command, 1), coordinate_in(command, 2)});
    return json_line(Json::Object{{"surfaces", found.floors}, {"water", found.water ? Json(*found.water) : Json()}});
}

std::string save(Game& game, const Command& command) {
    write_saved_game(command.words[1], game.require_session().save());
    return {};
}

std::string load(Game& game, const Command& command) {
    game.load(command.words[1]);
    InputGuard::forget(command.words[1]);
    return {};
}

std::string hold(Game& game, const Command& command) {
    force_action(game, command, true);
    return {};
}

std::string release(Game& game, const Command& command) {
    force_action(game, command, false);
    return {};
}

std::string press(Game& game, const Command& command) {
    hold(game, command);
    game.session()->step();
    return release(game, command);
}

std::string pass_to_mode(Game& game, const Command& command) {
    Session& session = game.require_session();
    if (session.role() == Role::audience || !session.mode().take_input(command)) session.command(command.words);
    return {};
}

std::string pass_to_driver(Game& game, const Command& command) {
    const std::optional<std::string> output = game.driver ? game.driver->run(command) : std::nullopt;
    if (!output) throw Error("it is only for a network game");
    return *output;
}

std::string state(Game& game, const Command& /*unused*/) {
    Json state = game.require_session().mode().state();
    if (game.driver) game.driver->report(state);
    return json_line(state);
}

std::string triggers(Game& game, const Command& /*unused*/) {
    return game.require_session().mode().triggers();
}

std::string screenshot(Game& game, const Command& command) {
    game.draw_play();
    const Image image = game.display().window.framebuffer().read_pixels();
    write_png(command.words[1], image);
    return {};
}

std::string camera(Game& game, const Command& command) {
    game.require_session();
    if (command.words.size() == 2 && !command.flag(1)) {
        game.free_camera.reset();
        return {};
    }
    if (command.words.size() < 6) throw Error("it is written `camera X Y Z YAW PITCH [ANGLE]`, or `camera off`");
    game.free_camera =
        Camera{.position = {coordinate_in(command, 1), coordinate_in(command, 2), coordinate_in(command, 3)},
               .yaw = static_cast<float>(command.number(4, -360, 360)),
               .pitch = static_cast<float>(command.number(5, -90, 90)),
               .field_of_view = command.words.size() > 6 ? static_cast<float>(command.number(6, 5, 120)) : 55};
    return {};
}

std::string bench(Game& game, const Command& command) {
    std::vector<double> times(count_in(command, 1, 1e6));
    // The first frame compiles shaders, which is part of loading.
    game.draw_play();
    finish_drawing();
    DrawStats most;
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        game.session()->step();
        const DrawStats stats = game.draw_play();
        finish_drawing();
        game.display().window.present();
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
        most = {std::max(most.draw_calls, stats.draw_calls), std::max(most.triangles, stats.triangles),
                stats.view_size};
    }
    std::sort(times.begin(), times.end());
    const auto rounded = [](double milliseconds) { return std::round(milliseconds * 100) / 100; };
    const glm::ivec2 size = game.display().window.framebuffer().size;
    return json_line(
        Json::Object{{"ms_mean", rounded(std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()))},
                     {"ms_p99", rounded(times[(times.size() * 99 + 99) / 100 - 1])},
                     {"draw_calls", most.draw_calls},
                     {"triangles", most.triangles},
                     {"size", size},
                     {"view_size", most.view_size}});
}

std::string quit(Game& game, const Command& /*unused*/) {
    game.quit_requested = true;
    return {};
}

std::string help(Game& game, const Command& command);

struct CommandSpec {
    std::string_view name;
    std::string_view operands;
    std::size_t least;
    std::size_t most;
    std::string (*run)(Game&, const Command&);
    std::string_view summary;
};

constexpr auto command_specs = std::to_array<CommandSpec>({
    {"wait", "TICKS", 1, 1, wait, "Lets play run, at 60 ticks a second, or until the outcome is decided"},
    {"until", "TICK", 1, 1, until, "Plays to exactly that tick, even past the outcome; a replay also seeks back"},
    {"press", "ACTION", 1, 1, press, "Holds an action for one tick, and plays that tick"},
    {"hold", "ACTION", 1, 1, hold, "Holds an action until it is released"},
    {"release", "ACTION", 1, 1, release, "Lets an action go"},
    {"aim", "YAW PITCH", 2, 2, pass_to_mode,
     "Points the view or the barrel: degrees anticlockwise from east, and upwards"},
    {"power", "SPEED", 1, 1, pass_to_mode, "Sets a tank's muzzle speed, in metres a second"},
    {"weapon", "NAME", 1, 1, pass_to_mode, "Selects a weapon"},
    {"give", "NAME", 1, 1, pass_to_mode, "Gives a tank one more of a weapon or an item, or the mech a weapon"},
    {"use", "NAME", 1, 1, pass_to_mode, "Uses one of a tank's items"},
    {"kill", "NAME", 1, 1, pass_to_mode, "Destroys an actor or a squad"},
    {"triggers", "", 0, 0, triggers, "Tells when each trigger fired, or what it waits for"},
    {"hit", "DAMAGE", 1, 1, pass_to_mode, "Hits the player for exactly that much"},
    {"bot", "on|off", 1, 1, pass_to_mode, "Lets the bot play the mech or, in a network game, the tank"},
    {"blast", "X Y Z RADIUS DAMAGE", 5, 5, pass_to_mode, "Sets off an explosion there; Z is an absolute height"},
    {"teleport", "X Y Z", 3, 3, pass_to_mode, "Moves the mech, or the tank whose turn it is; Z is an absolute height"},
    {"set", "NAME VALUE...", 2, 64, set_variable, "Changes a rule or a setting"},
    {"get", "NAME", 1, 1, get_variable, "Prints a rule or a setting, or a group of them"},
    {"list", "[TEXT]", 0, 1, list_variables, "Lists the rules and settings whose names hold the text"},
    {"state", "", 0, 0, state, "Prints the state of play as one line of JSON"},
    {"probe", "X Y", 2, 2, probe_floors, "Prints the height of every floor at that spot, and of the water"},
    {"save", "FILE", 1, 1, save, "Writes the whole state of play"},
    {"load", "FILE", 1, 1, load, "Goes on from a state that was saved on this level, in this mode"},
    {"screenshot", "FILE", 1, 1, screenshot, "Writes the view, with its HUD, as a PNG"},
    {"camera", "X Y Z YAW PITCH", 1, 6, camera,
     "Looks from there, with no HUD; a sixth number is the lens's angle, and `camera off` ends it"},
    {"bench", "FRAMES", 1, 1, bench, "Plays and draws that many frames, and prints their cost"},
    {"say", "TEXT", 1, 64, pass_to_driver, "Says it to everybody in a network game"},
    {"kick", "NAME", 1, 1, pass_to_driver, "Removes somebody from the game that you host"},
    {"network", "", 0, 0, pass_to_driver, "Prints who is in a network game, its traffic and its longest stall"},
    {"corrupt", "", 0, 0, pass_to_driver, "Spoils a client's copy of the state, to try its repair"},
    {"help", "", 0, 1, help, "Lists the commands"},
    {"quit", "", 0, 0, quit, "Leaves the game"},
});

std::string help(Game& /*unused*/, const Command& /*unused*/) {
    std::vector<std::string> lines;
    lines.reserve(command_specs.size());
    for (const CommandSpec& verb : command_specs)
        lines.push_back(fmt::format("{:<24}{}", fmt::format("{} {}", verb.name, verb.operands), verb.summary));
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::vector<std::string> operand_choices(Game& game, const std::string& verb) {
    if (verb == "set" || verb == "get" || verb == "list") return variable_names(game);
    if (verb == "bot") return {"on", "off"};
    if (!game.session()) return {};
    if (verb == "press" || verb == "hold" || verb == "release") return action_names(game);
    return verb == "weapon" || verb == "give" ? game.session()->mode().weapon_names() : std::vector<std::string>();
}

}  // namespace

std::string run_command(Game& game, const Command& command) {
    try {
        const std::string name = lower_case(command.words[0]);
        const auto verb = std::find_if(command_specs.begin(), command_specs.end(),
                                       [&](const CommandSpec& known) { return known.name == name; });
        if (verb == command_specs.end()) throw Error("there is no such command; `help` lists them");
        if (const std::size_t count = command.words.size() - 1; count < verb->least || count > verb->most) {
            throw Error(
                fmt::format("it is written `{}{}{}`", verb->name, verb->operands.empty() ? "" : " ", verb->operands));
        }
        return verb->run(game, command);
    } catch (const Error& error) {
        throw Error(command.file, command.file.empty() ? "" : fmt::format("line {}", command.line),
                    fmt::format("{}: {}", command.text(), error.what()));
    }
}

bool is_waiting(Game& game) {
    if (game.wait_ends && game.wait_ends()) {
        game.wait_ends = {};
        game.session()->mode().limit_hurry(std::nullopt);
    }
    return game.wait_ends != nullptr;
}

void step_headless(Game& game) {
    if (game.driver) game.driver->poll();
    if (game.session()) {
        game.session()->step();
    } else if (game.driver) {
        game.driver->await_tick();
    }
    for (const std::string& warning : game.take_warnings()) print_warning(warning);
}

void run_headless(Game& game, const std::vector<Command>& script) {
    for (const Command& command : script) {
        if (game.quit_requested) return;
        if (const std::string output = run_command(game, command); !output.empty()) print_line(output);
        while (is_waiting(game) && !game.quit_requested) step_headless(game);
        for (const std::string& warning : game.take_warnings()) print_warning(warning);
    }
}

std::vector<std::string> completions(Game& game, const std::string& line) {
    const std::string last = lower_case(line.substr(line.rfind(';') + 1));
    const std::size_t verb_start = std::min(last.find_first_not_of(' '), last.size());
    const std::size_t verb_end = last.find(' ', verb_start);
    const std::size_t word_start = last.rfind(' ') + 1;
    std::vector<std::string> choices;
    if (verb_end == std::string::npos) {
        for (const CommandSpec& verb : command_specs) choices.emplace_back(verb.name);
    } else if (last.find_first_not_of(' ', verb_end) >= word_start) {
        choices = operand_choices(game, last.substr(verb_start, verb_end - verb_start));
    }
    std::erase_if(choices,
                  [&](const std::string& choice) { return !lower_case(choice).starts_with(last.substr(word_start)); });
    return choices;
}

}  // namespace scorchcore::client
