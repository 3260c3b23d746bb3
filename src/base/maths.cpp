#include "base/maths.hpp"

#include <sleef.h>

// SLEEF's "cinz" functions are the ones that agree on every processor. "u10" is within 1.0 of the last place.

namespace coyote::maths {

double sin(double radians) {
    return Sleef_cinz_sind1_u10purec(radians);
}

double cos(double radians) {
    return Sleef_cinz_cosd1_u10purec(radians);
}

SinCos sin_cos(double radians) {
    const auto both = Sleef_cinz_sincosd1_u10purec(radians);
    return {both.x, both.y};
}

double tan(double radians) {
    return Sleef_cinz_tand1_u10purec(radians);
}

double atan2(double y, double x) {
    return Sleef_cinz_atan2d1_u10purec(y, x);
}

double exp(double x) {
    return Sleef_cinz_expd1_u10purec(x);
}

double log(double x) {
    return Sleef_cinz_logd1_u10purec(x);
}

} // namespace coyote::maths

// Box2D calls those of floats by name. Defined in the program, they take the C library's place, whether Box2D is a
// shared library or a static one. A float has no use for the last bits of a double, so the faster "u35" serves. This
// file is compiled alone and without <cmath>, whose declarations of them differ between systems.
extern "C" {

float sinf(float radians) {
    return static_cast<float>(Sleef_cinz_sincosd1_u35purec(radians).x);
}

float cosf(float radians) {
    return static_cast<float>(Sleef_cinz_sincosd1_u35purec(radians).y);
}

/// An optimiser calls this in place of the two above, so it must agree with them.
void sincosf(float radians, float* sin, float* cos) {
    const auto both = Sleef_cinz_sincosd1_u35purec(radians);
    *sin = static_cast<float>(both.x);
    *cos = static_cast<float>(both.y);
}

/// MinGW has this in one object file with the one above, so the program must bring both or neither.
void sincos(double radians, double* sin, double* cos) {
    const auto both = Sleef_cinz_sincosd1_u10purec(radians);
    *sin = both.x;
    *cos = both.y;
}

float atan2f(float y, float x) {
    return static_cast<float>(Sleef_cinz_atan2d1_u35purec(y, x));
}

float expf(float x) {
    return static_cast<float>(Sleef_cinz_expd1_u10purec(x));
}
}
