#include <fmt/core.h>
#include <gtest/gtest.h>

#include "game/render/shader_source.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

class ShadersOf : public testing::TestWithParam<Quality> {};

TEST_P(ShadersOf, EveryVariantIsValidForOpenGlAndForWebGl) {
    SKIP_UNDER_WINE("glslang");
    const QualitySettings& quality = settings_of(GetParam());
    const TempFolder folder;
    std::vector<std::string> command{"glslangValidator", "--quiet"};
    for (const ShaderVariant variant : shader_variants(quality)) {
        for (const auto& [dialect, version] :
             {std::pair(ShaderDialect::desktop, "330"), {ShaderDialect::web, "300es"}}) {
            for (const auto& [stage, suffix] :
                 {std::pair(ShaderStage::vertex, "vert"), {ShaderStage::fragment, "frag"}}) {
                const std::string name =
                    fmt::format("{}-{}-{}.{}", name_of(variant.program), variant.features, version, suffix);
                command.push_back(folder.write(name, shader_source(variant, quality, stage, dialect)).string());
            }
        }
    }
    ASSERT_GT(command.size(), 150);
    const os::ProcessResult result = os::run_process(command);
    EXPECT_EQ(result.exit_code, 0) << result.out << result.err;
}

INSTANTIATE_TEST_SUITE_P(Each, ShadersOf, testing::Values(Quality::low, Quality::medium, Quality::high, Quality::ultra),
                         [](const auto& quality) { return settings_of(quality.param).name; });

}  // namespace
}  // namespace scorchcore::test
