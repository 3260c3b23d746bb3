#pragma once

#include "repair/faults.hpp"
#include "tiled/edit/map_edit.hpp"
#include "tuning/tuning.hpp"

#include <functional>

namespace coyote::repair {

/// Amounts are whole numbers of this many metres or seconds.
constexpr double amount_step = 0.1;

/// One way to change a map, by more or by less.
struct Adjustment {
    std::function<tiled::MapEdit(double amount)> edit;
    std::function<std::string(double amount)> words; ///< As "extend this ledge by 0.8 m".
    Vec2 at;
    double least = amount_step;
    double most = amount_step;
    double base_size = 0; ///< What it counts for beside its amount: adding a thing is more than changing one.
    bool is_local = true; ///< Its worth shows in the ground about the fault, with no need of the rest of the level.
    Vec2 landing_moves;   ///< With each unit of the amount.
};

/// All that an adjustment is made from. It must outlive them.
struct Site {
    const tiled::Map& map;
    const Level& level;
    const Tuning& tuning;
    Fault fault;
};

/// Those that might mend the fault, the likeliest first.
std::vector<Adjustment> adjustments_for(const Site& site);

/// Brings the landing nearer, or with a negative amount takes it away, where its object allows that. A ledge
/// that stands free is moved with what is on it, and any other has its edge moved.
std::optional<Adjustment> landing_adjustment(const Site& site);

} // namespace coyote::repair
