#pragma once

#include <functional>
#include <string>

namespace scorchcore::test {

/// RapidCheck's choices, behind plain functions: its headers are slow to compile and to lint. A failing case shrinks.
struct Choices {
    int integer(int low, int high) const;  ///< both ends included
    bool flag() const;
    /// On a grid of a million steps.
    double number(double low, double high) const;
    /// Any finite value, the awkward ones included.
    double any_double() const;
    float any_float() const;
    /// UTF-8 with quotes, backslashes, spaces and accents, but no line ends.
    std::string text() const;
};

/// Runs `property` on `cases` seeded random cases, and fails the test with the smallest one for which it is false
/// or throws.
void check_property(int cases, const std::function<bool(const Choices&)>& property);

}  // namespace scorchcore::test
