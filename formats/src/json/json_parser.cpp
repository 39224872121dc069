// The one file that includes nlohmann/json.

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/src/json/json_string.hpp"

namespace scorchcore {
namespace {

/// Never fewer than the values and keys in the text. It builds nothing, so far too many cost no memory.
std::size_t count_values(std::string_view text) {
    std::size_t count = 1;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == ',' || letter == ':' || letter == '[' || letter == '{') ++count;
        if (letter != '"') continue;
        for (++at; at < text.size() && text[at] != '"';) at += text[at] == '\\' ? 2 : 1;
    }
    return count;
}

/// Builds a Json from the parser's events. Values wait on one stack, so each container is allocated once.
class TreeBuilder {
public:
    TreeBuilder(std::string_view text, const std::filesystem::path& file) : text_(text), file_(file) {}

    Json take_root() { return std::move(values_.front()); }

    bool null() { return add(Json()); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return value < -exact_limit ? add_long(value) : add(value); }
    bool number_unsigned(std::uint64_t value) { return value > exact_limit ? add_long(value) : add(value); }
    bool number_float(double value, const std::string& written) {
        const bool whole = std::abs(value) > exact_limit && written.find_first_not_of("-0123456789") == written.npos;
        return whole ? add(Json::LongInteger{written}) : add(value);
    }
    bool string(std::string& value) { return add(value); }
    bool binary(nlohmann::json::binary_t& /*only in binary formats*/) { return false; }
    bool key(std::string& name) {
        keys_.push_back(name);
        return true;
    }
    bool start_object(std::size_t /*unknown size*/) { return open(true); }
    bool start_array(std::size_t /*unknown size*/) { return open(false); }

    bool end_array() {
        const auto first = values_.begin() + static_cast<std::ptrdiff_t>(open_.back().first_value);
        return close(Json::Array(std::make_move_iterator(first), std::make_move_iterator(values_.end())));
    }

    bool end_object() {
        const Container& container = open_.back();
        refuse_repeated_keys(container.first_key);
        Json::Object members;
        members.reserve(keys_.size() - container.first_key);
        for (std::size_t i = 0; container.first_key + i < keys_.size(); ++i) {
            members.emplace_back(std::move(keys_[container.first_key + i]),
                                 std::move(values_[container.first_value + i]));
        }
        return close(std::move(members));
    }

    bool parse_error(std::size_t offset, const std::string& /*token*/, const nlohmann::json::exception& error) {
        if (const std::size_t line = conflict_marker_line(text_); line > 0) {
            throw Error(
                file_, fmt::format("line {}", line),
                has_suffix(file_, ".level.json")
                    ? "it has conflict markers from a merge; run `scorchcore-editor merge` on it, or open it in the "
                      "editor"
                    : "it has conflict markers from a merge; keep one side of each, and remove the marked lines");
        }
        const std::string_view before = text_.substr(0, offset > 0 ? offset - 1 : 0);
        // The library's message starts with its own code and position.
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != cause.npos ? dash + 3 : cause.find("] ") + 2);
        throw Error(file_, fmt::format("line {}", 1 + std::ranges::count(before, '\n')),
                    fmt::format("not valid JSON: {}", cause.substr(0, 200)));
    }

private:
    static constexpr std::int64_t exact_limit = std::int64_t{1} << 53;

    struct Container {
        bool is_object;
        std::size_t first_value;
        std::size_t first_key;
    };

    template <typename T>
    bool add(T&& value) {
        values_.emplace_back(std::forward<T>(value));
        if (values_.size() > limits::json_list + 1)
            throw Error(file_, place(), fmt::format("a list has more entries than the limit of {}", limits::json_list));
        return true;
    }

    bool add_long(auto value) { return add(Json::LongInteger{std::to_string(value)}); }

    bool open(bool is_object) {
        open_.push_back({is_object, values_.size(), keys_.size()});
        if (open_.size() > limits::json_depth) {
            throw Error(file_, place(), fmt::format("nesting is deeper than the limit of {}", limits::json_depth));
        }
        return true;
    }

    bool close(Json container) {
        values_.resize(open_.back().first_value);
        keys_.resize(open_.back().first_key);
        open_.pop_back();
        return add(std::move(container));
    }

    void refuse_repeated_keys(std::size_t first_key) {
        sorted_keys_.assign(keys_.begin() + static_cast<std::ptrdiff_t>(first_key), keys_.end());
        std::ranges::sort(sorted_keys_);
        if (const auto twice = std::ranges::adjacent_find(sorted_keys_); twice != sorted_keys_.end()) {
            throw Error(file_, place(), fmt::format("the key \"{}\" is given twice; keep one", *twice));
        }
    }

    /// The JSON path of the innermost open container.
    std::string place() const {
        std::string path;
        for (std::size_t i = 1; i < open_.size(); ++i) {
            if (open_[i - 1].is_object) {
                path += (path.empty() ? "" : ".") + keys_[open_[i].first_key - 1];
            } else {
                path += fmt::format("[{}]", open_[i].first_value - open_[i - 1].first_value);
            }
        }
        return path;
    }

    std::string_view text_;
    const std::filesystem::path& file_;
    std::vector<Json> values_;
    std::vector<std::string> keys_;
    std::vector<std::string_view> sorted_keys_;
    std::vector<Container> open_;
};

}  // namespace

Json parse_json(std::string_view text, const std::filesystem::path& file) {
    text = utf8_text(text, file);
    if (text.find_first_not_of(" \t\r\n") == text.npos) throw Error(file, "line 1", "the file is empty");
    TreeBuilder builder(text, file);
    // The parser takes a zero byte for the end of the text, and would ignore what follows.
    if (const std::size_t zero = text.find('\0'); zero != text.npos) {
        throw Error(file, fmt::format("line {}", 1 + std::ranges::count(text.substr(0, zero), '\n')),
                    "not valid JSON: it holds zero bytes, as binary files and UTF-16 do; save it as UTF-8");
    }
    if (text.size() > limits::json_values && count_values(text) > limits::json_values)
        throw Error(file, fmt::format("it holds more values than the limit of {}", limits::json_values));
    nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &builder);
    return builder.take_root();
}

std::size_t conflict_marker_line(std::string_view text) {
    for (std::size_t at = 0; (at = text.find("<<<<<<<", at)) != text.npos; ++at) {
        if (at == 0 || text[at - 1] == '\n') return 1 + std::ranges::count(text.substr(0, at), '\n');
    }
    return 0;
}

Json read_json(const std::filesystem::path& path) {
    return parse_json(read_file(path, limits::level_bytes), path);
}

void append_json_string(std::string& out, std::string_view text) {
    const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
    if (std::ranges::all_of(text, is_plain)) {
        out.append("\"").append(text).append("\"");
        return;
    }
    try {
        out += nlohmann::json(text).dump();
    } catch (const nlohmann::json::type_error&) {
        const std::string shown = nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        throw Error(fmt::format("the text {} is not UTF-8, so JSON cannot hold it", shown));
    }
}

}  // namespace scorchcore
