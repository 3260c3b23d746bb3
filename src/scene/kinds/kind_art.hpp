#pragma once

#include "gfx/sprites.hpp"
#include "scene/frame.hpp"
#include "scene/theme.hpp"

namespace coyote {

class Effects;
class LevelArt;

/// How far from its entity any art may be, in metres.
constexpr double prop_reach = 5;

/// Fixtures stand a little in the ground, so that no gap shows under them on a slope.
constexpr Vec2 fixture_sink{0, -0.06};

/// What the art keeps for one entity.
struct EntitySite {
    Bounds bounds;
    Vec2 foot;                   ///< Where a fixture stands.
    std::optional<Vec2> facing;  ///< Away from what it is fixed to.
    double began = -Bounds::far; ///< The level time of its last event, from which it animates.
    bool with_ground = true;     ///< It never moves or goes, so it is painted with the ground.
    bool behind_rock = false;    ///< It moves through rock, which hides it.
    std::optional<Vec2> badges;  ///< Where it shows its signals.
    std::string sprite;          ///< For a kind that has a choice of them.
    Vec2 speaks_from;
};

/// One entity, and all that it is drawn with.
struct EntityView {
    EntityId id;
    const Entity& entity;
    const EntitySite& site;
    const LevelArt& level;
    const Theme& theme;
    Sprites& sprites;
    Vec2 shift;         ///< How far its middle has been carried. The frame's view allows for that already.
    double radians = 0; ///< How far it has been turned about its middle.

    const Wiring& wiring() const;

    /// Where that turn has taken a point of it.
    Vec2 turned(Vec2 point) const {
        return radians == 0 ? point : Pose{site.bounds.centre(), radians}.to_world(point - site.bounds.centre());
    }

    /// Draws a picture that is fixed to it at `at`.
    void show(const Frame& frame, Vec2 at, const CachedDrawable& art) const {
        frame.compositor.draw(frame.view, turned(at), art, {radians});
    }

    /// Names a picture that is painted once. Entities of one kind share those with the same `look`.
    std::uint64_t variant(std::uint64_t look) const { return variant_of(entity.kind, look); }
    static std::uint64_t variant_of(ObjectKind kind, std::uint64_t look) {
        return look << 8U | static_cast<std::uint8_t>(kind);
    }
};

/// How a kind looks. It gives those that it needs. Each draws an entity where the map has it: LevelArt takes that to
/// where it has been carried, and leaves out one that is not there.
struct KindArt {
    /// Once, for what depends on the ground about it.
    void (*place)(EntitySite& site, const Entity& entity, const LevelArt& level) = nullptr;

    /// What never changes is painted once, on another thread.
    void (*paint)(Canvas& canvas, const EntityView& view) = nullptr;

    /// In every frame in which it is near the view.
    void (*draw)(const Frame& frame, const EntityView& view) = nullptr;

    /// The same, in place of `draw`, where the map has a picture of its own for it.
    void (*draw_over_picture)(const Frame& frame, const EntityView& view) = nullptr;

    /// The same, over the player.
    void (*draw_in_front)(const Frame& frame, const EntityView& view) = nullptr;

    /// In place of all those, while it is not there.
    void (*draw_away)(const Frame& frame, const EntityView& view) = nullptr;

    /// Dust and sparks for one of its events.
    void (*show_event)(Effects& effects, const Entity& entity, EntityEventType type, const Mover& player) = nullptr;

    /// While this holds, EntitySite::began keeps up with the clock.
    bool (*waits)(const Session& session, EntityId id) = nullptr;

    /// For a kind of which only some show.
    bool (*is_seen)(const Entity& entity) = nullptr;

    /// Read at the start, so that a missing one is reported then and not in play.
    std::array<std::string_view, 4> sprites;

    /// How far outside an entity's bounds `paint` may go, in metres.
    double reach = prop_reach;
};

#define ENTITY(name, ...) extern const KindArt name##_art;
#include "level/kinds.def"

/// Null for a kind that is no entity.
const KindArt* art_of(ObjectKind kind);

/// Whether it has art, and is not hidden on purpose.
bool is_seen(const Entity& entity);

/// Its kind's `show_event`, at the place to which it has been carried; or a puff, if it appears or vanishes.
void show_entity_event(Effects& effects, const Session& session, const EntityEvent& event);

/// A puff for each enemy that a signal brought or took away in the last step.
void show_enemies_called(Effects& effects, const Session& session);

/// A `place` for a fixture: on the ground under its middle, if there is any near.
void stand_on_the_ground(EntitySite& site, const Entity& entity, const LevelArt& level);

/// Where the lamp of a fixture is, whose entity may reach out of the view.
Vec2 lamp_of(const Entity& entity);

} // namespace coyote
