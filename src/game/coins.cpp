#include "game/coins.hpp"

namespace coyote {
namespace {

void tally(CoinCount& count, const Zone& zone) {
    if (zone.kind == ZoneKind::coin) {
        ++(zone.secret ? count.secret : count.plain);
    }
}

} // namespace

CoinCount coins_in(const Level& level) {
    CoinCount count;
    for (const Zone& zone : level.zones) {
        tally(count, zone);
    }
    return count;
}

CoinCount coins_collected(const Level& level, const GameState& state) {
    CoinCount count;
    for (const ZoneIndex coin : state.coins) {
        tally(count, level.zones[coin]);
    }
    return count;
}

} // namespace coyote
