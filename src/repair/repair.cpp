#include "repair/repair.hpp"

#include "base/text.hpp"
#include "repair/prover.hpp"
#include "tiled/build.hpp"
#include "tiled/format/read.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace coyote::repair {
namespace {

/// An adjustment is not tried beyond this many times the size of the smallest that works.
constexpr double most_times_the_best = 3;

constexpr double modest_amount = 2.5;
constexpr double slight_amount = 0.4;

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

class RepairSearch {
public:
    explicit RepairSearch(const Request& request)
        : request_(request), site_{*request.map, request.level.world->level(), request.level.tuning, request.fault},
          prover_(request, site_) {}

    std::vector<Repair> mend() {
        const std::vector<Adjustment> adjustments = adjustments_for(site_);
        if (reroutes() && is_awaited()) {
            offer_the_likeliest(adjustments);
        }
        // Neither a room nor a stretch shows all, such as how far a timer has run.
        const bool shows_nearby = !prover_.passes_nearby({.at = request_.fault.from}, 0);
        auto rest = adjustments.begin();
        for (; rest != adjustments.end() && !rest->is_local; ++rest) {
            search_whole_level(*rest);
        }
        if (shows_nearby) {
            search_nearby(adjustments);
        }
        const bool is_settled = !found_.empty() || (shows_nearby && prover_.has_a_route());
        smallest_ = found_.empty() ? Bounds::far : smallest_;
        for (; rest != adjustments.end(); ++rest) {
            if (!is_settled || (!rest->is_local && (found_.empty() || request_.fault.kind == Fault::Kind::trap))) {
                search_whole_level(*rest);
            }
        }
        return smallest_found();
    }

    /// A window need not narrow steadily, since the way across changes. So the estimate is checked, and then the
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
            const std::optional<Repair> move =
                goes_on() ? prover_.proved(*landing, amount_of(steps), Proof::searched) : std::nullopt;
            nearest = move && (!nearest || window_of(*move) < window_of(*nearest)) ? move : nearest;
            return move.has_value();
        };
        const Steps least = steps_in(landing->least);
        const Steps most = steps_in(landing->most);
        if (const std::optional<Steps> steps = estimate(*landing, least, most);
            steps && !passes(*steps) && *steps < most) {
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
    using Proof = Prover::Proof;

    /// What the old route's inputs prove takes no search, so it is tried before any estimate.
    void offer_the_likeliest(std::span<const Adjustment> adjustments) {
        constexpr std::size_t most_tried = 10;
        for (const double amount : {modest_amount, 2 * modest_amount}) {
            for (const Adjustment& each : adjustments.first(std::min(adjustments.size(), most_tried))) {
                const bool may_show = each.is_local || request_.fault.input == solver::InputKind::timer;
                if (may_show && (amount == modest_amount || each.most > modest_amount) &&
                    offer_for_now(each, steps_in(std::clamp(amount, each.least, each.most)), Proof::replayed)) {
                    return;
                }
            }
        }
        // Ledges come first, and a long one mends most faults.
        for (const Adjustment& each : adjustments.first(std::min<std::size_t>(adjustments.size(), 2))) {
            if (each.is_local && each.most > modest_amount &&
                offer_for_now(each, steps_in(std::min(each.most, 2 * modest_amount)))) {
                return;
            }
        }
    }

    void search_nearby(std::span<const Adjustment> adjustments) {
        std::multimap<double, std::pair<const Adjustment*, Steps>> estimates;
        std::set<const Adjustment*> estimated;
        // Modest amounts come first, since the first to be offered should not be absurd, and a large one may do harm.
        std::vector<std::pair<Steps, Steps>> ranges{{0, steps_in(modest_amount)},
                                                    {steps_in(modest_amount) + 1, std::numeric_limits<Steps>::max()}};
        if (prover_.is_soon_searched()) {
            ranges.emplace_back(0, steps_in(slight_amount));
        }
        for (const auto& [least, most] : ranges) {
            for (const Adjustment& each : adjustments) {
                const std::optional<Steps> steps =
                    each.is_local && !estimated.contains(&each) ? estimate(each, least, most) : std::nullopt;
                if (!steps) {
                    continue;
                }
                estimated.insert(&each);
                smallest_ = std::min(smallest_, each.base_size + amount_of(*steps));
                estimates.emplace(each.base_size + amount_of(*steps), std::pair{&each, *steps});
                if (is_awaited()) {
                    prove_from(each, *steps);
                    smallest_ = found_.empty() ? Bounds::far : smallest_;
                }
            }
        }
        for (const auto& [size, each] : estimates) {
            const auto is_no_larger = [least = size](const auto& found) { return found.second.size <= least; };
            if (std::cmp_less(std::ranges::count_if(found_, is_no_larger), request_.most)) {
                prove_from(*each.first, each.second);
            }
        }
    }

    bool goes_on() const { return prover_.goes_on(); }
    bool reroutes() const { return prover_.has_a_route() && request_.aim == Aim::mend && !prover_.is_soon_searched(); }
    bool is_awaited() const { return request_.on_repairs && found_.empty(); }

    Steps most_steps(const Adjustment& adjustment) const {
        return steps_in(
            std::min(adjustment.most, std::max(smallest_ * most_times_the_best, 1.0) + 1 - adjustment.base_size));
    }

    std::optional<Steps> estimate(const Adjustment& adjustment, Steps least, Steps most) {
        const auto passes = [&](Steps steps) {
            const bool does = goes_on() && prover_.passes_nearby(adjustment, amount_of(steps));
            if (does && reroutes() && found_.empty() && !for_now_ && amount_of(steps) <= 2 * modest_amount) {
                offer_for_now(adjustment, steps);
            }
            return does;
        };
        return fewest_steps(std::max(least, steps_in(adjustment.least)), std::min(most, most_steps(adjustment)),
                            passes);
    }

    /// The whole level may need a little more than the estimate.
    void prove_from(const Adjustment& adjustment, Steps steps) {
        if (!tried_.insert(&adjustment).second) {
            return;
        }
        if (reroutes() && found_.empty() && (!for_now_ || adjustment.base_size + amount_of(steps) < for_now_->size)) {
            offer_for_now(adjustment, steps);
        }
        const Steps most = steps_in(adjustment.most);
        for (const Steps more : {0, 1, 3, 8}) {
            if (steps + more > most || offer_if_proved(adjustment, steps + more)) {
                return;
            }
        }
    }

    void search_whole_level(const Adjustment& adjustment) {
        if (found_.size() >= request_.most || found_.contains(&adjustment)) {
            return;
        }
        const auto passes = [&](Steps steps) {
            return reroutes() ? offer_for_now(adjustment, steps) : offer_if_proved(adjustment, steps);
        };
        if (const std::optional<Steps> steps = fewest_steps(steps_in(adjustment.least), most_steps(adjustment), passes);
            steps && reroutes()) {
            prove_from(adjustment, *steps);
        }
    }

    /// So that nobody waits for a search. It stands until one has proved a repair.
    bool offer_for_now(const Adjustment& adjustment, Steps steps, Proof proof = Proof::rerouted) {
        const std::optional<Repair> repair =
            goes_on() ? prover_.proved(adjustment, amount_of(steps), proof) : std::nullopt;
        if (repair && (!for_now_ || repair->size < for_now_->size)) {
            for_now_ = repair;
            tell();
        }
        return repair.has_value();
    }

    bool offer_if_proved(const Adjustment& adjustment, Steps steps) {
        std::optional<Repair> repair = goes_on() && request_.searches_afresh
                                           ? prover_.proved(adjustment, amount_of(steps), Proof::searched)
                                           : std::nullopt;
        if (repair) {
            offer(adjustment, std::move(*repair));
        }
        return repair.has_value();
    }

    /// It takes the place of a larger amount of the same adjustment.
    void offer(const Adjustment& adjustment, Repair repair) {
        smallest_ = std::min(smallest_, repair.size);
        found_.insert_or_assign(&adjustment, std::move(repair));
        tell();
    }

    void tell() const {
        if (request_.on_repairs) {
            request_.on_repairs(smallest_found());
        }
    }

    std::vector<Repair> smallest_found() const {
        if (found_.empty() && for_now_) {
            return {*for_now_};
        }
        std::vector<Repair> repairs;
        std::ranges::transform(found_, std::back_inserter(repairs), [](const auto& each) { return each.second; });
        std::ranges::stable_sort(repairs, {}, &Repair::size);
        repairs.resize(std::min(repairs.size(), request_.most));
        return repairs;
    }

    const Request& request_;
    Site site_;
    Prover prover_;
    double smallest_ = Bounds::far;     ///< Of the sizes that are known to work.
    std::set<const Adjustment*> tried_; ///< From an estimate.
    std::map<const Adjustment*, Repair> found_;
    std::optional<Repair> for_now_;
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
