#pragma once

#include "game/rollout.hpp"
#include "playtest/playtest.hpp"

namespace coyote::playtest {

struct Death {
    Vec2 at;
    std::string cause;
    std::size_t route_second = 0;
};

/// What became of one simulated player.
struct Outcome {
    std::optional<double> seconds; ///< If they finished.
    std::vector<Death> deaths;
    int restarts = 0;
    std::vector<float> seconds_along; ///< Spent in each second of the route.
    Ghost ghost;
};

/// Counts up one player's outcome as they play.
class Tally {
public:
    Tally(double route_seconds, bool keeps_path) : keeps_path_(keeps_path) {
        outcome_.seconds_along.resize(static_cast<std::size_t>(route_seconds) + 1);
    }

    /// Call after each step. `route_seconds` tells when the route was where the player is, if that is known.
    template <typename Locate>
    void observe(const Rollout& game, const Locate& route_seconds) {
        if (game.seconds() * Ghost::hz < static_cast<double>(samples_)) {
            return;
        }
        ++samples_;
        if (const std::optional<double> seconds = route_seconds()) {
            second_ = std::min(static_cast<std::size_t>(*seconds), outcome_.seconds_along.size() - 1);
        }
        outcome_.seconds_along[second_] += 1.0F / Ghost::hz;
        if (keeps_path_) {
            outcome_.ghost.feet.push_back(game.state().died_at ? std::nullopt : std::optional{game.player().position});
        }
    }

    void add_death(Vec2 at, std::string cause) {
        outcome_.deaths.push_back({at, std::move(cause), second_});
        ++deaths_here_;
    }

    void add_restart() {
        ++outcome_.restarts;
        ++restarts_here_;
    }

    /// Returns whether it is new to them.
    bool add_checkpoint(EntityId checkpoint) {
        const bool is_new = std::ranges::count(checkpoints_, checkpoint) == 0;
        if (is_new) {
            checkpoints_.push_back(checkpoint);
            deaths_here_ = restarts_here_ = 0;
        }
        return is_new;
    }

    bool has_restarted() const { return outcome_.restarts > 0; }

    bool has_given_up() const {
        return deaths_here_ >= most_deaths_at_a_checkpoint || restarts_here_ >= most_restarts_at_a_checkpoint;
    }

    Outcome outcome(const Rollout& game) && {
        outcome_.ghost.finished = game.state().finished_at.has_value();
        outcome_.seconds = outcome_.ghost.finished ? std::optional{game.seconds()} : std::nullopt;
        return std::move(outcome_);
    }

private:
    static constexpr int most_restarts_at_a_checkpoint = 10;

    Outcome outcome_;
    bool keeps_path_;
    std::size_t samples_ = 0;
    std::size_t second_ = 0; ///< Of the route.
    std::vector<EntityId> checkpoints_;
    int deaths_here_ = 0;
    int restarts_here_ = 0;
};

} // namespace coyote::playtest
