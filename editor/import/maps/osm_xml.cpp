// OpenStreetMap's XML, with what JOSM and Overpass add to it.

#include <charconv>
#include <exception>
#include <memory>
#include <utility>

#include <expat.h>
#include <fmt/core.h>

#include "editor/import/maps/osm_formats.hpp"

namespace scorchcore::osm {
namespace {

class XmlReader {
public:
    XmlReader(ByteStream& stream, const Visitor& visit) : stream_(stream), visit_(visit) {
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(
            parser_.get(),
            [](void* self, const char* name, const char** attributes) {
                guarded(self, [&](XmlReader& reader) { reader.begin(name, attributes); });
            },
            [](void* self, const char*) { guarded(self, [](XmlReader& reader) { reader.end(); }); });
        XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int length) {
            guarded(self, [&](XmlReader& reader) {
                if (reader.in_remark_ && reader.header_.remark.size() < 200) reader.header_.remark.append(text, length);
            });
        });
        // Entities can name other files, and grow without end.
        XML_SetEntityDeclHandler(parser_.get(), [](void* self, const char*, int, const char*, int, const char*,
                                                   const char*, const char*, const char*) {
            guarded(self, [](XmlReader& reader) { reader.fail("a map declares no entities"); });
        });
    }

    Header read(Progress& progress) {
        for (bool ended = false; !ended;) {
            progress.report(stream_.share());
            const std::string_view chunk = stream_.read(1 << 18);
            ended = chunk.empty();
            const auto status = XML_Parse(parser_.get(), chunk.data(), static_cast<int>(chunk.size()), ended);
            if (failure_) std::rethrow_exception(failure_);
            if (status != XML_STATUS_OK) fail(XML_ErrorString(XML_GetErrorCode(parser_.get())));
            // Expat starts an unfinished tag again with each chunk.
            if (++chunks_in_tag_ > 64) fail("a tag never ends");
        }
        return std::move(header_);
    }

private:
    /// Exceptions must not pass through Expat.
    template <typename Step>
    static void guarded(void* self, Step step) {
        auto& reader = *static_cast<XmlReader*>(self);
        try {
            if (!reader.failure_) step(reader);
        } catch (...) {
            reader.failure_ = std::current_exception();
            XML_StopParser(reader.parser_.get(), XML_FALSE);
        }
    }

    [[noreturn]] void fail(std::string_view cause) const {
        stream_.fail(fmt::format("line {}: {}", XML_GetCurrentLineNumber(parser_.get()), cause));
    }

    std::string_view text(std::string_view key) const {
        for (const char** pair = attributes_; *pair; pair += 2) {
            if (**pair == key[0] && *pair == key) return pair[1];
        }
        return {};
    }

    template <typename T>
    T number(std::string_view key, T absent) const {
        std::string_view digits = text(key);
        while (digits.starts_with(' ') || digits.starts_with('+')) digits.remove_prefix(1);
        while (digits.ends_with(' ')) digits.remove_suffix(1);
        if (digits.empty()) return absent;
        const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), absent);
        if (failure != std::errc() || end != digits.data() + digits.size())
            fail(fmt::format("\"{}\" is no number", key));
        return absent;
    }

    glm::dvec2 point(const char* longitude, const char* latitude) const {
        return {number(longitude, HUGE_VAL), number(latitude, HUGE_VAL)};
    }

    Location location() const {
        const glm::dvec2 degrees = point("lon", "lat");
        return Location::at(degrees.x, degrees.y);
    }

    void begin(std::string_view name, const char** attributes) {
        attributes_ = attributes;
        chunks_in_tag_ = 0;
        if (++depth_ > 32) fail("its tags are nested too deeply");
        if (depth_ == 1 && name != "osm") fail("it is not a map, which begins with <osm>");
        if (depth_ == 2) begin_object(name);
        if (depth_ < 3 || !element_) return;
        if (name == "tag") {
            element_->add_tag(text("k"), text("v"));
        } else if (name == "nd" && (depth_ == 3 || member_)) {
            (member_ ? member_ : element_)->nodes.push_back({number<std::int64_t>("ref", 0), location()});
        } else if (name == "member" && text("type") == "way") {
            member_ = Element{.type = Type::way, .id = number<std::int64_t>("ref", 0)};
            element_->members.push_back({member_->id, text("role") == "inner"});
        }
    }

    void begin_object(std::string_view name) {
        in_remark_ = name == "remark";
        if (name == "bounds") header_.bounds.push_back({point("minlon", "minlat"), point("maxlon", "maxlat")});
        if (name != "node" && name != "way" && name != "relation") return;
        element_ = Element{.type = name == "node"  ? Type::node
                                   : name == "way" ? Type::way
                                                   : Type::relation,
                           .id = number<std::int64_t>("id", 0),
                           .version = number<std::int32_t>("version", 0),
                           .deleted = text("action") == "delete" || text("visible") == "false",
                           .location = location()};
    }

    void end() {
        if (depth_ <= 3 && member_) {
            if (!member_->nodes.empty()) visit_(*member_);
            member_.reset();
        }
        if (depth_ == 2 && element_) {
            visit_(*element_);
            element_.reset();
        }
        in_remark_ = false;
        --depth_;
    }

    ByteStream& stream_;
    const Visitor& visit_;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate(nullptr), XML_ParserFree};
    std::exception_ptr failure_;
    const char** attributes_ = nullptr;
    int depth_ = 0;
    int chunks_in_tag_ = 0;
    bool in_remark_ = false;
    std::optional<Element> element_;
    std::optional<Element> member_;
    Header header_;
};

}  // namespace

Header read_xml(ByteStream& stream, const Visitor& visit, Progress& progress) {
    return XmlReader(stream, visit).read(progress);
}

}  // namespace scorchcore::osm
