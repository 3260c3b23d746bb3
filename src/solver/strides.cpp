#include "solver/strides.hpp"

#include "game/enemies.hpp"
#include "movement/gravity.hpp"

namespace coyote::solver {
namespace {

/// In metres, how far a stride can take it at most.
double leeway_of(const Mover& player) {
    return length(world_velocity(player)) * longest_stride + player.size.y;
}

/// One who stays put does nothing until the player is in sight.
bool is_idle(const Enemy& enemy, const Rollout& game) {
    const Mover& player = game.player();
    const double leeway = leeway_of(player);
    const FighterKind& kind = game.world().moves().kinds[enemy.fighter.kind];
    return takes_no_steps(enemy, game.world(), player.position, leeway) ||
           (kind.brain == Brain::fighter && kind.speed == 0 && !enemy.alert && is_at_rest(enemy, game.world()) &&
            length(enemy.body.position - player.position) > kind.sight + leeway);
}

bool may_stride_exactly(const Rollout& game, const Pad& pad) {
    constexpr EnumSet<Button> harmless{Button::left, Button::right, Button::jump, Button::dash};
    const GameState& state = game.state();
    return harmless.includes(pad.held) && pad.stick == Vec2{} && state.in_play() &&
           state.player.is_alike_at_any_rate(game.controls().horizontal(), pad.held.has(Button::jump)) &&
           !state.lasso.marked && !state.lasso.pressed && state.projectiles.empty() &&
           !game.props().may_move_near(box_of(state.player).grown(leeway_of(state.player))) &&
           std::ranges::all_of(state.enemies, [&](const Enemy& enemy) { return is_idle(enemy, game); });
}

/// Cuts a stride down until it meets nothing that it must not.
class Stride {
public:
    Stride(const Rollout& game, const Tuning& tuning, double seconds)
        : game_(game), body_(box_of(game.player())), velocity_(world_velocity(game.player())),
          step_seconds_(1.0 / tuning.hz), steps_(steps_in(seconds)) {
        const Mover& player = game.player();
        const GravityBands gravity =
            gravity_for(tuning, game.controls().held(Button::jump) ? JumpHold::held : JumpHold::released);
        const double hang = std::max(gravity.hang, 1.0);
        seconds_to_apex_ = player.velocity.y > 0 ? player.velocity.y / (gravity.rising * hang) : Bounds::far;
        pull_ = -player.velocity.y < gravity.fall_limit ? gravity.falling * hang : 0;
        const double direction = game.controls().horizontal();
        const double top_speed = tuning.run_speed * (player.is_sprinting() ? tuning.sprint_multiplier : 1);
        gain_ = direction * std::max(top_speed - direction * player.velocity.x, 0.0);
        wall_reach_ = tuning.wall_reach + player.size.x / 4; // One that leans is felt from further off.
    }

    int steps() const { return std::max(steps_, 1); }

    /// The height of a fall counts from the top of a rise, and a timer acts between two steps.
    void end_before_what_is_due() {
        double seconds = std::min(seconds_to_apex_, longest_stride);
        for (const EntityState& each : game_.state().entities) {
            seconds = each.lasts() ? seconds : std::min(seconds, to_seconds(each.until - game_.state().clock.now()));
        }
        steps_ = std::min(steps_, steps_in(seconds));
    }

    void keep_to_empty_air() {
        const World& world = game_.world();
        const CollisionFrame frame{game_.seconds(), game_.seconds() + steps_ * step_seconds_, game_.props().motions(),
                                   &game_.state()};
        if (steps_ > 1) {
            CollisionQuery{world.map(), frame, beside(way())}.for_each_swept_edge(
                [&](const Bounds& edge) { shorten_while([&] { return beside(way()).overlaps(edge); }); });
        }
        keep_clear_of(world.touchables(), [&](const Entity& entity) {
            const bool rides_a_platform = entity.carrier && entity.carrier->kind == CarrierKind::platform;
            const Bounds box = rides_a_platform ? way_of_rider(entity, frame) : world.bounds_now(entity, frame);
            shorten_while([&] { return entity.kind != ObjectKind::coin && way().overlaps(box); });
        });
    }

    /// Within a tuning zone or a wind, a flight is as even as outside it. The body feels one a step late.
    void cross_no_edge_of(const EntityIndex& index) {
        keep_clear_of(index, [&](const Entity& entity) {
            shorten_while([&] {
                return entity.kind != ObjectKind::ladder && may_straddle(way().including(body_before()), entity);
            });
        });
    }

private:
    int steps_in(double seconds) const {
        constexpr double rounding = 1e-6;
        return static_cast<int>(std::clamp(seconds, 0.0, longest_stride) / step_seconds_ + rounding);
    }

    /// A flight that slows down keeps within the way that it would have gone.
    Bounds way() const {
        const double seconds = steps_ * step_seconds_;
        const Bounds end = body_.moved(velocity_ * seconds);
        return body_.including(end).including(end.moved(Vec2{gain_, -pull_ * seconds / 2} * seconds)).grown(2 * skin);
    }

    Bounds body_before() const { return body_.moved(velocity_ * -step_seconds_); }
    Bounds beside(const Bounds& way) const { return {way.min - Vec2{wall_reach_, 0}, way.max + Vec2{wall_reach_, 0}}; }

    /// A platform may turn back within the stride, so this goes by its speed.
    Bounds way_of_rider(const Entity& rider, const CollisionFrame& frame) const {
        const Platform& platform = game_.world().level().platforms[rider.carrier->index];
        const double radius =
            length(bounds_of(rider.outline).centre() - platform.centre) + length(bounds_of(rider.outline).size());
        const double speed = game_.world().map().platform_motion(rider.carrier->index).top_speed() +
                             std::abs(to_radians(platform.spin)) * radius;
        return game_.world().bounds_now(rider, frame).grown(speed * (frame.seconds_after - frame.seconds_before));
    }

    template <typename Test>
    void shorten_while(const Test& test) {
        while (steps_ > 1 && test()) {
            steps_ = steps_ * 3 / 4;
        }
    }

    template <typename Visit>
    void keep_clear_of(const EntityIndex& index, const Visit& visit) {
        if (steps_ > 1) {
            index.query(way().including(body_before()),
                        [&](EntityId id) { visit(game_.world().level().entities[id]); });
        }
    }

    const Rollout& game_;
    Bounds body_;
    Vec2 velocity_;
    double step_seconds_;
    int steps_;
    double seconds_to_apex_ = 0; ///< At the least.
    double pull_ = 0;            ///< In m/s², the most with which it falls faster.
    double gain_ = 0;            ///< In m/s, the most that steering adds.
    double wall_reach_ = 0;      ///< Metres.
};

Stride stride_of(const Rollout& game, double seconds) {
    return under_zones(game.world(), game.tuning(), game.state(),
                       [&](const Tuning& here) { return Stride{game, here, seconds}; });
}

} // namespace

bool may_stride(const Rollout& game, const Pad& pad) {
    return game.player().flies_freely() && game.state().fighter.condition == Condition::free &&
           !pad.held.has(Button::lasso) && !pad.held.has(Button::up) && pad == pad_of(game.controls());
}

void advance_up_to(Rollout& game, const Pad& pad, double seconds) {
    if (seconds <= 0 || !may_stride(game, pad) || !may_stride_exactly(game, pad)) {
        advance(game, pad);
        return;
    }
    Stride stride = stride_of(game, seconds);
    stride.end_before_what_is_due();
    stride.keep_to_empty_air();
    stride.cross_no_edge_of(game.world().play_zones());
    stride.cross_no_edge_of(game.world().surroundings());
    game.advance(stride.steps());
}

RoughStride stride_roughly(Rollout& game) {
    Stride stride = stride_of(game, longest_stride);
    const int steps = stride.steps();
    stride.cross_no_edge_of(game.world().play_zones());
    if (steps == 1 || stride.steps() < steps || game.player().felt_wind() != Vec2{}) {
        return RoughStride::not_tried;
    }
    const GameState before = game.state();
    game.advance(steps);
    const Mover& player = game.player();
    const auto changes_nothing = [](const Event& event) {
        return std::holds_alternative<Died>(event) ||
               (std::holds_alternative<EntityEvent>(event) && !is_event(event, EntityEventType::spring) &&
                !is_event(event, EntityEventType::pickup));
    };
    const bool at_a_wall =
        game.controls().horizontal() != 0 && std::abs(player.velocity.x) < game.tuning().run_speed / 2;
    if (std::ranges::all_of(game.events(), changes_nothing) &&
        (game.state().died_at || (player.flies_freely() && player.felt_wind() == Vec2{} && !at_a_wall))) {
        return RoughStride::taken;
    }
    game.edit_state() = before;
    return RoughStride::taken_back;
}

} // namespace coyote::solver
