#pragma once

#include "game/rollout.hpp"
#include "solver/macro_actions.hpp"

namespace coyote::solver {

/// An enemy that can be landed on and never walks off. A way may rest on it as on a spring.
bool is_springboard(const FighterKind& kind);
bool is_springboard(const World& world, const Enemy& enemy);

/// How to enter one of the move list's moves.
struct MoveEntry {
    const CombatMove* move = nullptr;
    int side = 1;
    std::vector<InputSegment> segments; ///< The last has the press.
    bool travels = false;               ///< It takes the body where running and jumping might not.
    bool shoots = false;
};

/// All that the player can do in a level: the macro actions, and the moves that can change where they go.
class Repertoire {
public:
    /// The world must outlive it.
    Repertoire(const World& world, const Tuning& tuning);

    const std::vector<MacroAction>& macros() const { return macros_; }
    std::span<const MoveEntry> moves() const { return moves_; }

    /// Each move that shoots from the ground, to one side and then to the other.
    std::span<const MacroAction> shots() const { return shots_; }

    MoveNeeds needs() const { return needs_; }

    /// The move that bounces off hazards, if there is one.
    const MoveEntry* pogo() const { return pogo_ ? &moves_[*pogo_] : nullptr; }

    /// Whether a move travels that cannot be entered by itself, as the end of a combo cannot.
    bool has_untried_moves() const { return has_untried_moves_; }

    /// How far from the feet a blow or a shot can hit.
    double reach() const { return reach_; }

    /// Enemies other than springboards count as things to bounce off only `with_enemies`.
    Means means_of(const Rollout& game, bool with_enemies) const;

private:
    void add_move(const CombatMove& move, bool travels, const Tuning& tuning);
    void add_macros_of(const MoveEntry& entry);

    const World& world_;
    std::vector<MacroAction> macros_ = moving_macros();
    std::vector<MoveEntry> moves_;
    std::vector<MacroAction> shots_;
    MoveNeeds needs_;
    std::optional<std::size_t> pogo_;
    bool has_untried_moves_ = false;
    double reach_ = 0;
};

} // namespace coyote::solver
