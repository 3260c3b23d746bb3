#include "solver/windows/route_log.hpp"

#include "solver/platform_phases.hpp"
#include "solver/repertoire.hpp"
#include "solver/windows/script.hpp"

namespace coyote::solver {
namespace {

/// Ground is no place to wait if something moves through it within this far to either side.
constexpr double room_to_stop = 0.5;

bool is_aimed_at_a_target(const World& world, const Projectile& shot) {
    return shot.owner == player_actor && !world.targets().empty();
}

bool shoots_past_a_platform(const World& world, const GameState& state) {
    return std::ranges::any_of(state.projectiles, [&](const Projectile& shot) {
        const Bounds rest_of_its_flight = shot.box.including(shot.box.moved(shot.velocity * shot.life));
        return is_aimed_at_a_target(world, shot) && world.map().swept_by_a_platform(rest_of_its_flight);
    });
}

const InputMotion* motion_of(const World& world, const std::optional<Action>& action) {
    if (!action) {
        return nullptr;
    }
    const auto& input = world.moves().moves[action->move].input;
    return input && input->motion ? &world.moves().motions[*input->motion] : nullptr;
}

} // namespace

Hold support_of(const Mover& body) {
    if (body.on_ground()) {
        return Hold::ground;
    }
    if (body.is_climbing()) {
        return Hold::ladder;
    }
    return body.is_swimming() ? Hold::water : Hold::none;
}

Hold catch_in(const World& world, const Events& events) {
    for (const auto& [type, hold] : {std::pair{EntityEventType::goal, Hold::goal},
                                     {EntityEventType::spring, Hold::spring},
                                     {EntityEventType::bounce, Hold::bounce},
                                     {EntityEventType::lasso, Hold::rope}}) {
        if (has_event(events, type)) {
            return hold;
        }
    }
    const auto* blow = find_event<Struck>(events);
    if (blow != nullptr && std::ranges::any_of(world.moves().kinds, [&](const FighterKind& kind) {
            return is_springboard(kind) && kind.stomp == blow->move;
        })) {
        return Hold::bounce;
    }
    return find_event<Respawned>(events) != nullptr ? Hold::respawn : Hold::none;
}

int wall_touched(const World& world, const Tuning& tuning, const GameState& state) {
    const Mover& body = state.player;
    const bool touches = body.is_wall_sliding() || is_at_a_wall(world, tuning, state);
    return touches && !body.on_ground() ? body.wall_side() : 0;
}

bool is_busy(const World& world, const GameState& state) {
    return state.player.is_dashing() || state.player.is_roped() || state.fighter.action || state.died_at ||
           std::ranges::any_of(state.projectiles,
                               [&](const Projectile& shot) { return is_aimed_at_a_target(world, shot); });
}

bool is_pushing(const World& world, const GameState& state) {
    const Mover& player = state.player;
    return (player.pushed_part() && world.map().part(*player.pushed_part()).kind == PartKind::piece) ||
           (player.is_roped() && player.on_ground());
}

bool is_exposed(const World& world, const GameState& state) {
    const Bounds box = box_of(state.player);
    return is_ever_swept(world, {box.min - Vec2{room_to_stop, 0}, box.max + Vec2{room_to_stop, 0}}) ||
           (state.lasso.held && rides_a_moving_platform(world, world.level().entities[*state.lasso.held]));
}

Frame frame_under(const World& world, const Mover& body) {
    const Part* ground = world.part_under(body);
    const bool moves =
        ground != nullptr && (ground->kind == PartKind::piece ||
                              (ground->kind == PartKind::platform && world.map().platform_moves(ground->index)));
    return moves ? Frame{ground->group.value_or(body.ground()->part)} : std::nullopt;
}

Vec2 origin_of(Frame frame, const World& world, const GameState& state, std::span<const PartMotion> pieces) {
    if (!frame) {
        return {};
    }
    const Part& part = world.map().part(*frame);
    return part.kind == PartKind::piece ? pieces[part.index].after.position
                                        : world.platform_pose(part.index, state.clock.seconds(), state).position;
}

bool Effect::holds_in(const GameState& state) const {
    const EntityState now = state_of(state.entities, entity);
    return (now.on || now.gone || state.has_taken(entity)) == on;
}

RouteLog::RouteLog(const World& world, const Tuning& tuning, const GameState& start, std::span<const PartMotion> pieces)
    : world_(world), tuning_(tuning), beaten_(world.level().enemies.size()), entities_(start.entities),
      clocks_(start.platform_clocks) {
    for (std::uint32_t prop = 0; prop < world.level().props.size(); ++prop) {
        if (world.level().props[prop].kind == PropKind::crate && !pieces.empty()) {
            crates_.push_back(static_cast<std::uint32_t>(world.map().piece_of_prop(prop)));
        }
    }
    add_sample(start, pieces, {});
}

void RouteLog::add(const Pad& pad, const GameState& state, std::span<const PartMotion> pieces, const Events& events) {
    pads_.push_back(pad);
    add_sample(state, pieces, events);
    note_races(state, pieces, events);
    note_platforms(state);
    note_effects(state, events);
    if (samples_.back().jumped) {
        press_now(Button::jump);
    }
    if (find_event<Dashed>(events) != nullptr) {
        press_now(Button::dash);
    }
}

std::size_t RouteLog::on_fixed_ground_before(std::size_t step, double seconds) const {
    std::size_t before = std::min(step - std::min(step, steps_in(seconds)), steps());
    while (before > 0 && !samples_[before].is_on_fixed_ground()) {
        --before;
    }
    return before;
}

int RouteLog::side_of_drift(std::size_t step) const {
    constexpr double slowest = 1; // Metres a second.
    if (step == 0 || samples_[step].frame) {
        return 0;
    }
    const double drift = (samples_[step].feet.x - samples_[step - 1].feet.x) * tuning_.hz - samples_[step].speed;
    return std::abs(drift) > slowest ? sign(drift) : 0;
}

std::size_t RouteLog::motion_begins(std::size_t step) const {
    const InputMotion* motion = samples_[step + 1].motion;
    if (motion == nullptr || motion == samples_[step].motion || motion->steps.size() == 1) {
        return step;
    }
    const auto direction = [&](std::size_t each) {
        return std::pair{sign(value_of(pads_[each], Control::horizontal)),
                         sign(value_of(pads_[each], Control::vertical))};
    };
    const std::size_t longest_gap = steps_in(tuning_.motion_step_time + (motion->charge ? tuning_.charge_time : 0));
    std::size_t begins = step;
    // Its own directions, and one to get up from a crouch.
    std::size_t changes = motion->steps.size() + (y_of(motion->steps.back()) < 0 ? 1 : 0);
    for (std::size_t each = step; each > 0 && changes > 0 && begins - each <= longest_gap; --each) {
        if (direction(each) != direction(each - 1)) {
            begins = each;
            --changes;
        }
    }
    // A direction that is held already must be let go before it can be entered.
    const bool lets_go_first =
        begins >= 2 && direction(begins - 1) == std::pair{0, 0} && direction(begins - 2) == direction(begins);
    return begins - (lets_go_first && begins < step ? 1 : 0);
}

void RouteLog::cut_back_to(const GameState& state) {
    const std::size_t kept = steps_in(state.clock.seconds());
    const auto is_later = [&](const auto& each) { return each.step >= kept; };
    pads_.resize(kept);
    samples_.resize(kept + 1);
    std::erase_if(effects_, is_later);
    std::erase_if(timers_, is_later);
    std::erase_if(races_, is_later);
    std::erase_if(halts_, is_later);
    entities_ = state.entities;
    clocks_ = state.platform_clocks;
}

std::span<const Effect> RouteLog::effects(std::size_t first, std::size_t end) const {
    return {std::ranges::lower_bound(effects_, first, {}, &Effect::step),
            std::ranges::lower_bound(effects_, end, {}, &Effect::step)};
}

void RouteLog::add_sample(const GameState& state, std::span<const PartMotion> pieces, const Events& events) {
    constexpr double fight_seconds = 2;
    const Mover& player = state.player;
    const Sample before = samples_.empty() ? Sample{.feet = {Bounds::far, 0}} : samples_.back();
    const Frame frame = support_of(player) == Hold::none ? before.frame : frame_under(world_, player);
    const Part* ground = world_.part_under(player);
    const auto* jumped = find_event<Jumped>(events);
    const auto* blow = find_event<Struck>(events);
    const bool carried = frame && ground != nullptr && ground->kind == PartKind::platform;
    samples_.push_back(
        {.feet = player.position,
         .local = player.position - origin_of(frame, world_, state, pieces),
         .frame = frame,
         .presence = presence_hash(&state),
         .speed = player.velocity.x,
         .platform_seconds = carried ? world_.map().platform_seconds(ground->index, state.clock.seconds(), &state) : 0,
         .support = state.died_at ? Hold::none : support_of(player),
         .caught = catch_in(world_, events),
         .jumped = jumped != nullptr ? std::optional{jumped->kind} : std::nullopt,
         .motion = motion_of(world_, state.fighter.action),
         .facing = static_cast<std::int8_t>(player.facing),
         .wall = static_cast<std::int8_t>(wall_touched(world_, tuning_, state)),
         .busy = is_busy(world_, state),
         .crouched = player.is_crouched(),
         .sprinting = player.is_sprinting(),
         .exposed = carried || (player.position == before.feet ? before.exposed : is_exposed(world_, state)),
         .shooting = shoots_past_a_platform(world_, state),
         .carried = carried,
         .fragile = ground != nullptr && ground->kind == PartKind::block &&
                    world_.level().entities[ground->index].kind == ObjectKind::crumble,
         .pushing = is_pushing(world_, state),
         .fighting = state.fighter.since_struck < fight_seconds ||
                     std::ranges::any_of(
                         state.enemies, [](const Enemy& enemy) { return enemy.fighter.since_struck < fight_seconds; }),
         .struck_a_foe = blow != nullptr && blow->attacker == player_actor});
}

void RouteLog::note_effects(const GameState& state, const Events& events) {
    const std::size_t step = steps() - 1;
    const Micros now = state.clock.now();
    for (const EntityState& each : state.entities) {
        const Entity& entity = world_.level().entities[each.entity];
        const ObjectProperties& properties = *entity.properties;
        if (entity.kind == ObjectKind::switch_ && each.on && properties.seconds > 0) {
            note_timer(each.entity, each.until, now);
        }
        const bool by_the_player =
            properties.by != Trigger::weight || properties.seconds > 0 || properties.toggle || samples_.back().pushing;
        const bool counts = entity.kind == ObjectKind::switch_
                                ? by_the_player && (each.on || properties.toggle)
                                : entity.kind == ObjectKind::key || entity.kind == ObjectKind::breakable;
        if (const EntityState before = counts ? state_of(entities_, each.entity) : each;
            before.on != each.on || before.gone != each.gone) {
            effects_.push_back({step, each.entity, samples_.back().local.x, each.on || each.gone});
        }
    }
    entities_ = state.entities;
    const auto note_if_timed = [&](const std::optional<Grant>& grant) {
        if (grant && grant->until != Micros::max()) {
            note_timer(grant->from, grant->until, now);
        }
    };
    std::ranges::for_each(state.powers, note_if_timed);
    std::ranges::for_each(state.skills, note_if_timed);
    for (const Event& event : events) {
        if (is_event(event, EntityEventType::pickup)) {
            effects_.push_back({step, std::get<EntityEvent>(event).entity, samples_.back().local.x});
        }
    }
}

void RouteLog::note_timer(EntityId entity, Micros until, Micros now) {
    samples_.back().hurried = true;
    const auto last = std::ranges::find(timers_.rbegin(), timers_.rend(), entity, &Timer::entity);
    if (last == timers_.rend() || (last->until != until && last->until < now)) {
        timers_.push_back({entity, steps() - 1, until});
    } else if (last->until != until) {
        *last = {entity, steps() - 1, until};
    }
}

void RouteLog::press_now(Button button) {
    const auto press =
        std::ranges::find_if(pads_.rbegin(), pads_.rend(), [&](const Pad& pad) { return pad.pressed.has(button); });
    if (press != pads_.rend() && press != pads_.rbegin()) {
        press->pressed.remove(button);
        std::for_each(pads_.rbegin() + 1, press + 1, [&](Pad& pad) { pad.held.remove(button); });
        pads_.back().pressed.add(button);
    }
}

} // namespace coyote::solver
