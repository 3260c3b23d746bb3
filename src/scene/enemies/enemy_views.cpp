#include "scene/enemies/enemy_views.hpp"

#include "base/text.hpp"
#include "game/enemies.hpp"
#include "scene/enemies/enemy_markers.hpp"
#include "scene/foot_probes.hpp"

#include <set>

namespace coyote {
namespace {

constexpr double flash_seconds = 0.16;
constexpr double gentle_flash = 0.2;
constexpr Colour flash_colour{1, 1, 1, 0.9};

/// A figure shakes this far, and this many radians a second, in the hit-stop of a blow that it met.
constexpr double shake_metres = 0.05;
constexpr double shake_rate = 130;

/// A corpse fades over the last of its time.
constexpr double fading_seconds = 0.4;

/// Metres. A body that moved further in one step was put back at its start.
constexpr double longest_step = 2;

/// The enemy a step ago, or as it is if the level has changed since.
const Enemy& earlier(const Session& session, std::size_t index) {
    const std::vector<Enemy>& before = session.previous_state().enemies;
    const Enemy& now = session.state().enemies[index];
    const bool same = index < before.size() && length(before[index].body.position - now.body.position) < longest_step;
    return same ? before[index] : now;
}

Bounds shown_box(const Frame& frame, std::size_t index) {
    const Mover& body = frame.session.state().enemies[index].body;
    return box_of(body).moved((earlier(frame.session, index).body.position - body.position) * (1 - frame.blend));
}

/// A swing or a tail reaches well outside the box.
bool in_sight(const Frame& frame, std::size_t index) {
    const Enemy& enemy = frame.session.state().enemies[index];
    return !enemy.gone && frame.shows(box_of(enemy.body).grown(1 + length(enemy.body.size)));
}

double opacity_of(const Fighter& fighter, const Session& session) {
    const double seconds = corpse_time_of(session.world().moves().kinds[fighter.kind], session.tuning());
    if (fighter.condition != Condition::dead || seconds == 0) {
        return 1;
    }
    return std::clamp((seconds - fighter.condition_age) / std::min(seconds, fading_seconds), 0.0, 1.0);
}

} // namespace

void EnemyViews::observe(const Session& session) {
    figures_.resize(session.state().enemies.size());
    for (const Event& event : session.events()) {
        const auto* fight = std::get_if<Struck>(&event);
        if (fight != nullptr && fight->result == HitResult::hit && fight->target != player_actor) {
            figures_[fight->target - 1].flash = 1;
        }
    }
}

void EnemyViews::animate(const Frame& frame, double seconds) {
    check_rigs(frame.session);
    figures_.resize(frame.session.state().enemies.size());
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        Figure& figure = figures_[index];
        if (in_sight(frame, index)) {
            figure.flash = approach(figure.flash, 0, seconds / flash_seconds);
            pose(frame, index, seconds);
        } else if (figure.posed) {
            figure = {};
        }
    }
}

void EnemyViews::draw(const Frame& frame) {
    const std::vector<Enemy>& enemies = frame.session.state().enemies;
    figures_.resize(enemies.size());
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        RigArt* files = rig_of(frame.session, enemies[index]);
        if (!in_sight(frame, index)) {
            if (files != nullptr) {
                const double scale = enemies[index].body.size.y / files->rig().height;
                files->prepare(frame.compositor.paint_worker(), oversampling * scale * frame.view.paint_scale());
            }
            continue;
        }
        const Figure& figure = figures_[index];
        if (!figure.posed) {
            pose(frame, index, 0); // A picture of the whole level shows more than the camera does.
        }
        if (files == nullptr || figure.lacks_clip) {
            draw_placeholder(frame, shown_box(frame, index), enemies[index].body.facing, *style_);
            continue;
        }
        figure.skeleton.draw(frame.compositor, frame.view, files->rig(), files->sprites(),
                             {flash_colour.faded(std::min(figure.flash * 2, less_flash_ ? gentle_flash : 1.0)),
                              opacity_of(enemies[index].fighter, frame.session)});
    }
}

void EnemyViews::draw_marks(const Frame& frame) const {
    const std::vector<Enemy>& enemies = frame.session.state().enemies;
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        const Fighter& fighter = enemies[index].fighter;
        if (!in_sight(frame, index) || fighter.condition == Condition::dead) {
            continue;
        }
        if (frame.session.world().moves().kinds[fighter.kind].title.empty()) { // A boss's bars are in the HUD.
            draw_enemy_bars(frame, shown_box(frame, index), fighter, *style_);
        }
        if (fighter.condition == Condition::staggered) {
            draw_deathblow_mark(frame, shown_box(frame, index), fighter, *style_);
        }
    }
}

void EnemyViews::check_rigs(const Session& session) {
    const MoveList& list = session.world().moves();
    std::set<KindId> kinds;
    for (const Enemy& enemy : session.state().enemies) {
        kinds.insert(enemy.fighter.kind);
    }
    error_.clear();
    for (const KindId id : kinds) {
        const FighterKind& kind = list.kinds[id];
        const RigCache::Entry& entry = rigs_->of(kind.rig);
        std::string fault = entry.error;
        if (fault.empty()) {
            if (const auto missing = missing_clips(entry.art->rig(), list, id); !missing.empty()) {
                fault = (rigs_->assets() / "rigs" / kind.rig / "clips.toml").string() + ": the clip " +
                        in_quotes(missing[0]) + " is missing";
            }
        }
        if (!fault.empty()) {
            error_ = fault + " (for the enemy " + in_quotes(kind.name) + ")";
        }
    }
}

RigArt* EnemyViews::rig_of(const Session& session, const Enemy& enemy) {
    return rigs_->of(session.world().moves().kinds[enemy.fighter.kind].rig).art.get();
}

void EnemyViews::pose(const Frame& frame, std::size_t index, double seconds) {
    const Session& session = frame.session;
    const Enemy& enemy = session.state().enemies[index];
    const RigArt* files = rig_of(session, enemy);
    if (files == nullptr) {
        return;
    }
    const Rig& rig = files->rig();
    const Mover& body = enemy.body;
    const Fighter& fighter = enemy.fighter;
    const bool frozen = fighter.in_hit_stop() || earlier(session, index).fighter.in_hit_stop();
    const double lived = frozen ? 0 : seconds;
    const double behind = frozen ? 0 : std::max(session.state().clock.seconds() - frame.seconds, 0.0);
    const std::optional<Layer> activity = activity_of(fighter, rig, session.world().moves(), session.tuning(), behind);

    Figure& figure = figures_[index];
    const std::vector<Layer> layers = figure.blender.advance(rig, enemy, activity, stepping_speed(body), lived);
    const Vec2 feet = shown_box(frame, index).bottom_middle();
    const double shake = fighter.since_struck == 0 ? shake_metres * std::sin(fighter.frozen * shake_rate) : 0;
    FootProbes footing(session, body, feet);
    figure.skeleton.pose(
        rig, layers,
        {.feet = feet + Vec2{shake, 0},
         .velocity = body.velocity,
         .ground_velocity = body.ground_velocity(),
         .facing = body.facing,
         .height = body.size.y,
         .grounded = body.on_ground(),
         .lean = figure.blender.lean() * body.facing},
        [&](Vec2 point) { return footing.ground_near(point); },
        [&](Vec2 point) { return footing.depth_in_wall(point); }, seconds);
    figure.posed = true;
    figure.lacks_clip = activity && !rig.clips.contains(activity->clip);
}

} // namespace coyote
