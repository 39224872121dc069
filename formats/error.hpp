#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace scorchcore {

/// Bad input or a failed save. what() reads "file: place: cause", without the parts that are empty.
class Error : public std::runtime_error {
public:
    /// `place` is a line ("line 12") or a JSON path ("buildings[3].height").
    Error(std::filesystem::path file, std::string place, std::string cause);
    Error(std::filesystem::path file, std::string cause);
    explicit Error(std::string cause);

    const std::filesystem::path& file() const { return file_; }
    const std::string& place() const { return place_; }
    const std::string& cause() const { return cause_; }

private:
    std::filesystem::path file_;
    std::string place_;
    std::string cause_;
};

}  // namespace scorchcore
