#include "scene/kinds/kind_art.hpp"

#include "scene/art/level_art.hpp"
#include "scene/effects/effects.hpp"

namespace coyote {
namespace {

/// The particles are few, and must not be spent on what is further from the player than this, in metres.
constexpr double furthest_puff = 40;

void show_puff(Effects& effects, const Bounds& box, const Mover& player) {
    if (distance_between(box, player.position) > furthest_puff) {
        return;
    }
    Random& random = effects.random();
    const int count = static_cast<int>(std::clamp(2 * (box.size().x + box.size().y), 3.0, 12.0));
    for (int puff = 0; puff < count; ++puff) {
        const Vec2 at{random.between(box.min.x, box.max.x), random.between(box.min.y, box.max.y)};
        effects.add({Look::puff, at, normalised(at - box.centre()) * 0.5, random.between(0.18, 0.36), 0.3,
                     effects.theme().ui.paper});
    }
}

} // namespace

const Wiring& EntityView::wiring() const {
    return level.marks().wiring().of_entity(id);
}

const KindArt* art_of(ObjectKind kind) {
    static constexpr auto art = std::to_array<const KindArt*>({
#define KIND(...) nullptr,
#define ENTITY(name, ...) &name##_art,
#include "level/kinds.def"
    });
    return art[static_cast<std::size_t>(kind)];
}

bool is_seen(const Entity& entity) {
    const KindArt& art = *art_of(entity.kind);
    return !entity.properties->unseen && (art.is_seen == nullptr || art.is_seen(entity)) &&
           (art.paint != nullptr || art.draw != nullptr || art.draw_in_front != nullptr);
}

void show_entity_event(Effects& effects, const Session& session, const EntityEvent& event) {
    const GameState& state = session.state();
    Entity entity = session.world().level().entities[event.entity];
    const double now = state.clock.seconds();
    const PartMotion travel = session.world().travel_of(entity, {now, now, session.prop_motions(), &state});
    std::ranges::for_each(entity.outline, [&](Vec2& corner) { corner = travel.carry(corner); });
    if (event.type == EntityEventType::appear || event.type == EntityEventType::vanish) {
        if (is_seen(entity) && !is_block(entity)) {
            show_puff(effects, bounds_of(entity.outline), state.player);
        }
    } else if (const auto show = art_of(entity.kind)->show_event) {
        show(effects, entity, event.type, state.player);
    }
}

void show_enemies_called(Effects& effects, const Session& session) {
    const std::vector<Enemy>& before = session.previous_state().enemies;
    const std::vector<Enemy>& now = session.state().enemies;
    if (find_event<SignalChanged>(session.events()) == nullptr) {
        return;
    }
    for (const std::uint32_t index : session.world().map().wiring().wired_enemies()) {
        if (index < std::min(before.size(), now.size()) && before[index].gone != now[index].gone) {
            const Enemy& seen = now[index].gone ? before[index] : now[index];
            show_puff(effects, box_of(seen.body).grown(0.3), session.state().player);
        }
    }
}

void stand_on_the_ground(EntitySite& site, const Entity& entity, const LevelArt& level) {
    constexpr double longest_drop = 1.5;
    const Vec2 bottom = site.bounds.bottom_middle();
    site.foot = entity.carrier ? bottom : level.foot_of(site.bounds, longest_drop);
}

Vec2 lamp_of(const Entity& entity) {
    constexpr double lamp_height = 1.6;
    return bounds_of(entity.outline).bottom_middle() + upward * lamp_height;
}

} // namespace coyote
