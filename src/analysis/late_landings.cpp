#include "analysis/late_landings.hpp"

#include "camera/player_camera.hpp"

namespace coyote {
namespace {

/// What is nearer than this to the edge of the view is not yet seen, in metres.
constexpr double unseen_border = 0.25;

/// A place that was in view this long before the take-off is remembered, in seconds.
constexpr double memory_seconds = 1;

constexpr double frames_a_second = 60;

struct Glimpse {
    double seconds = 0;
    Bounds view;
};

bool is_held_up(const Session& session) {
    const Mover& player = session.state().player;
    return player.on_ground() || player.is_swimming() || player.is_climbing() ||
           has_event(session.events(), EntityEventType::spring) || has_event(session.events(), EntityEventType::bounce);
}

/// For how long a place has been known at `now`. None if that is since before the first glimpse.
std::optional<double> seconds_known(std::span<const Glimpse> glimpses, Vec2 place, double now) {
    const auto first =
        std::ranges::find_if(glimpses, [&](const Glimpse& glimpse) { return glimpse.view.contains({place, place}); });
    if (first == glimpses.begin()) {
        return std::nullopt;
    }
    return first == glimpses.end() ? 0 : now - first->seconds;
}

} // namespace

std::vector<LateLanding> late_landings(std::shared_ptr<const World> world, const Tuning& tuning, const Tape& tape) {
    Session session{std::move(world), tuning, tape.inputs};
    PlayerCamera camera;
    const CameraOutput output;
    std::vector<Glimpse> glimpses; // Since the last cut.
    std::vector<LateLanding> late;
    double held_at = 0;
    bool flying = false;
    for (const Micros end = natural_end(tape); !session.state().finished_at && session.state().clock.now() < end;) {
        session.step();
        camera.observe(session);
        const double now = session.state().clock.seconds();
        if (camera.cut_is_due()) {
            glimpses.clear();
        }
        if (const double since = glimpses.empty() ? 0 : now - glimpses.back().seconds;
            glimpses.empty() || since > 0.99 / frames_a_second) {
            camera.follow(session, output, 1, since);
            glimpses.push_back({now, camera.camera().visible(output.aspect).grown(-unseen_border)});
        }
        const bool held = is_held_up(session);
        if (held && flying && session.state().in_play()) {
            const Vec2 feet = session.state().player.position;
            const auto from = std::ranges::lower_bound(glimpses, held_at - memory_seconds, {}, &Glimpse::seconds);
            const std::optional<double> known = seconds_known({from, glimpses.end()}, feet, now);
            if (known && *known < std::min(least_seconds_in_view, now - held_at)) {
                late.push_back({feet, now, *known});
            }
        }
        flying = !held;
        held_at = held ? now : held_at;
    }
    return late;
}

} // namespace coyote
