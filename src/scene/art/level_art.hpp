#pragma once

#include "level/kinds.hpp"
#include "scene/art/covers.hpp"
#include "scene/art/map_pictures.hpp"
#include "scene/art/signal_marks.hpp"
#include "scene/art/stamps.hpp"
#include "scene/kinds/kind_art.hpp"

namespace coyote {

/// Reads all that a level of this theme may show, so that a missing sprite throws InputError now and not in play.
void read_level_sprites(const Theme& theme, Sprites& sprites);

/// What varies a region's theme for a level.
std::uint64_t seed_of(const Level& level);

/// Draws a level and the things in it, back to front.
class LevelArt {
public:
    /// Keeps its own copy of the level. The theme and the sprites must outlive it.
    LevelArt(Level level, const Theme& theme, Sprites& sprites);

    void observe(const Session& session);

    /// Over `backdrop`, which is drawn here so that what the ground hides of it can be left out.
    void draw(const Frame& frame, std::vector<Scenery> backdrop);

    /// What goes over the player, after `draw`.
    void draw_foreground(const Frame& frame);

    /// The rock over its secret places, last of all.
    void draw_covers(const Frame& frame) { covers_.draw(frame, *sprites_); }

    /// Less its pictures.
    const Level& level() const { return level_; }
    Sprites& sprites() const { return *sprites_; }
    const SignalMarks& marks() const { return marks_; }
    const EntitySite& site_of(EntityId entity) const { return sites_[entity]; }

    /// One of this kind that the last frame showed in `box`.
    std::optional<EntityId> shown_at(ObjectKind kind, const Bounds& box) const;

    bool is_rock(Vec2 point) const;

    /// Whether rock or a ledge is there. For an entity that is carried, only its carrier counts.
    bool is_support(Vec2 point, const Entity& entity) const;

    /// The ground nearest to the middle of a box's bottom, or else that point.
    Vec2 foot_of(const Bounds& box, double longest_drop) const;

private:
    struct Mass {
        std::vector<Outline> rings;
        Bounds bounds;
        Surface surface;
        bool pictured = false;
    };

    /// An entity in or near this frame's view.
    struct Nearby {
        EntityId id = 0;
        Vec2 shift;
        double radians = 0;
        bool there = true;
    };

    void add_site(const Entity& entity);
    bool has_room(const Bounds& plant) const;

    EntityView view_of(const Nearby& near) const {
        return {near.id,     level_.entities[near.id], sites_[near.id], *this, *theme_, *sprites_, near.shift,
                near.radians};
    }
    void find_nearby(const Frame& frame);
    void draw_entity(const Frame& frame, const Nearby& near) const;
    void draw_badges(const Frame& frame, const Nearby& near) const;
    void paint_supports(Canvas& canvas) const;
    void draw_scenery(const Frame& frame, std::vector<Scenery> scenery);
    void paint_ground(Canvas& canvas) const;
    void paint_mass(Canvas& canvas, const Mass& mass) const;

    Level level_;
    const Theme* theme_;
    Sprites* sprites_;
    MapPictures pictures_;
    Covers covers_;
    SignalMarks marks_;
    Bounds painted_;                           ///< The level and its back walls.
    bool walls_apart_ = false;                 ///< Something is drawn between the back walls and the ground.
    std::vector<std::optional<Stamp>> stamps_; ///< One for each platform.
    std::vector<Mass> masses_;
    std::vector<EntitySite> sites_; ///< One for each entity.
    std::vector<EntityId> waiting_; ///< Those whose art has a `waits`.
    EntityIndex blocks_;            ///< The world has an index of the other entities.
    std::vector<Nearby> nearby_;    ///< In the order of their ids.
};

} // namespace coyote
