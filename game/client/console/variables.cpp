#include "game/client/console/variables.hpp"

#include <fmt/ranges.h>

#include "formats/file.hpp"
#include "game/sim/spelling.hpp"
#include "game/sim/tuning.hpp"

namespace scorchcore::client {
namespace {

/// The rules and the settings side by side.
Json all_variables(Game& game) {
    Json all = game.session() ? game.session()->mode().rules() : Json::Object();
    all.merge(game.settings().complete);
    return all;
}

/// A weapon of the user's own may really have "colour" in its name.
std::string spelled_as_in(Json& variables, const std::string& name) {
    return find_tuning(variables, name) ? name : with_color_spelling(name);
}

Json& require_variable(Json& variables, const std::string& name) {
    Json* const found = find_tuning(variables, name);
    if (found) return *found;
    std::vector<std::string> alike = tuning_names(variables);
    std::erase_if(alike, [&](const std::string& other) { return other.find(lower_case(name)) == std::string::npos; });
    alike.resize(std::min<std::size_t>(alike.size(), 4));
    throw Error(fmt::format(
        "there is no such rule or setting; {}",
        alike.empty() ? "`list` shows them all" : fmt::format("did you mean {}?", fmt::join(alike, " or "))));
}

Json read_word(const Command& command, std::size_t index, const Json& like) {
    if (like.get_if<bool>()) return command.flag(index);
    if (like.get_if<double>()) return command.number(index, -1e12, 1e12);
    return command.words[index];
}

/// The words after the name, as a value of the same type as the present one.
Json read_value(Command command, const Json& present) {
    constexpr std::size_t first = 2;
    if (present.get_if<Json::Object>()) throw Error("this is a group; `get` shows what is in it");
    const auto* const list = present.get_if<Json::Array>();
    if (!list) {
        if (command.words.size() > first + 1) throw Error("this takes one value");
        return read_word(command, first, present);
    }
    const Json like = list->empty() ? Json() : list->front();
    // A size may be written 1280x720.
    if (const std::string word = lower_case(command.words[first]);
        like.get_if<double>() && command.words.size() == first + 1 && word.find('x') != std::string::npos) {
        command.words[first] = word.substr(0, word.find('x'));
        command.words.push_back(word.substr(word.find('x') + 1));
    }
    Json::Array values;
    for (std::size_t index = first; index < command.words.size(); ++index)
        values.push_back(read_word(command, index, like));
    return values;
}

}  // namespace

std::vector<std::string> variable_names(Game& game) {
    return tuning_names(all_variables(game));
}

std::string set_variable(Game& game, const Command& command) {
    Json variables = all_variables(game);
    const std::string name = spelled_as_in(variables, command.words[1]);
    const Json value = read_value(command, require_variable(variables, name));
    if (Json settings = game.settings().complete; find_tuning(settings, name)) {
        game.change_setting(name, value);
    } else {
        game.session()->command({"set", name, json_line(value)});
    }
    return {};
}

std::string get_variable(Game& game, const Command& command) {
    Json variables = all_variables(game);
    return json_line(require_variable(variables, spelled_as_in(variables, command.words[1])));
}

std::string list_variables(Game& game, const Command& command) {
    Json variables = all_variables(game);
    std::vector<std::string> lines;
    for (const std::string& name : tuning_names(variables)) {
        if (command.words.size() == 1 ||
            with_color_spelling(lower_case(name)).find(with_color_spelling(lower_case(command.words[1]))) !=
                std::string::npos) {
            lines.push_back(fmt::format("{} {}", name, json_line(require_variable(variables, name))));
        }
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace scorchcore::client
