#include "formats/error.hpp"

#include <utility>

namespace scorchcore {
namespace {

std::string prefix(const std::string& part) {
    return part.empty() ? part : part + ": ";
}

}  // namespace

Error::Error(std::filesystem::path file, std::string place, std::string cause)
    : std::runtime_error(prefix(file.string()) + prefix(place) + cause),
      file_(std::move(file)),
      place_(std::move(place)),
      cause_(std::move(cause)) {}

Error::Error(std::filesystem::path file, std::string cause) : Error(std::move(file), "", std::move(cause)) {}

Error::Error(std::string cause) : Error({}, "", std::move(cause)) {}

}  // namespace scorchcore
