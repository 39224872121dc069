#pragma once

#include <gtest/gtest.h>

#include "modelconv/convert/convert.hpp"
#include "tests/support/files.hpp"

#define EXPECT_AT(found, ...) EXPECT_PRED_FORMAT2(::scorchcore::test::are_close, found, glm::vec3(__VA_ARGS__))

namespace scorchcore::test {

testing::AssertionResult are_close(const char* name, const char*, glm::vec3 found, glm::vec3 wanted);

/// A conversion, with the measures that tests ask about.
struct Converted : TexturedModel {
    std::string warnings;  ///< one a line
    SmfBounds bounds;
    double area = 0;
    std::size_t triangles = 0;
    std::size_t inside_out = 0;  ///< faces that wind against their normals

    const SmfObject& first() const { return smf.objects.at(0); }
};

Converted convert(const std::filesystem::path& file, const ConvertOptions& options = {});

/// Where the first clip has one vertex at that time.
glm::vec3 posed_vertex(const Converted& model, float seconds, std::size_t object, std::size_t vertex);

/// Converts files that a test writes into a folder of its own.
class Conversion : public testing::Test {
protected:
    Converted convert_text(const std::string& name, std::string_view bytes, const ConvertOptions& options = {}) const;
    std::string error_for(const std::string& name, std::string_view bytes) const;

    TempFolder folder;
};

/// A PNG of 2 by 2 pixels whose first has this red and alpha.
std::string small_png(std::uint8_t red, std::uint8_t alpha = 255);

template <typename T>
std::string raw(std::initializer_list<T> values) {
    return {reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(T)};
}

/// Of area 1, in the file's XY plane.
inline constexpr const char* triangle_obj = "v 0 0 0\nv 2 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

/// Most are paths, which on Windows are no strings.
using Arguments = std::vector<std::filesystem::path>;

inline os::ProcessResult run_modelconv(const Arguments& arguments) {
    std::vector<std::string> words;
    for (const std::filesystem::path& argument : arguments) words.push_back(argument.string());
    return run_program("modelconv", std::move(words));
}

}  // namespace scorchcore::test
