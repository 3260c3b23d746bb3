#include "analysis/ledge_reach.hpp"

#include "analysis/jump_arcs.hpp"
#include "base/random.hpp"
#include "game/step.hpp"

#include <map>

namespace coyote {
namespace {

constexpr double reach_cell = 0.25;
constexpr int flights_of_each_kind = 900;
constexpr double deepest_fall = 9;

/// Times are in seconds from the take-off.
struct FlightPlan {
    Vec2 start;
    int side = 1;
    double speed_share = 1;
    bool jumps_late = false; ///< It runs off the end, and jumps as late as it may.
    double jump_held = Bounds::far;
    double steers_until = Bounds::far;
    double air_jump_at = Bounds::far;
    double dash_at = Bounds::far;
    double roped_from = Bounds::far;
    double roped_until = Bounds::far;
};

/// Half of each choice goes to its extreme, which is what draws the outline.
FlightPlan any_flight(const Walkway& walkway, ReachBy by, const Tuning& tuning, Random& random) {
    FlightPlan plan{.side = random.chance(0.5) ? 1 : -1};
    const auto or_up_to = [&](double extreme, double most) {
        return random.chance(0.5) ? extreme : random.between(0, most);
    };
    plan.jumps_late = walkway.drops(plan.side) && random.chance(0.3);
    const double furthest_back = random.chance(0.3) ? walkway.end(1).x - walkway.end(-1).x : 2;
    plan.start =
        walkway.at(walkway.end(plan.side).x - (plan.jumps_late ? 0 : plan.side * random.between(0, furthest_back)));
    plan.speed_share = plan.jumps_late ? 1 : or_up_to(1, 1);
    plan.jump_held = or_up_to(Bounds::far, 0.4);
    plan.steers_until =
        by != ReachBy::swing && random.chance(by == ReachBy::jump ? 0.8 : 0.3) ? random.between(0, 1.3) : Bounds::far;
    plan.air_jump_at = tuning.air_jumps > 0 ? or_up_to(0.45, 1) : Bounds::far;
    if (by == ReachBy::dash) {
        plan.dash_at = random.between(0.02, 1.2);
    } else if (by == ReachBy::swing) {
        plan.roped_from = random.between(0, 0.9);
        plan.roped_until = plan.roped_from + random.between(0.2, 1.6);
    }
    return plan;
}

class ReachMap {
public:
    ReachMap(const World& world, const Tuning& tuning)
        : world_(&world), tuning_(&tuning), start_(initial_state(world, tuning)),
          props_(starting_motions(world.map())) {
        start_.enemies.clear();
    }

    void fly(const FlightPlan& plan, ReachBy by) {
        start_.player.facing = plan.side;
        const std::optional<GameState> standing =
            standing_under(plan.start + upward * 0.1, *world_, *tuning_, start_, props_);
        if (!standing || !standing->player.on_ground()) {
            return;
        }
        Rollout game{*world_, *tuning_, moving_at(*standing, tuning_->run_speed * plan.speed_share),
                     RolloutProps{props_}};
        const Button ahead = plan.side < 0 ? Button::left : Button::right;
        game.hold(ahead);
        const auto can_wait = [&] {
            Rollout later = game;
            later.advance();
            return later.seconds() < 1 &&
                   (later.player().on_ground() ||
                    later.player().in_coyote_time(later.state().clock.next(tuning_->hz), *tuning_));
        };
        while (plan.jumps_late && can_wait()) {
            game.advance();
        }
        game.press(Button::jump);
        const double began = game.seconds();
        while (game.seconds() - began < longest_flight_seconds) {
            const double seconds = game.seconds() - began;
            const auto is_due = [&](double at) { return seconds >= at && seconds - 1.0 / tuning_->hz < at; };
            game.hold(ahead, seconds < plan.steers_until);
            game.hold(Button::lasso, seconds >= plan.roped_from && seconds < plan.roped_until);
            if (is_due(plan.air_jump_at) || (is_due(plan.roped_until) && game.player().is_roped())) {
                game.press(Button::jump);
            } else if (is_due(plan.jump_held)) {
                game.hold(Button::jump, false);
            }
            if (is_due(plan.dash_at)) {
                game.press(Button::dash);
            }
            game.advance();
            if (game.state().died_at || game.player().position.y < plan.start.y - deepest_fall) {
                return;
            }
            mark(game.player(), by);
            if (is_supported(game.player())) {
                return;
            }
        }
    }

    std::vector<ReachStrip> strips() const {
        std::vector<ReachStrip> strips;
        for (const auto& [cell, by] : cells_) {
            const Vec2 corner = Vec2{static_cast<double>(cell.second), static_cast<double>(cell.first)} * reach_cell;
            // The body is wider than a gap of two cells, so that is only one between samples.
            if (strips.empty() || strips.back().by != by || strips.back().box.min.y != corner.y ||
                corner.x - strips.back().box.max.x > 2 * reach_cell) {
                strips.push_back({{corner, corner}, by});
            }
            strips.back().box.max = corner + Vec2{reach_cell, reach_cell};
        }
        return strips;
    }

private:
    /// Any part of the feet will do for a landing.
    void mark(const Mover& body, ReachBy by) {
        const auto cell_of = [](double metres) { return std::lround(std::floor(metres / reach_cell)); };
        const double half = body.size.x / 2 - reach_cell / 2;
        for (long column = cell_of(body.position.x - half); column <= cell_of(body.position.x + half); ++column) {
            cells_.try_emplace({cell_of(body.position.y), column}, by);
        }
    }

    const World* world_;
    const Tuning* tuning_;
    GameState start_;
    std::vector<PartMotion> props_;
    std::map<std::pair<long, long>, ReachBy> cells_; ///< By row and column.
};

} // namespace

std::vector<ReachStrip> reach_from(const Walkway& walkway, const World& world, Tuning tuning) {
    tuning.timing_assist = 0; // It would move the take-offs.
    ReachMap map{world, tuning};
    const bool can_dash = tuning.dash_enabled && std::ranges::count(world.level().locked_abilities, Ability::dash) == 0;
    for (const auto& [by, possible] :
         {std::pair{ReachBy::jump, true}, {ReachBy::dash, can_dash}, {ReachBy::swing, world.has(ObjectKind::anchor)}}) {
        Random random{1};
        for (int flight = 0; possible && flight < flights_of_each_kind; ++flight) {
            map.fly(any_flight(walkway, by, tuning, random), by);
        }
    }
    return map.strips();
}

} // namespace coyote
