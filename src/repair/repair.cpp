#include "repair/repair.hpp"

#include "base/text.hpp"
#include "repair/room.hpp"
#include "solver/routing.hpp"
#include "solver/solution_text.hpp"
#include "tiled/build.hpp"
#include "tiled/format/read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace coyote::repair {
namespace {

/// Inputs this close to a fault belong to it.
constexpr double fault_margin = 3;

/// An adjustment is not tried beyond this many times the size of the smallest that works.
constexpr double most_times_the_best = 3;

/// A count of `amount_step`.
using Steps = long;

Steps steps_in(double amount) {
    return std::lround(amount / amount_step);
}

double amount_of(Steps steps) {
    return static_cast<double>(steps) * amount_step;
}

/// The fewest steps that pass, supposing that more do too.
std::optional<Steps> fewest_steps(Steps least, Steps most, const std::function<bool(Steps)>& passes) {
    if (most < least || !passes(most)) {
        return std::nullopt;
    }
    for (Steps failing = least - 1; most - failing > 1;) {
        const Steps middle = failing + (most - failing) / 2;
        (passes(middle) ? most : failing) = middle;
    }
    return most;
}

std::ptrdiff_t count_of(std::span<const Fault> faults, Fault::Kind kind) {
    return std::ranges::count(faults, kind, &Fault::kind);
}

class RepairSearch {
public:
    explicit RepairSearch(const Request& request)
        : request_(request), site_{*request.map, request.level.world->level(), request.level.tuning, request.fault},
          room_(site_, request.level, request.solution),
          faults_(faults_of(request.solution, request.least_window_seconds)) {}

    /// A fresh search is slow, so a tight input is first mended as far as it can be without.
    std::vector<Repair> mend() {
        const std::vector<Adjustment> adjustments = adjustments_for(site_);
        if (request_.fault.kind == Fault::Kind::tight) {
            proof_ = Proof::by_old_ways;
            std::ranges::for_each(adjustments, [&](const Adjustment& each) { search_whole_level(each); });
            proof_ = Proof::by_search;
        }
        search_afresh(adjustments);
        return smallest_found();
    }

    /// A window need not narrow steadily, since the way across changes. So the room's estimate is checked, and then the
    /// whole level is tried by halves, and then metre by metre.
    std::vector<Repair> set_window() {
        const std::optional<Adjustment> landing = landing_adjustment(site_);
        if (!landing) {
            return {};
        }
        std::optional<Repair> nearest;
        const auto is_done = [&] {
            return !goes_on() || (nearest && gives_window(*nearest, request_.least_window_seconds));
        };
        const auto passes = [&](Steps steps) {
            const auto window_of = [](const Repair& each) { return each.window_seconds.value_or(Bounds::far); };
            const std::optional<Repair> move = goes_on() ? proved(*landing, steps) : std::nullopt;
            nearest = move && (!nearest || window_of(*move) < window_of(*nearest)) ? move : nearest;
            return move.has_value();
        };
        const Steps least = steps_in(landing->least);
        const Steps most = steps_in(landing->most);
        if (const std::optional<Steps> steps = search_room(*landing); steps && !passes(*steps) && *steps < most) {
            passes(*steps + 1);
        }
        if (!is_done()) {
            fewest_steps(least, most, passes);
        }
        for (Steps steps = least; steps <= most && !is_done(); steps += steps_in(1)) {
            if (passes(steps)) {
                fewest_steps(std::max(least, steps - steps_in(1)), steps, passes);
                break;
            }
        }
        if (nearest) {
            offer(*landing, std::move(*nearest));
        }
        return smallest_found();
    }

private:
    enum class Extent : std::uint8_t { route, findings };
    using TimingTest = std::function<bool(const solver::Timing&)>;

    enum class Proof : std::uint8_t { by_old_ways, by_search };

    void search_afresh(std::span<const Adjustment> adjustments) {
        const bool room_shows_it = !passes_in_room({}, {});
        auto rest = adjustments.begin();
        for (; rest != adjustments.end() && !rest->is_local; ++rest) {
            search_whole_level(*rest);
        }
        std::multimap<double, std::pair<const Adjustment*, Steps>> estimates;
        for (const Adjustment& each : adjustments) {
            if (const std::optional<Steps> steps = room_shows_it && each.is_local ? search_room(each) : std::nullopt) {
                smallest_ = std::min(smallest_, each.base_size + amount_of(*steps));
                estimates.emplace(each.base_size + amount_of(*steps), std::pair{&each, *steps});
                if (request_.on_repairs && found_.empty()) { // Someone is waiting for the first.
                    prove_from(each, *steps);
                }
            }
        }
        for (const auto& [size, estimate] : estimates) {
            const auto is_no_larger = [least = size](const auto& each) { return each.second.size <= least; };
            if (std::cmp_less(std::ranges::count_if(found_, is_no_larger), request_.most)) {
                prove_from(*estimate.first, estimate.second);
            }
        }
        // The room does not show all, such as how far a timer has run.
        const bool room_helped = !found_.empty();
        smallest_ = room_helped ? smallest_ : Bounds::far;
        for (; rest != adjustments.end(); ++rest) {
            if (!room_helped || (!rest->is_local && request_.fault.kind == Fault::Kind::trap)) {
                search_whole_level(*rest);
            }
        }
    }

    bool goes_on() const { return !request_.level.go_on || request_.level.go_on({}); }

    Steps most_steps(const Adjustment& adjustment) const {
        return steps_in(
            std::min(adjustment.most, std::max(smallest_ * most_times_the_best, 1.0) + 1 - adjustment.base_size));
    }

    /// What only the fine search could find is too tight to count as mended.
    solver::Solution search(std::shared_ptr<const World> world, Extent extent) const {
        solver::Request request = request_.level;
        request.world = std::move(world);
        std::optional<solver::Solution> routed;
        request.on_route = [&](const solver::Solution& solution) { routed = solution; };
        request.go_on = [&](const solver::Progress& progress) {
            return goes_on() &&
                   (routed ? extent == Extent::findings : progress.stage != solver::Stage::searching_finely);
        };
        solver::Solution solution = solver::solve(request);
        return routed && extent == Extent::route ? std::move(*routed) : std::move(solution);
    }

    bool passes_in_room(const tiled::MapEdit& edit, Vec2 landing_shift) const {
        const auto world =
            std::make_shared<const World>(room_.level(edit, landing_shift), request_.level.world->all_moves());
        const solver::Solution solution = search(world, Extent::route);
        return solution.route && faults_of(solution, request_.least_window_seconds).empty();
    }

    std::optional<Steps> search_room(const Adjustment& adjustment) const {
        return fewest_steps(steps_in(adjustment.least), most_steps(adjustment), [&](Steps steps) {
            const double amount = amount_of(steps);
            return goes_on() && passes_in_room(adjustment.edit(amount), adjustment.landing_moves * amount);
        });
    }

    /// The whole level may need a little more than the room did.
    void prove_from(const Adjustment& adjustment, Steps estimate) {
        if (!tried_.insert(&adjustment).second) {
            return;
        }
        const auto known = found_.find(&adjustment);
        const Steps most =
            known != found_.end() ? steps_in(known->second.size - adjustment.base_size) - 1 : steps_in(adjustment.most);
        for (const Steps more : {0, 1, 3, 8}) {
            if (estimate + more > most || offer_if_proved(adjustment, estimate + more)) {
                return;
            }
        }
    }

    void search_whole_level(const Adjustment& adjustment) {
        if (proof_ == Proof::by_old_ways || (found_.size() < request_.most && !found_.contains(&adjustment))) {
            fewest_steps(steps_in(adjustment.least), most_steps(adjustment),
                         [&](Steps steps) { return offer_if_proved(adjustment, steps); });
        }
    }

    bool offer_if_proved(const Adjustment& adjustment, Steps steps) {
        std::optional<Repair> repair = goes_on() ? proved(adjustment, steps) : std::nullopt;
        if (repair) {
            offer(adjustment, std::move(*repair));
        }
        return repair.has_value();
    }

    /// It takes the place of a larger amount of the same adjustment.
    void offer(const Adjustment& adjustment, Repair repair) {
        smallest_ = std::min(smallest_, repair.size);
        found_.insert_or_assign(&adjustment, std::move(repair));
        if (request_.on_repairs) {
            request_.on_repairs(smallest_found());
        }
    }

    std::vector<Repair> smallest_found() const {
        std::vector<Repair> repairs;
        std::ranges::transform(found_, std::back_inserter(repairs), [](const auto& each) { return each.second; });
        std::ranges::stable_sort(repairs, {}, &Repair::size);
        repairs.resize(std::min(repairs.size(), request_.most));
        return repairs;
    }

    /// From the file's own bytes, so that what is proved is what would be saved.
    std::optional<Repair> proved(const Adjustment& adjustment, Steps steps) {
        const double amount = amount_of(steps);
        Repair repair{.edit = adjustment.edit(amount),
                      .action = adjustment.words(amount),
                      .at = adjustment.at,
                      .size = adjustment.base_size + std::abs(amount)};
        repair.bytes = edited(request_.bytes, *request_.map, repair.edit);
        solver::Request request = request_.level;
        try {
            request.world = world_of(repair.bytes, request_.map->source.file, request.world->all_moves());
        } catch (const InputError&) { // Something else needs the object that it removes.
            return std::nullopt;
        }
        const bool is_trap = request_.fault.kind == Fault::Kind::trap;
        const Vec2 landing = request_.fault.to + adjustment.landing_moves * amount;
        const auto is_here = [&](const solver::Timing& timing) { return is_at_the_fault(timing, adjustment, landing); };
        solver::Solution after;
        if (proof_ == Proof::by_search) {
            after = search(request.world, is_trap ? Extent::findings : Extent::route);
        } else {
            const auto is_at_fault = [&](const solver::Timing& timing) {
                return is_here(timing) && is_too_tight(timing.seconds, request_.least_window_seconds);
            };
            after.route =
                solver::reroute(request, *request_.solution.route, request_.solution.graph.get(),
                                {request_.fault.step, request_.least_window_seconds, is_at_fault},
                                [&](const solver::Walkthrough& route) { return is_mended({.route = route}, is_here); });
        }
        if (!goes_on() || !is_mended(after, is_here)) { // A search that was cut short would seem blocked further on.
            return std::nullopt;
        }
        describe(after, is_here, repair);
        after.graph.reset();
        repair.proof = std::make_shared<const solver::Solution>(std::move(after));
        return repair;
    }

    /// A timer's window is where it is started.
    bool is_at_the_fault(const solver::Timing& timing, const Adjustment& adjustment, Vec2 landing) const {
        Bounds where = request_.aim == Aim::set_window ? request_.fault.where.including(landing) : request_.fault.where;
        where.max.y += request_.level.tuning.jump_height; // For a dash at the top of the jump.
        return distance_between(where, timing.at) < fault_margin || length(adjustment.at - timing.at) < fault_margin ||
               (timing.kind == solver::InputKind::timer && !adjustment.is_local);
    }

    /// It is gone, and no other has taken its place.
    bool is_mended(const solver::Solution& after, const TimingTest& is_here) const {
        const Fault& fault = request_.fault;
        if (!after.route) {
            const auto is_the_landing = [&](const solver::Foothold& foothold) {
                return foothold.reached && length(lerp(foothold.left, foothold.right, 0.5) - fault.to) < 0.5;
            };
            return fault.kind == Fault::Kind::blocked && std::ranges::any_of(after.ground, is_the_landing) &&
                   std::ranges::none_of(request_.solution.ground, is_the_landing);
        }
        const std::vector<Fault> left = faults_of(after, request_.least_window_seconds);
        const auto change_in = [&](Fault::Kind kind) { return count_of(left, kind) - count_of(faults_, kind); };
        if (fault.kind == Fault::Kind::trap) {
            return after.finished && change_in(Fault::Kind::trap) < 0 && change_in(Fault::Kind::tight) <= 0;
        }
        const bool none_left = std::ranges::none_of(after.route->timings, [&](const solver::Timing& timing) {
            return is_here(timing) && is_too_tight(timing.seconds, request_.least_window_seconds);
        });
        // Far off, a mended route is tighter only by chance, since the old route's way is still there.
        const auto counts = [&](const Fault& each) {
            constexpr double far_off = 25;
            return each.kind == Fault::Kind::tight &&
                   (proof_ == Proof::by_search || each.input == solver::InputKind::timer ||
                    distance_between(fault.where, each.from) < far_off);
        };
        const auto more_tight = std::ranges::count_if(left, counts) - std::ranges::count_if(faults_, counts);
        return none_left && (fault.kind == Fault::Kind::blocked || more_tight < (request_.aim == Aim::mend ? 0 : 1));
    }

    void describe(const solver::Solution& after, const TimingTest& is_here, Repair& repair) const {
        if (!after.route || request_.fault.kind == Fault::Kind::trap) {
            repair.outcome = after.route ? "no trap" : "it gets past, and is blocked further on";
            return;
        }
        std::set<solver::InputKind> inputs;
        for (const solver::Timing& timing : after.route->timings) {
            if (is_here(timing)) {
                inputs.insert(timing.kind);
                repair.window_seconds = std::min(timing.seconds, repair.window_seconds.value_or(Bounds::far));
            }
        }
        repair.outcome = repair.window_seconds ? solver::window_text(*repair.window_seconds) : "it needs no timing";
        for (const solver::InputKind aid :
             {solver::InputKind::dash, solver::InputKind::lasso, solver::InputKind::pogo}) {
            if (request_.aim == Aim::set_window && inputs.contains(aid)) {
                repair.outcome += fmt::format(", with a {}", solver::input_text(aid));
            }
        }
    }

    const Request& request_;
    Site site_;
    Room room_;
    std::vector<Fault> faults_;
    double smallest_ = Bounds::far; ///< Of the sizes that are known to work.
    Proof proof_ = Proof::by_search;
    std::set<const Adjustment*> tried_; ///< From the room's estimate.
    std::map<const Adjustment*, Repair> found_;
};

} // namespace

std::shared_ptr<const World> world_of(const std::string& bytes, const std::filesystem::path& file,
                                      const MoveList& moves) {
    return std::make_shared<const World>(build_level(tiled::read_map(decode_text(bytes), file)), moves);
}

bool gives_window(const Repair& move, double seconds) {
    constexpr double near_enough = 0.06;
    return move.window_seconds.value_or(solver::widest_window) < seconds + near_enough;
}

std::vector<Repair> find_repairs(const Request& request) {
    RepairSearch search{request};
    return request.aim == Aim::mend ? search.mend() : search.set_window();
}

} // namespace coyote::repair
