#include "solver/grid.hpp"

#include "game/lasso.hpp"
#include "level/kinds.hpp"
#include "solver/pad.hpp"

#include <bit>
#include <functional>

namespace coyote::solver {
namespace {

/// Ground that soon changes back matters within this many metres.
constexpr double reach_of_passing_changes = 3;

std::int32_t square(double metres, double size = cell_size) {
    // Floors and walls lie on round numbers, where a rounding error would change the square.
    constexpr double offset = 0.013;
    return static_cast<std::int32_t>(std::floor((metres + offset) / size));
}

Gait gait_in_the_air(const Mover& player) {
    if (player.is_climbing()) {
        return Gait::climbing;
    }
    if (player.is_swimming()) {
        return Gait::swimming;
    }
    if (player.is_wall_sliding()) {
        return Gait::wall;
    }
    return player.velocity.y > 0 ? Gait::rising : Gait::falling;
}

std::uint64_t enemy_phase(const GameState& state) {
    constexpr double near = 8;
    constexpr double metres_a_phase = 1.5;
    std::pair<double, std::uint64_t> nearest{near, 0};
    for (const Enemy& enemy : state.enemies) {
        if (!enemy.gone) {
            nearest = std::min(nearest, {length(enemy.body.position - state.player.position),
                                         mixed(enemy.spawn + 1, square(enemy.body.position.x, metres_a_phase))});
        }
    }
    return nearest.second;
}

} // namespace

std::size_t CellHash::operator()(const Cell& cell) const {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 4>>(cell)) {
        hash = mixed(hash, static_cast<std::int64_t>(word));
    }
    return hash;
}

std::size_t CellHash::operator()(const Place& place) const {
    return mixed(mixed(0, place.x), place.y);
}

bool is_by_a_hazard(const World& world, Vec2 feet) {
    constexpr double near = 2;
    bool found = false;
    world.hazards().query(Bounds{feet, feet}.grown(near), [&](EntityId) { found = true; });
    return found;
}

Place place_of(Vec2 feet) {
    return {square(feet.x), square(feet.y)};
}

Grid::Grid(const World& world, const Tuning& tuning, Detail detail, MoveNeeds needs, std::span<const PartMotion> rest)
    : world_(world), tuning_(tuning), detail_(std::move(detail)),
      facts_(world, needs, rest, detail_.enemies, detail_.props, detail_.timed_blocks),
      platforms_(world, tuning, detail_.in_joint_time, detail_.watched_from_afar) {}

bool Grid::has_footing(const GameState& state) const {
    return state.player.on_ground() || under_zones(world_, tuning_, state, [&](const Tuning& here) {
               return state.player.in_coyote_time(state.clock.next(tuning_.hz), here);
           });
}

bool Grid::pushes_a_prop(const Mover& player) const {
    return player.pushed_part() && world_.map().part(*player.pushed_part()).kind == PartKind::piece;
}

double Grid::advantage_of(const GameState& state) const {
    double advantage = facts_.seconds_left(state) + platforms_.lead_of(state);
    if (is_slow_to_speed_up(world_, tuning_, state) ||
        (!state.player.on_ground() && has_footing(state) && detail_.exact)) {
        // Top speed is always worth following, however near the best so far came to it.
        const double share =
            length(state.player.velocity) / under_zones(world_, tuning_, state, std::mem_fn(&Tuning::run_speed));
        advantage += 0.3 * share + (share > 0.999 ? 0.05 : 0);
    }
    return advantage;
}

double Grid::least_gain(double advantage) const {
    return detail_.exact || detail_.hurries ? 0.004 + advantage / 200 : 0.04 + advantage / 25;
}

double Grid::seconds_to_wait(const GameState& state) const {
    constexpr double longest_rest_of_a_platform = 10;
    double seconds =
        std::max(facts_.seconds_left(state), facts_.may_stop_a_platform(state) ? longest_rest_of_a_platform : 0);
    for (const EntityState& each : state.entities) {
        const Entity& entity = world_.level().entities[each.entity];
        const double left = each.lasts() ? longest_wait : to_seconds(each.until - state.clock.now());
        const bool talks =
            each.phase != 0 && !each.on && !entity.properties->sends.empty() && entity.kind == ObjectKind::talker;
        if (talks || (left < longest_wait &&
                      distance_between(bounds_of(entity.outline), state.player.position) < reach_of_passing_changes)) {
            seconds = std::max(seconds, left);
        }
    }
    constexpr double to_see_it_end = 0.1; // A timer acts in a step after its last.
    return seconds > 0 ? seconds + to_see_it_end : 0;
}

std::uint64_t Grid::entity_phases(const GameState& state) const {
    constexpr double phases_underfoot = 3;
    const Part* ground = world_.part_under(state.player);
    const Vec2 feet = state.player.position;
    std::uint64_t underfoot = 0;
    std::uint64_t nearby = 0;
    bool is_spent_ahead = false; // One who has been there and come back must not stand for one who has not.
    for (const EntityState& each : state.entities) {
        const Entity& entity = world_.level().entities[each.entity];
        if (!is_block(entity) || each.lasts() || each.until - state.clock.now() > to_micros(longest_wait)) {
            continue;
        }
        const Bounds box = bounds_of(entity.outline);
        if (ground != nullptr && ground->kind == PartKind::block && ground->index == each.entity) {
            underfoot = 1 + static_cast<int>(phases_underfoot * each.progress(to_seconds(state.clock.now())));
        } else {
            is_spent_ahead = is_spent_ahead || (std::abs(box.max.y - feet.y) < reach_of_passing_changes &&
                                                (box.centre().x - feet.x) * state.player.facing > 0);
            if (distance_between(box, feet) < reach_of_passing_changes) {
                nearby = std::max<std::uint64_t>(nearby, each.gone ? 2 : 1);
            }
        }
    }
    return underfoot != 0 ? mixed(underfoot, is_spent_ahead ? 1 : 0) : nearby;
}

std::uint64_t Grid::timer_phase(const GameState& state) const {
    constexpr double seconds_a_phase = 0.5;
    const double left = detail_.outlasts_timers ? facts_.seconds_left(state) : 0;
    return left > 0 ? mixed(0, static_cast<std::int64_t>(left / seconds_a_phase)) : 0;
}

std::uint32_t Grid::scene_of(const GameState& state, std::uint64_t platforms) const {
    std::uint64_t hash = platforms + entity_phases(state) + (detail_.enemies ? enemy_phase(state) : 0);
    // A cooldown may have to be waited out. A short one of the dash's ends by itself on the way.
    const Mover& player = state.player;
    constexpr Micros short_wait = std::chrono::milliseconds{400};
    if (player.on_ground() &&
        (state.clock.now() < player.jump_ready_at() || state.clock.now() + short_wait < player.dash_ready_at())) {
        hash = mixed(hash, state.clock.now() < player.jump_ready_at() ? -1 : -2);
    }
    return static_cast<std::uint32_t>(hash);
}

void Grid::place_on_ground(Cell& cell, const GameState& state, double size) const {
    const Mover& player = state.player;
    const Part& part = *world_.part_under(player);
    cell.ground = part.group.value_or(player.ground()->part) + 1;
    cell.y = part.kind == PartKind::piece ? 0 : square(player.position.y, 2 * cell_size);
    if (part.kind == PartKind::platform) {
        const Vec2 local = player.position - world_.platform_pose(part.index, state.clock.seconds(), state).position;
        cell.x = square(local.x, size);
        cell.y = square(local.y, 2 * cell_size);
    }
    const double run_speed = under_zones(world_, tuning_, state, std::mem_fn(&Tuning::run_speed));
    const bool running =
        length(player.velocity) > run_speed * (is_slow_to_speed_up(world_, tuning_, state) ? 0.05 : 0.5);
    cell.gait = running && !pushes_a_prop(player) ? Gait::running : Gait::standing;
    cell.gait = player.is_crouched() ? Gait::crawling : cell.gait;
}

/// By the rope's angle and length, and by how high the swing goes.
void Grid::place_on_rope(Cell& cell, const GameState& state, std::span<const PartMotion> props) const {
    constexpr double degrees_a_cell = 13;
    constexpr double lengths = 3.5;
    constexpr double heights = 4; // Between hanging at full reach and being level with the anchor.
    const Mover& player = state.player;
    const CollisionFrame frame{state.clock.seconds(), state.clock.seconds(), props, &state};
    const Vec2 offset = box_of(player).centre() - anchor_point(world_, frame, *state.lasso.held);
    const double highest = offset.y + dot(player.velocity, player.velocity) / (2 * tuning_.gravity);
    cell.gait = Gait::swinging;
    cell.ground = *state.lasso.held + 1;
    if (player.on_ground()) {
        cell.x = square(player.position.x, tuning_.lasso_reach / lengths);
        cell.y = square(player.position.y, tuning_.lasso_reach);
        cell.speed = std::numeric_limits<std::int16_t>::max();
        return;
    }
    cell.x = square(maths::atan2(offset.x, -offset.y), to_radians(degrees_a_cell));
    cell.y = square(length(offset), tuning_.lasso_reach / lengths);
    cell.speed = static_cast<std::int16_t>(std::min(square(highest, tuning_.lasso_reach / heights), 1));
}

/// A swimmer is slow to turn, so by a hazard one who drifts towards it must not stand for one who does not.
bool Grid::dodges_in_water(const Mover& player) const {
    return detail_.swims_finely && player.is_swimming() && is_by_a_hazard(world_, player.position);
}

Cell Grid::cell_of(const GameState& state, std::span<const PartMotion> props) const {
    constexpr double wind_speed_a_class = 6;
    const Mover& player = state.player;
    const std::uint64_t phases = platforms_.phase_of(state).hash + timer_phase(state);
    const bool lean = phases != 0 && !detail_.exact;
    const bool blown = !player.on_ground() && player.felt_wind() != Vec2{};
    const bool sprints = player.is_sprinting() && player.on_ground() && !detail_.exact;
    const bool dodges = dodges_in_water(player);
    const double size = lean || sprints || ((blown || player.is_swimming()) && !dodges) ? 2 * cell_size : cell_size;
    Cell cell{.x = square(player.position.x, size),
              .y = square(player.position.y, size),
              .scene = scene_of(state, phases),
              .facts = facts_.hash_of(state, props),
              .lean = lean};
    int side = sign(player.velocity.x);
    if (player.is_roped() && state.lasso.held) {
        place_on_rope(cell, state, props);
        side = player.on_ground() ? 0 : side;
    } else if (player.on_ground()) {
        place_on_ground(cell, state, size);
        side = cell.gait == Gait::running ? side : 0;
    } else if (cell.gait = gait_in_the_air(player); cell.gait >= Gait::climbing) {
        side = 0;
        cell.speed = static_cast<std::int16_t>(dodges ? std::lround(3 * player.velocity.y / tuning_.swim_speed) : 0);
    } else if (has_footing(state) && side != 0) {
        cell.gait = Gait::leaving;
        cell.x = square(player.position.x, size / 2);
    } else if (cell.gait == Gait::wall) {
        side = -player.wall_side();
    } else if (blown) {
        cell.speed = static_cast<std::int16_t>(square(player.velocity.y, wind_speed_a_class));
    }
    cell.side = static_cast<std::int8_t>(side);
    cell.sprinting = player.is_sprinting() && cell.gait != Gait::wall && (side != 0 || sprints) && !lean;
    cell.dash_used = player.air_dash_used();
    cell.air_jumps_used = static_cast<std::uint8_t>(player.air_jumps_used());
    // Against a timer, each dash counts.
    if (detail_.hurries && player.on_ground() && cell.speed == 0 && facts_.seconds_left(state) > 0) {
        constexpr double seconds_a_class = 0.08;
        constexpr double classes = 4;
        const double cooldown = to_seconds(std::max(player.dash_ready_at(), state.clock.now()) - state.clock.now());
        cell.speed = static_cast<std::int16_t>(std::min(std::ceil(cooldown / seconds_a_class), classes));
    }
    return cell;
}

std::uint64_t Grid::fine_cell_of(const GameState& state, std::span<const PartMotion> props, const Controls& controls,
                                 double scale) const {
    constexpr double phases_of_a_move = 12; // A second.
    const Mover& player = state.player;
    const double speed_a_class = (player.is_roped() ? 3 : 6) * scale;
    const std::uint32_t scene =
        scene_of(state, platforms_.phase_of(state, PlatformPhases::Cycles::joint_only_with_rivals).hash);
    const double size = scale * (scene == 0 || player.on_ground() ? cell_size : 2 * cell_size);
    const bool in_air = !player.on_ground();
    const bool dash_spent = state.clock.now() < player.dash_ready_at() || player.air_dash_used();
    // In still air, one who stops steering comes down in the same places.
    const bool falls_fast_in_a_wind =
        in_air && controls.held(Button::down) && player.felt_wind() != Vec2{} && !player.is_swimming();
    const std::optional<Action>& action = state.fighter.action;
    const std::array<std::int64_t, 10> numbers{
        square(player.position.x, size),
        square(player.position.y, size),
        std::lround(player.velocity.x / (player.is_roped() ? speed_a_class : 0.7 * scale * tuning_.run_speed)),
        in_air ? square(std::max(player.velocity.y, -7.0), speed_a_class) : 0,
        in_air ? player.air_jumps_used() : -1,
        in_air ? 0 : player.ground()->part,
        facts_.hash_of(state, props).level,
        scene,
        state.lasso.held ? *state.lasso.held + 1 : 0,
        action ? (action->move + 1) * 256 + static_cast<int>(action->seconds * phases_of_a_move) : 0};
    std::uint64_t hash = 0;
    for (const bool flag :
         {has_footing(state), is_at_a_wall(world_, tuning_, state), dash_spent, player.is_coasting(),
          player.is_sprinting(), player.is_crouched(), player.is_dropping_through(), player.is_climbing(),
          player.is_swimming(), falls_fast_in_a_wind,
          in_air && player.velocity.y > 0 && (controls.held(Button::jump) || player.flight() != Flight::jump)}) {
        hash = hash << 1U | (flag ? 1U : 0U);
    }
    // Up a current, the ground that is lost in waiting for a dash must not end the wait.
    if (constexpr std::chrono::milliseconds wait_a_class{40}; is_in_a_current(player) && dash_spent) {
        hash = mixed(hash, std::max(player.dash_ready_at() - state.clock.now(), Micros{}) / wait_a_class);
    }
    for (const std::int64_t number : numbers) {
        hash = mixed(hash, number);
    }
    return hash;
}

} // namespace coyote::solver
