#pragma once

#include "pack/play_store.hpp"
#include "workbench/model/jump_log.hpp"

namespace coyote {

/// What longer windows would have done for the testers, in this level and in all. Nothing if there are no plays.
void draw_near_misses(const pack::TesterPlays& plays, const Level& level);

/// The share of jumps that each window rescued, and the list of jumps and near misses.
void draw_jump_log(JumpLog& log, const Tuning& tuning);

} // namespace coyote
