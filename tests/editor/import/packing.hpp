#pragma once

#include <string>

namespace scorchcore::test {

std::string gzipped(std::string bytes);
std::string bzipped(std::string bytes);

}  // namespace scorchcore::test
