#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/skin.hpp"
#include "platform/decimal.hpp"
#include "platform/text_cursor.hpp"

namespace scorchcore {
namespace {

constexpr std::string_view weights_format = "scorchcore-weights";

void append_decimal(std::string& text, float number, char after) {
    char digits[longest_decimal];
    text.append(digits, write_decimal(digits, number)) += after;
}

void append_skin(std::string& text, const Skin& skin) {
    text += fmt::format("{}\n", skin.empty() ? 0 : skin.bones.size());
    if (skin.empty()) return;
    for (const SkinBone& bone : skin.bones) {
        text += fmt::format("\"{}\"\n", bone.part);
        for (int at = 0; at < 12; ++at) append_decimal(text, bone.bind_to_rest[at / 3][at % 3], at < 11 ? ' ' : '\n');
    }
    text += fmt::format("{}\n", skin.vertices.size());
    for (const auto& [bones, weights] : skin.vertices) {
        for (std::size_t slot = 0; slot < 4 && weights[slot] > 0; ++slot) {
            text += std::to_string(bones[slot] + 1) + ' ';
            append_decimal(text, weights[slot], ' ');
        }
        text.back() = '\n';
    }
}

class WeightsParser {
public:
    WeightsParser(std::string_view text, const std::filesystem::path& file) : cursor_(text, file) {}

    WeightsFile parse() {
        if (!cursor_.find_word() || lower_case(cursor_.word()) != weights_format)
            cursor_.fail(fmt::format("a weights file starts with {}", weights_format));
        const std::int64_t version = cursor_.integer("the version");
        if (version < 1 || version > weights_version)
            cursor_.fail(
                fmt::format("it is of version {}, and this program reads version {}", version, weights_version));
        next_line("the SMF's hash");
        WeightsFile file{lower_case(cursor_.word())};
        for (std::size_t objects = count("the number of objects"); objects > 0; --objects)
            file.skins.push_back(read_skin());
        if (cursor_.find_word()) cursor_.fail("there is more text after the last object");
        return file;
    }

private:
    void next_line(std::string_view what) {
        if (!cursor_.at_line_end()) cursor_.fail(fmt::format("the line goes on where {} should start a new one", what));
        if (!cursor_.find_word()) cursor_.fail(fmt::format("the file ends before {}", what));
    }

    std::size_t count(std::string_view what) {
        next_line(what);
        const std::int64_t number = cursor_.integer(what);
        if (number < 0 || number > std::ssize(cursor_.remaining()))
            cursor_.fail(fmt::format("{} is {}, which the file cannot hold", what, number));
        return static_cast<std::size_t>(number);
    }

    Skin read_skin() {
        const std::size_t bones = count("the number of bones");
        if (bones > max_skin_bones) cursor_.fail(fmt::format("an object has at most {} bones", max_skin_bones));
        Skin skin;
        if (bones == 0) return skin;
        while (skin.bones.size() < bones) skin.bones.push_back(read_bone());
        for (std::size_t vertices = count("the number of vertices"); vertices > 0; --vertices)
            skin.vertices.push_back(read_vertex(bones));
        return skin;
    }

    SkinBone read_bone() {
        next_line("a bone's part");
        const std::string_view name = cursor_.rest_of_line();
        if (name.size() < 2 || name.front() != '"' || name.back() != '"')
            cursor_.fail("expected the name of a bone's part, in quotes");
        SkinBone bone{std::string(name.substr(1, name.size() - 2))};
        next_line("a bone's matrix");
        for (int at = 0; at < 12; ++at) bone.bind_to_rest[at / 3][at % 3] = cursor_.number("a bone's matrix");
        return bone;
    }

    VertexWeights read_vertex(std::size_t bones) {
        next_line("a vertex's weights");
        VertexWeights vertex;
        while (!cursor_.at_line_end()) {
            const std::int64_t bone = cursor_.integer("a bone's number");
            if (bone < 1 || bone > static_cast<std::int64_t>(bones))
                cursor_.fail(fmt::format("there is no bone {}: they count from 1 to {}", bone, bones));
            const float weight = cursor_.number("a weight");
            if (weight < 0) cursor_.fail("a weight cannot be negative");
            if (!add_weight(vertex, static_cast<std::uint16_t>(bone - 1), weight))
                cursor_.fail("a vertex has at most four bones");
        }
        const auto& weights = vertex.weights;
        constexpr float slack = 0.01F;
        // This also finds a file that was cut short inside its last line.
        if (std::abs(weights[0] + weights[1] + weights[2] + weights[3] - 1) > slack)
            cursor_.fail("a vertex's weights must add up to 1");
        normalize_weights(vertex);
        return vertex;
    }

    TextCursor cursor_;
};

}  // namespace

std::string weights_text(const Smf& smf, std::string_view hash, const std::filesystem::path& file) {
    std::string text = fmt::format("{} {}\n{}\n{}\n", weights_format, weights_version, hash, smf.objects.size());
    for (const SmfObject& object : smf.objects) {
        if (!object.skin.empty() && object.skin.vertices.size() != object.vertices.size())
            throw Error(file, fmt::format("object \"{}\"", object.name), "its skin has not one entry for each vertex");
        append_skin(text, object.skin);
    }
    parse_weights(text, file);
    return text;
}

WeightsFile parse_weights(std::string_view text, const std::filesystem::path& file) {
    return WeightsParser(text, file).parse();
}

}  // namespace scorchcore
