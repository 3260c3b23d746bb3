#pragma once

#include "solver/coarse_search.hpp"

#include <queue>
#include <unordered_map>

namespace coyote::solver {

/// Which of the states in one cell is followed. Past a hazard, it may take one that is lower or further back.
enum class TieBreak : std::uint8_t { high_and_ahead, high_and_behind, low_and_ahead };

/// How fine a fine search is.
struct SearchResolution {
    double scale = 1;           ///< Of its cells and ticks, and of the gain in merit that counts.
    std::size_t most_ticks = 0; ///< It gives up after this many, unless that is 0.
    bool brinks_only = false;   ///< It follows only jumps from the very brink, after every way of running up to it.
    TieBreak tie_break = TieBreak::high_and_ahead;
};

/// The fine search: every choice of direction, button and move, twenty times a second. It starts from the
/// coarse search's nodes, and adds to the coarse search whatever the usual macro actions missed.
class FineSearch {
public:
    /// `is_way_out` marks known nodes, `death_node` perhaps among them, that are worth a link as well.
    FineSearch(CoarseSearch& coarse_search, EnumSet<ObjectKind> wanted, std::function<bool(NodeId)> is_way_out = {},
               SearchResolution resolution = {});

    /// Goes on until the wanted entities are all touched, or there is nowhere left to go, or it has taken about this
    /// many ticks. It can be called again.
    void search(std::size_t ticks = std::numeric_limits<std::size_t>::max());

    /// Searches finely from the nodes for which `distance` is finite, the nearest first, until `satisfied()`.
    void search(const std::function<double(NodeId)>& distance, const std::function<bool()>& satisfied);

    /// A place where the feet have been.
    struct Visit {
        Vec2 feet;
        NodeId origin = spawn_node;
    };

    /// The highest in each square.
    const std::unordered_map<Place, Visit, CellHash>& visits() const { return visits_; }

private:
    /// A short stretch of the same controls.
    struct Tick {
        InputSegment segment;
        std::optional<std::uint32_t> earlier;
        const MoveEntry* move = nullptr; ///< Entered before the segment.
    };

    struct Probe {
        Rollout game;
        NodeId origin = spawn_node;
        Tick tick;
        std::uint64_t cell = 0;
        double merit = 0;
        double seconds_afoot = 0;
        int sure_presses = -1; ///< On from the very last moment to jump, it is never dropped while this is 0 or more.
        bool only_holds_on = false; ///< It is kept for that alone, and a better state of its cell tries the rest.
    };

    void sweep(std::span<const NodeId> origins, const std::function<bool()>& satisfied, double share);
    std::vector<Probe> branch(const Probe& from) const;
    void finish(const Probe& from, const Pad& pad, Probe probe, std::vector<Probe>& probes) const;
    void follow(const Probe& from, const Pad& pad, std::vector<Probe>& probes) const;
    void enter(const Probe& from, const MoveEntry& move, std::vector<Probe>& probes) const;
    void link_if_new(const Probe& probe);
    std::vector<NodeId> take_origins(const std::function<double(NodeId)>& distance);
    bool worth_keeping(const Probe& probe) const;
    bool sets_a_record(const Probe& probe) const;
    bool take(Probe& probe);
    bool has_given_up() const { return resolution_.most_ticks > 0 && ticks_taken_ > resolution_.most_ticks; }
    std::uint64_t cell_of(const Rollout& game) const;
    void stumble(const Probe& from, std::deque<Probe>& probes);
    void link(const Probe& probe, NodeId to);

    CoarseSearch& coarse_search_;
    const Search& search_;
    EnumSet<ObjectKind> wanted_;
    std::function<bool(NodeId)> is_way_out_;
    SearchResolution resolution_;
    std::size_t ticks_taken_ = 0;
    std::size_t pause_at_ = std::numeric_limits<std::size_t>::max();
    using Origin = std::pair<double, NodeId>; ///< With its distance when that was last asked, which can only grow.
    std::priority_queue<Origin, std::vector<Origin>, std::greater<>> origins_;
    NodeId known_ = spawn_node;
    std::vector<Tick> ticks_;
    tsl::robin_map<std::uint64_t, float> records_; ///< The greatest merit seen in each fine cell.
    std::unordered_map<Place, Visit, CellHash> visits_;
};

} // namespace coyote::solver
