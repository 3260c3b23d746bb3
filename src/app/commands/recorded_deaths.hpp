#pragma once

#include "game/events.hpp"
#include "game/world.hpp"
#include "input/tape.hpp"
#include "pack/play_store.hpp"

#include <memory>
#include <set>

namespace coyote {

/// Deaths of one cause that lie close together.
struct DeathSpot {
    Vec2 at; ///< The first of them.
    DeathCause cause = DeathCause::hazard;
    std::size_t count = 0;
    bool earlier_edition = false;
};

struct Deaths {
    std::size_t tapes = 0; ///< With the attempts.
    std::size_t count = 0;
    pack::PlayRecords attempts;
    std::vector<DeathSpot> spots; ///< The deadliest first.
};

/// The tapes and the testers' plays given with --deaths.
class RecordedDeaths {
public:
    /// Each path is a file or a folder of them. A tape that names no level counts only if there is just one level.
    /// Throws InputError.
    RecordedDeaths(std::span<const std::filesystem::path> paths, bool one_level);

    const std::vector<std::filesystem::path>& files() const { return files_; }

    /// Replays the tapes that were recorded on this level, each under its own tuning.
    Deaths in(const std::shared_ptr<const World>& world);

    /// Warnings of the plays that no level has had so far.
    std::vector<std::string> left_out() const;

private:
    struct Entry {
        std::filesystem::path file;
        Tape tape;
        bool matched = false;
    };

    std::vector<Entry> entries_;
    std::vector<std::filesystem::path> files_;
    pack::TesterPlays plays_;
    std::set<const pack::PlayRecord*> matched_plays_;
    bool one_level_;
};

} // namespace coyote
