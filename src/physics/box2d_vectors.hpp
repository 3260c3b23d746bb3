#pragma once

#include "base/vec2.hpp"

#include <box2d/b2_math.h>

namespace coyote {

inline b2Vec2 to_box2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
inline Vec2 from_box2d(b2Vec2 v) {
    return {v.x, v.y};
}

} // namespace coyote
