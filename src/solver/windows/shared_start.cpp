#include "solver/windows/shared_start.hpp"

namespace coyote::solver {

SharedStart::SharedStart(Rollout game, Follower follower, std::size_t until) : leg_(follower.index()), until_(until) {
    moments_.emplace(-Bounds::far, Moment{std::move(game), std::move(follower)});
}

bool SharedStart::arrives(double seconds, const std::function<void(Script&)>& edit) {
    Moment trial = std::prev(moments_.upper_bound(seconds))->second;
    auto& [game, follower] = trial;
    const auto is_in_the_leg = [&] { return follower.index() == leg_ && follower.stage() != Follower::Stage::lost; };
    const auto played = [&] {
        return follower.stage() < Follower::Stage::acting ? 0 : follower.seconds_into_script(game);
    };
    const double began = game.seconds();
    while (is_in_the_leg() && played() + 1.0 / game.tuning().hz < seconds) {
        follower.play(game, seconds - played() - 1.0 / game.tuning().hz);
        follower.observe(game);
    }
    if (game.seconds() > began) {
        moments_.emplace(is_in_the_leg() ? played() + 1.0 / game.tuning().hz : seconds, trial);
    }
    if (is_in_the_leg()) {
        edit(follower.script());
    }
    return follow(game, follower, until_);
}

} // namespace coyote::solver
