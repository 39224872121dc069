#include "tests/modelconv/converted.hpp"

#include "formats/image.hpp"
#include "game/rig/pose.hpp"

namespace scorchcore::test {

testing::AssertionResult are_close(const char* name, const char*, glm::vec3 found, glm::vec3 wanted) {
    if (glm::distance(found, wanted) < 2e-3F) return testing::AssertionSuccess();
    return testing::AssertionFailure() << name << " is " << json_line(found) << ", not " << json_line(wanted);
}

Converted convert(const std::filesystem::path& file, const ConvertOptions& options) {
    Warnings warnings;
    Converted result{convert_model(file, options, warnings)};
    for (const std::string& warning : warnings) result.warnings += warning + "\n";
    result.bounds = smf_bounds(result.smf);
    result.triangles = smf_triangle_count(result.smf);
    for (const SmfObject& object : result.smf.objects) {
        for (std::size_t first = 0; first < object.indices.size(); first += 3) {
            const auto corner = [&](int n) { return object.vertices.at(object.indices[first + n]); };
            const glm::vec3 twice =
                glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
            result.area += glm::length(twice) / 2;
            result.inside_out += glm::dot(twice, corner(0).normal + corner(1).normal + corner(2).normal) < 0 ? 1 : 0;
        }
    }
    return result;
}

glm::vec3 posed_vertex(const Converted& model, float seconds, std::size_t object, std::size_t vertex) {
    const Rig rig = make_rig(model.smf, model.model);
    if (rig.clips.empty()) throw std::runtime_error("the model has no clip");
    return posed_vertices(rig, pose_rig(rig, sample_clip_once(rig, 0, seconds)), object).at(vertex).position;
}

Converted Conversion::convert_text(const std::string& name, std::string_view bytes,
                                   const ConvertOptions& options) const {
    return convert(folder.write(name, bytes), options);
}

std::string Conversion::error_for(const std::string& name, std::string_view bytes) const {
    return error_of([&] { convert_text(name, bytes); });
}

std::string small_png(std::uint8_t red, std::uint8_t alpha) {
    Image image(2, 2);
    image.pixels.assign(image.pixels.size(), 255);
    image.at(0, 0)[0] = red;
    image.at(0, 0)[3] = alpha;
    return encode_png(image);
}

}  // namespace scorchcore::test
