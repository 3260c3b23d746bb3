#include "solver/search.hpp"

#include "game/entities.hpp"
#include "game/touching.hpp"
#include "movement/footing.hpp"
#include "movement/placing.hpp"

namespace coyote::solver {
namespace {

RolloutProps settled_props(const World& world, const Tuning& tuning, EnumSet<PropKind> movable) {
    if (world.map().pieces().empty()) {
        return {};
    }
    constexpr int seconds = 2;
    const GameState state = initial_state(world, tuning);
    LiveProps props{world.level(), world.map(), 0, &state};
    for (int step = 1; step <= seconds * tuning.hz; ++step) {
        props.advance({tuning, static_cast<double>(step) / tuning.hz, 1.0 / tuning.hz, &state});
    }
    return {world.level(), world.map(), props.motions(), 1.0 / tuning.hz, movable};
}

bool is_by_a_timed_switch(const Rollout& game) {
    constexpr double near = 4;
    bool found = false;
    game.world().triggers().query(box_of(game.player()).grown(near), [&](EntityId id) {
        found = found || game.world().level().entities[id].properties->seconds > 0;
    });
    return found;
}

bool has_room_to_stand(const Rollout& game) {
    const Bounds body = box_at(game.player().position, {game.player().size.x, game.tuning().body_height});
    return !touches_hazard(game.world(), body) &&
           !first_wall(game.world().map(), {.level = &game.state()}, box_of(game.player()).centre(),
                       {body.centre().x, body.max.y});
}

} // namespace

Search::Search(const Request& request, const Detail& detail, int most_setbacks)
    : request_(request), most_setbacks_(most_setbacks), props_at_rest_(settled_props(world(), tuning(), detail.props)),
      repertoire_(world(), tuning()), grid_(world(), tuning(), detail, repertoire_.needs(), props_at_rest_.motions()) {}

std::optional<Mover> Search::body_on(Vec2 point) const {
    const double above = tuning().body_width;
    const MoveSetting setting{world().map(), tuning(), {}, {.pieces = props_at_rest().motions()}};
    const std::optional<Mover> body = place_below(point, above / 2, level(), setting);
    return body && length(body->position - point) < above && !touches_hazard(world(), box_of(*body)) ? body
                                                                                                     : std::nullopt;
}

std::span<const Search::StandingPlace> Search::standing_places() {
    if (standing_places_) {
        return *standing_places_;
    }
    std::vector<StandingPlace> places;
    const auto add = [&](const Edge& edge) {
        const int count = walkable(edge.normal, tuning())
                              ? static_cast<int>(std::ceil(length(edge.right - edge.left) / cell_size))
                              : 0;
        for (int index = 0; index < count; ++index) {
            const Vec2 left = lerp(edge.left, edge.right, static_cast<double>(index) / count);
            const Vec2 right = lerp(edge.left, edge.right, static_cast<double>(index + 1) / count);
            if (const std::optional<Mover> body = body_on((left + right) / 2)) {
                places.push_back({left, right, body->position});
            }
        }
    };
    world().map().query(level().bounds.grown(1), add, [](PartId) {});
    return standing_places_.emplace(std::move(places));
}

Means Search::means_of(const Rollout& game) const {
    Means means = repertoire_.means_of(game, grid_.detail().enemies);
    if (!grid_.detail().in_joint_time.empty() && world().stands_on(game.player(), PartKind::fixed) &&
        grid_.platforms().phase_of(game.state()).is_joint) {
        means.offers.add(Need::joint_time);
    }
    if (const Mover& player = game.player(); player.on_ground() && tuning().crouch_enabled) {
        const auto is_swept_at = [&](double height) {
            return is_ever_swept(world(), box_at(player.position, {player.size.x, height}));
        };
        if (is_swept_at(tuning().body_height) && !is_swept_at(tuning().crouch_height)) {
            means.offers.add(Need::cover);
        }
    }
    if (!game.player().on_ground() && (grid_.facts().seconds_left(game.state()) > 0 || is_by_a_timed_switch(game))) {
        means.offers.add(Need::timed_fall);
    }
    if (game.player().is_crouched() && !has_room_to_stand(game)) {
        means.offers.add(Need::low_roof);
    }
    if (grid_.detail().swims_finely && is_in_a_current(game.player())) {
        means.offers.add(Need::current);
    }
    return means;
}

} // namespace coyote::solver
