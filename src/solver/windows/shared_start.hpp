#pragma once

#include "solver/windows/follower.hpp"

#include <map>

namespace coyote::solver {

/// Trials whose scripts all begin as one follower's does. It plays that beginning once for all of them.
class SharedStart {
public:
    /// Each trial must get to leg `until`.
    SharedStart(Rollout game, Follower follower, std::size_t until);

    /// With an `edit` that leaves the script as it is up to so many seconds into it.
    bool arrives(double seconds, const std::function<void(Script&)>& edit);

private:
    struct Moment {
        Rollout game;
        Follower follower;
    };

    std::size_t leg_;
    std::size_t until_;
    std::map<double, Moment> moments_; ///< By the seconds of the script that each may have played.
};

} // namespace coyote::solver
