#pragma once

// The C library's sin, atan2 and exp differ in their last bits from one system to the next, and a fight that starts
// one bit apart soon goes another way. These use only operations that IEEE 754 fixes exactly, so they give the same
// bits everywhere. Angles are in degrees, which makes right angles exact. Errors are about 1e-15 of the result.
namespace scorchcore::portable {

struct SineCosine {
    double sine = 0;
    double cosine = 1;
};

SineCosine sin_cos(double degrees);

inline double sin(double degrees) {
    return sin_cos(degrees).sine;
}

inline double cos(double degrees) {
    return sin_cos(degrees).cosine;
}

/// The angle of the point (x, y), from -180 to 180. The origin gives 0, and the sign of a zero is ignored.
double atan2(double y, double x);
/// From 0 to 180. A cosine beyond -1 or 1, as rounding leaves it, counts as that end.
double acos(double cosine);
/// For powers from -700 to 700; others count as the nearer of those.
double exp(double power);

}  // namespace scorchcore::portable
