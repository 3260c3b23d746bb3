#include "app/window/presentation.hpp"

#include "os/report.hpp"

namespace coyote {
namespace {

/// Long enough for the camera to settle and for dust to clear.
constexpr std::chrono::seconds run_up{1};
constexpr double run_up_frame_seconds = 1.0 / 61;

} // namespace

Presentation::Presentation(SDL_Renderer* renderer, const std::filesystem::path& assets)
    : scene_(renderer, assets), sound_(assets / "sounds") {
    scene_.preload_art();
    if (const auto& warning = sound_.warning()) {
        report("warning: " + *warning);
    }
}

void Presentation::begin(const Session& session) {
    scene_.begin(session);
    scene_.practice().begin();
    sound_.begin();
}

void Presentation::observe(const Session& session) {
    scene_.observe(session);
    const Practice& practice = scene_.practice();
    if (!practice.tests_lag(session)) {
        sound_.observe(session);
    } else if (const std::optional<Beat>& beat = practice.parries().beat();
               practice.drill().signal == Signal::sound && beat && beat->at == session.state().clock.now()) {
        sound_.count(beat->to_go == 0);
    }
}

void Presentation::revisit(Session& session) {
    const std::size_t target = session.position();
    // From a whole second, so that neighbouring moments share a run-up and the stride goes on from one to the next.
    const std::size_t first =
        session.history().index_at(std::chrono::floor<std::chrono::seconds>(session.state().clock.now()) - run_up);
    session.seek(first);
    scene_.cut();
    scene_.animate(session, 1, 0);
    double shown = session.state().clock.seconds();
    for (std::size_t index = first + 1; index <= target; ++index) {
        session.seek(index);
        scene_.observe(session);
        if (const double passed = session.state().clock.seconds() - shown;
            passed >= run_up_frame_seconds || index == target) {
            scene_.animate(session, 1, passed);
            shown += passed;
        }
    }
    sound_.begin();
}

void Presentation::draw(const Session& session, double blend, double level_seconds, double frame_seconds) {
    scene_.animate(session, blend, level_seconds);
    if (level_seconds > 0) {
        sound_.animate(session, scene_.region().music, scene_.footfalls(), frame_seconds);
    } else {
        sound_.rest(frame_seconds);
    }
    scene_.draw(session);
}

} // namespace coyote
