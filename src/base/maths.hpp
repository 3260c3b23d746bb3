#pragma once

/// The same bits on every system, which the C library's functions of these names do not give. Whatever bears on a play
/// uses these. Square roots and rounding are exact in any library.
namespace coyote::maths {

struct SinCos {
    double sin;
    double cos;
};

double sin(double radians);
double cos(double radians);
SinCos sin_cos(double radians);
double tan(double radians);
double atan2(double y, double x);
double exp(double x);
double log(double x);

} // namespace coyote::maths
