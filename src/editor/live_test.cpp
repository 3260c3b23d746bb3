#include "editor/live_test.hpp"

#include "os/system.hpp"
#include "solver/solution_text.hpp"
#include "solver/witness_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace coyote::editor {
namespace {

template <typename Result>
bool has_come(const std::future<Result>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

/// The search that settles a fault waits for its repairs, and may well make them needless.
std::chrono::seconds budget_of(const repair::Request& request, bool has_found_one) {
    using namespace std::chrono_literals;
    if (!request.searches_afresh) {
        return has_found_one ? 3s : 5s;
    }
    return request.fault.is_settled || has_found_one ? 30s : 5s;
}

bool is_searched_for_faults(const Trial& trial) {
    return trial.search >= Trial::Search::routed || trial.search == Trial::Search::no_plain_way;
}

/// What the old route shows of a long level, which takes seconds to search. A mended route is hasty: far from a break
/// it is tight only by chance, and at one the route from before is the better guide to a repair.
std::vector<repair::Fault> faults_so_far(const LevelTest& test, double least_window_seconds) {
    constexpr double near = 15;
    const Trial& trial = test.now;
    std::vector<repair::Fault> faults;
    if (trial.search == Trial::Search::mended && test.is_long(trial)) {
        faults = repair::faults_of(*trial.solution, least_window_seconds);
    }
    if (trial.route_break) {
        const auto is_near = [&](const repair::Fault& each) {
            return length(each.from - trial.route_break->from) < near;
        };
        const bool lacks_a_way = trial.is_broken() || std::ranges::any_of(faults, is_near);
        faults.assign(lacks_a_way ? 1 : 0, repair::fault_of(*trial.route_break));
    }
    std::ranges::for_each(faults, [](repair::Fault& each) { each.is_settled = false; });
    return faults;
}

} // namespace

void LiveTest::update(const BuiltLevel& level, const Tuning& tuning, const std::optional<playtest::Skill>& skill,
                      std::optional<Vec2> ledge, double frame_seconds) {
    constexpr double rest_in_a_drag = 0.05;
    const bool is_settled = level.order.purpose == BuildOrder::Purpose::settled;
    testable_ = level.has_spawn && level.world->has(ObjectKind::goal);
    if (std::exchange(version_, level.version) != level.version) {
        take_edit(level, tuning);
    }
    update_window_news(is_settled);
    const auto is_searched = [&] {
        return !watch_.tests().empty() && watch_.tests().front().now.search >= Trial::Search::routed;
    };
    if (std::exchange(least_window_seconds_, options_.least_window_seconds) != options_.least_window_seconds) {
        cancel_repairs(); // The search comes first, since it may now find an easier way.
        proved_.reset();
    }
    if (testable_ && !seeks_repairs()) { // Both cores are then the repairs'.
        watch_.update({.world = level.world,
                       .tuning = tuning,
                       .before = tuning,
                       .skill = skill,
                       .heat_map = options_.shows_heat && is_searched(), // The verdict is settled first.
                       .first_look = true,
                       .least_window_seconds = options_.least_window_seconds,
                       .rest_seconds = is_settled ? 0 : rest_in_a_drag},
                      frame_seconds);
        if (proved_ && (is_searched() || proved_->now.tuning != tuning)) {
            proved_.reset();
        }
    } else {
        watch_.rest();
    }
    update_repairs(level, tuning);
    update_reach(level, tuning, options_.shows_reach && is_settled ? ledge : std::nullopt);
}

const LevelTest* LiveTest::test() const {
    if (!testable_) {
        return nullptr;
    }
    return proved_ ? &*proved_ : &watch_.tests().front();
}

void LiveTest::take_edit(const BuiltLevel& level, const Tuning& tuning) {
    level_ = level.world->level().hash;
    chosen_.reset();
    window_was_dropped_ = std::exchange(wanted_window_, std::nullopt).has_value() || window_was_dropped_;
    cancel_repairs();
    proved_.reset();
    for (const repair::Repair& repair : offered_) {
        if (const auto& route = repair.proof->route;
            route && route->tape.level_hash == level_ && offered_under_ == tuning) {
            const auto solution =
                std::make_shared<const MarkedSolution>(MarkedSolution{*repair.proof, timed_marks(*route)});
            const Trial::Search search = repair.is_searched ? Trial::Search::routed : Trial::Search::mended;
            proved_ = {.world = level.world, .now = {.tuning = tuning, .search = search, .solution = solution}};
        }
    }
}

void LiveTest::update_window_news(bool is_settled) {
    if (window_was_dropped_) {
        news_ = {"The level was edited before the landing had moved. Type the window again.", false, level_};
        window_was_dropped_ = !is_settled;
    }
    if (!wanted_window_ || !sets_a_window() || seeks_repairs() || !repairs().empty()) {
        return;
    }
    const std::optional<repair::Repair>& nearest = jobs_.back().too_easy;
    news_ = {fmt::format("No place for the landing gives {}, so it has not moved.{}",
                         solver::window_text(wanted_window_->second),
                         nearest ? fmt::format(" The player has an easier way, and the nearest to be had is {}.",
                                               nearest->outcome)
                                 : ""),
             false, level_};
    wanted_window_.reset();
}

void LiveTest::stop_setting_window() {
    if (const std::vector<repair::Repair> moves = repairs(); wanted_window_ && !moves.empty()) {
        news_ = {fmt::format("You asked for {}. The easiest way across now has {}.",
                             solver::window_text(wanted_window_->second), moves.front().outcome),
                 true, *moves.front().proof->route->tape.level_hash};
    }
    wanted_window_.reset();
}

void LiveTest::cancel_repairs() {
    if (fault() == nullptr) {
        return;
    }
    if (std::vector<repair::Repair> found = repairs(); !found.empty()) {
        offered_ = std::move(found);
        offered_under_ = jobs_.back().request.level.tuning;
    }
    jobs_.back().cancelled = true;
}

void LiveTest::rest() {
    watch_.rest();
    for (RepairJob& job : jobs_) {
        job.cancelled = true;
    }
}

void LiveTest::ask_for_window(const solver::Timing& timing, double seconds) {
    wanted_window_ = {repair::fault_of(timing), seconds};
    news_.reset();
    cancel_repairs();
}

void LiveTest::list_faults(const LevelTest& tested, const Version& version) {
    faults_ = is_searched_for_faults(tested.now)
                  ? repair::faults_of(*tested.now.solution, options_.least_window_seconds)
                  : faults_so_far(tested, options_.least_window_seconds);
    if (fault() != nullptr && jobs_.back().version == version && !faults_.empty() && fault()->is_settled &&
        fault()->kind == repair::Fault::Kind::blocked && faults_.front().kind == fault()->kind) {
        faults_.front() = *fault(); // The fine search gets a little further, but it is the same dead end.
    }
}

/// The search may well find a way round a tight input that no quick edit mends, so the next one has its turn first.
void LiveTest::pass_over_a_hard_fault(const Version& version) {
    constexpr std::chrono::seconds patience{3};
    if (fault() != nullptr && jobs_.back().version == version && !jobs_.back().request.searches_afresh && !chosen_ &&
        faults_.size() > 1 && repairs().empty() &&
        (!seeks_repairs() || std::chrono::steady_clock::now() - jobs_.back().began > patience)) {
        chosen_ = faults_[1];
    }
}

/// Without its level and solution.
std::optional<repair::Request> LiveTest::wanted_repair(const Trial& trial) const {
    if (wanted_window_ && trial.has_route()) {
        return {{.fault = wanted_window_->first,
                 .least_window_seconds = wanted_window_->second,
                 .aim = repair::Aim::set_window}};
    }
    if (faults_.empty()) {
        return std::nullopt;
    }
    return {{.fault = std::ranges::count(faults_, chosen_) > 0 ? *chosen_ : faults_.front(),
             .least_window_seconds = options_.least_window_seconds,
             .searches_afresh = is_searched_for_faults(trial)}};
}

void LiveTest::update_repairs(const BuiltLevel& level, const Tuning& tuning) {
    jobs_.remove_if([](const RepairJob& job) { return job.cancelled && has_come(job.done); });
    const LevelTest* tested = test();
    std::optional<repair::Request> wanted;
    faults_.clear();
    if (tested != nullptr && tested->world->level().hash == level.world->level().hash &&
        level.order.purpose == BuildOrder::Purpose::settled) {
        list_faults(*tested, level.version);
        pass_over_a_hard_fault(level.version);
        wanted = wanted_repair(tested->now);
    }
    std::vector<repair::Repair> still_good;
    if (const repair::Request* last = fault() != nullptr ? &jobs_.back().request : nullptr;
        last != nullptr && wanted && jobs_.back().version == level.version && last->level.tuning == tuning &&
        last->least_window_seconds == wanted->least_window_seconds && last->aim == wanted->aim) {
        if (last->fault == wanted->fault && last->searches_afresh == wanted->searches_afresh) {
            return;
        }
        constexpr double near = 5;
        if (!last->fault.is_settled && solver::gap_between(last->fault.where, wanted->fault.where) < near) {
            still_good = repairs(); // The search has come to the fault that the old route showed.
        }
    }
    cancel_repairs();
    if (wanted) {
        wanted->level = {.world = level.world, .tuning = tuning, .threads = core_count()};
        const bool is_broken = !wanted->searches_afresh && tested->now.route_break;
        wanted->solution = is_broken ? *tested->now.route_break->before.solution : *tested->now.solution;
        wanted->routed_in = is_broken ? tested->now.route_break->before.world : nullptr;
        wanted->solution.graph = tested->graph;
        start_repairs(level, std::move(*wanted), std::move(still_good));
    }
}

void LiveTest::start_repairs(const BuiltLevel& level, repair::Request request, std::vector<repair::Repair> found) {
    RepairJob& job = jobs_.emplace_back();
    job.version = level.version;
    job.request = std::move(request);
    job.found = std::move(found);
    job.request.level.go_on = [&job](const solver::Progress&) {
        const std::scoped_lock lock{job.mutex};
        return !job.cancelled &&
               std::chrono::steady_clock::now() - job.began < budget_of(job.request, !job.found.empty());
    };
    job.request.on_repairs = [&job](std::vector<repair::Repair> repairs) {
        std::ranges::for_each(repairs, [](repair::Repair& repair) { repair.bytes = {}; });
        const std::scoped_lock lock{job.mutex};
        if (job.request.aim == repair::Aim::set_window &&
            !repair::gives_window(repairs.front(), job.request.least_window_seconds)) {
            job.too_easy = repairs.front();
        } else {
            job.found = std::move(repairs);
        }
    };
    job.done = std::async(std::launch::async, [&job] {
        use_idle_time_only();
        repair::Request own = job.request;
        own.bytes = job.version->bytes;
        own.map = {job.version, &job.version->map};
        own.level.witnesses = solver::load_witnesses(solver::tapes_beside(own.map->source.file));
        repair::find_repairs(own); // If it throws, for a bad tape or for want of memory, none is offered.
    });
}

std::vector<repair::Repair> LiveTest::repairs() const {
    if (fault() == nullptr) {
        return {};
    }
    const std::scoped_lock lock{jobs_.back().mutex};
    return jobs_.back().found;
}

bool LiveTest::seeks_repairs() const {
    return fault() != nullptr && !has_come(jobs_.back().done);
}

void LiveTest::update_reach(const BuiltLevel& level, const Tuning& tuning, std::optional<Vec2> ledge) {
    constexpr double furthest_top = 30;
    const auto wanted = ledge ? std::optional{std::tuple{level_, tuning, *ledge}} : std::nullopt;
    if (has_come(reaching_)) {
        reach_ = reaching_.get();
    }
    if (wanted == reach_asked_) {
        return;
    }
    reach_.clear(); // It is of another ledge, or of this one as it was.
    if (reaching_.valid()) {
        return;
    }
    reach_asked_ = wanted;
    if (ledge) {
        reaching_ = std::async(std::launch::async, [world = level.world, tuning, at = *ledge] {
            use_idle_time_only();
            const std::optional<Walkway> walkway = walkway_near(at, furthest_top, world->level(), tuning.max_slope);
            return walkway ? reach_from(*walkway, *world, tuning) : std::vector<ReachStrip>{};
        });
    }
}

} // namespace coyote::editor
