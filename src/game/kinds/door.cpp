#include "game/entities.hpp"
#include "game/signals.hpp"

namespace coyote {

// It is open while its `when` holds. The signals decide that, so it only waits for a clear place.
const KindRules door_rules{.update = close_when_clear};

} // namespace coyote
