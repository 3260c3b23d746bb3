#pragma once

#include "playtest/person.hpp"
#include "solver/repertoire.hpp"

#include <deque>

namespace coyote::playtest {

/// How a simulated player fights: with the plain blows, with shots at what shuts the way and cannot be walked up to,
/// and with a guard, a jump or a retreat against the attacks that they see in time.
class Fighting {
public:
    /// All must outlive it.
    Fighting(const World& world, const solver::Repertoire& repertoire, const Tuning& coarse, Person& person);

    /// For a player who stands in safety. Nothing if there is nothing to fight or to answer. One who is `hurried` stops
    /// only for what shuts the way.
    std::optional<solver::Pad> pad(const Rollout& game, bool hurried);

    /// Call after each step.
    void observe(const Rollout& game);

private:
    /// A pad that is held for a while, in level time.
    struct Answer {
        solver::Pad pad;
        double from = 0;
        double until = 0;

        solver::Pad pad_in(const Rollout& game) const;
    };

    std::optional<Answer> answer_to_attacks(const Rollout& game) const;
    const Enemy* foe_of(const Rollout& game, bool passes_by) const;
    void update_answer(const Rollout& game, bool hurried);
    bool can_walk(const Rollout& game, int side);
    solver::Pad next_of_shot();
    std::optional<solver::Pad> close_in(const Rollout& game, const Enemy& foe, int side);

    const solver::Repertoire& repertoire_;
    const Tuning& coarse_;
    Person& person_;
    double reach_; ///< Of the plain blow; 0 if there is none.
    std::optional<Answer> answer_;
    std::deque<solver::Pad> shot_; ///< The rest of its entry, a step each.
    bool was_beaten_ = false;      ///< Since the last checkpoint, so they now run past what they need not fight.

    // Level times.
    std::vector<double> attacks_seen_at_;
    double next_blow_ = 0;
    double way_clear_until_ = 0;
    double leaves_alone_until_ = 0;
    std::optional<double> fighting_since_;
};

} // namespace coyote::playtest
