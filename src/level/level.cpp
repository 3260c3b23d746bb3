#include "level/level.hpp"

#include "base/text.hpp"

#include <charconv>

namespace coyote {
namespace {

/// Hashes numbers to the millimetre, so that saving a map in another format does not count as an edit.
class ContentHash {
public:
    template <typename... Parts>
    void add(const Parts&... parts) {
        (add_one(parts), ...);
    }
    std::uint64_t value() const { return hash_; }

private:
    void add_one(double number) {
        std::array<char, 24> digits{};
        char* const end = std::to_chars(digits.data(), digits.data() + digits.size() - 1, in_thousandths(number)).ptr;
        *end = ' ';
        hash_ = hash_bytes({digits.data(), end + 1}, hash_);
    }
    void add_one(bool flag) { add_one(flag ? 1.0 : 0.0); }
    void add_one(Vec2 point) { add(point.x, point.y); }
    void add_one(const Surface& surface) { add(surface.speed, surface.grip); }
    template <typename Item>
    void add_one(const std::vector<Item>& items) {
        add_one(static_cast<double>(items.size()));
        for (const Item& item : items) {
            add_one(item);
        }
    }
    void add_one(const Terrain& terrain) { add(terrain.outline, terrain.holes, terrain.surface); }
    void add_one(const Ledge& ledge) { add(ledge.points, ledge.one_way, ledge.surface); }
    void add_one(const Route& route) { add(route.points, route.loop, route.speed, route.wait, route.ease); }
    void add_one(const Platform& platform) {
        add(platform.centre, platform.outline, platform.route, platform.spin, platform.one_way, platform.surface);
    }
    void add_one(const Zone& zone) {
        add(static_cast<double>(zone.kind), zone.outline, zone.closed, zone.height, static_cast<double>(zone.power),
            zone.duration);
    }
    void add_one(const Crumble& crumble) { add(crumble.outline, crumble.delay, crumble.back_after); }
    void add_one(const Prop& prop) { add(static_cast<double>(prop.kind), corners_of(prop), prop.density, prop.sag); }
    void add_one(const std::string& text) { hash_ = hash_bytes(text + '\n', hash_); }
    void add_one(const EnemySpawn& enemy) { add(enemy.kind, enemy.feet, enemy.period, enemy.guards_goal); }
    void add_one(Ability ability) { add(static_cast<double>(ability)); }

    std::uint64_t hash_ = hash_bytes("");
};

Bounds bounds_of(const Level& level) {
    Bounds bounds;
    if (level.spawn) {
        bounds = bounds.including(*level.spawn);
    }
    for (const Terrain& terrain : level.terrain) {
        bounds = bounds.including(coyote::bounds_of(terrain.outline));
    }
    for (const Ledge& ledge : level.ledges) {
        bounds = bounds.including(coyote::bounds_of(ledge.points));
    }
    for (const Platform& platform : level.platforms) {
        bounds = bounds.including(reach_of(platform));
    }
    for (const Zone& zone : level.zones) {
        bounds = bounds.including(coyote::bounds_of(zone.outline));
    }
    for (const Crumble& crumble : level.crumbles) {
        bounds = bounds.including(coyote::bounds_of(crumble.outline));
    }
    for (const Prop& prop : level.props) {
        bounds = bounds.including(
            coyote::bounds_of(corners_of(prop)).including(prop.pose.position - upward * (prop.sag * prop.size.x)));
    }
    return bounds;
}

} // namespace

Bounds reach_of(const Platform& platform) {
    Bounds shape = bounds_of(platform.outline);
    if (platform.spin != 0) {
        for (const Vec2 corner : platform.outline) {
            shape = shape.including(Bounds{{}, {}}.grown(length(corner)));
        }
    }
    const Bounds travel = bounds_of(platform.route.points).including(Vec2{});
    return Bounds{shape.min + travel.min, shape.max + travel.max}.moved(platform.centre);
}

Outline corners_of(const Prop& prop) {
    Outline corners = corners_of(Bounds{-prop.size / 2, prop.size / 2});
    for (Vec2& corner : corners) {
        corner = prop.pose.to_world(corner);
    }
    return corners;
}

void seal(Level& level) {
    level.bounds = bounds_of(level);
    ContentHash hash;
    hash.add(level.spawn.value_or(Vec2{}), level.terrain, level.ledges, level.platforms, level.zones, level.crumbles,
             level.props, level.locked_abilities, level.enemies, level.locked_attacks);
    level.hash = hash.value();
}

} // namespace coyote
