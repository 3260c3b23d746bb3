#pragma once

#include "repair/repair.hpp"
#include "repair/room.hpp"
#include "solver/rerouting.hpp"

namespace coyote::repair {

/// Says whether an amount of an adjustment mends a request's fault.
class Prover {
public:
    /// The request must outlive it.
    Prover(const Request& request, const Site& site);

    /// A quick estimate, from a search of the room round the fault or of the route's stretch. An adjustment with no
    /// edit leaves the level as it is.
    bool passes_nearby(const Adjustment& adjustment, double amount) const;

    /// Either gives a route through the whole edited level. A rerouted one leaves the old route at a tight input and is
    /// far quicker to find, but the next search may not take it.
    enum class Proof : std::uint8_t { rerouted, searched };
    std::optional<Repair> proved(const Adjustment& adjustment, double amount, Proof proof) const;

    /// Whether a tight input's level is so small that the estimate is a search of all of it.
    bool is_soon_searched() const;

    bool goes_on() const { return !level_.go_on || level_.go_on({}); }

private:
    enum class Extent : std::uint8_t { route, findings };
    using TimingTest = std::function<bool(const solver::Timing&)>;

    solver::Solution search(std::shared_ptr<const World> world, Extent extent) const;
    std::optional<solver::Request> level_of(const std::string& bytes) const;
    std::optional<solver::Solution> rerouted(const solver::Request& level, const TimingTest& is_here,
                                             bool is_local) const;
    TimingTest at_the_fault(const Adjustment& adjustment, double amount) const;
    bool is_mended(const solver::Solution& after, const TimingTest& is_here, Proof proof) const;
    void describe(const solver::Solution& after, const TimingTest& is_here, Repair& repair) const;

    const Request& request_;
    solver::Request level_;
    std::vector<Fault> faults_;
    std::optional<solver::Rerouter> rerouter_; ///< For a tight input,
    std::optional<Room> room_;                 ///< and for any other fault.
};

} // namespace coyote::repair
