#pragma once

#include "scene/theme.hpp"

namespace coyote {

/// White on black.
InterfaceStyle in_high_contrast(InterfaceStyle style);

/// With the distance and the back walls nearly black and the ground pale, so that all that is bright can be touched.
Theme in_high_contrast(Theme theme);

} // namespace coyote
