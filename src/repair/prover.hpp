#pragma once

#include "repair/repair.hpp"
#include "repair/room.hpp"
#include "solver/rerouting.hpp"

#include <map>

namespace coyote::repair {

/// Says whether an amount of an adjustment mends a request's fault.
class Prover {
public:
    /// The request must outlive it.
    Prover(const Request& request, const Site& site);

    /// A quick estimate, from a search of the room round the fault or of the route's stretch. An adjustment with no
    /// edit leaves the level as it is.
    bool passes_nearby(const Adjustment& adjustment, double amount);

    /// Each gives a route through the whole edited level: by the old route's very inputs, by leaving it at a tight
    /// input, or by a fresh search. The first two are far quicker, but the next search may not take their way.
    enum class Proof : std::uint8_t { replayed, rerouted, searched };
    std::optional<Repair> proved(const Adjustment& adjustment, double amount, Proof proof);

    bool has_a_route() const { return rerouter_.has_value(); }

    /// Whether a tight input's level is so small that the estimate is a search of all of it.
    bool is_soon_searched() const;

    bool goes_on() const { return !level_.go_on || level_.go_on({}); }

private:
    enum class Extent : std::uint8_t { room, route, findings };
    using TimingTest = std::function<bool(const solver::Timing&)>;

    solver::Solution search(std::shared_ptr<const World> world, Extent extent) const;
    std::optional<solver::Request> level_of(const std::string& bytes) const;
    std::optional<solver::Solution> replayed(const solver::Request& level, const TimingTest& is_here) const;
    std::optional<solver::Solution> rerouted(const solver::Request& level, const TimingTest& is_here, bool is_local);
    const std::optional<solver::LivePlay::Attempt>& stretch_of(const solver::Request& level, const TimingTest& is_here);
    TimingTest at_the_fault(const Adjustment& adjustment, double amount) const;
    bool is_mended(const solver::Solution& after, const TimingTest& is_here, Proof proof) const;
    void describe(const solver::Solution& after, const TimingTest& is_here, Repair& repair) const;

    const Request& request_;
    solver::Request level_;
    std::vector<Fault> faults_;
    std::optional<solver::Rerouter> rerouter_;                                  ///< For a fault on a route,
    std::optional<Room> room_;                                                  ///< and for any other fault.
    std::map<std::string, std::optional<solver::LivePlay::Attempt>> stretches_; ///< By the edited level's hash.
};

} // namespace coyote::repair
