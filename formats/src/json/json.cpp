#include "formats/json.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "formats/error.hpp"
#include "formats/src/json/json_string.hpp"
#include "platform/decimal.hpp"

namespace scorchcore {
namespace {

void append_number(std::string& out, double number) {
    if (!std::isfinite(number)) throw Error("a number that is not finite cannot be written as JSON");
    char digits[32];
    // An exponent keeps a huge double from being read back as a long integer. Adding zero turns -0 into 0.
    const bool plain = number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e15);
    const auto style = plain ? std::chars_format::fixed : std::chars_format::scientific;
    out.append(digits, std::to_chars(digits, std::end(digits), number + 0.0, style).ptr);
}

void append(std::string& out, const Json& value, int depth, int indent);

template <typename Items, typename AppendItem>
void append_items(std::string& out, const Items& items, const char* brackets, bool broken, int indent,
                  AppendItem append_item) {
    const auto new_line = [&](int level) { out.append("\n").append(static_cast<std::size_t>(level) * 2, ' '); };
    out += brackets[0];
    for (const auto& item : items) {
        if (&item != items.data()) out += broken ? "," : ", ";
        if (broken) new_line(indent + 1);
        append_item(item);
    }
    if (broken && !items.empty()) new_line(indent);
    out += brackets[1];
}

void append(std::string& out, const Json& value, int depth, int indent) {
    if (const auto* number = value.get_if<double>()) {
        append_number(out, *number);
    } else if (const auto* text = value.get_if<std::string>()) {
        append_json_string(out, *text);
    } else if (const auto* items = value.get_if<Json::Array>()) {
        const bool broken = depth > 0 && !items->empty() && items->front().get_if<Json::Object>();
        append_items(out, *items, "[]", broken, indent,
                     [&](const Json& item) { append(out, item, broken ? depth - 1 : 0, indent + 1); });
    } else if (const auto* members = value.get_if<Json::Object>()) {
        append_items(out, *members, "{}", depth > 0, indent, [&](const auto& member) {
            append_json_string(out, member.first);
            out += ": ";
            append(out, member.second, depth - 1, indent + 1);
        });
    } else if (const auto* flag = value.get_if<bool>()) {
        out += *flag ? "true" : "false";
    } else if (const auto* integer = value.get_if<Json::LongInteger>()) {
        out += integer->digits;
    } else {
        out += "null";
    }
}

}  // namespace

Json::Json(float value) {
    char digits[32];
    const double shortest = read_decimal({digits, std::to_chars(digits, std::end(digits), value).ptr}).value_or(value);
    // Rounding twice, to a double and then to a float, can land on the neighbour.
    value_ = static_cast<float>(shortest) == value ? shortest : static_cast<double>(value);
}

Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

bool Json::operator==(const Json& other) const {
    return value_ == other.value_;
}

const Json* Json::find(std::string_view key) const {
    const auto* members = get_if<Object>();
    if (!members) return nullptr;
    const auto found = std::ranges::find(*members, key, &Object::value_type::first);
    return found == members->end() ? nullptr : &found->second;
}

Json* Json::find(std::string_view key) {
    return const_cast<Json*>(std::as_const(*this).find(key));
}

Json& Json::operator[](std::string_view key) {
    if (Json* member = find(key)) return *member;
    if (!get_if<Object>()) value_ = Object();
    return get_if<Object>()->emplace_back(key, Json()).second;
}

void Json::merge(const Json& overrides) {
    const auto* members = overrides.get_if<Object>();
    if (!members || !get_if<Object>()) {
        *this = overrides;
        return;
    }
    for (const auto& [key, value] : *members) (*this)[key].merge(value);
}

std::string json_line(const Json& value) {
    std::string out;
    append(out, value, 0, 0);
    return out;
}

std::string json_text(const Json& value, int depth) {
    std::string out;
    append(out, value, depth, 0);
    return out += '\n';
}

}  // namespace scorchcore
