// OpenStreetMap's PBF. The numbers of the fields are those of fileformat.proto and osmformat.proto.

#include <utility>

#include <protozero/pbf_reader.hpp>
#include <zlib.h>

#include "editor/import/maps/osm_formats.hpp"

namespace scorchcore::osm {
namespace {

/// The format's own limit.
constexpr std::size_t most_blob_bytes = std::size_t{32} << 20;

/// The fields of one message. One of the wrong type reads as nothing, where protozero would assert.
class Message {
public:
    explicit Message(std::string_view bytes) : reader_(bytes.data(), bytes.size()) {}

    bool next() {
        if (!reader_.next()) return false;
        number_ = 0;
        bytes_ = {};
        field_ = reader_.tag();
        if (reader_.wire_type() == protozero::pbf_wire_type::varint) {
            number_ = reader_.get_uint64();
        } else if (reader_.wire_type() == protozero::pbf_wire_type::length_delimited) {
            const protozero::data_view view = reader_.get_view();
            bytes_ = {view.data(), view.size()};
        } else {
            reader_.skip();
        }
        return true;
    }
    std::uint32_t field() const { return field_; }
    std::uint64_t number() const { return number_; }
    std::string_view bytes() const { return bytes_; }

private:
    protozero::pbf_reader reader_;
    std::uint32_t field_ = 0;
    std::uint64_t number_ = 0;
    std::string_view bytes_;
};

/// A packed list of numbers. Reading past its end throws.
class Packed {
public:
    Packed(std::string_view bytes = {}) : at_(bytes.data()), end_(bytes.data() + bytes.size()) {}

    bool empty() const { return at_ == end_; }
    std::uint64_t next() { return protozero::decode_varint(&at_, end_); }
    /// In a list that holds the steps from one number to the next.
    std::int64_t next_sum() {
        sum_ += static_cast<std::uint64_t>(protozero::decode_zigzag64(next()));
        return static_cast<std::int64_t>(sum_);
    }

private:
    const char* at_;
    const char* end_;
    std::uint64_t sum_ = 0;
};

/// The last value of each of a message's first fields, for those that repeat none.
struct Fields {
    explicit Fields(std::string_view message) {
        for (Message fields(message); fields.next();) {
            if (fields.field() >= std::size(bytes)) continue;
            bytes[fields.field()] = fields.bytes();
            numbers[fields.field()] = fields.number();
        }
    }
    std::int64_t zigzag(int field) const { return protozero::decode_zigzag64(numbers[field]); }

    std::string_view bytes[11];
    std::uint64_t numbers[11] = {};
};

class PrimitiveBlock {
public:
    PrimitiveBlock(std::string_view bytes, const ByteStream& stream, const Visitor& visit)
        : stream_(stream), visit_(visit) {
        for (Message block(bytes); block.next();) {
            const auto number = static_cast<double>(static_cast<std::int64_t>(block.number()));
            if (block.field() == 2) groups_.push_back(block.bytes());
            if (block.field() == 17) granularity_ = number;
            if (block.field() == 19) offset_.y = number;
            if (block.field() == 20) offset_.x = number;
            for (Message table(block.field() == 1 ? block.bytes() : ""); table.next();)
                strings_.push_back(table.bytes());
        }
    }

    void read() const {
        for (const std::string_view bytes : groups_) {
            for (Message group(bytes); group.next();) {
                if (group.field() == 1) read_element(Type::node, Fields(group.bytes()));
                if (group.field() == 2) read_dense_nodes(Fields(group.bytes()));
                if (group.field() == 3) read_element(Type::way, Fields(group.bytes()));
                if (group.field() == 4) read_element(Type::relation, Fields(group.bytes()));
            }
        }
    }

private:
    std::string_view text(std::uint64_t index) const {
        if (index >= strings_.size()) stream_.fail("it names a text that it does not hold");
        return strings_[index];
    }

    Location location(std::int64_t x, std::int64_t y) const {
        const glm::dvec2 degrees = (offset_ + glm::dvec2(x, y) * granularity_) / 1e9;
        return Location::at(degrees.x, degrees.y);
    }

    void read_dense_nodes(const Fields& dense) const {
        const Fields info(dense.bytes[5]);
        Packed versions = info.bytes[1];
        Packed visible = info.bytes[6];
        Packed latitudes = dense.bytes[8];
        Packed longitudes = dense.bytes[9];
        Packed tags = dense.bytes[10];
        for (Packed ids = dense.bytes[1]; !ids.empty();) {
            Element node{.id = ids.next_sum(),
                         .version = versions.empty() ? 0 : static_cast<std::int32_t>(versions.next()),
                         .deleted = !visible.empty() && visible.next() == 0,
                         .location = location(longitudes.next_sum(), latitudes.next_sum())};
            for (std::uint64_t key = 0; !tags.empty() && (key = tags.next()) != 0;)
                node.add_tag(text(key), text(tags.next()));
            visit_(node);
        }
    }

    void read_element(Type type, const Fields& fields) const {
        Element element{.type = type,
                        .id = type == Type::node ? fields.zigzag(1) : static_cast<std::int64_t>(fields.numbers[1])};
        for (Message info(fields.bytes[4]); info.next();) {
            if (info.field() == 1) element.version = static_cast<std::int32_t>(info.number());
            if (info.field() == 6) element.deleted = info.number() == 0;
        }
        Packed values = fields.bytes[3];
        int count = 0;
        for (Packed keys = fields.bytes[2]; !keys.empty() && ++count < 5000;)
            element.add_tag(text(keys.next()), text(values.next()));
        if (type == Type::node) {
            element.location = location(fields.zigzag(9), fields.zigzag(8));
        } else if (type == Type::way) {
            Packed latitudes = fields.bytes[9];
            Packed longitudes = fields.bytes[10];
            for (Packed ids = fields.bytes[8]; !ids.empty();) {
                element.nodes.push_back({ids.next_sum(), latitudes.empty()
                                                             ? Location()
                                                             : location(longitudes.next_sum(), latitudes.next_sum())});
            }
        } else {
            Packed roles = fields.bytes[8];
            Packed types = fields.bytes[10];
            for (Packed ids = fields.bytes[9]; !ids.empty();) {
                const Member member{ids.next_sum(), text(roles.next()) == "inner"};
                if (types.next() == 1) element.members.push_back(member);
            }
        }
        visit_(element);
    }

    const ByteStream& stream_;
    const Visitor& visit_;
    std::vector<std::string_view> strings_;
    std::vector<std::string_view> groups_;
    double granularity_ = 100;
    glm::dvec2 offset_{0};
};

std::string_view read_whole(ByteStream& stream, std::uint64_t count) {
    if (count > most_blob_bytes) stream.fail("a block is too large");
    const std::string_view bytes = stream.read(count);
    if (bytes.size() < count) stream.fail("it ends within a block");
    return bytes;
}

std::string unpack_blob(std::string_view bytes, const ByteStream& stream) {
    const Fields blob(bytes);
    if (blob.bytes[1].data()) return std::string(blob.bytes[1]);
    if (!blob.bytes[3].data()) stream.fail("a block is not packed with zlib; \"osmium cat\" converts such a file");
    // Real blocks shrink some four times.
    if (blob.numbers[2] > most_blob_bytes || blob.numbers[2] > 65'536 + bytes.size() * 400)
        stream.fail("a block is too large");
    std::string block(blob.numbers[2], '\0');
    auto size = static_cast<uLongf>(block.size());
    if (uncompress(reinterpret_cast<Bytef*>(block.data()), &size, reinterpret_cast<const Bytef*>(blob.bytes[3].data()),
                   static_cast<uLong>(blob.bytes[3].size())) != Z_OK ||
        size != block.size())
        stream.fail("a block cannot be unpacked");
    return block;
}

void read_header_block(std::string_view bytes, const ByteStream& stream, Header& header) {
    for (Message block(bytes); block.next();) {
        const std::string_view value = block.bytes();
        if (block.field() == 1) {
            const Fields box(value);
            header.bounds.push_back(
                {glm::dvec2(box.zigzag(1), box.zigzag(4)) / 1e9, glm::dvec2(box.zigzag(2), box.zigzag(3)) / 1e9});
        }
        if (block.field() == 4 && value != "OsmSchema-V0.6" && value != "DenseNodes" &&
            value != "HistoricalInformation" && value != "LocationsOnWays")
            stream.fail("it needs a feature of the format that is not known");
    }
}

}  // namespace

Header read_pbf(ByteStream& stream, const Visitor& visit, Progress& progress) {
    Header header;
    try {
        for (std::string_view length; !(length = stream.read(4)).empty();) {
            progress.report(stream.share());
            if (length.size() < 4) stream.fail("it ends within a block");
            std::uint64_t count = 0;
            for (const char byte : length) count = count * 256 + static_cast<unsigned char>(byte);
            const Fields blob_header(read_whole(stream, count));
            const std::string type(blob_header.bytes[1]);
            const std::string block = unpack_blob(read_whole(stream, blob_header.numbers[3]), stream);
            if (type == "OSMHeader") read_header_block(block, stream, header);
            if (type == "OSMData") PrimitiveBlock(block, stream, visit).read();
        }
    } catch (const protozero::exception&) {
        stream.fail("a block cannot be understood");
    }
    return header;
}

}  // namespace scorchcore::osm
