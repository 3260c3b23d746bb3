#include "app/commands/recorded_deaths.hpp"

#include "app/commands/named_files.hpp"
#include "app/setup.hpp"
#include "base/text.hpp"
#include "os/report.hpp"
#include "os/system.hpp"
#include "session/session.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

namespace fs = std::filesystem;

constexpr double spot_radius = 2;

/// After Ctrl-C, no more of a tape than this is replayed.
constexpr std::chrono::minutes hurried_length{10};

void add(Deaths& deaths, DeathSpot death) {
    ++deaths.count;
    const auto near = std::ranges::find_if(deaths.spots, [&](const DeathSpot& spot) {
        return spot.cause == death.cause && spot.earlier_edition == death.earlier_edition &&
               length(spot.at - death.at) < spot_radius;
    });
    if (near == deaths.spots.end()) {
        deaths.spots.push_back(death);
    } else {
        ++near->count;
    }
}

void replay(const Tape& tape, const std::shared_ptr<const World>& world, Deaths& deaths) {
    Session session = replay_of(world, tape);
    const Micros end = natural_end(tape);
    const Micros hurried_end = std::min<Micros>(end, session.state().clock.now() + hurried_length);
    while (session.state().clock.now() < (stop_signalled() ? hurried_end : end) && !session.state().finished_at) {
        session.step();
        for (const Event& event : session.events()) {
            if (const auto* death = std::get_if<Died>(&event)) {
                add(deaths, {death->at, death->cause, 1});
            }
        }
    }
}

} // namespace

RecordedDeaths::RecordedDeaths(std::span<const fs::path> paths, bool one_level)
    : files_(play_files(paths)), one_level_(one_level) {
    std::set<fs::path> seen;
    for (const fs::path& file : files_) {
        if (std::error_code ignored; folded(file.extension().string()) == ".zip") {
            plays_.add(file);
        } else if (Tape tape = load_tape(file); seen.insert(fs::weakly_canonical(file, ignored)).second) {
            entries_.push_back({file, std::move(tape)});
        }
    }
}

Deaths RecordedDeaths::in(const std::shared_ptr<const World>& world) {
    Deaths deaths{.attempts = plays_.of(world->level())};
    deaths.tapes = deaths.attempts.size();
    for (const auto& attempt : deaths.attempts) {
        matched_plays_.insert(attempt.get());
        for (const pack::RecordedDeath& death : attempt->deaths) {
            add(deaths, {death.at, death.cause, 1, !is_of_this_edition(*attempt, world->level())});
        }
    }
    for (Entry& entry : entries_) {
        const Tape& tape = entry.tape;
        if ((tape.level_hash ? matches(*tape.level_hash, world->level().hash) : one_level_) &&
            tape.moves_hash.value_or(world->moves().hash) == world->moves().hash) {
            entry.matched = true;
            ++deaths.tapes;
            replay(tape, world, deaths);
        }
    }
    std::ranges::stable_sort(deaths.spots, std::greater{}, &DeathSpot::count);
    return deaths;
}

std::vector<std::string> RecordedDeaths::left_out() const {
    std::vector<std::string> warnings;
    if (const auto tape = std::ranges::find(entries_, false, &Entry::matched); tape != entries_.end()) {
        warnings.push_back(fmt::format(
            "Left out {}, such as {}: not recorded on a searched level as it is now, or with another move list",
            counted(static_cast<std::size_t>(std::ranges::count(entries_, false, &Entry::matched)), "tape"),
            tape->file.string()));
    }
    if (const std::size_t others = plays_.all().size() - matched_plays_.size(); others > 0) {
        warnings.push_back(fmt::format("Left out {} at levels that were not searched", counted(others, "attempt")));
    }
    return warnings;
}

} // namespace coyote
