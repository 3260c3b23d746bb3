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

bool has_clear_line(const World& world, const LevelState& state, Vec2 from, Vec2 to) {
    const Bounds speck = Bounds{from, from}.grown(shortest_edge);
    CollisionQuery collision{world.map(), {.level = &state}, speck};
    return !collision.cast(speck, to - from, {.one_ways = false});
}

Search::Search(const Request& request, const Detail& detail)
    : request_(request), props_at_rest_(settled_props(world(), tuning())), repertoire_(world(), tuning()),
      grid_(world(), tuning(), detail, repertoire_.skills(), props_at_rest_.motions()) {}

Means Search::means_of(const Rollout& game) const {
    Means means = repertoire_.means_of(game, grid_.detail().enemies);
    if (!grid_.detail().in_joint_time.empty() && world().stands_on(game.player(), PartKind::fixed) &&
        grid_.platforms().phase_of(game.state()).is_joint) {
        means.offers.add(Need::joint_time);
    }
    return means;
}

} // namespace coyote::solver
