#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/os.hpp"

namespace scorchcore::test {

std::filesystem::path source_folder();
/// ../shared beside the checkout: real files that may not be committed. Tests skip where it is absent.
std::filesystem::path shared_folder();

/// Runs one of our programs from the build's bin folder.
os::ProcessResult run_program(std::string_view name, std::vector<std::string> arguments,
                              const std::vector<std::string>& environment = {});
std::filesystem::path program_path(std::string_view name);

/// Of this process. An empty value removes the variable.
void set_environment(const char* name, const std::string& value);

std::string file_bytes(const std::filesystem::path& path);

/// The message of the Error that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

/// An empty folder that is removed at the end of the scope.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
    /// Writes a file below this folder and returns its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
    /// Sorted relative paths of all the files below it.
    std::vector<std::string> files() const;

private:
    std::filesystem::path path_;
};

}  // namespace scorchcore::test

/// For a test that needs what the Windows build, as Wine runs it, does not have.
#define SKIP_UNDER_WINE(lacking) \
    if (::scorchcore::os::on_windows) GTEST_SKIP() << "it needs " lacking

/// Expects `text` to contain `part`. Lighter to compile than GoogleMock's matcher.
#define EXPECT_CONTAINS(text, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, std::string(part), std::string(text))
