#pragma once

#include "level/level.hpp"
#include "level/level_state.hpp"

#include <span>

namespace coyote {

/// One part of a `when`.
struct SignalTerm {
    std::string name;
    bool on = true; ///< False after `not`.
};

/// The parts of a `when` or a `sends`, which have commas or line ends between them.
std::vector<SignalTerm> parse_terms(std::string_view text);

/// What one object sends and listens for.
struct Wiring {
    struct Term {
        SignalId signal = 0;
        bool on = true;
    };
    std::vector<SignalId> sends;
    std::vector<SignalId> phase_sends; ///< An enemy's, one for each phase.
    std::vector<Term> when;

    /// Whether `when` does, with these signals on. An empty one always holds.
    bool holds(std::span<const SignalId> signals) const {
        return std::ranges::all_of(
            when, [&](const Term& term) { return std::ranges::binary_search(signals, term.signal) == term.on; });
    }
};

/// The signals of a level, numbered in the order in which they are first named, and who sends and listens to each.
class WiringTable {
public:
    explicit WiringTable(const Level& level);

    bool empty() const { return names_.empty(); }
    std::span<const std::string> names() const { return names_; }
    const Wiring& of_entity(EntityId entity) const { return empty() ? none_ : entities_[entity]; }
    const Wiring& of_platform(std::size_t platform) const { return empty() ? none_ : platforms_[platform]; }
    const Wiring& of_enemy(std::size_t enemy) const { return empty() ? none_ : enemies_[enemy]; }

    /// The entities whose `when` names a signal.
    std::span<const EntityId> listeners(SignalId signal) const { return listeners_[signal]; }

    /// The platforms that have a `when`, in the order of LevelState::platform_clocks.
    std::span<const std::uint32_t> gated_platforms() const { return gated_platforms_; }

    /// The enemies that have a `when`, or send anything.
    std::span<const std::uint32_t> wired_enemies() const { return wired_enemies_; }

private:
    Wiring none_;
    std::vector<std::string> names_;
    std::vector<Wiring> entities_;
    std::vector<Wiring> platforms_;
    std::vector<Wiring> enemies_;
    std::vector<std::vector<EntityId>> listeners_;
    std::vector<std::uint32_t> gated_platforms_;
    std::vector<std::uint32_t> wired_enemies_;
};

} // namespace coyote
