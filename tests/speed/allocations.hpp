#pragma once

#include <cstddef>

namespace coyote {

/// How often this thread has called `operator new`. Box2D uses `malloc`, and is not counted.
std::size_t allocations_so_far();

} // namespace coyote
