#pragma once

#include "game/events.hpp"
#include "game/world.hpp"
#include "input/tape.hpp"

#include <memory>

namespace coyote {

/// Deaths of one cause that lie close together.
struct DeathSpot {
    Vec2 at; ///< The first of them.
    DeathCause cause = DeathCause::hazard;
    std::size_t count = 0;
};

struct Deaths {
    std::size_t tapes = 0;
    std::size_t count = 0;
    std::vector<DeathSpot> spots; ///< The deadliest first.
};

/// The tapes given with --deaths.
class RecordedDeaths {
public:
    /// Each path is a tape or a folder of them. A tape that names no level counts only if there is just one level.
    /// Throws InputError.
    RecordedDeaths(std::span<const std::filesystem::path> paths, bool one_level);

    std::vector<std::filesystem::path> files() const;

    /// Replays the tapes that were recorded on this level, each under its own tuning.
    Deaths in(const std::shared_ptr<const World>& world);

    /// The tapes that no level has had so far.
    std::vector<std::filesystem::path> unmatched() const;

private:
    struct Entry {
        std::filesystem::path file;
        Tape tape;
        bool matched = false;
    };

    std::vector<Entry> entries_;
    bool one_level_;
};

} // namespace coyote
