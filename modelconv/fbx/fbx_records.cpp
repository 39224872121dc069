#include "modelconv/fbx/fbx_records.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <optional>
#include <utility>

#include <fast_float/fast_float.h>
#include <fmt/core.h>
#include <zlib.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

constexpr int deepest_record = 64;
constexpr std::int64_t oldest_version = 7000;
constexpr const char* too_old = "this FBX version is too old to read; export it again as FBX 2011 or later, or as glTF";

template <typename T>
T clamped_to(double number) {
    if constexpr (std::is_integral_v<T>) {
        constexpr double most = static_cast<double>(std::numeric_limits<T>::max()) * (sizeof(T) == 8 ? 0.5 : 1);
        return std::abs(number) <= most ? static_cast<T>(number) : std::numeric_limits<T>::min();
    }
    return static_cast<T>(number);
}

class BinaryFbxParser {
public:
    BinaryFbxParser(std::string_view bytes, const fs::path& file) : bytes_(bytes), file_(file) {}

    FbxRecord parse() {
        constexpr std::size_t magic_bytes = 23;
        take(magic_bytes);
        version_ = next<std::uint32_t>();
        if (version_ < oldest_version) throw Error(file_, too_old);
        FbxRecord root;
        read_children(root, bytes_.size(), 0);
        return root;
    }

private:
    [[noreturn]] void fail(const char* cause) const { throw Error(file_, fmt::format("byte {}", at_), cause); }

    std::string_view take(std::size_t count) {
        if (count > bytes_.size() - at_) fail("the file is cut short");
        return bytes_.substr(std::exchange(at_, at_ + count), count);
    }

    template <typename T>
    T next() {
        T value;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }

    std::uint64_t next_offset() { return version_ >= 7500 ? next<std::uint64_t>() : next<std::uint32_t>(); }

    void read_children(FbxRecord& parent, std::size_t parent_end, int depth) {
        if (depth > deepest_record) fail("its records are nested too deeply");
        while (at_ < parent_end) {
            const std::uint64_t end = next_offset();
            const std::uint64_t count = next_offset();
            next_offset();
            const std::string_view name = take(next<std::uint8_t>());
            if (end == 0) return;
            if (end > bytes_.size()) fail("the file is cut short");
            FbxRecord& record = parent.children.emplace_back(FbxRecord{name});
            while (record.values.size() < count && at_ < end) record.values.push_back(read_value());
            if (end > parent_end || at_ > end) fail("a record runs past its end");
            read_children(record, end, depth + 1);
            at_ = end;
        }
    }

    FbxValue read_value() {
        FbxValue value{next<char>()};
        if (std::string_view("dflicb").find(value.type) != std::string_view::npos) {
            value.count = next<std::uint32_t>();
            value.is_deflated = next<std::uint32_t>() != 0;
            value.bytes = take(next<std::uint32_t>());
        } else if (value.type == 'S' || value.type == 'R') {
            value.bytes = take(next<std::uint32_t>());
        } else if (value.type == 'D' || value.type == 'F') {
            value.number = value.type == 'D' ? next<double>() : next<float>();
            value.whole = clamped_to<std::int64_t>(value.number);
        } else {
            value.whole = read_whole(value.type);
            value.number = static_cast<double>(value.whole);
        }
        return value;
    }

    std::int64_t read_whole(char type) {
        if (type == 'L') return next<std::int64_t>();
        if (type == 'I') return next<std::int32_t>();
        if (type == 'Y') return next<std::int16_t>();
        if (type != 'C' && type != 'B' && type != 'Z') fail("a value is of no known type");
        return next<std::uint8_t>();
    }

    std::string_view bytes_;
    const fs::path& file_;
    std::size_t at_ = 0;
    std::uint32_t version_ = 0;
};

/// A word as a number. Windows spells a NaN "-1.#IND", which becomes zero.
std::optional<FbxValue> number_in(std::string_view word) {
    FbxValue value;
    if (word.starts_with('+')) word.remove_prefix(1);
    const char* end = word.data() + word.size();
    if (const auto whole = std::from_chars(word.data(), end, value.whole);
        whole.ptr == end && whole.ec == std::errc()) {
        value.number = static_cast<double>(value.whole);
        return value;
    }
    if (word.empty() || fast_float::from_chars(word.data(), end, value.number).ptr != end) {
        if (word.find_first_of("#(") == word.npos) return std::nullopt;
        value.number = 0;
    }
    value.whole = clamped_to<std::int64_t>(value.number);
    return value;
}

bool is_fbx_space(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

class TextFbxParser {
public:
    TextFbxParser(std::string_view text, const fs::path& file) : text_(text), file_(file) {}

    FbxRecord parse() {
        FbxRecord root;
        read_children(root, 0);
        const FbxRecord& version = root["FBXHeaderExtension"]["FBXVersion"];
        if (!version) throw Error(file_, "this is not FBX: it states no version");
        if (version.value().whole < oldest_version) throw Error(file_, too_old);
        return root;
    }

private:
    [[noreturn]] void fail(const char* cause) const {
        const std::string_view before = text_.substr(0, at_);
        const auto lines = std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
        throw Error(file_, fmt::format("line {}", lines + 1), cause);
    }

    /// The next character that is no space or comment; 0 at the end.
    char peek() {
        while (at_ < text_.size() && (is_fbx_space(text_[at_]) || text_[at_] == ';'))
            at_ = text_[at_] == ';' ? std::min(text_.find_first_of("\r\n", at_), text_.size()) : at_ + 1;
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    std::size_t word_end() const { return std::min(text_.find_first_of(" \t\r\n,:;{}\"", at_), text_.size()); }
    std::string_view take_to(std::size_t end) {
        const std::string_view taken = text_.substr(at_, end - at_);
        at_ = end;
        return taken;
    }
    bool at_name() const { return text_.substr(word_end()).starts_with(':'); }

    void read_children(FbxRecord& parent, int depth) {
        if (depth > deepest_record) fail("its records are nested too deeply");
        for (char next = peek(); next != (depth > 0 ? '}' : '\0'); next = peek()) {
            if (next == '\0' || (depth > 0 && word_end() == text_.size())) fail("the file is cut short");
            if (!at_name()) fail("this is not FBX: expected a name and a colon");
            FbxRecord& record = parent.children.emplace_back(FbxRecord{take_to(word_end())});
            ++at_;
            read_values(record);
            if (peek() != '{') continue;
            ++at_;
            read_children(record, depth + 1);
            ++at_;
        }
    }

    void read_values(FbxRecord& record) {
        for (char next = peek(); next != '\0' && next != '{' && next != '}' && !at_name(); next = peek()) {
            if (next == ',') {
                ++at_;
            } else if (next == '"') {
                const std::size_t close = text_.find('"', ++at_);
                if (close == text_.npos) fail("a string is not closed");
                record.values.push_back({.type = 'S', .bytes = take_to(close)});
                ++at_;
            } else if (next == '*') {
                return record.values.push_back(read_array());
            } else {
                const std::string_view word = take_to(word_end());
                record.values.push_back(number_in(word).value_or(FbxValue{.type = 'S', .bytes = word}));
            }
        }
    }

    FbxValue read_array() {
        ++at_;
        const std::optional<FbxValue> count = number_in(take_to(word_end()));
        if (!count || count->whole < 0 || count->whole > UINT32_MAX || peek() != '{')
            fail("expected an array's length and its braces");
        ++at_;
        if (peek() == 'a' && at_name()) at_ += 2;
        const std::size_t close = text_.find('}', at_);
        if (close == text_.npos) fail("the file is cut short");
        const FbxValue array{.type = 'a', .count = static_cast<std::uint32_t>(count->whole), .bytes = take_to(close)};
        ++at_;
        return array;
    }

    std::string_view text_;
    const fs::path& file_;
    std::size_t at_ = 0;
};

template <typename T>
std::vector<T> text_array(const FbxRecord& record, const fs::path& file) {
    const std::string_view text = record.text();
    std::vector<T> numbers;
    numbers.reserve(std::min<std::size_t>(record.value().count, text.size() / 2 + 1));
    const auto divides = [](char letter) { return letter == ',' || is_fbx_space(letter); };
    for (auto at = text.begin(); (at = std::find_if_not(at, text.end(), divides)) != text.end();) {
        const auto end = std::find_if(at, text.end(), divides);
        const std::optional<FbxValue> value = number_in({std::exchange(at, end), end});
        if (!value) throw Error(file, std::string(record.name), "the array holds something that is no number");
        numbers.push_back(std::is_same_v<T, std::int64_t> ? static_cast<T>(value->whole)
                                                          : clamped_to<T>(value->number));
    }
    if (numbers.size() != record.value().count) {
        throw Error(file, std::string(record.name),
                    fmt::format("the array states {} numbers and holds {}", record.value().count, numbers.size()));
    }
    return numbers;
}

template <typename T, typename Stored>
std::vector<T> binary_array(const FbxRecord& record, const fs::path& file) {
    const FbxValue& array = record.value();
    const std::size_t size = std::size_t{array.count} * sizeof(Stored);
    constexpr std::size_t best_ratio = 1100;  // of deflate
    if (size == 0) return {};
    const bool may_fit =
        size <= array.bytes.size() * (array.is_deflated ? best_ratio : 1) && size <= limits::model_bytes;
    std::vector<Stored> stored(may_fit ? array.count : 0);
    auto inflated = static_cast<uLongf>(size);
    if (may_fit && !array.is_deflated) {
        std::memcpy(stored.data(), array.bytes.data(), size);
    } else if (!may_fit ||
               uncompress(reinterpret_cast<Bytef*>(stored.data()), &inflated,
                          reinterpret_cast<const Bytef*>(array.bytes.data()),
                          static_cast<uLong>(array.bytes.size())) != Z_OK ||
               inflated != size) {
        throw Error(file, std::string(record.name), "the array is damaged");
    }
    if constexpr (std::is_same_v<T, Stored>) {
        return stored;
    } else {
        std::vector<T> numbers(stored.size());
        std::ranges::transform(stored, numbers.begin(),
                               [](Stored one) { return clamped_to<T>(static_cast<double>(one)); });
        return numbers;
    }
}

}  // namespace

const FbxRecord& FbxRecord::operator[](std::string_view child) const {
    static const FbxRecord none;
    const auto found = std::ranges::find(children, child, &FbxRecord::name);
    return found == children.end() ? none : *found;
}

const FbxValue& FbxRecord::value(std::size_t index) const {
    static const FbxValue none;
    return index < values.size() ? values[index] : none;
}

FbxRecord parse_fbx(std::string_view bytes, const fs::path& file) {
    if (bytes.starts_with("Kaydara FBX Binary")) return BinaryFbxParser(bytes, file).parse();
    return TextFbxParser(utf8_text(bytes, file), file).parse();
}

template <typename T>
std::vector<T> fbx_array(const FbxRecord& record, const fs::path& file) {
    switch (record.value().type) {
        case 'a':
            return text_array<T>(record, file);
        case 'd':
            return binary_array<T, double>(record, file);
        case 'f':
            return binary_array<T, float>(record, file);
        case 'l':
            return binary_array<T, std::int64_t>(record, file);
        case 'i':
            return binary_array<T, std::int32_t>(record, file);
        default:
            // Some exporters list the numbers as the record's own values.
            std::vector<T> numbers;
            for (const FbxValue& value : record.values) numbers.push_back(clamped_to<T>(value.number));
            return numbers;
    }
}

template std::vector<double> fbx_array(const FbxRecord&, const fs::path&);
template std::vector<std::int32_t> fbx_array(const FbxRecord&, const fs::path&);
template std::vector<std::int64_t> fbx_array(const FbxRecord&, const fs::path&);

}  // namespace scorchcore
