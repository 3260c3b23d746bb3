#pragma once

#include "repair/faults.hpp"
#include "solver/solve.hpp"
#include "tiled/edit/map_edit.hpp"

namespace coyote::repair {

/// An edit that the search has proved to mend a fault.
struct Repair {
    tiled::MapEdit edit;
    std::string bytes;   ///< Of the map's file, after it.
    std::string action;  ///< As "extend this ledge by 0.8 m".
    std::string outcome; ///< As "175 ms".
    Vec2 at;
    double size = 0;                               ///< For ranking: about its metres or seconds.
    std::optional<double> window_seconds;          ///< The tightest at the fault, after it.
    std::shared_ptr<const solver::Solution> proof; ///< Of the edited level, with no graph.
    bool is_searched = true; ///< If not, the proof keeps to the old ways, and may be needlessly tight far off.

    std::string text() const { return action + ": " + outcome; }
};

enum class Aim : std::uint8_t {
    mend,      ///< Any small edit after which the fault is gone.
    set_window ///< Move a jump's landing, nearer or away, until its window is just the least.
};

struct Request {
    std::string bytes;
    std::shared_ptr<const tiled::Map> map; ///< As read from those.
    solver::Request level;                 ///< Its `go_on` ends this search too.
    solver::Solution solution;             ///< With a graph if there is one, which makes proofs quicker.
    Fault fault;
    double least_window_seconds = 0;
    Aim aim = Aim::mend;
    std::size_t most = 3;

    /// The level of the solution's route, if an edit has since broken that at the fault.
    std::shared_ptr<const World> routed_in;

    /// If not, it gives one repair, whose proof keeps to the solution's route away from the fault.
    bool searches_afresh = true;

    /// Given the best so far whenever one is proved. The first come soon, and smaller ones then take their places.
    std::function<void(std::vector<Repair>)> on_repairs;
};

/// The smallest first.
std::vector<Repair> find_repairs(const Request& request);

/// Whether a landing's move gives about the window that was asked for. It is the nearest to be had, which an easier way
/// across can leave much wider.
bool gives_window(const Repair& move, double seconds);

/// The world of a map's bytes. Throws InputError.
std::shared_ptr<const World> world_of(const std::string& bytes, const std::filesystem::path& file,
                                      const MoveList& moves);

} // namespace coyote::repair
