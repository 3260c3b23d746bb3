#pragma once

#include "solver/repertoire.hpp"
#include "solver/solve.hpp"
#include "solver/thread_pool.hpp"

namespace coyote::solver {

/// Other ways are tried where an input has less than this many seconds.
constexpr double usually_wide_enough = 0.2;

inline bool has_crates(const Level& level) {
    return std::ranges::count(level.props, PropKind::crate, &Prop::kind) > 0;
}

/// How a search that hurries weighs its choices while a timer runs. No one manner is the quickest in every level.
struct Hurry {
    double share_of_effort = 0.015; ///< That counts, of each macro action's.
    double greed = 0.1;             ///< The planner's, which favours long macro actions.
};

/// What a route is sought for beyond the usual.
struct Effort {
    double least_window = 0; ///< Seconds. Other ways are tried for as long as an input has less.

    /// Round an input with no more than this, ways are also picked by chance. If none has more, the effort is given up.
    double window_to_beat = 0;
    std::uint64_t seed = 0;
    Hurry hurry;
};

/// What all the stages of one search share.
class Search {
public:
    /// One that follows an earlier search's graph should give up after few setbacks, since a fresh one is then quicker.
    Search(const Request& request, const Detail& detail, int most_setbacks = 24);

    int most_setbacks() const { return most_setbacks_; }

    const Effort& effort() const { return effort_; }
    void set_effort(const Effort& effort) {
        effort_ = effort;
        effort_given_up_ = false;
    }

    /// The search counts as stopped until the next effort.
    void give_up_effort() { effort_given_up_ = true; }
    double wide_enough() const { return std::max(usually_wide_enough, effort_.least_window); }
    const Request& request() const { return request_; }
    const World& world() const { return *request_.world; }
    const Level& level() const { return world().level(); }
    const Tuning& tuning() const { return request_.tuning; }
    const Repertoire& repertoire() const { return repertoire_; }
    const Grid& grid() const { return grid_; }

    ThreadPool& threads() const { return threads_; }

    /// Where they settle when left alone.
    const RolloutProps& props_at_rest() const { return props_at_rest_; }

    /// A body that stands at a point of the ground, if it fits there and is safe.
    std::optional<Mover> body_on(Vec2 point) const;

    /// A short piece of fixed ground that the body fits on.
    struct StandingPlace {
        Vec2 left;
        Vec2 right;
        Vec2 feet;
    };

    /// They are found when first asked for.
    std::span<const StandingPlace> standing_places();

    Means means_of(const Rollout& game) const;

    /// Once the request has said no, it always does.
    bool go_on(Stage stage, double share) {
        progress_ = {stage, share};
        return go_on();
    }

    bool go_on() {
        if (!stopped_ && request_.go_on && !request_.go_on(progress_)) {
            stop();
        }
        return !stopped();
    }

    /// For running out of room.
    void stop() { stopped_ = true; }
    bool stopped() const { return stopped_ || effort_given_up_; }

private:
    const Request& request_;
    int most_setbacks_;
    Effort effort_;
    RolloutProps props_at_rest_;
    Repertoire repertoire_;
    Grid grid_;
    std::optional<std::vector<StandingPlace>> standing_places_;
    Progress progress_;
    bool stopped_ = false;
    bool effort_given_up_ = false;
    mutable ThreadPool threads_{request_.threads};
};

} // namespace coyote::solver
