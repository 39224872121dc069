#include "platform/input_guard.hpp"

#include <algorithm>
#include <mutex>
#include <set>

namespace scorchcore {
namespace {

struct NotedInputs {
    std::mutex mutex;
    bool noting = false;
    std::set<std::filesystem::path> files;
};

NotedInputs& noted_inputs() {
    static NotedInputs inputs;
    return inputs;
}

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code missing;
    return std::filesystem::equivalent(a, b, missing);
}

}  // namespace

InputGuard::InputGuard() {
    const std::scoped_lock lock(noted_inputs().mutex);
    noted_inputs().noting = true;
}

InputGuard::~InputGuard() {
    const std::scoped_lock lock(noted_inputs().mutex);
    noted_inputs().noting = false;
    noted_inputs().files.clear();
}

void InputGuard::inputs_are_read() {
    const std::scoped_lock lock(noted_inputs().mutex);
    noted_inputs().noting = false;
}

void InputGuard::note(const std::filesystem::path& file) {
    const std::scoped_lock lock(noted_inputs().mutex);
    if (noted_inputs().noting) noted_inputs().files.insert(file);
}

void InputGuard::forget(const std::filesystem::path& file) {
    const std::scoped_lock lock(noted_inputs().mutex);
    std::erase_if(noted_inputs().files, [&](const auto& input) { return is_same_file(input, file); });
}

bool InputGuard::is_input(const std::filesystem::path& file) {
    const std::scoped_lock lock(noted_inputs().mutex);
    return std::ranges::any_of(noted_inputs().files, [&](const auto& input) { return is_same_file(input, file); });
}

}  // namespace scorchcore
