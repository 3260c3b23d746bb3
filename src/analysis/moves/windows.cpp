#include "analysis/moves/findings.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

void check_window(FaultList& found, MoveId move, std::size_t line, std::string_view what, TimeWindow window) {
    const double length = found.list.moves[move].length;
    const auto add = [&](MoveFault kind, std::string_view fault) {
        found.add(
            kind, line, move,
            fmt::format("{} of {}, from {} to {} s, {}", what, found.name(move), window.start, window.end, fault));
    };
    if (window.start == window.end) {
        add(MoveFault::empty_window, "is empty");
    } else if (window.start > window.end) {
        add(MoveFault::reversed_window, "ends before it starts");
    } else if (window.end > length) {
        add(MoveFault::overlong_window, fmt::format("outlasts the move's {} s", length));
    }
}

void check_moment(FaultList& found, MoveId move, std::string_view what, double time) {
    const CombatMove& data = found.list.moves[move];
    if (time >= data.length) {
        found.add(MoveFault::overlong_window, data.line, move,
                  fmt::format("{} of {}, at {} s, comes after the move's {} s", what, data.name, time, data.length));
    }
}

void check_hit_cancel(FaultList& found, MoveId move, const Cancel& cancel) {
    const CombatMove& data = found.list.moves[move];
    if (cancel.on.empty() || cancel.on.has(Outcome::miss) || cancel.when.start >= cancel.when.end) {
        return;
    }
    if (data.hitboxes.empty()) {
        found.add(MoveFault::early_hit_cancel, cancel.line, move,
                  fmt::format("a cancel of {} waits for a blow, but the move has no hitbox", data.name));
    } else if (cancel.when.end <= data.active().start) {
        found.add(MoveFault::early_hit_cancel, cancel.line, move,
                  fmt::format("a cancel of {} waits for a blow, but closes at {} s, and the first hitbox comes at {} s",
                              data.name, cancel.when.end, data.active().start));
    }
}

void check_move(FaultList& found, MoveId move) {
    const CombatMove& data = found.list.moves[move];
    for (const Hitbox& hitbox : data.hitboxes) {
        check_window(found, move, hitbox.line, "a hitbox", hitbox.when);
    }
    for (const Cancel& cancel : data.cancels) {
        check_window(found, move, cancel.line, "a cancel", cancel.when);
        check_hit_cancel(found, move, cancel);
    }
    if (data.invulnerable.start != 0 || data.invulnerable.end != 0) {
        check_window(found, move, data.line, "the invulnerability", data.invulnerable);
    }
    for (const Thrust& thrust : data.thrusts) {
        check_moment(found, move, "a movement", thrust.on_hit ? 0 : thrust.at);
    }
    check_moment(found, move, "the wait for a landing", data.waits_for_landing.value_or(0));
}

void check_kind(FaultList& found, const FighterKind& kind) {
    if (kind.rest.start > kind.rest.end) {
        found.add(MoveFault::reversed_window, kind.line, {},
                  fmt::format("the shortest rest of {} is longer than its longest", kind.name));
    }
    for (const Tactic& tactic : kind.tactics) {
        if (tactic.nearest >= tactic.furthest) {
            found.add(tactic.nearest == tactic.furthest ? MoveFault::empty_window : MoveFault::reversed_window,
                      kind.line, tactic.move,
                      fmt::format("no distance lies in the range, from {} to {} m, at which {} chooses {}",
                                  tactic.nearest, tactic.furthest, kind.name, found.name(tactic.move)));
        }
    }
}

} // namespace

void check_windows(FaultList& found) {
    for (std::size_t move = 0; move < found.list.moves.size(); ++move) {
        check_move(found, static_cast<MoveId>(move));
    }
    for (const FighterKind& kind : found.list.kinds) {
        check_kind(found, kind);
    }
}

} // namespace coyote
