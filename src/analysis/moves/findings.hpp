#pragma once

#include "analysis/moves/move_check.hpp"

namespace coyote {

/// What the checks have found so far in one list.
struct Findings {
    const MoveList& list;
    const Tuning& tuning;
    std::vector<MoveFinding> all;

    void add(MoveFault kind, std::size_t line, std::optional<MoveId> move, std::string situation,
             std::optional<Tape> tape = {}) {
        all.push_back({kind, list.file, line, move, std::move(situation), std::move(tape)});
    }

    /// So that one mistake is not reported again through its consequences.
    bool has_line(std::size_t line, MoveId move) const {
        return std::ranges::any_of(all, [&](const MoveFinding& old) { return old.line == line && old.move == move; });
    }

    const std::string& name(MoveId move) const { return list.moves[move].name; }
};

/// Windows that are empty, reversed or overlong, and cancels for a hit that close before one can land.
void check_windows(Findings& found);

} // namespace coyote
