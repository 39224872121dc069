#include "tests/support/files.hpp"

#include <algorithm>
#include <cstdlib>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/level.hpp"
#include "formats/limits.hpp"

/// CMake writes it.
extern const char* const scorchcore_source_folder;

namespace scorchcore::test {

namespace fs = std::filesystem;

fs::path source_folder() {
    return scorchcore_source_folder;
}

fs::path shared_folder() {
    return source_folder().parent_path() / "shared";
}

fs::path program_path(std::string_view name) {
    return os::sibling_program(std::string(name));
}

os::ProcessResult run_program(std::string_view name, std::vector<std::string> arguments,
                              const std::vector<std::string>& environment) {
    arguments.insert(arguments.begin(), program_path(name).string());
    return os::run_process(arguments, environment);
}

void set_environment(const char* name, const std::string& value) {
#ifdef _WIN32
    _putenv_s(name, value.c_str());
#else
    value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
#endif
}

std::string file_bytes(const fs::path& path) {
    return read_file(path, limits::model_bytes);
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

TempFolder::TempFolder() : path_(fs::canonical(fs::temp_directory_path()) / ("scorchcore-test-" + fresh_object_id())) {
    fs::create_directories(path_);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(const fs::path& name, std::string_view bytes) const {
    write_file(path_ / name, bytes);
    return path_ / name;
}

std::vector<std::string> TempFolder::files() const {
    std::vector<std::string> names;
    for (const auto& entry : fs::recursive_directory_iterator(path_)) {
        if (entry.is_regular_file()) names.push_back(entry.path().lexically_relative(path_).generic_string());
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace scorchcore::test
