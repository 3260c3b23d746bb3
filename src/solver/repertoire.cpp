#include "solver/repertoire.hpp"

#include "game/entities.hpp"

namespace coyote::solver {
namespace {

/// Within these distances, in metres, a jump can get to a thing, and a blow from a jump can.
constexpr double reach_of_a_jump = 9;
constexpr double reach_of_a_blow = 4;

bool takes_further(const CombatMove& move, const Tuning& tuning) {
    return std::ranges::any_of(move.thrusts, [&](const Thrust& thrust) {
        const Impulse& impulse = thrust.impulse;
        const double speed =
            std::abs(impulse.velocity.x) + (thrust.keeps_run || impulse.blend == Blend::add ? tuning.run_speed : 0);
        const bool glides =
            impulse.gravity == Gravity::off && move.needs.stances.has(FightStance::air) && speed > tuning.run_speed / 2;
        return !thrust.on_hit && (thrust.height > 0 || impulse.velocity.y > 0 || speed > tuning.run_speed || glides);
    });
}

Pad pad_towards(Numpad direction, int side) {
    const Pad pad = towards(x_of(direction) * side);
    return y_of(direction) == 0 ? pad : holding(pad, y_of(direction) > 0 ? Button::up : Button::down);
}

std::vector<InputSegment> segments_of(const CombatMove& move, const MoveList& list, const Tuning& tuning, int side) {
    std::vector<InputSegment> segments;
    Pad last = move.needs.only_in(FightStance::crouching) ? holding({}, Button::down) : towards(side);
    if (move.input->motion) {
        const InputMotion& motion = list.motions[*move.input->motion];
        if (motion.steps.size() > 1) {
            segments.push_back({}); // A direction counts from when it is entered.
            for (const Numpad step : motion.steps) {
                segments.push_back(
                    {pad_towards(step, side), motion.charge && segments.size() == 1 ? tuning.charge_time + 0.05 : 0});
            }
            segments.push_back({last}); // To be up from any crouch.
        } else {
            last = pad_towards(motion.steps.front(), side);
        }
    } else {
        segments = {{towards(side)}, {last}};
    }
    last.pressed.add(move.input->button);
    last.pressed.add(move.input->with.value_or(move.input->button));
    segments.push_back({last});
    return segments;
}

} // namespace

bool is_springboard(const FighterKind& kind) {
    return kind.stomp && kind.speed == 0;
}

bool is_springboard(const World& world, const Enemy& enemy) {
    return is_springboard(world.moves().kinds[enemy.fighter.kind]);
}

Repertoire::Repertoire(const World& world, const Tuning& tuning) : world_(world) {
    for (const CombatMove& move : world.moves().moves) {
        if (!move.input || !move.used_by(player_kind)) {
            continue;
        }
        const bool travels = takes_further(move, tuning);
        if (!move.needs.conditions.has(Condition::free) || move.needs.staggered_foe || !move.needs.after.empty()) {
            has_untried_moves_ = has_untried_moves_ || (travels && !move.needs.after.empty() && !move.needs.after_hit);
            continue;
        }
        add_move(move, travels, tuning);
    }
}

void Repertoire::add_move(const CombatMove& move, bool travels, const Tuning& tuning) {
    const bool strikes = !move.hitboxes.empty() && (!world_.targets().empty() || move.bounces);
    const bool shoots =
        std::ranges::any_of(move.hitboxes, [](const Hitbox& hitbox) { return hitbox.shot.has_value(); });
    for (const int side : {1, -1}) {
        if (shoots && !move.needs.only_in(FightStance::air)) {
            shots_.push_back({segments_of(move, world_.moves(), tuning, side), Until::last_segment, {}, side});
        }
        if (travels || strikes) {
            moves_.push_back({&move, side, segments_of(move, world_.moves(), tuning, side), travels, shoots});
            add_macros_of(moves_.back());
        }
    }
    if (travels || strikes) {
        needs_.skills |= move.needs.skills;
        needs_.gauge = move.gauge_cost > 0 && (needs_.gauge == 0 || move.gauge_cost < needs_.gauge) ? move.gauge_cost
                                                                                                    : needs_.gauge;
    }
    pogo_ = !pogo_ && move.bounces && strikes && moves_.back().segments.size() == 1 ? std::optional{moves_.size() - 1}
                                                                                    : pogo_;
    for (const Hitbox& hitbox : move.hitboxes) {
        reach_ = std::max(reach_, length(hitbox.box.size()) +
                                      (hitbox.shot ? length(hitbox.shot->velocity) * hitbox.shot->life : 0));
    }
}

/// The fine search tries every move in every state. These are for the plain cases: a blow at something, and a move
/// that was granted to be used.
void Repertoire::add_macros_of(const MoveEntry& entry) {
    const Requirements& needs = entry.move->needs;
    const Pad on = towards(entry.side);
    const auto add = [&](std::vector<InputSegment> before, EnumSet<Gait> gaits, EnumSet<Need> need, const Pad& after) {
        const double effort =
            jump_effort * static_cast<double>(before.size() + 1) + (entry.move->input->motion ? dash_effort : 0);
        before.insert(before.end(), entry.segments.begin(), entry.segments.end());
        before.push_back({after});
        macros_.push_back(
            {std::move(before), Until::next_hold, gaits, entry.side, need, {Button::dash}, effort, needs.skills});
    };
    const bool in_air = needs.stances.has(FightStance::air);
    const bool granted = entry.travels && needs.skills != 0;
    if (granted && !needs.only_in(FightStance::air)) {
        add({}, {Gait::standing, Gait::running}, {}, on);
    }
    if (granted && in_air) {
        add({to_apex(pressing(on, Button::jump))}, {Gait::running, Gait::leaving}, {}, on);
    }
    if (entry.move->hitboxes.empty() || world_.targets().empty()) {
        return;
    }
    const EnumSet<Need> target{entry.shoots ? Need::far_target : Need::target};
    if (in_air && (entry.segments.size() <= 3 || entry.shoots)) {
        add({{pressing({}, Button::jump), 0.1}}, {Gait::standing}, target, {});
        add({to_apex(pressing({}, Button::jump))}, {Gait::standing}, target, {});
        add({to_apex(pressing(on, Button::jump))}, {Gait::running, Gait::leaving}, target, on);
        add({}, {Gait::rising, Gait::falling, Gait::wall, Gait::climbing, Gait::swimming}, target, {});
        if (!entry.move->input->motion) {
            // Up takes a climber who has turned back to the ladder's middle, and takes hold again after the blow.
            const Pad up = holding({}, Button::up);
            const Pad blow{.pressed = entry.segments.back().pad.pressed};
            macros_.push_back({{{on}, {up, 0.05}, {}, {blow}, {up}},
                               Until::next_hold,
                               {Gait::climbing},
                               0,
                               target,
                               {},
                               jump_effort,
                               needs.skills});
        }
    } else if (needs.stances.has(FightStance::standing) || needs.stances.has(FightStance::crouching)) {
        add({}, {Gait::standing, Gait::crawling}, target, {});
    }
}

Means Repertoire::means_of(const Rollout& game, bool with_enemies) const {
    const GameState& state = game.state();
    const Mover& player = state.player;
    const Tuning tuning = tuning_now(game);
    Means means;
    const auto offer = [&](Need need, bool offered) { means.offers.add(offered ? EnumSet{need} : EnumSet<Need>{}); };
    offer(Need::dash, tuning.dash_enabled && !player.air_dash_used());
    offer(Need::air_jump, tuning.air_jumps > player.air_jumps_used());
    if (player.is_swimming()) { // One who cannot get through a flow stays at its edge.
        world_.surroundings().query(box_of(player).grown(2 * cell_size), [&](EntityId id) {
            offer(Need::downward_current, world_.level().entities[id].properties->vy < 0);
        });
    }
    offer(Need::updraft, player.felt_wind().y > 0 && tuning.fast_fall_enabled);
    offer(Need::one_way, player.on_ground() && player.ground()->one_way);
    for (const Grant& grant : state.skills) {
        means.skills |= world_.moves().skill_named(world_.level().entities[grant.from].properties->skill);
    }
    const CollisionFrame frame{game.seconds(), game.seconds(), game.props().motions(), &state};
    const auto look_at = [&](EntityId id) {
        const Entity& entity = world_.level().entities[id];
        const double gap = world_.map().is_there(id, &state)
                               ? gap_between(world_.bounds_now(entity, frame), box_of(player))
                               : Bounds::far;
        const bool is_target = entity.kind == ObjectKind::breakable || entity.properties->by == Trigger::hit;
        offer(Need::ladder, entity.kind == ObjectKind::ladder && gap < reach_of_a_jump);
        offer(Need::on_ladder, entity.kind == ObjectKind::ladder && gap < cell_size / 2);
        offer(Need::passage, entity.kind == ObjectKind::passage && gap == 0);
        offer(Need::anchor, entity.kind == ObjectKind::anchor && gap < tuning.lasso_reach + reach_of_a_jump);
        offer(Need::target, is_target && gap < reach_of_a_blow);
        offer(Need::far_target, is_target && gap < reach_);
        const bool gives_a_bounce = entity.properties->bouncy || entity.properties->by == Trigger::hit;
        offer(Need::springboard, gives_a_bounce && pogo_ && gap < reach_of_a_jump);
    };
    if (world_.has(ObjectKind::ladder) || world_.has(ObjectKind::passage) || world_.has(ObjectKind::anchor)) {
        world_.triggers().query(box_of(player).grown(tuning.lasso_reach + reach_of_a_jump), look_at);
    }
    world_.targets().query(box_of(player).grown(std::max(reach_, reach_of_a_jump)), look_at);
    for (const Enemy& enemy : state.enemies) {
        offer(Need::springboard, (with_enemies || is_springboard(world_, enemy)) && !enemy.gone &&
                                     length(enemy.body.position - player.position) < reach_of_a_jump);
    }
    return means;
}

} // namespace coyote::solver
