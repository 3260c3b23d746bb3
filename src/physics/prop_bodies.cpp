#include "physics/prop_bodies.hpp"

#include "physics/box2d_vectors.hpp"
#include "physics/bridge.hpp"
#include "physics/counterweight.hpp"

#include <box2d/box2d.h>

namespace coyote {
namespace {

/// Box2D rests bodies this far apart, so their shapes are this much smaller than they are drawn.
constexpr double resting_gap = 2 * b2_polygonRadius - b2_linearSlop;

constexpr double seesaw_limit_degrees = 30;

/// An empty seesaw creeps back to where it began, with the torque of its own weight on this arm.
constexpr double seesaw_return_arm = 0.06;
constexpr float seesaw_return_rate = 2;

/// A crate this far below the level has gone for good.
constexpr double lost_depth = 30;

// Ground is in Box2D's default category, 1.
constexpr uint16 crate_category = 2;
constexpr uint16 counterweight_category = 4;
constexpr uint16 stand_in_category = 8;
constexpr uint16 any_category = 0xFFFF;

b2PolygonShape rectangle(Vec2 size, double inset) {
    b2PolygonShape shape;
    shape.SetAsBox(static_cast<float>(std::max(size.x / 2 - inset, shortest_edge)),
                   static_cast<float>(std::max(size.y / 2 - inset, shortest_edge)));
    return shape;
}

void hinge(b2World& world, b2Body& one, b2Body& other, Vec2 point, b2RevoluteJointDef joint = {}) {
    joint.Initialize(&one, &other, to_box2d(point));
    world.CreateJoint(&joint);
}

/// A bridge's end gives a little along its length. Pinned at both ends, a taut chain creeps for many seconds while
/// Box2D corrects its joints.
void tie_end(b2World& world, b2Body& anchor, b2Body& plank, Vec2 point, const Prop& bridge, double side) {
    b2WheelJointDef joint;
    joint.Initialize(&anchor, &plank, to_box2d(point), to_box2d(rotated({1, 0}, bridge.pose.radians)));
    joint.localAnchorA =
        anchor.GetLocalPoint(to_box2d(bridge.pose.to_world({side * bridge.size.x / 2, bridge.size.y / 2})));
    joint.stiffness = rope_stiffness;
    joint.damping = rope_damping;
    world.CreateJoint(&joint);
}

float surface_speed_of(b2Fixture& fixture) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(fixture.GetUserData().pointer));
}

void resume(b2Body& body, std::uint32_t piece, const SceneExcerpt& excerpt) {
    const auto& [before, after] = excerpt.motions[piece];
    body.SetTransform(to_box2d(after.position), static_cast<float>(after.radians));
    body.SetLinearVelocity(to_box2d((after.position - before.position) / excerpt.step_seconds));
    body.SetAngularVelocity(static_cast<float>((after.radians - before.radians) / excerpt.step_seconds));
    body.SetAwake(std::ranges::binary_search(excerpt.awake, piece));
}

} // namespace

PropBodies::PropBodies(b2World& world, const Level& level, const CollisionMap& map,
                       std::span<const std::uint32_t> props, const SceneExcerpt* excerpt)
    : world_(world), level_(level), map_(map), fluids_(level, map) {
    if (level.props.empty()) {
        return;
    }
    world.SetContactListener(this);
    world.SetAutoClearForces(false); // All that acts on the bodies is an impulse.
    b2BodyDef definition;
    b2Body& anchor = *world.CreateBody(&definition);
    bodies_.resize(map.pieces().size());
    for (const std::uint32_t prop : props) {
        for (std::size_t piece = map.piece_of_prop(prop); piece < map.piece_of_prop(prop + 1); ++piece) {
            pieces_.push_back(static_cast<std::uint32_t>(piece));
            bodies_[piece] = add_piece(map.pieces()[piece]);
            add_joints(anchor, piece);
        }
        if (level.props[prop].kind == PropKind::bridge) {
            bridges_.push_back({std::span{bodies_}.first(pieces_.back() + 1).subspan(map.piece_of_prop(prop))});
        }
    }
    for (const std::uint32_t piece : excerpt != nullptr ? pieces() : std::span<const std::uint32_t>{}) {
        resume(*bodies_[piece], piece, *excerpt);
    }
    mass_ratios_ = {level, map, bodies_};
    definition.type = b2_kinematicBody;
    definition.allowSleep = false;
    stand_in_ = world.CreateBody(&definition);
}

b2Body* PropBodies::add_piece(const PropPiece& piece) {
    const Prop& prop = level_.props[piece.prop];
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = to_box2d(piece.start.position);
    definition.angle = static_cast<float>(piece.start.radians);
    const bool plank = prop.kind == PropKind::bridge;
    definition.awake = !plank; // Box2D's joints start with no tension, so an awake bridge would bounce.
    b2Body* body = world_.CreateBody(&definition);

    const b2PolygonShape shape = rectangle(piece.size, resting_gap);
    b2MassData unit_mass{};
    shape.ComputeMass(&unit_mass, 1);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = prop_friction;
    double kilograms = plank ? plank_kilograms : prop.density * piece.size.x * piece.size.y;
    fixture.filter.categoryBits = prop.kind == PropKind::crate ? crate_category : 1;
    fixture.filter.maskBits = meets_ground(prop.kind) ? any_category : crate_category;
    if (prop.kind == PropKind::counterweight) {
        kilograms = counterweight_kilograms;
        fixture.filter.categoryBits = counterweight_category;
        fixture.filter.maskBits = crate_category | stand_in_category;
    }
    fixture.density = static_cast<float>(kilograms / unit_mass.mass);
    body->CreateFixture(&fixture);
    return body;
}

void PropBodies::add_joints(b2Body& anchor, std::size_t index) {
    const std::span<const PropPiece> pieces = map_.pieces();
    const PropPiece& piece = pieces[index];
    b2Body& body = *bodies_[index];
    if (kind_of(index) == PropKind::seesaw) {
        const double limit = std::max(to_radians(seesaw_limit_degrees), std::abs(piece.start.radians));
        b2RevoluteJointDef pivot;
        pivot.enableLimit = true;
        pivot.lowerAngle = static_cast<float>(-limit - piece.start.radians);
        pivot.upperAngle = static_cast<float>(limit - piece.start.radians);
        pivot.enableMotor = true;
        hinge(world_, anchor, body, piece.start.position, pivot);
    } else if (const Prop& prop = level_.props[piece.prop]; prop.kind == PropKind::counterweight) {
        add_rail(world_, anchor, body, prop);
        if (prop.partner && *prop.partner < piece.prop) {
            add_pulley(world_, *bodies_[map_.piece_of_prop(*prop.partner)], level_.props[*prop.partner], body, prop);
        }
    } else if (kind_of(index) == PropKind::bridge) {
        const bool first = index == 0 || pieces[index - 1].prop != piece.prop;
        const bool last = index + 1 == pieces.size() || pieces[index + 1].prop != piece.prop;
        const Vec2 left = piece.start.to_world({-piece.size.x / 2, piece.size.y / 2});
        const Prop& bridge = level_.props[piece.prop];
        if (first) {
            tie_end(world_, anchor, body, left, bridge, -1);
        } else {
            hinge(world_, *bodies_[index - 1], body, left);
        }
        if (last) {
            tie_end(world_, anchor, body, piece.start.to_world(piece.size / 2), bridge, 1);
        }
    }
}

void PropBodies::prepare(const PropStep& step) {
    if (bodies_.empty()) {
        return;
    }
    world_.SetGravity(to_box2d(upward * -step.tuning.gravity));
    mass_ratios_.limit(world_);
    for (const std::uint32_t piece : pieces_) {
        tend(piece, step.tuning);
    }
    place_stand_in(step.player);
    const std::optional<std::size_t> ground = step.player ? piece_of(step.player->ground) : std::nullopt;
    underfoot_ = ground ? bodies_[*ground] : nullptr;
    for (Bridge& bridge : bridges_) {
        put_to_sleep_if_still(bridge, step);
    }
    if (ground && kind_of(*ground) != PropKind::crate) {
        press_down(*step.player, step.tuning.player_mass * step.player->landing_speed * step.tuning.landing_share);
    }
}

/// Far from the origin a float is too coarse for the planks to reach their place of rest, so their joints never stop
/// pulling and Box2D never lets them sleep.
void PropBodies::put_to_sleep_if_still(Bridge& bridge, const PropStep& step) {
    constexpr double far_out = 500;
    constexpr double still_within = 0.002;
    constexpr double seconds_to_sleep = 1;
    const b2Body& middle = *bridge.planks[bridge.planks.size() / 2];
    const Vec2 at = from_box2d(middle.GetPosition());
    if (!middle.IsAwake() || length(at) < far_out || length(at - bridge.still_at) > still_within ||
        std::ranges::count(bridge.planks, underfoot_) > 0 || (step.player && step.player->rope)) {
        bridge.still_at = at;
        bridge.seconds_still = 0;
    } else if (bridge.seconds_still += step.seconds; bridge.seconds_still > seconds_to_sleep) {
        std::ranges::for_each(bridge.planks, [](b2Body* plank) { plank->SetAwake(false); });
    }
}

void PropBodies::tend(std::size_t piece, const Tuning& tuning) {
    b2Body& body = *bodies_[piece];
    if (!body.IsAwake()) {
        return;
    }
    switch (kind_of(piece)) {
    case PropKind::crate:
        if (body.GetPosition().y < level_.bounds.min.y - lost_depth) {
            body.SetAwake(false);
        }
        break;
    case PropKind::seesaw: {
        auto& pivot = dynamic_cast<b2RevoluteJoint&>(*body.GetJointList()->joint);
        body.SetAngularDamping(static_cast<float>(tuning.seesaw_damping));
        const double weight = body.GetMass() * body.GetGravityScale() * tuning.gravity;
        pivot.SetMaxMotorTorque(static_cast<float>(weight * seesaw_return_arm));
        // A new speed wakes the body, so one that has all but arrived is given none.
        const float angle = pivot.GetJointAngle();
        pivot.SetMotorSpeed(std::abs(angle) < b2_angularSlop / 10 ? 0 : -angle * seesaw_return_rate);
        break;
    }
    case PropKind::counterweight:
        body.SetLinearDamping(static_cast<float>(tuning.counterweight_damping));
        break;
    case PropKind::bridge:
        body.SetLinearDamping(static_cast<float>(tuning.bridge_damping));
        body.SetAngularDamping(static_cast<float>(tuning.bridge_damping));
        break;
    }
}

void PropBodies::place_stand_in(const std::optional<PlayerPresence>& player) {
    stand_in_->SetEnabled(player.has_value());
    if (!player) {
        return;
    }
    if (length(player->box.size() - stand_in_size_) > skin) {
        stand_in_size_ = player->box.size();
        if (b2Fixture* old = stand_in_->GetFixtureList()) {
            stand_in_->DestroyFixture(old);
        }
        const b2PolygonShape shape = rectangle(stand_in_size_, -skin);
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.friction = 0;
        fixture.filter.categoryBits = stand_in_category;
        fixture.filter.maskBits = crate_category | counterweight_category;
        stand_in_->CreateFixture(&fixture);
    }
    stand_in_->SetTransform(to_box2d(player->box.centre()), 0);
    stand_in_->SetLinearVelocity(to_box2d(player->carried_at));
}

void PropBodies::apply_forces(const PropStep& step, double seconds) {
    for (const std::uint32_t piece : fluids_.empty() ? std::span<const std::uint32_t>{} : pieces()) {
        if (kind_of(piece) == PropKind::crate) {
            fluids_.apply(*bodies_[piece], map_.pieces()[piece].size, step, seconds);
        }
    }
    for (const Load& load : step.loads) {
        if (const std::optional<std::size_t> piece = piece_of(load.ground)) {
            const Vec2 impulse = upward * (-load.kilograms * step.tuning.gravity * seconds);
            bodies_[*piece]->ApplyLinearImpulseToCenter(to_box2d(impulse), true);
        }
    }
    if (step.player) {
        apply_player(step, seconds);
    }
}

void PropBodies::pull(const RopePull& rope, const Tuning& tuning, double seconds) {
    b2Body& body = *bodies_[rope.piece];
    if (rope.hanging) {
        const double tension = tuning.player_mass * tuning.gravity * std::max(-rope.direction.y, 0.0);
        body.ApplyLinearImpulse(to_box2d(rope.direction * (tension * seconds)), to_box2d(rope.point), true);
        return;
    }
    // At its middle, so that a crate slides rather than topples. A rope from below runs over the ledge's edge, and so
    // draws the crate along and not into the ground.
    const Vec2 way = rope.direction.y < 0 ? normalised({rope.direction.x, 0}) : rope.direction;
    const double speed = dot(from_box2d(body.GetLinearVelocity()), way);
    const double impulse = std::clamp((tuning.push_speed - speed) * body.GetMass(), 0.0, tuning.push_force * seconds);
    body.ApplyLinearImpulseToCenter(to_box2d(way * impulse), true);
}

void PropBodies::apply_player(const PropStep& step, double seconds) {
    const PlayerPresence& player = *step.player;
    const Tuning& tuning = step.tuning;
    const double weight = tuning.gravity * seconds;
    if (const auto ground = piece_of(player.ground);
        ground && kind_of(*ground) == PropKind::crate &&
        fluids_.floats(*bodies_[*ground], map_.pieces()[*ground].size, step)) {
        // At its middle, or it would roll them off; and water bears as much of them as is in it.
        const double kilograms = std::max(tuning.player_mass - fluids_.kilograms_displaced(player.box, step), 0.0);
        bodies_[*ground]->ApplyLinearImpulseToCenter(to_box2d(upward * (-kilograms * weight)), true);
    } else {
        press_down(player, tuning.player_mass * tuning.gravity * seconds);
    }
    if (player.rope && bodies_[player.rope->piece] != nullptr) {
        pull(*player.rope, tuning, seconds);
    }
    if (const auto pushed = piece_of(player.pushed); pushed && kind_of(*pushed) == PropKind::crate) {
        b2Body& crate = *bodies_[*pushed];
        const int direction = sign(player.push);
        const double speed = direction * (crate.GetLinearVelocity().x - player.carried_at.x);
        const double wanted = std::abs(player.push) * std::min(tuning.push_speed, tuning.run_speed);
        const double impulse = std::clamp((wanted - speed) * crate.GetMass(), 0.0, tuning.push_force * seconds);
        // Pushed low, where the friction is, so that a tall crate slides rather than topples.
        const double lowest = crate.GetPosition().y - map_.pieces()[*pushed].size.y / 4;
        const Vec2 point{crate.GetPosition().x, std::clamp<double>(player.box.min.y, lowest, crate.GetPosition().y)};
        crate.ApplyLinearImpulse(to_box2d({direction * impulse, 0}), to_box2d(point), true);
    }
}

void PropBodies::press_down(const PlayerPresence& player, double impulse) {
    const std::optional<std::size_t> ground = piece_of(player.ground);
    if (!ground) {
        return;
    }
    std::size_t piece = *ground;
    Vec2 point = player.contact;
    if (kind_of(piece) != PropKind::crate) {
        // The box rests on one corner or the other, but the weight must not jump between them.
        const double x = player.box.centre().x;
        const auto upper_end = [&](std::size_t of, double side) {
            return pose_of(of).to_world({side * map_.pieces()[of].size.x / 2, map_.pieces()[of].size.y / 2});
        };
        const auto same_prop = [&](std::size_t other) {
            return other < bodies_.size() && map_.pieces()[other].prop == map_.pieces()[*ground].prop;
        };
        while (same_prop(piece + 1) && x > upper_end(piece, 1).x) {
            ++piece;
        }
        while (same_prop(piece - 1) && x < upper_end(piece - 1, 1).x) {
            --piece;
        }
        const Vec2 left = upper_end(piece, -1);
        const Vec2 right = upper_end(piece, 1);
        point = lerp(left, right, std::clamp((x - left.x) / std::max(right.x - left.x, shortest_edge), 0.0, 1.0));
    }
    bodies_[piece]->SetAwake(true);
    bodies_[piece]->ApplyLinearImpulse(to_box2d(upward * -impulse), to_box2d(point), true);
}

void PropBodies::wake_loose() {
    for (const std::uint32_t piece : pieces_) {
        if (kind_of(piece) != PropKind::bridge) {
            bodies_[piece]->SetAwake(true);
        }
    }
}

bool PropBodies::works_a_bridge(const PropStep& step) const {
    const auto is_a_plank = [&](std::optional<std::size_t> piece) {
        return piece && bodies_[*piece] != nullptr && kind_of(*piece) == PropKind::bridge;
    };
    return std::ranges::any_of(bridges_, [](const Bridge& bridge) { return bridge.planks.front()->IsAwake(); }) ||
           (step.player &&
            (is_a_plank(piece_of(step.player->ground)) || (step.player->rope && is_a_plank(step.player->rope->piece))));
}

Pose PropBodies::pose_of(std::size_t piece) const {
    return {from_box2d(bodies_[piece]->GetPosition()), bodies_[piece]->GetAngle()};
}

std::optional<std::size_t> PropBodies::piece_of(std::optional<PartId> part) const {
    if (!part || map_.part(*part).kind != PartKind::piece || bodies_[map_.part(*part).index] == nullptr) {
        return std::nullopt;
    }
    return map_.part(*part).index;
}

void PropBodies::PreSolve(b2Contact* contact, const b2Manifold* /*old_manifold*/) {
    b2Fixture& one = *contact->GetFixtureA();
    b2Fixture& other = *contact->GetFixtureB();
    contact->SetTangentSpeed(surface_speed_of(one) + surface_speed_of(other));
    // A crate that carries the player must be free to rise.
    const bool with_player = one.GetBody() == stand_in_ || other.GetBody() == stand_in_;
    if (with_player && (one.GetBody() == underfoot_ || other.GetBody() == underfoot_)) {
        contact->SetEnabled(false);
    }
}

} // namespace coyote
