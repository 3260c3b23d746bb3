#include "game/world.hpp"

namespace coyote {

World::World(Level level) : level_(std::move(level)), map_(level_) {
    for (std::uint32_t zone = 0; zone < level_.zones.size(); ++zone) {
        zones_.insert(bounds_of(level_.zones[zone].outline), zone);
    }
}

} // namespace coyote
