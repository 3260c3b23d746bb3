#pragma once

#include "solver/repertoire.hpp"
#include "solver/solve.hpp"

namespace coyote::solver {

/// The kinds of prop that move in the search's look-aheads. The others go back by themselves, and are held still.
constexpr EnumSet<PropKind> loose_props{PropKind::crate, PropKind::counterweight};

/// Whether no wall stands between two points. Platforms count where they begin, and props not at all.
bool has_clear_line(const World& world, const LevelState& state, Vec2 from, Vec2 to);

/// What all the stages of one search share.
class Search {
public:
    Search(const Request& request, const Detail& detail);

    const Request& request() const { return request_; }
    const World& world() const { return *request_.world; }
    const Level& level() const { return world().level(); }
    const Tuning& tuning() const { return request_.tuning; }
    const Repertoire& repertoire() const { return repertoire_; }
    const Grid& grid() const { return grid_; }

    /// Where they settle when left alone.
    const RolloutProps& props_at_rest() const { return props_at_rest_; }

    Means means_of(const Rollout& game) const;

    /// Once it has said no, it always does.
    bool go_on(Stage stage, double share) {
        progress_ = {stage, share};
        return go_on();
    }

    bool go_on() {
        if (!stopped_ && request_.go_on && !request_.go_on(progress_)) {
            stop();
        }
        return !stopped_;
    }

    /// For running out of room.
    void stop() { stopped_ = true; }
    bool stopped() const { return stopped_; }

private:
    const Request& request_;
    RolloutProps props_at_rest_;
    Repertoire repertoire_;
    Grid grid_;
    Progress progress_;
    bool stopped_ = false;
};

} // namespace coyote::solver
