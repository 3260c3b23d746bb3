#include "solver/macro_runner.hpp"

#include <utility>

namespace coyote::solver {
namespace {

constexpr double rounding_seconds = 1e-6;
/// No macro action lasts longer, but for a wait, so that each has a bounded cost.
constexpr double longest_macro = 8;

/// A throw is seen through until the rope is taut, unless that takes longer.
constexpr double longest_slack = 2;

/// An updraft holds the body, so a flight in one ends after this long.
constexpr double seconds_in_an_updraft = 0.4;

} // namespace

MacroRunner::MacroRunner(const MacroAction& macro, const Search& search, const Cell& start, const GameState& state,
                         const Controls& controls)
    : macro_(macro), search_(search), start_(start), start_x_(state.player.position.x), began_(state.clock.seconds()),
      seconds_to_wait_(
          macro.until == Until::next_cell && macro.segments[0].pad == Pad{} ? search.grid().seconds_to_wait(state) : 0),
      segment_began_(began_), velocity_(state.player.velocity) {
    for (const Button button : {Button::jump, Button::dash}) {
        if (macro.keeps.has(button) && controls.held(button) && (button == Button::jump || start_.sprinting)) {
            kept_.add(button);
        }
    }
}

template <typename Visit>
void MacroRunner::for_each_springboard(const GameState& state, std::span<const PartMotion> props, const Bounds& region,
                                       const Visit& visit) const {
    const World& world = search_.world();
    const CollisionFrame frame{state.clock.seconds(), state.clock.seconds(), props, &state};
    const auto look_at = [&](const Bounds& box, bool needs_a_pogo) {
        if (box.overlaps(region)) {
            visit(box, needs_a_pogo);
        }
    };
    world.targets().query(region, [&](EntityId id) {
        const Entity& entity = world.level().entities[id];
        // A bounce works a target, so it is made only on purpose.
        const bool is_aimed_at = macro_.aims != 0 && entity.properties->by == Trigger::hit;
        if ((entity.properties->bouncy || is_aimed_at) && world.map().is_there(id, &state)) {
            look_at(world.bounds_now(entity, frame), true);
        }
    });
    for (const Enemy& enemy : state.enemies) {
        if (macro_.aims != 0 && !enemy.gone) {
            look_at(box_of(enemy.body), !is_springboard(world, enemy));
        }
    }
}

int MacroRunner::side_of_springboard(const GameState& state, std::span<const PartMotion> props) const {
    constexpr double sight = 10;
    constexpr double seconds_to_stop = 0.08;
    double lead = 0;
    const Mover& player = state.player;
    std::optional<double> nearest;
    for_each_springboard(state, props, box_of(player).grown(sight), [&](const Bounds& box, bool needs_a_pogo) {
        const double x = box.centre().x;
        if (macro_.aims * (x - start_x_) > player.size.x && box.size().x < sight / 2 &&
            (!nearest || macro_.aims * (x - *nearest) < 0)) {
            nearest = x;
            // Braking ahead takes a string of taps, which only a pogo's narrow blow is worth.
            lead = needs_a_pogo ? seconds_to_stop : 0;
        }
    });
    const double off = nearest.value_or(macro_.aims * Bounds::far) - player.position.x - player.velocity.x * lead;
    return std::abs(off) < player.size.x / 2 ? 0 : sign(off);
}

bool MacroRunner::is_over_a_springboard(const GameState& state, std::span<const PartMotion> props) const {
    constexpr double seconds_ahead = 0.08; // So that the press is inside its window, and not at the end.
    const Mover& player = state.player;
    const MoveEntry* pogo = search_.repertoire().pogo();
    if (pogo == nullptr || (search_.world().targets().empty() && macro_.aims == 0) || player.on_ground() ||
        player.velocity.y >= 0 || state.fighter.condition != Condition::free) {
        return false;
    }
    const Hitbox& blow = pogo->move->hitboxes.front();
    bool over = false;
    const Vec2 feet = player.position + player.velocity * (blow.when.start + seconds_ahead);
    for_each_springboard(
        state, props, placed(blow.box, feet, player.facing),
        [&](const Bounds& box, bool needs_a_pogo) { over = over || (needs_a_pogo && box.max.y < player.position.y); });
    return over;
}

Pad MacroRunner::pad(const GameState& state, std::span<const PartMotion> props) const {
    const Pad& written = macro_.segments[segment_].pad;
    Pad pad = fresh_ ? written : written.without_presses();
    pad.held.add(kept_);
    if (macro_.aims != 0 && !state.player.on_ground()) {
        pad.held.remove(macro_.aims < 0 ? Button::left : Button::right);
        pad.held.add(towards(side_of_springboard(state, props)).held);
    }
    if (macro_.until != Until::last_segment && is_over_a_springboard(state, props)) {
        const Pad& pogo = search_.repertoire().pogo()->segments.back().pad;
        pad.held.add(pogo.held);
        pad.pressed.add(pogo.pressed);
    }
    return pad;
}

double MacroRunner::seconds_unchanged(const GameState& state, double most) const {
    if (macro_.until != Until::next_hold || macro_.aims != 0) {
        return 0;
    }
    const World& world = search_.world();
    const InputSegment& segment = macro_.segments[segment_];
    const Mover& player = state.player;
    const double now = state.clock.seconds();
    double seconds = player.felt_wind().y > 0 ? std::min(most, began_ + seconds_in_an_updraft - now) : most;
    if (segment.to_apex || (macro_.needs.has(Need::air_jump) && player.velocity.y > 0)) {
        const double gravity = under_zones(world, search_.tuning(), state, std::mem_fn(&Tuning::gravity));
        seconds = std::min(seconds, player.velocity.y / gravity);
    }
    if (!segment.to_apex && segment_ + 1 < macro_.segments.size()) {
        seconds = std::min(seconds, segment_began_ + segment.seconds - now - rounding_seconds);
    }
    if (player.velocity.y <= 0) { // A pogo has to be pressed in time.
        constexpr double seconds_before_a_pogo = 0.25;
        constexpr double margin = 3;
        const Bounds body = box_of(player);
        world.targets().query(
            body.including(body.moved(player.velocity * (most + seconds_before_a_pogo))).grown(margin),
            [&](EntityId id) { seconds = world.level().entities[id].properties->bouncy ? 0 : seconds; });
    }
    return seconds;
}

bool MacroRunner::in_next_cell(const GameState& state, std::span<const PartMotion> props, Vec2 velocity_before) {
    constexpr double steady = 0.05;
    constexpr double longest_run_up = 1;
    constexpr double longest_push = 3; // Metres at full speed, as is the next.
    constexpr double push_past_a_place = 0.3;
    constexpr double seconds_for_a_prop_to_move = 0.4;
    const Mover& player = state.player;
    const double seconds = state.clock.seconds() - began_;
    const double gain = length(player.velocity) - length(velocity_before);
    // A change of speed is seen through, or the cells on the way would all be taken before top speed is reached. Where
    // speed is slow to gain, a quicker state wins its cell anyway, and only braking is.
    const bool settled = is_slow_to_speed_up(search_.world(), search_.tuning(), state)
                             ? gain > -skin / 10
                             : std::abs(gain) < steady || seconds > longest_run_up;
    if (player.is_coasting() || (player.on_ground() && !settled)) {
        return false;
    }
    // A push goes on until the prop is well inside its next place, which a jolt then cannot take it out of.
    if (push_began_ && player.on_ground()) {
        const auto metres_since = [&](double began) {
            return (state.clock.seconds() - began) * search_.tuning().push_speed;
        };
        const bool moved = search_.grid().facts().hash_of(state, props).props != start_.facts.props;
        prop_moved_ = moved && !prop_moved_ ? state.clock.seconds() : prop_moved_;
        return (prop_moved_ && metres_since(*prop_moved_) > push_past_a_place &&
                search_.grid().pushes_a_prop(player)) ||
               metres_since(*push_began_) > longest_push;
    }
    const bool at_a_prop =
        search_.world().stands_on(player, PartKind::piece) || !(player.on_ground() || player.is_climbing());
    const bool stuck = length(world_velocity(player)) + length(velocity_before) < steady / 10 && start_.scene == 0 &&
                       seconds > seconds_to_wait_ + (at_a_prop ? seconds_for_a_prop_to_move : 0);
    // A crate that falls or drifts by itself is no reason to choose again, except for one who waits for it.
    const bool waits_for_a_prop = macro_.segments[0].pad == Pad{} &&
                                  !search_.world().stands_on(player, PartKind::piece) &&
                                  search_.grid().facts().a_loose_prop_moves(props);
    const bool minds_props = search_.world().stands_on(player, PartKind::piece) ||
                             (waits_for_a_prop && seconds > seconds_for_a_prop_to_move);
    Cell cell = search_.grid().cell_of(state, props);
    cell.facts.props = minds_props ? cell.facts.props : start_.facts.props;
    return (stuck && !(waits_for_a_prop && search_.grid().facts().is_near_a_loose_prop(player.position, props))) ||
           cell != start_;
}

bool MacroRunner::at_next_hold(const GameState& state) const {
    constexpr double getting_away = 0.15;
    const Mover& player = state.player;
    const double seconds = state.clock.seconds() - began_;
    const bool last = segment_ + 1 == macro_.segments.size() && !fresh_;
    const auto holds = [&](bool now, bool at_first) { return now && (!at_first || (seconds > getting_away && last)); };
    // Further air jumps are choices of their own.
    const bool after_air_jump = macro_.needs == EnumSet{Need::air_jump} && last && player.velocity.y <= 0;
    return (player.on_ground() && (seconds > getting_away || !start_.on_ground())) ||
           (player.is_wall_sliding() && (seconds > getting_away || start_.gait != Gait::wall)) ||
           holds(player.is_climbing(), start_.gait == Gait::climbing) ||
           holds(player.is_swimming(), start_.gait == Gait::swimming) ||
           (player.is_roped() && (start_.gait != Gait::swinging || (last && segment_ > 0) || seconds > 1)) ||
           (after_air_jump && !player.is_coasting()) ||
           (player.felt_wind().y > 0 && seconds > seconds_in_an_updraft && last);
}

bool MacroRunner::awaits_a_shot(const GameState& state) const {
    return macro_.needs.has(Need::far_target) && is_a_shot_unfinished(state);
}

bool MacroRunner::goes_on(const GameState& state, std::span<const PartMotion> props, const Events& events) {
    const double now = state.clock.seconds();
    const Mover& player = state.player;
    const InputSegment& segment = macro_.segments[segment_];
    const bool segment_over =
        segment.to_apex ? player.velocity.y <= 0 : now - segment_began_ > segment.seconds - rounding_seconds;
    const bool last = segment_ + 1 == macro_.segments.size();
    fresh_ = segment_over && !last;
    if (fresh_) {
        ++segment_;
        segment_began_ = now;
    }
    const Vec2 velocity_before = std::exchange(velocity_, player.velocity);
    if (!state.in_play() || macro_.until == Until::last_segment) {
        return state.in_play() && !(segment_over && last);
    }
    push_began_ = !push_began_ && search_.grid().pushes_a_prop(player) ? now : push_began_;
    const auto* blow = find_event<Struck>(events);
    // A target reports no bounce of its own.
    const bool rebounds = macro_.aims != 0 && state.fighter.action && velocity_before.y <= 0 && player.velocity.y > 0;
    thrown_ = thrown_ || rebounds || has_event(events, EntityEventType::spring) ||
              has_event(events, EntityEventType::pickup) || has_event(events, EntityEventType::bounce) ||
              (blow != nullptr && blow->attacker == player_actor);
    if (now - began_ > longest_macro + seconds_to_wait_) {
        return false;
    }
    if (state.fighter.condition != Condition::free || state.fighter.in_hit_stop() || awaits_a_shot(state)) {
        return true; // There is no choice to make while a blow lasts, or before what it hit has acted.
    }
    if (player.is_roped() && !player.rope_is_taut() && !player.on_ground() && now - began_ < longest_slack) {
        return true;
    }
    if (macro_.until == Until::end_of_swing) {
        const int side = macro_.segments[0].pad.held.has(Button::left) ? -1 : 1;
        const bool has_turned = side * player.velocity.x <= 0 && (side * velocity_before.x > 0 || player.on_ground());
        return player.is_roped() && !has_turned;
    }
    return !thrown_ &&
           !(macro_.until == Until::next_cell ? in_next_cell(state, props, velocity_before) : at_next_hold(state));
}

} // namespace coyote::solver
