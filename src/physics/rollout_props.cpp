#include "physics/rollout_props.hpp"

#include "physics/box2d_scene.hpp"

#include <utility>

namespace coyote {
namespace {

/// In metres from the player. A piece that is on the move within the first starts Box2D, which takes the props within
/// the second, and is started afresh when the player has gone the third.
constexpr double waking_reach = 10;
constexpr double simulated_reach = 26;
constexpr double longest_walk_in_a_scene = 16;

/// A piece that is slower than this, in m/s and in radians a second, has come to rest.
constexpr double resting_speed = 0.005;

/// A counterweight that is left alone spends most of a second on its last few centimetres.
constexpr double resting_speed_of_a_counterweight = 0.25;

std::vector<std::uint32_t> props_near(Vec2 centre, const Level& level, const CollisionMap& map,
                                      std::span<const PartMotion> motions) {
    const auto comes_in = [&](std::uint32_t prop) {
        const Vec2 start = motions[map.piece_of_prop(prop)].after.position;
        return distance_between(Bounds{centre, centre}.grown(simulated_reach), start) <= length(level.props[prop].size);
    };
    std::vector<std::uint32_t> props;
    for (std::uint32_t prop = 0; prop < level.props.size(); ++prop) {
        if (comes_in(prop) || (level.props[prop].partner && comes_in(*level.props[prop].partner))) {
            props.push_back(prop);
        }
    }
    return props;
}

void insert_sorted(std::vector<std::uint32_t>& list, std::uint32_t item) {
    if (const auto place = std::ranges::lower_bound(list, item); place == list.end() || *place != item) {
        list.insert(place, item);
    }
}

} // namespace

struct RolloutProps::Shared {
    const Level* level = nullptr;
    const CollisionMap* map = nullptr;
    EnumSet<PropKind> movable;
    std::vector<PartMotion> motions;
    double step_seconds = 0;

    /// A piece that was on the move when Box2D last had it, or whose ground may have gone since.
    struct Unsettled {
        std::uint32_t piece = 0;
        PartMotion motion;
    };
    std::vector<Unsettled> unsettled;
    bool still = true; ///< Whether `motions` has them all standing still, as it must while Box2D is not running.

    /// Whether a thing that is `at` a place is over a counterweight whose partner is near a box.
    bool may_move_a_partner_by(const Bounds& box, Vec2 at) const {
        const auto place_of = [&](std::uint32_t prop) { return motions[map->piece_of_prop(prop)].after.position; };
        for (std::uint32_t index = 0; index < level->props.size(); ++index) {
            if (const Prop& prop = level->props[index];
                prop.partner && std::abs(at.x - place_of(index).x) < prop.size.x && at.y > place_of(index).y &&
                distance_between(box, place_of(*prop.partner)) < waking_reach) {
                return true;
            }
        }
        return false;
    }

    bool is_unsettled_near(const Bounds& box) const {
        return std::ranges::any_of(unsettled, [&](const Unsettled& each) {
            const Vec2 at = each.motion.after.position;
            const double away = distance_between(box, at);
            return away < waking_reach || (away < simulated_reach && may_move_a_partner_by(box, at));
        });
    }

    bool is_on_the_move(std::uint32_t piece) const {
        const auto& [before, after] = motions[piece];
        const bool is_a_counterweight = level->props[map->pieces()[piece].prop].kind == PropKind::counterweight;
        return length(after.position - before.position) + std::abs(after.radians - before.radians) >
               (is_a_counterweight ? resting_speed_of_a_counterweight : resting_speed) * step_seconds;
    }
};

struct RolloutProps::Running {
    Running(const Shared& shared, const PropStep& step, const SceneExcerpt& excerpt)
        : centre(step.player->box.centre()),
          scene(*shared.level, *shared.map, step.seconds_after - step.seconds, step.level,
                props_near(centre, *shared.level, *shared.map, excerpt.motions), Box2dScene::Surroundings::nearby,
                &excerpt) {}

    Vec2 centre;
    Box2dScene scene;
};

RolloutProps::RolloutProps() = default;
RolloutProps::RolloutProps(RolloutProps&&) noexcept = default;
RolloutProps& RolloutProps::operator=(RolloutProps&&) noexcept = default;
RolloutProps::~RolloutProps() = default;

RolloutProps::RolloutProps(std::span<const PartMotion> motions) {
    if (!motions.empty()) {
        std::ranges::transform(motions, std::back_inserter(edit().motions),
                               [](const PartMotion& motion) { return PartMotion{motion.after, motion.after}; });
    }
}

RolloutProps::RolloutProps(const Level& level, const CollisionMap& map, std::span<const PartMotion> motions,
                           double step_seconds, EnumSet<PropKind> movable) {
    if (!motions.empty()) {
        edit() = {&level, &map, movable, {motions.begin(), motions.end()}, step_seconds};
        edit().still = false;
        pause();
    }
}

RolloutProps::RolloutProps(const RolloutProps& other)
    : Props(other), shared_(other.shared_), presence_(other.presence_) {
    if (other.running_) {
        shared_ = std::make_shared<Shared>(*shared_);
        pause();
    }
}

RolloutProps& RolloutProps::operator=(const RolloutProps& other) {
    return *this = RolloutProps{other};
}

RolloutProps::Shared& RolloutProps::edit() {
    // While Box2D runs, no copy shares it.
    if (!running_ && shared_.use_count() != 1) {
        shared_ = shared_ ? std::make_shared<Shared>(*shared_) : std::make_shared<Shared>();
    }
    return *std::const_pointer_cast<Shared>(shared_);
}

std::span<const PartMotion> RolloutProps::motions() const {
    return shared_ ? shared_->motions : std::span<const PartMotion>{};
}

bool RolloutProps::is_movable(std::size_t piece) const {
    return shared_->movable.has(shared_->level->props[shared_->map->pieces()[piece].prop].kind);
}

void RolloutProps::pause() {
    running_.reset();
    if (!shared_ || shared_->still) {
        return;
    }
    Shared& shared = edit();
    shared.still = true;
    for (std::uint32_t piece = 0; piece < shared.motions.size(); ++piece) {
        if (PartMotion& motion = shared.motions[piece]; motion.moved()) {
            if (is_movable(piece) && shared.is_on_the_move(piece)) {
                shared.unsettled.push_back({piece, motion});
            }
            motion.before = motion.after;
        }
    }
}

void RolloutProps::steady(std::uint32_t piece) {
    if (std::ranges::count(shared_->unsettled, piece, &Shared::Unsettled::piece) > 0) {
        auto& [before, after] = std::ranges::find(edit().unsettled, piece, &Shared::Unsettled::piece)->motion;
        before = {{after.position.x, before.position.y}, after.radians};
    }
}

bool RolloutProps::is_disturbed(const PropStep& step) const {
    const PlayerPresence& player = *step.player;
    const auto moves = [&](std::optional<PartId> id) {
        return id && shared_->map->part(*id).kind == PartKind::piece && is_movable(shared_->map->part(*id).index);
    };
    return moves(player.ground) || moves(player.pushed) || (player.rope && is_movable(player.rope->piece)) ||
           shared_->is_unsettled_near(player.box);
}

bool RolloutProps::may_move_near(const Bounds& player) const {
    return running_ || (shared_ && shared_->is_unsettled_near(player));
}

void RolloutProps::start(const PropStep& step) {
    shared_ = std::make_shared<Shared>(*shared_);
    Shared& shared = edit();
    std::vector<PartMotion> motions = shared.motions;
    std::vector<std::uint32_t> awake;
    for (const Shared::Unsettled& each : shared.unsettled) {
        motions[each.piece] = each.motion;
        insert_sorted(awake, each.piece);
    }
    running_ = std::make_unique<Running>(shared, step, SceneExcerpt{motions, shared.step_seconds, awake});
    std::erase_if(shared.unsettled, [&](const Shared::Unsettled& each) {
        return std::ranges::binary_search(running_->scene.pieces(), each.piece);
    });
}

void RolloutProps::advance(const PropStep& step) {
    if (!shared_ || shared_->movable.empty() || !step.player) {
        return;
    }
    const std::uint64_t presence = presence_hash(step.level);
    if (std::exchange(presence_, presence).value_or(presence) != presence && !running_) {
        for (std::uint32_t piece = 0; piece < shared_->motions.size(); ++piece) {
            if (shared_->level->props[shared_->map->pieces()[piece].prop].kind == PropKind::crate &&
                is_movable(piece) && std::ranges::count(shared_->unsettled, piece, &Shared::Unsettled::piece) == 0) {
                edit().unsettled.push_back({piece, shared_->motions[piece]});
            }
        }
    }
    if (running_ && distance_between(step.player->box, running_->centre) > longest_walk_in_a_scene) {
        pause();
    }
    if (!running_ && is_disturbed(step)) {
        start(step);
    }
    if (!running_) {
        return;
    }
    running_->scene.step(step);
    Shared& shared = edit();
    shared.step_seconds = step.seconds;
    shared.still = false;
    bool any_move = false;
    for (const std::uint32_t piece : running_->scene.pieces()) {
        shared.motions[piece] = {shared.motions[piece].after, running_->scene.piece_pose(piece)};
        any_move = any_move || (is_movable(piece) && shared.is_on_the_move(piece));
    }
    // Box2D would take half a second to put them to sleep.
    if (!any_move && !is_disturbed(step)) {
        pause();
    }
}

void RolloutProps::rebuild(double /*seconds*/, const LevelState& /*state*/) {
    if (shared_ && !shared_->movable.empty()) {
        RolloutProps fresh{*shared_->level, *shared_->map, starting_motions(*shared_->map), shared_->step_seconds,
                           shared_->movable};
        fresh.presence_ = ~presence_.value_or(0); // So that the crates settle.
        *this = std::move(fresh);
    }
}

} // namespace coyote
