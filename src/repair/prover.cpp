#include "repair/prover.hpp"

#include "solver/solution_text.hpp"
#include "solver/widening.hpp"

#include <fmt/format.h>

#include <set>

namespace coyote::repair {
namespace {

/// Inputs this close to a fault belong to it.
constexpr double fault_margin = 3;

std::ptrdiff_t count_of(std::span<const Fault> faults, Fault::Kind kind) {
    return std::ranges::count(faults, kind, &Fault::kind);
}

} // namespace

Prover::Prover(const Request& request, const Site& site)
    : request_(request), level_(request.level), faults_(faults_of(request.solution, request.least_window_seconds)) {
    level_.least_window_seconds = request.aim == Aim::mend ? request.least_window_seconds : 0;
    if (request.aim == Aim::mend) { // Or each amount that fails would take the whole series of tries.
        level_.widening = solver::Widening::while_it_gains;
    }
    if (request.fault.kind == Fault::Kind::tight || request.routed_in) {
        solver::Request routed = request.level;
        routed.world = request.routed_in ? request.routed_in : routed.world;
        rerouter_.emplace(routed, request.solution, request.fault.step);
    } else {
        room_.emplace(site);
    }
}

/// What only the fine search could find is too tight to count as mended.
solver::Solution Prover::search(std::shared_ptr<const World> world, Extent extent) const {
    solver::Request request = level_;
    request.world = std::move(world);
    request.widening = extent == Extent::room ? solver::Widening::none : request.widening;
    std::optional<solver::Solution> routed;
    request.on_route = [&](const solver::Solution& solution) { routed = solution; };
    request.go_on = [&](const solver::Progress& progress) {
        return goes_on() && (routed ? extent == Extent::findings : progress.stage != solver::Stage::searching_finely);
    };
    solver::Solution solution = solver::solve(request);
    return routed && extent != Extent::findings ? std::move(*routed) : std::move(solution);
}

/// From the file's own bytes, so that what is proved is what would be saved.
std::optional<solver::Request> Prover::level_of(const std::string& bytes) const {
    solver::Request level = level_;
    try {
        level.world = world_of(bytes, request_.map->source.file, level.world->all_moves());
    } catch (const InputError&) { // Something else needs the object that it removes.
        return std::nullopt;
    }
    return level;
}

bool Prover::is_soon_searched() const {
    return rerouter_ && request_.aim == Aim::mend && request_.solution.graph &&
           solver::is_soon_searched(*request_.solution.graph, *request_.solution.route);
}

bool Prover::passes_nearby(const Adjustment& adjustment, double amount) {
    if (is_soon_searched()) {
        return adjustment.edit && proved(adjustment, amount, Proof::searched);
    }
    const tiled::MapEdit edit = adjustment.edit ? adjustment.edit(amount) : tiled::MapEdit{};
    if (rerouter_) {
        const std::optional<solver::Request> level = level_of(edited(request_.bytes, *request_.map, edit));
        return level && stretch_of(*level, at_the_fault(adjustment, amount));
    }
    const auto world = std::make_shared<const World>(room_->level(edit, adjustment.landing_moves * amount),
                                                     request_.level.world->all_moves());
    const solver::Solution solution = search(world, Extent::room);
    return solution.route && faults_of(solution, request_.least_window_seconds).empty();
}

std::optional<Repair> Prover::proved(const Adjustment& adjustment, double amount, Proof proof) {
    Repair repair{.edit = adjustment.edit(amount),
                  .action = adjustment.words(amount),
                  .at = adjustment.at,
                  .size = adjustment.base_size + std::abs(amount),
                  .is_searched = proof == Proof::searched};
    repair.bytes = edited(request_.bytes, *request_.map, repair.edit);
    const std::optional<solver::Request> level = level_of(repair.bytes);
    const TimingTest is_here = at_the_fault(adjustment, amount);
    std::optional<solver::Solution> after;
    if (level && proof == Proof::replayed) {
        after = replayed(*level, is_here);
    } else if (level && proof == Proof::rerouted) {
        after = rerouted(*level, is_here, adjustment.is_local);
    } else if (level) {
        after = search(level->world, request_.fault.kind == Fault::Kind::trap ? Extent::findings : Extent::route);
    }
    // A search that was cut short would seem blocked further on.
    if (!after || !goes_on() || !is_mended(*after, is_here, proof)) {
        return std::nullopt;
    }
    describe(*after, is_here, repair);
    after->graph.reset();
    repair.proof = std::make_shared<const solver::Solution>(std::move(*after));
    return repair;
}

const std::optional<solver::LivePlay::Attempt>& Prover::stretch_of(const solver::Request& level,
                                                                   const TimingTest& is_here) {
    const auto [known, is_new] = stretches_.try_emplace(hash_text(level.world->level().hash));
    if (is_new) {
        known->second = rerouter_->through_stretch(level, {request_.least_window_seconds, is_here});
    }
    return known->second;
}

std::optional<solver::Solution> Prover::replayed(const solver::Request& level, const TimingTest& is_here) const {
    if (!rerouter_->old_inputs_meet(level, {request_.least_window_seconds, is_here})) {
        return std::nullopt;
    }
    return {{.verdict = solver::Verdict::beatable, .doubt = {}, .route = walk_again(level, *request_.solution.route)}};
}

std::optional<solver::Solution> Prover::rerouted(const solver::Request& level, const TimingTest& is_here,
                                                 bool is_local) {
    const bool is_timer = request_.fault.input == solver::InputKind::timer; // A stretch does not show those.
    const auto stretch = is_timer ? std::nullopt : stretch_of(level, is_here);
    if (!stretch && is_local && !is_timer) {
        return std::nullopt;
    }
    solver::Solution after{
        .verdict = solver::Verdict::beatable, .doubt = {}, .route = walk_again(level, *request_.solution.route)};
    for (const double least_seconds : {0.0, request_.least_window_seconds}) {
        if (stretch && !is_mended(after, is_here, Proof::rerouted) && goes_on()) {
            after.route = rerouter_->to_goal(level, *stretch, least_seconds);
        }
    }
    return after;
}

/// A timer's window is where it is started.
Prover::TimingTest Prover::at_the_fault(const Adjustment& adjustment, double amount) const {
    const Fault& fault = request_.fault;
    Bounds where = request_.aim == Aim::set_window ? fault.where.including(fault.to + adjustment.landing_moves * amount)
                                                   : fault.where;
    where.max.y += request_.level.tuning.jump_height; // For a dash at the top of the jump.
    return [this, where, &adjustment](const solver::Timing& timing) {
        const auto is_its = [&](const Fault& other) {
            return other.kind == Fault::Kind::tight && other.input == timing.kind &&
                   length(other.from - timing.at) < std::min(length(request_.fault.from - timing.at), fault_margin / 2);
        };
        if (request_.aim == Aim::mend && std::ranges::any_of(faults_, is_its)) {
            return false; // It is a fault of its own.
        }
        return distance_between(where, timing.at) < fault_margin || length(adjustment.at - timing.at) < fault_margin ||
               (timing.kind == solver::InputKind::timer && !adjustment.is_local);
    };
}

/// It is gone, and no other has taken its place.
bool Prover::is_mended(const solver::Solution& after, const TimingTest& is_here, Proof proof) const {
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
        return is_here(timing) && solver::is_too_tight(timing.seconds, request_.least_window_seconds);
    });
    // Far off, a mended route is tighter only by chance, since the old route's way is still there.
    const auto bears = [&](solver::InputKind input, Vec2 at) {
        constexpr double far_off = 25;
        return proof == Proof::searched || input == solver::InputKind::timer ||
               distance_between(fault.where, at) < far_off;
    };
    const auto counts = [&](const Fault& each) {
        return each.kind == Fault::Kind::tight && bears(each.input, each.from);
    };
    // Nor may it be at the cost of another input that was too tight already.
    const auto tightest_of = [&](const solver::Walkthrough& route) {
        double seconds = request_.least_window_seconds;
        for (const solver::Timing& timing : route.timings) {
            seconds = bears(timing.kind, timing.at) ? std::min(seconds, timing.seconds) : seconds;
        }
        return seconds;
    };
    constexpr double by_chance = 0.01;
    if (fault.kind == Fault::Kind::tight && request_.aim == Aim::mend &&
        tightest_of(*after.route) < tightest_of(*request_.solution.route) - by_chance) {
        return false;
    }
    const auto more_tight = std::ranges::count_if(left, counts) - std::ranges::count_if(faults_, counts);
    return none_left && (fault.kind == Fault::Kind::blocked || more_tight < (request_.aim == Aim::mend ? 0 : 1));
}

void Prover::describe(const solver::Solution& after, const TimingTest& is_here, Repair& repair) const {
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
    const char* untimed = request_.fault.kind == Fault::Kind::tight ? "that input is not needed" : "it needs no timing";
    repair.outcome = repair.window_seconds ? solver::window_text(*repair.window_seconds) : untimed;
    for (const solver::InputKind aid : {solver::InputKind::dash, solver::InputKind::lasso, solver::InputKind::pogo}) {
        if (request_.aim == Aim::set_window && inputs.contains(aid)) {
            repair.outcome += fmt::format(", with a {}", solver::input_text(aid));
        }
    }
}

} // namespace coyote::repair
