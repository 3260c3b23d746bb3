#include "physics/collision_map.hpp"

#include "physics/bridge.hpp"
#include "physics/buried_crates.hpp"

namespace coyote {
namespace {

/// A few edges to a leaf keep the tree shallow and quick to build.
constexpr std::size_t edges_per_entry = 8;

/// Runs of edges that lie close together share a leaf, or a field of single tiles would take seconds to index.
constexpr std::size_t edges_per_crowded_entry = 32;
constexpr double crowded_entry_span = 16;

} // namespace

CollisionMap::CollisionMap(const Level& level) : wiring_(level) {
    for (const Terrain& terrain : level.terrain) {
        const PartId id = add_part({.surface = terrain.surface});
        add_fixed_edges(id, terrain.outline, Shape::polygon);
        for (const Outline& hole : terrain.holes) {
            add_fixed_edges(id, hole, Shape::polygon);
        }
    }
    for (const Ledge& ledge : level.ledges) {
        add_fixed_edges(add_part({.surface = ledge.surface, .one_way = ledge.one_way}), ledge.points, Shape::line);
    }
    for (const Platform& platform : level.platforms) {
        const PartId id = add_part({.kind = PartKind::platform,
                                    .index = static_cast<std::uint32_t>(platforms_.size()),
                                    .surface = platform.surface,
                                    .one_way = platform.one_way,
                                    .outline = platform.outline});
        platforms_.emplace_back(platform);
        if (platform.solid) {
            entries_.push_back({.part = id, .bounds = reach_of(platform)});
        }
    }
    for (EntityId id = 0; id < level.entities.size(); ++id) {
        add_block(level.entities[id], id);
        if (!wiring_.empty()) {
            is_door_.push_back(level.entities[id].kind == ObjectKind::door);
        }
    }
    for (std::uint32_t i = 0; i < entries_.size(); ++i) {
        index_.insert(entries_[i].bounds, i);
    }
    index_.finish();
    for (std::uint32_t i = 0; i < level.props.size(); ++i) {
        Prop prop = level.props[i];
        if (prop.kind == PropKind::crate) {
            prop.pose.position += way_out_of_the_ground(*this, prop, level.bounds);
        }
        add_prop(prop, i);
    }
    index_props(level.bounds);
}

void CollisionMap::index_props(const Bounds& level) {
    constexpr double narrowest_column = 24;
    constexpr double most_columns = 256;
    if (prop_reaches_.empty() || level.empty()) {
        return;
    }
    columns_left_ = level.min.x;
    column_width_ = std::max(narrowest_column, level.size().x / most_columns);
    prop_columns_.resize(static_cast<std::size_t>(level.size().x / column_width_) + 1);
    for (std::size_t column = 0; column < prop_columns_.size(); ++column) {
        // The outer two have all that lies beyond them.
        const double left = columns_left_ + static_cast<double>(column) * column_width_;
        std::ranges::copy_if(prop_reaches_, std::back_inserter(prop_columns_[column]), [&](const PropReach& prop) {
            return (column == 0 || prop.right >= left) &&
                   (column + 1 == prop_columns_.size() || prop.left <= left + 2 * column_width_);
        });
    }
}

void CollisionMap::add_block(const Entity& entity, EntityId id) {
    if (const std::optional<BlockShape> shape = block_shape_of(entity)) {
        has_blocks_ = true;
        add_fixed_edges(
            add_part({.kind = PartKind::block, .index = id, .surface = shape->surface, .one_way = shape->one_way}),
            shape->points, shape->shape);
    }
}

bool CollisionMap::signals_allow(EntityId entity, std::span<const SignalId> signals) const {
    const Wiring& wiring = wiring_.of_entity(entity);
    return wiring.when.empty() || wiring.holds(signals) != is_door_[entity];
}

double CollisionMap::platform_seconds(std::size_t platform, double level_seconds, const LevelState* state) const {
    if (wiring_.of_platform(platform).when.empty()) {
        return state == nullptr ? level_seconds : level_seconds - to_seconds(state->platform_lag);
    }
    const std::span<const std::uint32_t> gated = wiring_.gated_platforms();
    const auto slot = static_cast<std::size_t>(std::ranges::lower_bound(gated, platform) - gated.begin());
    return state == nullptr || slot >= state->platform_clocks.size() ? 0
                                                                     : state->platform_clocks[slot].at(level_seconds);
}

bool CollisionMap::swept_by_a_platform(const Bounds& box) const {
    const Bounds soles{box.min, {box.max.x, box.min.y + skin}};
    bool swept = false;
    const auto look = [&](PartId id) {
        const Part& platform = parts_[id];
        swept = swept || (platform_moves(platform.index) &&
                          platforms_[platform.index].sweeps(platform.outline, {}, platform.one_way ? soles : box));
    };
    query(box, [](const Edge&) {}, look);
    return swept;
}

void CollisionMap::add_prop(const Prop& prop, std::uint32_t index) {
    const bool bridge = prop.kind == PropKind::bridge;
    const auto first = static_cast<PartId>(parts_.size());
    for (PropPiece piece : bridge ? planks_of(prop) : std::vector{PropPiece{.size = prop.size, .start = prop.pose}}) {
        const Vec2 half = piece.size / 2;
        piece.prop = index;
        piece.part = add_part({.kind = PartKind::piece,
                               .index = static_cast<std::uint32_t>(pieces_.size()),
                               .one_way = bridge,
                               .outline = bridge ? Outline{half, {-half.x, half.y}} : corners_of(Bounds{-half, half}),
                               .group = first});
        pieces_.push_back(piece);
    }
    const double reach = prop.kind == PropKind::crate ? Bounds::far : length(prop.size) + 1;
    prop_reaches_.push_back(
        {piece_of_prop(index), pieces_.size(), prop.pose.position.x - reach, prop.pose.position.x + reach});
}

PartId CollisionMap::add_part(Part part) {
    for (const Vec2 corner : part.outline) {
        part.radius = std::max(part.radius, length(corner));
    }
    parts_.push_back(std::move(part));
    return static_cast<PartId>(parts_.size() - 1);
}

void CollisionMap::add_fixed_edges(PartId part, const Outline& points, Shape shape) {
    const std::size_t start = edges_.size();
    append_edges(edges_, points, shape, parts_[part].one_way, part);
    for (std::size_t first = start; first < edges_.size(); first += edges_per_entry) {
        const std::size_t count = std::min(edges_per_entry, edges_.size() - first);
        Bounds bounds;
        for (const Edge& edge : std::span{edges_}.subspan(first, count)) {
            bounds = bounds.including(edge.bounds());
        }
        Entry* last = entries_.empty() ? nullptr : &entries_.back();
        if (last != nullptr && last->edge_count > 0 && last->edge_count + count <= edges_per_crowded_entry &&
            length(last->bounds.including(bounds).size()) <= crowded_entry_span) {
            last->edge_count += count;
            last->bounds = last->bounds.including(bounds);
        } else {
            entries_.push_back({part, first, count, bounds});
        }
    }
}

} // namespace coyote
