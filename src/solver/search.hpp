#pragma once

#include "solver/grid.hpp"
#include "solver/solve.hpp"

namespace coyote::solver {

/// What all the stages of one search share.
class Search {
public:
    Search(const Request& request, Phases phases) : request_(request), grid_(*request.world, request.tuning, phases) {}

    const Request& request() const { return request_; }
    const World& world() const { return *request_.world; }
    const Level& level() const { return world().level(); }
    const Tuning& tuning() const { return request_.tuning; }
    const Grid& grid() const { return grid_; }

    /// Once it has said no, it always does.
    bool go_on(Stage stage, double share) {
        progress_ = {stage, share};
        return go_on();
    }
    bool go_on() {
        stopped_ = stopped_ || (request_.go_on && !request_.go_on(progress_));
        return !stopped_;
    }

    /// For running out of room.
    void stop() { stopped_ = true; }
    bool stopped() const { return stopped_; }

private:
    const Request& request_;
    Grid grid_;
    Progress progress_;
    bool stopped_ = false;
};

} // namespace coyote::solver
