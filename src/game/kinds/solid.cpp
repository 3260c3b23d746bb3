#include "game/entities.hpp"
#include "game/signals.hpp"

namespace coyote {

// Ground that is there while its `when` holds. The signals decide that, so it only waits for a clear place.
const KindRules solid_rules{.update = close_when_clear};

} // namespace coyote
