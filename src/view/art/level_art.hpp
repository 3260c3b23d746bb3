#pragma once

#include "view/art/covers.hpp"
#include "view/art/gadgets.hpp"
#include "view/art/gate.hpp"
#include "view/art/map_pictures.hpp"

namespace coyote {

/// Reads all that a level of this theme may show, so that a missing sprite throws InputError now and not in play.
void read_level_sprites(const Theme& theme, Sprites& sprites);

/// Draws a level and the things in it, back to front.
class LevelArt {
public:
    /// Keeps its own copy of the level. The theme and the sprites must outlive it.
    LevelArt(Level level, const Theme& theme, Sprites& sprites);

    void observe(const Session& session) {
        gadgets_.observe(session);
        gate_.observe(session);
        covers_.observe(session);
    }

    /// Over `backdrop`, which is drawn here so that what the ground hides of it can be left out.
    void draw(const Frame& frame, std::vector<Scenery> backdrop);

    /// What goes over the player.
    void draw_foreground(const Frame& frame) {
        pictures_.draw_in_front(frame);
        covers_.draw(frame, *sprites_);
    }

    /// Where a sign stands, for a bubble to point at.
    Vec2 foot_of_sign(ZoneIndex zone) const { return sites_[zone].foot; }

    /// One that `body` may soon touch.
    std::optional<ZoneIndex> sign_near(const Bounds& body) const;

private:
    struct Mass {
        std::vector<Outline> rings;
        Bounds bounds;
        Surface surface;
        bool pictured = false;
    };
    struct Site {
        Bounds bounds;
        Vec2 foot;                  ///< Where a prop stands: on the ground, if there is any near.
        std::optional<Vec2> facing; ///< A hazard's.
    };

    bool is_rock(Vec2 point) const;
    bool is_support(Vec2 point) const;
    bool has_room(const Bounds& plant) const;
    Vec2 foot_of(const Bounds& zone, double longest_drop) const;

    void draw_scenery(const Frame& frame, std::vector<Scenery> scenery);
    void paint_ground(Canvas& canvas) const;
    void paint_fixture(Canvas& canvas, const Zone& zone, const Site& site) const;
    void paint_mass(Canvas& canvas, const Mass& mass) const;
    void draw_coin(Compositor& compositor, const Viewport& view, Vec2 at, double seconds) const;
    void draw_secret(Compositor& compositor, const Viewport& view, Vec2 at, double seconds) const;
    void draw_checkpoint(Compositor& compositor, const Viewport& view, Vec2 foot, bool lit) const;

    Level level_;
    const Theme* theme_;
    Sprites* sprites_;
    Gadgets gadgets_;
    MapPictures pictures_;
    Gate gate_;
    Covers covers_;
    Bounds painted_; ///< The level and its back walls.
    std::vector<Mass> masses_;
    std::vector<Site> sites_; ///< One for each zone.
};

} // namespace coyote
