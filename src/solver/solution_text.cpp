#include "solver/solution_text.hpp"

#include "os/report.hpp"

#include <fmt/format.h>

namespace coyote::solver {
namespace {

std::string_view doubt_text(Doubt doubt) {
    constexpr std::array<std::string_view, doubt_names.size()> texts{
        "the search was stopped before it finished",
        "a finer use of a crate or another prop might open a way",
        "a fight might open a way",
        "a death and a respawn might open a way",
        "a better swing, run or use of a switch than the search found might open a way",
        "platforms that are out of step might meet after a longer wait"};
    return texts[static_cast<std::size_t>(doubt)];
}

std::string reliance_text(Reliance reliance, std::string_view on) {
    if (reliance == Reliance::none) {
        return {};
    }
    return fmt::format("; {} {}", reliance == Reliance::needed ? "needs" : "widened by", on);
}

std::string trap_text(const Finding& trap) {
    switch (trap.cause) {
    case TrapCause::checkpoint:
        return fmt::format("a trap at the checkpoint at {}: every death leads back to it, and no way leads to the goal "
                           "from the place and state that it restores",
                           place_text(trap.where.centre()));
    case TrapCause::change:
        return fmt::format("a trap at {}: once {}, no way leads to the goal or to a death",
                           place_text(trap.where.centre()), fmt::join(trap.changes, " and "));
    case TrapCause::power:
        return fmt::format("a trap at the high jump at {}: a death keeps it, and from where that leads there is no way "
                           "to the goal with it",
                           place_text(trap.where.centre()));
    case TrapCause::ground:
        break;
    }
    return fmt::format("a trap from {} to {}: no way leads to the goal or to a death", place_text(trap.where.min),
                       place_text(trap.where.max));
}

} // namespace

std::string place_text(Vec2 point) {
    const auto tenths = [](double metres) { return std::round(metres * 10) / 10 + 0.0; }; // Never "-0.0".
    return fmt::format("({:.1f}, {:.1f})", tenths(point.x), tenths(point.y));
}

std::string window_text(double seconds) {
    return fmt::format("{:.0f} ms{}", seconds * 1000, seconds >= widest_window ? " or more" : "");
}

std::string verdict_text(const Solution& solution) {
    if (solution.doubt) {
        const bool can_be_settled = solution.doubt != Doubt::budget;
        return fmt::format("unknown: {}{}", doubt_text(*solution.doubt),
                           can_be_settled ? "; a tape beside the level can settle it" : "");
    }
    if (!solution.route) {
        return solution.dead_end && !solution.dead_end->nearest_miss ? "blocked: it has no goal" : "blocked";
    }
    const Timing* tightest = solution.route->tightest_input();
    if (tightest == nullptr) {
        return fmt::format("beatable in {:.1f} s, with nothing to time", solution.route->seconds);
    }
    if (tightest->seconds >= widest_window) {
        return fmt::format("beatable in {:.1f} s; on this route every input has {}", solution.route->seconds,
                           window_text(widest_window));
    }
    return fmt::format("beatable in {:.1f} s; on this route the tightest {} has {}, at {}", solution.route->seconds,
                       input_text(tightest->kind), window_text(tightest->seconds), place_text(tightest->at));
}

std::string_view input_text(InputKind kind) {
    constexpr std::array<std::string_view, input_kind_names.size()> texts{
        "jump", "dash", "throw of the lasso", "blow", "pogo", "press", "release of jump", "release of the lasso",
        "stop", "turn", "moment to set off",  "timer"};
    return texts[static_cast<std::size_t>(kind)];
}

std::string timing_text(const Timing& timing) {
    return fmt::format("{} at {}: {}{}", input_text(timing.kind), place_text(timing.at), window_text(timing.seconds),
                       timing.kind == InputKind::timer ? " to spare" : "");
}

std::string jump_text(const RouteJump& jump) {
    return fmt::format("{} jump at {}: {}{}{}", name_of(jump.kind), place_text(jump.from),
                       window_text(jump.window.seconds), reliance_text(jump.window.coyote_time, "coyote time"),
                       reliance_text(jump.window.buffer, "the buffer"));
}

std::string dead_end_text(const DeadEnd& end) {
    std::string text = "it got as far as a take-off at " + place_text(end.furthest);
    if (end.checkpoints > 0) {
        text += fmt::format(", and reached {} of {}", end.checkpoints_reached, counted(end.checkpoints, "checkpoint"));
    }
    if (end.nearest_miss) {
        text += fmt::format("; the nearest miss was {:.2f} m short of {}", end.nearest_miss->metres,
                            place_text(end.nearest_miss->target));
    }
    return text;
}

std::string finding_text(const Finding& finding) {
    const std::string place = place_text(finding.where.centre());
    const std::string doubt = finding.doubt ? fmt::format(", but {}", doubt_text(*finding.doubt)) : "";
    const std::string_view reach = finding.doubt ? "was not reached" : "cannot be reached";
    switch (finding.kind) {
    case FindingKind::unreachable_coin:
        return fmt::format("the coin at {} {}{}", place, reach, doubt);
    case FindingKind::unreachable_checkpoint:
        return fmt::format("the checkpoint at {} {}{}", place, reach, doubt);
    case FindingKind::trap:
        return trap_text(finding) + doubt;
    case FindingKind::shortcut:
        return fmt::format("a shortcut skips the checkpoint at {}, and saves about {:.0f} s", place,
                           finding.seconds_saved);
    }
    return {};
}

std::string stretch_text(const SettledStretch& stretch) {
    return fmt::format("{} settles the stretch from {:.1f} s to {:.1f} s", stretch.tape, stretch.from_seconds,
                       stretch.to_seconds);
}

std::string change_text(const WindowChange& change) {
    const auto window = [](double seconds) { return seconds > 0 ? window_text(seconds) : "impossible"; };
    return fmt::format("{}: the {} from {} to {} was {}, and is {}", name_of(change.change), input_text(change.kind),
                       place_text(change.from), place_text(change.to), window(change.old_seconds),
                       window(change.new_seconds));
}

std::string_view level_change_text(std::optional<Change> change) {
    if (change == Change::unknown) {
        return "may or may not have changed, since one of its verdicts is not known";
    }
    return change ? name_of(*change) : "is as hard as before";
}

std::string_view stage_text(Stage stage) {
    constexpr std::array<std::string_view, 3> texts{"surveying", "playing the route", "searching finely"};
    return texts[static_cast<std::size_t>(stage)];
}

} // namespace coyote::solver
