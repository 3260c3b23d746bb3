#include "workbench/model/route_watch.hpp"

#include "base/error.hpp"
#include "os/system.hpp"
#include "solver/witness_files.hpp"
#include "workbench/model/without_camera.hpp"

#include <thread>
#include <utility>

namespace coyote {
namespace {

using Clock = std::chrono::steady_clock;

/// A route that takes longer to mend is better sought afresh.
constexpr std::chrono::seconds mending_budget{2};
constexpr std::chrono::seconds search_budget{60};

std::filesystem::path file_of(const World& world) {
    return world.level().sources.empty() ? std::filesystem::path{} : world.level().sources.front();
}

solver::Solution beaten_by(solver::Walkthrough route) {
    return {.verdict = solver::Verdict::beatable, .doubt = {}, .route = std::move(route)};
}

} // namespace

unsigned RouteWatch::spare_threads() {
    return std::max(core_count(), 2U) - 1;
}

void RouteWatch::update(Question question, double frame_seconds) {
    question.tuning = without_camera(question.tuning);
    rested_seconds_ += frame_seconds;
    if (question != question_) {
        cancel();
        const bool same_level = question_.world && file_of(*question_.world) == file_of(*question.world);
        question_ = question;
        rested_seconds_ = 0;
        const std::scoped_lock lock(mutex_);
        status_ = {.solution = same_level ? status_.solution : nullptr, .searching = true};
        status_.stale = status_.solution != nullptr;
    }
    const bool idle = !search_.valid() || search_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    if (due_ && idle && rested_seconds_ >= rest_seconds) {
        due_ = false;
        cancelled_ = false;
        search_ = std::async(std::launch::async, [this, question] {
            use_idle_time_only();
            try {
                search(question);
            } catch (const std::exception& error) { // Running out of memory must not cost the designer's work.
                report([&](Status& status) {
                    status.trouble = error.what();
                    status.searching = false;
                });
            }
        });
    }
}

void RouteWatch::rest() {
    if (status().searching) {
        cancel();
    }
}

RouteWatch::Status RouteWatch::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void RouteWatch::cancel() {
    const std::scoped_lock lock(mutex_);
    cancelled_ = true;
    due_ = true;
}

void RouteWatch::report(const std::function<void(Status&)>& change) {
    const std::scoped_lock lock(mutex_);
    if (!cancelled_) {
        change(status_);
    }
}

void RouteWatch::publish(solver::Solution solution, bool last) {
    solution.graph.reset();
    const auto shared = std::make_shared<const solver::Solution>(std::move(solution));
    report([&](Status& status) {
        status.solution = shared;
        status.stale = false;
        status.searching = !last;
    });
}

std::optional<solver::Solution> RouteWatch::mend(solver::Request request) {
    request.go_on = [this, end = Clock::now() + mending_budget](const solver::Progress&) {
        return !cancelled_ && Clock::now() < end;
    };
    std::optional<solver::Walkthrough> route = graph_ ? solver::mend_route(request, *graph_) : std::nullopt;
    return route ? std::optional{beaten_by(std::move(*route))} : std::nullopt;
}

void RouteWatch::search(const Question& question) {
    const std::filesystem::path file = file_of(*question.world);
    if (std::exchange(graph_file_, file) != file) {
        graph_.reset();
    }
    solver::Request request{.world = question.world, .tuning = question.tuning, .threads = threads_};
    try {
        request.witnesses = file.empty() ? request.witnesses : solver::load_witnesses(solver::tapes_beside(file));
    } catch (const InputError& error) {
        report([&](Status& status) { status.trouble = error.what(); });
    }

    const std::optional<solver::Solution> mended = mend(request);
    if (mended) {
        publish(*mended, false);
    }
    if (cancelled_) {
        return;
    }
    request.go_on = [this, end = Clock::now() + search_budget](const solver::Progress& progress) {
        report([&](Status& status) { status.progress = progress; });
        return !cancelled_ && Clock::now() < end;
    };
    request.on_route = [this](const solver::Solution& solution) { publish(solution, false); };
    const solver::Solution solution = solver::solve(request);
    // A mended route has been replayed to the goal, so it stands even if the full search found none.
    publish(mended && !solution.route ? *mended : solution, true);
    if (solution.graph && (solution.finished || !graph_)) {
        graph_ = solution.graph;
    }
}

} // namespace coyote
