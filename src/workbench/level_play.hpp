#pragma once

#include "session/attempt.hpp"

namespace coyote {

struct Banner {
    std::string heading;
    std::string detail;

    bool operator==(const Banner&) const = default;
};

/// The open level, and the attempt under way. The tuning carries over from each attempt to the next.
class LevelPlay {
public:
    /// Each attempt stops at `length`, if there is one.
    LevelPlay(Setup setup, std::optional<Micros> length);

    Attempt& attempt() { return *attempt_; }
    const Attempt& attempt() const { return *attempt_; }

    const std::shared_ptr<const World>& world() const { return setup_.world; }

    /// For the takes to come.
    void replace(std::shared_ptr<const World> world) { setup_.world = std::move(world); }

    /// Starts another level, with no tape.
    void open(std::shared_ptr<const World> world, const std::optional<Start>& start = {});

    void restart();

    /// What `coyote play` shows at the goal. Empty before that.
    Banner banner() const;

private:
    Setup setup_;
    std::optional<Micros> length_;
    std::unique_ptr<Attempt> attempt_;
};

} // namespace coyote
