#include "game/crumbles.hpp"

namespace coyote {

void crack_crumbles(Turn& turn) {
    GameState& state = turn.state;
    if (turn.world.level().crumbles.empty() || !state.player.ground) {
        return;
    }
    const Bounds box = box_of(state.player);
    const Bounds soles{box.min - upward * (2 * skin), {box.max.x, box.min.y}};
    const auto crack = [&](const Edge& edge) {
        const Part& part = turn.world.map().part(edge.part);
        if (part.kind == PartKind::crumble && first_touch(soles, {}, edge.left, edge.right) &&
            std::ranges::find(state.crumbling, part.index, &Crumbling::crumble) == state.crumbling.end()) {
            state.crumbling.push_back({part.index, turn.setting.span.start});
            turn.events.emplace_back(Crumbled{part.index, CrumblePhase::cracking});
        }
    };
    turn.world.map().query(soles, crack, [](PartId) {});
}

void age_crumbles(Turn& turn) {
    GameState& state = turn.state;
    const auto crumble_of = [&](const Crumbling& each) -> const Crumble& {
        return turn.world.level().crumbles[each.crumble];
    };
    const auto seconds_since = [&](const Crumbling& each) {
        return to_seconds(turn.setting.span.start - each.stood_on);
    };
    for (Crumbling& each : state.crumbling) {
        if (!each.gone && seconds_since(each) >= crumble_of(each).delay) {
            each.gone = true;
            turn.events.emplace_back(Crumbled{each.crumble, CrumblePhase::gone});
        }
    }
    std::erase_if(state.crumbling, [&](const Crumbling& each) {
        const Crumble& crumble = crumble_of(each);
        const bool back = each.gone && seconds_since(each) >= crumble.delay + crumble.back_after &&
                          !bounds_of(crumble.outline).overlaps(box_of(state.player).grown(2 * skin));
        if (back) {
            turn.events.emplace_back(Crumbled{each.crumble, CrumblePhase::back});
        }
        return back;
    });
}

} // namespace coyote
