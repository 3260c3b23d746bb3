#include "physics/box2d_scene.hpp"

#include "physics/box2d_vectors.hpp"

#include <box2d/box2d.h>

#include <utility>

namespace coyote {
namespace {

constexpr int velocity_iterations = 10;
constexpr int position_iterations = 4;

/// Enough for a look-ahead in which nothing meets the ground, since a pulley's few joints agree at once.
constexpr int rough_velocity_iterations = 3;

/// Joints stretch at longer steps than this, so a slow game step is split.
constexpr double longest_substep = 1.0 / 119;

/// A look-ahead need not be exact, and only a bridge has joints enough to stretch.
constexpr double longest_rough_substep = 1.0 / 39;

constexpr double full_turn = 2 * std::numbers::pi;

void add_fixture(b2Body& body, const b2Shape& shape, const Surface& surface) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = prop_friction * static_cast<float>(surface.grip * surface.grip); // Box2D takes a root of it.
    fixture.userData.pointer = pack_surface_speed(surface.speed);
    body.CreateFixture(&fixture);
}

void add_loop(b2Body& body, const Outline& outline, const Surface& surface) {
    std::vector<b2Vec2> corners(outline.size());
    std::ranges::transform(outline, corners.begin(), to_box2d);
    b2ChainShape loop;
    loop.CreateLoop(corners.data(), static_cast<int32>(corners.size()));
    add_fixture(body, loop, surface);
}

void add_lines(b2Body& body, const Outline& points, Shape shape, bool one_way, const Surface& surface) {
    std::pmr::vector<Edge> edges;
    append_edges(edges, points, shape, one_way, 0);
    for (const Edge& edge : edges) {
        b2EdgeShape line;
        if (one_way) {
            // A one-sided edge faces to the right of its direction. The outer points smooth its ends.
            const Vec2 along = edge.left - edge.right;
            line.SetOneSided(to_box2d(edge.right - along), to_box2d(edge.right), to_box2d(edge.left),
                             to_box2d(edge.left + along));
        } else {
            line.SetTwoSided(to_box2d(edge.left), to_box2d(edge.right));
        }
        add_fixture(body, line, surface);
    }
}

/// The edges of a loop that come into a region, each as the loop's own would be.
void add_part_of_loop(b2Body& body, const Outline& outline, const Surface& surface, const Bounds& region) {
    const auto corner = [&](std::size_t index) { return outline[index % outline.size()]; };
    for (std::size_t index = 1; index <= outline.size(); ++index) {
        if (Bounds{}.including(corner(index)).including(corner(index + 1)).overlaps(region)) {
            b2EdgeShape edge;
            edge.SetOneSided(to_box2d(corner(index - 1)), to_box2d(corner(index)), to_box2d(corner(index + 1)),
                             to_box2d(corner(index + 2)));
            add_fixture(body, edge, surface);
        }
    }
}

void add_ground(b2World& world, const Level& level, const std::optional<Bounds>& region) {
    const b2BodyDef definition;
    b2Body& ground = *world.CreateBody(&definition);
    const auto add = [&](const Outline& outline, const Surface& surface) {
        region ? add_part_of_loop(ground, outline, surface, *region) : add_loop(ground, outline, surface);
    };
    for (const Terrain& terrain : level.terrain) {
        add(terrain.outline, terrain.surface);
        for (const Outline& hole : terrain.holes) {
            add(hole, terrain.surface);
        }
    }
    for (const Ledge& ledge : level.ledges) {
        if (!region || region->overlaps(bounds_of(ledge.points))) {
            add_lines(ground, ledge.points, Shape::line, ledge.one_way, ledge.surface);
        }
    }
}

/// Round the pieces of an excerpt that can meet the ground, with room for them to fall or be pushed.
Bounds ground_needed(const PropBodies& props, const Level& level, const CollisionMap& map) {
    constexpr double room = 20;
    Bounds needed;
    for (const std::uint32_t piece : props.pieces()) {
        if (meets_ground(level.props[map.pieces()[piece].prop].kind)) {
            needed = needed.including(props.pose_of(piece).position);
        }
    }
    return needed.grown(room);
}

float angle_of(const Pose& pose) {
    return static_cast<float>(std::remainder(pose.radians, full_turn));
}

b2Transform transform_of(const Pose& pose) {
    return {to_box2d(pose.position), b2Rot{angle_of(pose)}};
}

b2Body* add_platform(b2World& world, const Platform& platform, const Pose& pose) {
    b2BodyDef definition;
    definition.type = b2_kinematicBody;
    definition.position = to_box2d(pose.position);
    definition.angle = angle_of(pose);
    b2Body* body = world.CreateBody(&definition);
    if (!platform.solid) {
        return body;
    }
    if (platform.one_way) {
        add_lines(*body, platform.outline, Shape::polygon, true, platform.surface);
    } else {
        add_loop(*body, platform.outline, platform.surface);
    }
    return body;
}

BodyType type_of(const b2Body& body) {
    if (body.GetType() == b2_dynamicBody) {
        return body.IsAwake() ? BodyType::dynamic : BodyType::asleep;
    }
    return body.GetType() == b2_kinematicBody ? BodyType::kinematic : BodyType::fixed;
}

DebugShape debug_shape(const b2Body& body, const b2Transform& place, const b2Shape& shape) {
    DebugShape drawn{.type = type_of(body), .closed = shape.GetType() != b2Shape::e_edge};
    const auto add = [&](b2Vec2 local) { drawn.points.push_back(from_box2d(b2Mul(place, local))); };
    if (const auto* edge = dynamic_cast<const b2EdgeShape*>(&shape)) {
        add(edge->m_vertex1);
        add(edge->m_vertex2);
    } else if (const auto* loop = dynamic_cast<const b2ChainShape*>(&shape)) {
        std::for_each_n(loop->m_vertices, loop->m_count - 1, add); // A loop repeats its first point.
    } else if (const auto* polygon = dynamic_cast<const b2PolygonShape*>(&shape)) {
        std::for_each_n(std::begin(polygon->m_vertices), polygon->m_count, add);
    }
    return drawn;
}

void append_ground(std::vector<DebugShape>& shapes, const Level& level) {
    for (const Terrain& terrain : level.terrain) {
        shapes.push_back({.points = terrain.outline});
        for (const Outline& hole : terrain.holes) {
            shapes.push_back({.points = hole});
        }
    }
    for (const Ledge& ledge : level.ledges) {
        shapes.push_back({.points = ledge.points, .closed = false});
    }
}

} // namespace

Box2dScene::Box2dScene(const Level& level, const CollisionMap& map, double seconds, const LevelState* state,
                       std::span<const std::uint32_t> props, Surroundings surroundings, const SceneExcerpt* excerpt)
    : level_(level), map_(map), props_(world_, level, map, props, excerpt), seconds_(seconds),
      is_a_look_ahead_(excerpt != nullptr) {
    const auto region =
        surroundings == Surroundings::nearby ? std::optional{ground_needed(props_, level, map)} : std::nullopt;
    if (region && region->empty()) {
        world_.SetContinuousPhysics(!is_a_look_ahead_);
        return;
    }
    platforms_.resize(level.platforms.size());
    platforms_needed_.resize(platforms_.size());
    if (!level.props.empty()) { // Only props meet the ground in Box2D, which is slow to take a vast map's edges.
        add_ground(world_, level, region);
    }
    for (std::uint32_t index = 0; index < level.platforms.size(); ++index) {
        if (const Bounds reach = reach_of(level.platforms[index]); !region || region->overlaps(reach)) {
            platform_reaches_.insert(reach, index);
            platforms_[index] = add_platform(world_, level.platforms[index], map.platform_pose(index, seconds, state));
        }
    }
    const b2BodyDef definition;
    b2Body& body = *world_.CreateBody(&definition); // One for all blocks, since Box2D visits every body in each step.
    for (EntityId id = 0; id < level.entities.size(); ++id) {
        if (const std::optional<BlockShape> block = block_shape_of(level.entities[id]);
            block && (!region || region->overlaps(bounds_of(block->points)))) {
            const b2Fixture* const earlier = body.GetFixtureList();
            if (block->shape == Shape::polygon && !block->one_way) {
                add_loop(body, block->points, block->surface);
            } else {
                add_lines(body, block->points, block->shape, block->one_way, block->surface);
            }
            for (b2Fixture* added = body.GetFixtureList(); added != earlier; added = added->GetNext()) {
                blocks_.emplace_back(id, added);
            }
        }
    }
}

void Box2dScene::choose_platforms(const PropStep& step, int substeps) {
    platforms_needed_.assign(platforms_.size(), false);
    for (const std::uint32_t i : platforms_.empty() ? std::span<const std::uint32_t>{} : pieces()) {
        const PropPiece& piece = map_.pieces()[i];
        if (meets_ground(level_.props[piece.prop].kind)) {
            const double reach = length(piece.size) + b2_maxTranslation * static_cast<double>(substeps);
            const Vec2 centre = piece_pose(i).position;
            platform_reaches_.query(Bounds{centre, centre}.grown(reach),
                                    [&](std::uint32_t platform) { platforms_needed_[platform] = true; });
        }
    }
    for (std::size_t i = 0; i < platforms_.size(); ++i) {
        if (platforms_[i] != nullptr && platforms_needed_[i] != platforms_[i]->IsEnabled()) {
            const Pose pose = map_.platform_pose(i, step.seconds_after - step.seconds, step.level);
            platforms_[i]->SetTransform(to_box2d(pose.position), angle_of(pose));
            platforms_[i]->SetEnabled(platforms_needed_[i]);
        }
    }
}

void Box2dScene::drive_platforms(const PropStep& step) {
    for (std::size_t i = 0; i < platforms_.size(); ++i) {
        if (!platforms_needed_[i]) {
            continue;
        }
        b2Body& body = *platforms_[i];
        const Pose target = map_.platform_pose(i, step.seconds_after, step.level);
        const double turn = std::remainder(target.radians - body.GetAngle(), full_turn);
        body.SetLinearVelocity(to_box2d(from_box2d(to_box2d(target.position) - body.GetPosition()) / step.seconds));
        body.SetAngularVelocity(static_cast<float>(turn / step.seconds));
    }
}

void Box2dScene::update_blocks(const LevelState* state) {
    const std::uint64_t seen = presence_hash(state);
    if (std::exchange(blocks_seen_, seen) == seen) {
        return;
    }
    bool changed = state != nullptr && !map_.wiring().empty(); // Wind and water come and go too.
    for (const auto& [id, fixture] : blocks_) {
        b2Filter filter;
        filter.maskBits = map_.is_there(id, state) ? filter.maskBits : 0;
        if (filter.maskBits != fixture->GetFilterData().maskBits) {
            fixture->SetFilterData(filter);
            changed = true;
        }
    }
    if (changed) {
        props_.wake_loose(); // What rested on it must notice.
    }
}

void Box2dScene::step(const PropStep& step) {
    seconds_ = step.seconds_after;
    if (map_.pieces().empty()) {
        return;
    }
    update_blocks(step.level);
    const bool rough = is_a_look_ahead_ && !works_a_bridge(step);
    const int substeps = static_cast<int>(std::ceil(step.seconds / (rough ? longest_rough_substep : longest_substep)));
    const int iterations = rough && !world_.GetContinuousPhysics() ? rough_velocity_iterations : velocity_iterations;
    choose_platforms(step, substeps);
    drive_platforms(step);
    props_.prepare(step);
    for (int n = 0; n < substeps; ++n) {
        props_.apply_forces(step, step.seconds / substeps);
        world_.Step(static_cast<float>(step.seconds / substeps), iterations, position_iterations);
    }
}

std::vector<DebugShape> Box2dScene::debug_shapes(const LevelState* state) const {
    std::vector<DebugShape> shapes;
    for (const b2Body* body = world_.GetBodyList(); body != nullptr; body = body->GetNext()) {
        // Platforms and blocks are kept up to date only where a prop could meet them.
        const auto platform = static_cast<std::size_t>(std::ranges::find(platforms_, body) - platforms_.begin());
        const bool is_platform = platform < platforms_.size();
        if (!(is_platform || body->IsEnabled()) || (!blocks_.empty() && body == blocks_.front().second->GetBody())) {
            continue;
        }
        const b2Transform place =
            is_platform ? transform_of(map_.platform_pose(platform, seconds_, state)) : body->GetTransform();
        for (const b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
            shapes.push_back(debug_shape(*body, place, *fixture->GetShape()));
        }
    }
    for (const auto& [id, fixture] : blocks_) {
        if (map_.is_there(id, state)) {
            shapes.push_back(
                debug_shape(*fixture->GetBody(), fixture->GetBody()->GetTransform(), *fixture->GetShape()));
        }
    }
    if (level_.props.empty()) {
        append_ground(shapes, level_);
    }
    return shapes;
}

} // namespace coyote
