#include "playtest/blame.hpp"

#include <fmt/core.h>

namespace coyote::playtest {
namespace {

std::string with_article(const FighterKind& kind) {
    if (!kind.title.empty()) {
        return kind.title;
    }
    return (kind.name.find_first_of("aeiou") == 0 ? "an " : "a ") + kind.name;
}

} // namespace

void Blame::slip(solver::InputKind kind, double error, double window) {
    if (const double share = 2 * error / window; std::abs(share) > std::abs(worst_.share)) {
        worst_ = {kind, share};
    }
}

void Blame::observe(const Rollout& game) {
    last_ground_ = game.player().on_ground() ? game.player().position : last_ground_;
    for (const Event& event : game.events()) {
        const auto* blow = std::get_if<Struck>(&event);
        if (blow != nullptr && blow->target == player_actor && blow->result != HitResult::sway &&
            blow->attacker - 1 < game.state().enemies.size()) {
            attacker_ = with_article(game.world().moves().kinds[game.state().enemies[blow->attacker - 1].fighter.kind]);
            struck_at_ = game.seconds();
        } else if (std::holds_alternative<Respawned>(event)) {
            *this = {};
        }
    }
}

std::string Blame::cause_of(const Died& death, const Rollout& game) const {
    constexpr double longest_knock = 2.5;
    constexpr double telling_slip = 0.2;
    constexpr std::array<std::string_view, solver::input_kind_names.size()> verbs{
        "jumped", "dashed", "threw the lasso", "struck",   "pogoed", "pressed", "let go of jump", "let go of the lasso",
        "let go", "turned", "set off",         "got there"};
    constexpr std::array<std::string_view, death_cause_names.size()> plain{"ran into a hazard", "crushed", "fell",
                                                                           "beaten", "tried again"};
    if (game.seconds() < struck_at_ + longest_knock &&
        (death.cause == DeathCause::damage || std::abs(worst_.share) < 1)) {
        return (death.cause == DeathCause::damage ? "beaten by " : "knocked off by ") + attacker_;
    }
    if (death.cause == DeathCause::damage || std::abs(worst_.share) < telling_slip) {
        return std::string{plain[static_cast<std::size_t>(death.cause)]};
    }
    return fmt::format("{} {}", verbs[static_cast<std::size_t>(worst_.kind)], worst_.share < 0 ? "early" : "late");
}

} // namespace coyote::playtest
