#include "platform/os.hpp"

namespace scorchcore::os {

std::filesystem::path sibling_program(const std::string& name) {
    return executable_path().replace_filename(on_windows ? name + ".exe" : name);
}

std::filesystem::path share_folder() {
    // People on Windows look for a program at the top of its folder.
    const std::filesystem::path programs = executable_path().parent_path();
    return (on_windows ? programs : programs.parent_path()) / "share";
}

ProcessResult run_process(const std::vector<std::string>& arguments, const std::vector<std::string>& environment) {
    return Process(arguments, environment).wait();
}

}  // namespace scorchcore::os
