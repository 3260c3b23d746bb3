#include "solver/search.hpp"

namespace coyote::solver {
namespace {

RolloutProps settled_props(const World& world, const Tuning& tuning) {
    if (world.map().pieces().empty()) {
        return {};
    }
    constexpr int seconds = 2;
    const GameState state = initial_state(world, tuning);
    LiveProps props{world.level(), world.map(), 0, &state};
    for (int step = 1; step <= seconds * tuning.hz; ++step) {
        props.advance({tuning, static_cast<double>(step) / tuning.hz, 1.0 / tuning.hz, &state});
    }
    return {world.level(), world.map(), props.motions(), 1.0 / tuning.hz, loose_props};
}

} // namespace

Search::Search(const Request& request, const Detail& detail)
    : request_(request), props_at_rest_(settled_props(world(), tuning())), repertoire_(world(), tuning()),
      grid_(world(), tuning(), detail, repertoire_.skills(), props_at_rest_.motions()) {}

} // namespace coyote::solver
