#include "game/sim/archive.hpp"

#include <bit>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "formats/hash.hpp"
#include "platform/assert.hpp"

namespace scorchcore {
namespace {

/// JSON readers drop the sign of a zero, which a division would notice, so it is written as a text.
constexpr const char* negative_zero = "-0";

class JsonSaver final : public Archive {
public:
    Json take() { return std::move(open_.front().second); }

    void field(const char* key, bool& value) override { put(key, value); }
    void bits(const char* key, std::uint64_t& value) override { put(key, hash_text(value)); }

private:
    void put(const char* key, Json value) {
        Json& parent = open_.back().second;
        if (key) {
            parent.get_if<Json::Object>()->emplace_back(key, std::move(value));
        } else {
            parent.get_if<Json::Array>()->push_back(std::move(value));
        }
    }

    void number(const char* key, double& value, Precision precision, double /*low*/, double /*high*/) override {
        if (value == 0 && std::signbit(value)) return put(key, negative_zero);
        put(key, precision == Precision::single ? Json(static_cast<float>(value)) : Json(value));
    }

    bool begin_object(const char* key, bool present, bool /*required*/) override {
        if (present) {
            open_.emplace_back(key, Json::Object());
        } else {
            put(key, {});
        }
        return present;
    }

    std::size_t begin_list(const char* key, std::size_t count, std::size_t /*least*/, std::size_t /*most*/) override {
        open_.emplace_back(key, Json::Array());
        return count;
    }

    void end() override {
        auto [key, value] = std::move(open_.back());
        open_.pop_back();
        put(key, std::move(value));
    }

    std::vector<std::pair<const char*, Json>> open_{{nullptr, Json::Object()}};
};

class JsonLoader final : public Archive {
public:
    explicit JsonLoader(const JsonReader& root) : open_{{root}} {}

    bool is_loading() const override { return true; }

    void require(bool condition, const char* cause) override {
        if (!condition) open_.back().value.fail(cause);
    }

    void field(const char* key, bool& value) override { value = next(key).as<bool>(); }
    void bits(const char* key, std::uint64_t& value) override { value = read_hex(next(key)); }

private:
    struct Container {
        JsonReader value;
        std::vector<JsonReader> items;
        std::size_t items_read = 0;
    };

    JsonReader next(const char* key, bool required = true) {
        Container& parent = open_.back();
        if (!key) return parent.items.at(parent.items_read++);
        return required ? parent.value.at(key) : parent.value[key];
    }

    void number(const char* key, double& value, Precision precision, double low, double high) override {
        const JsonReader stored = next(key);
        const auto* text = stored.value().get_if<std::string>();
        if (text && *text == negative_zero && precision != Precision::whole && low <= 0) {
            value = -0.0;
            return;
        }
        value = precision == Precision::single ? stored.as<float>() : stored.as<double>();
        if (value < low || value > high) stored.fail(fmt::format("{} is outside the range {} to {}", value, low, high));
        if (precision == Precision::whole && value != std::floor(value)) stored.fail("expected a whole number");
    }

    bool begin_object(const char* key, bool /*present*/, bool required) override {
        const JsonReader stored = next(key, required);
        if (!stored && !required) return false;
        open_.push_back({stored});
        return true;
    }

    std::size_t begin_list(const char* key, std::size_t /*count*/, std::size_t least, std::size_t most) override {
        const JsonReader stored = next(key);
        open_.push_back({stored, stored.items()});
        const std::size_t count = open_.back().items.size();
        if (count < least || count > most) {
            stored.fail(fmt::format("expected a list of {}, found one of {}",
                                    least == most ? fmt::format("{}", least) : fmt::format("{} to {}", least, most),
                                    count));
        }
        return count;
    }

    void end() override { open_.pop_back(); }

    std::vector<Container> open_;
};

class FieldHasher final : public Archive {
public:
    std::uint64_t hash() const { return content_hash(bytes_); }

    void field(const char* /*key*/, bool& value) override { add(value ? 1 : 0); }
    void bits(const char* /*key*/, std::uint64_t& value) override { add(value); }

private:
    /// Lowest byte first, whatever the processor's order.
    void add(std::uint64_t word) {
        for (int shift = 0; shift < 64; shift += 8) bytes_ += static_cast<char>(word >> shift);
    }

    void number(const char* /*key*/, double& value, Precision /*precision*/, double /*low*/, double /*high*/) override {
        add(std::bit_cast<std::uint64_t>(value));
    }

    bool begin_object(const char* /*key*/, bool present, bool required) override {
        if (!required) add(present ? 1 : 0);
        return present;
    }

    std::size_t begin_list(const char* /*key*/, std::size_t count, std::size_t least, std::size_t most) override {
        if (least != most) add(count);
        return count;
    }

    void end() override {}

    std::string bytes_;
};

class FieldAsserter final : public Archive {
public:
    void require(bool condition, const char* cause) override {
        if (!condition) assertion_failed(cause, __FILE__, __LINE__);
    }

    void field(const char* /*key*/, bool& /*value*/) override {}
    void bits(const char* /*key*/, std::uint64_t& /*value*/) override {}

private:
    void number(const char* key, double& value, Precision /*precision*/, double low, double high) override {
        if (value >= low && value <= high) return;
        require(false, fmt::format("{}, {}, is from {} to {}", key ? key : list_, value, low, high).c_str());
    }

    bool begin_object(const char* /*key*/, bool present, bool /*required*/) override { return present; }

    std::size_t begin_list(const char* key, std::size_t count, std::size_t least, std::size_t most) override {
        if (key) list_ = key;
        if (count < least || count > most)
            require(false, fmt::format("{} has {} to {} items", list_, least, most).c_str());
        return count;
    }

    void end() override {}

    const char* list_ = "";  ///< The key of the last list that was opened, to name its items by.
};

}  // namespace

Json save_fields(const Transfer& transfer) {
    JsonSaver saver;
    transfer(saver);
    return saver.take();
}

void load_fields(const JsonReader& object, const Transfer& transfer) {
    JsonLoader loader(object);
    transfer(loader);
}

std::uint64_t hash_fields(const Transfer& transfer) {
    FieldHasher hasher;
    transfer(hasher);
    return hasher.hash();
}

void assert_fields(const Transfer& transfer) {
    FieldAsserter asserter;
    transfer(asserter);
}

std::uint64_t read_hex(const JsonReader& text) {
    const auto digits = text.as<std::string>();
    std::uint64_t value = 0;
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
    if (result.ec != std::errc() || result.ptr != digits.data() + digits.size())
        text.fail("must be up to 16 hexadecimal digits");
    return value;
}

}  // namespace scorchcore
