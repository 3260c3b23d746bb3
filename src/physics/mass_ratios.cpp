#include "physics/mass_ratios.hpp"

#include <box2d/b2_body.h>
#include <box2d/b2_contact.h>
#include <box2d/b2_world.h>

namespace coyote {
namespace {

/// The most that a crate outweighs another crate or a seesaw.
constexpr float most_body_ratio = 8;
/// The most that all the crates on a bridge outweigh a plank. A taut rope pulls with several times its load.
constexpr float most_plank_ratio = 4;

} // namespace

MassRatios::MassRatios(const Level& level, const CollisionMap& map, std::span<b2Body* const> bodies) {
    if (std::ranges::find(level.props, PropKind::crate, &Prop::kind) == level.props.end()) {
        return;
    }
    groups_.resize(level.props.size());
    for (std::size_t piece = 0; piece < bodies.size(); ++piece) {
        if (b2Body* body = bodies[piece]) {
            const std::uint32_t prop = map.pieces()[piece].prop;
            body->GetUserData().pointer = prop;
            pieces_.push_back({body, prop, level.props[prop].kind, body->GetMass(), body->GetInertia()});
        }
    }
}

std::uint32_t MassRatios::root_of(std::uint32_t prop) {
    while (groups_[prop].parent != prop) {
        prop = groups_[prop].parent = groups_[groups_[prop].parent].parent;
    }
    return prop;
}

void MassRatios::limit(b2World& world) {
    for (std::uint32_t prop = 0; prop < groups_.size(); ++prop) {
        groups_[prop] = {.parent = prop};
    }
    // Contacts that are only near count too, so that a bounce does not switch the masses to and fro.
    for (b2Contact* contact = world.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
        b2Body& one = *contact->GetFixtureA()->GetBody();
        b2Body& other = *contact->GetFixtureB()->GetBody();
        if (one.GetType() == b2_dynamicBody && other.GetType() == b2_dynamicBody && !groups_.empty()) {
            const std::uint32_t root = root_of(static_cast<std::uint32_t>(one.GetUserData().pointer));
            groups_[root_of(static_cast<std::uint32_t>(other.GetUserData().pointer))].parent = root;
        }
    }
    for (const Piece& piece : pieces_) {
        if (piece.kind == PropKind::crate) {
            Group& group = groups_[root_of(piece.prop)];
            group.crate_kilograms += piece.mass;
            group.heaviest_crate = std::max(group.heaviest_crate, piece.mass);
        }
    }
    for (Piece& piece : pieces_) {
        const Group& group = groups_[root_of(piece.prop)];
        const float least_mass = piece.kind == PropKind::bridge ? group.crate_kilograms / most_plank_ratio
                                                                : group.heaviest_crate / most_body_ratio;
        if (const float scale = std::max(least_mass / piece.mass, 1.0F); scale != piece.scale) {
            piece.scale = scale;
            const b2MassData mass{piece.mass * scale, piece.body->GetLocalCenter(), piece.inertia * scale};
            piece.body->SetMassData(&mass);
            piece.body->SetGravityScale(1 / scale);
        }
    }
}

} // namespace coyote
