#include "physics/collision_query.hpp"

namespace coyote {
namespace {

/// Faces closer together than this count as flush.
constexpr double flush_tolerance = skin / 10;

/// How much more than it needs a second fetch takes, so that there is seldom a third.
constexpr double fetch_margin = 0.5;

double distance_from_middle(const Bounds& box, const Edge& edge) {
    const double middle = box.centre().x;
    return std::abs(middle - std::clamp(middle, edge.left.x, edge.right.x));
}

} // namespace

CollisionQuery::CollisionQuery(const CollisionMap& map, const CollisionFrame& frame, const Bounds& region)
    : map_(map), frame_(frame) {
    edges_.reserve(usual_edges);
    cover(region);
}

void CollisionQuery::cover(const Bounds& needed) {
    region_ = region_.including(needed);
    edges_.clear();
    moved_.clear();
    map_.query(
        region_,
        [&](const Edge& edge) {
            if (!map_.has_blocks() || frame_.all_blocks_solid || part(edge.part).kind != PartKind::block ||
                map_.is_there(part(edge.part).index, frame_.level)) {
                edges_.push_back(edge);
            }
        },
        [&](PartId id) {
            const std::size_t platform = map_.part(id).index;
            add_moving_part(id, {map_.platform_pose(platform, frame_.seconds_before, frame_.level),
                                 map_.platform_pose(platform, frame_.seconds_after, frame_.level)});
        });
    for (const CollisionMap::PropReach& prop : map_.props_between(region_.min.x, region_.max.x)) {
        if (prop.left <= region_.max.x && prop.right >= region_.min.x) {
            add_pieces(prop.first_piece, std::min(prop.end_piece, frame_.pieces.size()));
        }
    }
}

void CollisionQuery::add_pieces(std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; ++i) {
        // Most are far off to one side, which is quicker to see here.
        const PartId id = map_.pieces()[i].part;
        const auto [left, right] = std::minmax(frame_.pieces[i].before.position.x, frame_.pieces[i].after.position.x);
        if (left - part(id).radius <= region_.max.x && right + part(id).radius >= region_.min.x) {
            const PartMotion& motion = frame_.pieces[i];
            add_moving_part(id, {frame_.pieces_frozen ? motion.after : motion.before, motion.after});
        }
    }
}

void CollisionQuery::add_moving_part(PartId id, const PartMotion& motion) {
    const Part& moving = map_.part(id);
    const Bounds swept = Bounds{}.including(motion.before.position).including(motion.after.position);
    if (!swept.grown(moving.radius).overlaps(region_)) {
        return;
    }
    corners_.clear();
    const Vec2 x_axis = rotated({1, 0}, motion.after.radians);
    for (const Vec2 corner : moving.outline) {
        corners_.push_back(motion.after.position + x_axis * corner.x + turned_left(x_axis) * corner.y);
    }
    append_edges(edges_, corners_, Shape::polygon, moving.one_way, id);
    if (motion.moved()) {
        moved_.push_back({id, motion});
    }
}

const PartMotion* CollisionQuery::motion_of(PartId id) const {
    const auto found = std::ranges::find_if(moved_, [&](const MovedPart& p) { return p.id == id; });
    return found == moved_.end() ? nullptr : &found->motion;
}

Vec2 CollisionQuery::velocity_at(PartId id, Vec2 point) const {
    const PartMotion* motion = motion_of(id);
    const double seconds = frame_.seconds_after - frame_.seconds_before;
    return motion != nullptr && seconds > 0 ? (motion->carry(point) - point) / seconds : Vec2{};
}

bool CollisionQuery::passes(const Edge& edge, const CastFilter& filter) const {
    if (edge.sides != Sides::top && !filter.solids) {
        return false;
    }
    if (edge.sides == Sides::top &&
        (!filter.one_ways || (filter.open && filter.open == part(edge.part).group.value_or(edge.part)))) {
        return false;
    }
    return (!filter.only || filter.only == edge.part) && (filter.moved_parts || motion_of(edge.part) == nullptr);
}

std::optional<Hit> CollisionQuery::cast(const Bounds& box, Vec2 move, const CastFilter& filter) {
    const Bounds swept = box.including(box.moved(move)).grown(2 * skin);
    if (!region_.contains(swept)) {
        cover(swept.grown(fetch_margin));
    }
    std::optional<Hit> first;
    for (const Edge& edge : edges_) {
        if (!edge.bounds().overlaps(swept) || !passes(edge, filter)) {
            continue;
        }
        const std::optional<Impact> impact = sweep(box, move, edge);
        if (!impact) {
            continue;
        }
        if (first && impact->normal == first->normal &&
            std::abs(impact->share - first->share) * length(move) < flush_tolerance) {
            // Astride two flush surfaces, the one under the middle counts.
            first->share = std::min(first->share, impact->share);
            if (distance_from_middle(box, edge) < distance_from_middle(box, first->edge)) {
                first->edge = edge;
            }
        } else if (!first || impact->share < first->share) {
            first = Hit{impact->share, impact->normal, edge};
        }
    }
    return first;
}

std::optional<Vec2> CollisionQuery::deepest_overlap(const Bounds& box, std::optional<PartId> only) {
    if (!region_.contains(box)) {
        cover(box.grown(fetch_margin));
    }
    std::optional<Vec2> deepest;
    for (const Edge& edge : edges_) {
        if (passes(edge, {.only = only, .one_ways = false})) {
            const std::optional<Vec2> out = way_out(box, edge);
            deepest = out && (!deepest || length(*out) > length(*deepest)) ? out : deepest;
        }
    }
    return deepest;
}

/// A platform's goes by its speed, since it may turn back within the step.
double CollisionQuery::travel_of(PartId id) const {
    const PartMotion* motion = motion_of(id);
    if (motion == nullptr) {
        return 0;
    }
    const double moved = part(id).kind == PartKind::platform ? map_.platform_motion(part(id).index).top_speed() *
                                                                   (frame_.seconds_after - frame_.seconds_before)
                                                             : length(motion->after.position - motion->before.position);
    return moved + std::abs(motion->after.radians - motion->before.radians) * part(id).radius;
}

std::optional<Hit> first_wall(const CollisionMap& map, const CollisionFrame& frame, Vec2 from, Vec2 to) {
    const Bounds speck = Bounds{from, from}.grown(shortest_edge);
    const Bounds way = speck.including(speck.moved(to - from));
    CollisionQuery collision{map, frame, way.grown(CollisionQuery::cast_margin)};
    return collision.cast(speck, to - from, {.one_ways = false});
}

} // namespace coyote
