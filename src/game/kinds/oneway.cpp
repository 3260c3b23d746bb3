#include "game/entities.hpp"
#include "game/signals.hpp"

namespace coyote {

// A one-way ledge that is there while its `when` holds. The signals decide that, so it only waits for a clear place.
const KindRules oneway_rules{.update = close_when_clear};

} // namespace coyote
