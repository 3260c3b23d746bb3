#pragma once

namespace coyote::bench {

/// From now on SDL's drawing calls return at once, as they nearly do where a graphics card does the work.
void skip_drawing_calls();

} // namespace coyote::bench
