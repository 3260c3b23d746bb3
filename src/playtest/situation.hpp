#pragma once

#include "solver/windows/follower.hpp"

#include <unordered_map>

namespace coyote::playtest {

/// What a plan depends on, in a form in which two moments of play can be compared.
class Situation {
public:
    /// `game` has only the enemies that the player minds. `places` are those at which the plan begins its legs.
    /// Situations with different `question`s are never alike.
    Situation(const Rollout& game, std::uint64_t question, solver::Frame frame, const Bounds& places,
              bool minds_platforms);

    /// The same for all that can be alike.
    std::uint64_t kind() const { return kind_; }

    struct Difference {
        double seconds = 0; ///< About the most by which a timing would differ.
        double later = 0;   ///< How much further on the platforms are.
    };

    /// From one of the same kind, in which the player meant to stand still for `wait` seconds.
    Difference from(const Situation& earlier, double wait) const;

private:
    struct Phase {
        double seconds = 0;
        double period = 0;
    };

    void note(std::int64_t fact);
    void note_body(const Rollout& game, solver::Frame frame);
    void note_level(const Rollout& game, const Bounds& around);
    void note_fighters(const Rollout& game);

    std::uint64_t kind_;
    // Each in seconds: of a timer, or that it takes to make up the difference.
    std::vector<float> body_;
    std::vector<float> surroundings_;
    std::vector<Phase> platforms_; ///< The longest period first.
};

/// The platforms that come into a region, or carry something that does.
std::vector<std::size_t> platforms_in(const World& world, const Bounds& region);

/// Answers that were dear to find, each with the situation that it was found in.
template <typename Answer>
class SituationCache {
public:
    struct Found {
        const Answer* answer = nullptr;
        Situation::Difference difference{Bounds::far};
    };

    /// The answer for the situation that is most alike, or else `best`.
    Found nearest(const Situation& situation, Found best = {}) const {
        if (const auto alike = entries_.find(situation.kind()); alike != entries_.end()) {
            for (const Entry& entry : alike->second) {
                const Situation::Difference difference = situation.from(entry.situation, entry.wait);
                best = difference.seconds < best.difference.seconds ? Found{&entry.answer, difference} : best;
            }
        }
        return best;
    }

    /// `wait` is how long the answer has the player stand still at first.
    void add(Situation situation, Answer answer, double wait = 0) {
        entries_[situation.kind()].push_back({std::move(situation), std::move(answer), wait});
    }

    void merge(SituationCache other) {
        for (auto& [kind, entries] : other.entries_) {
            std::ranges::move(entries, std::back_inserter(entries_[kind]));
        }
    }

private:
    struct Entry {
        Situation situation;
        Answer answer;
        double wait = 0;
    };

    std::unordered_map<std::uint64_t, std::vector<Entry>> entries_;
};

} // namespace coyote::playtest
