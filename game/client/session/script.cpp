#include "game/client/session/script.hpp"

#include <fmt/ranges.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "platform/decimal.hpp"

namespace scorchcore::client {
namespace {

constexpr std::uintmax_t most_script_bytes = 64 << 20;

void parse_line(std::string_view text, Command command, std::vector<Command>& commands) {
    const auto finish = [&] {
        if (!command.words.empty()) commands.push_back(command);
        command.words.clear();
    };
    for (std::size_t at = 0; at < text.size() && text[at] != '#';) {
        if (text[at] == ' ' || text[at] == '\t' || text[at] == ';') {
            if (text[at++] == ';') finish();
        } else if (text[at] == '"' || text[at] == '\'') {
            const std::size_t end = text.find(text[at], at + 1);
            if (end == std::string_view::npos) {
                throw Error(command.file, command.file.empty() ? "" : fmt::format("line {}", command.line),
                            "a quote is not closed");
            }
            command.words.emplace_back(text.substr(at + 1, end - at - 1));
            at = end + 1;
        } else {
            const std::size_t end = std::min(text.find_first_of(" \t;", at), text.size());
            command.words.emplace_back(text.substr(at, end - at));
            at = end;
        }
    }
    finish();
}

}  // namespace

double Command::number(std::size_t index, double low, double high) const {
    const std::string& word = words.at(index);
    const std::optional<double> parsed = read_decimal(std::string_view(word).substr(word.starts_with('+') ? 1 : 0));
    if (!parsed) {
        throw Error(fmt::format("\"{}\" is not a number{}", word,
                                word.find(',') == std::string::npos ? "" : "; write decimals with a point"));
    }
    const double value = *parsed;
    if (!(value >= low && value <= high)) throw Error(fmt::format("{} is not from {} to {}", word, low, high));
    return value;
}

bool Command::flag(std::size_t index) const {
    const std::string word = lower_case(words.at(index));
    if (word == "on" || word == "true" || word == "1") return true;
    if (word == "off" || word == "false" || word == "0") return false;
    throw Error(fmt::format("\"{}\" is neither on nor off", words[index]));
}

std::string Command::text() const {
    return fmt::format("{}", fmt::join(words, " "));
}

std::vector<Command> parse_script(std::string_view text, const std::filesystem::path& file) {
    std::vector<Command> commands;
    for (int line = 1; !text.empty(); ++line) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        parse_line(text.substr(0, end), {{}, file, line}, commands);
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    return commands;
}

std::vector<Command> read_script(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, most_script_bytes);
    return parse_script(utf8_text(bytes, file), file);
}

}  // namespace scorchcore::client
