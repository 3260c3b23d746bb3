#include "workbench/level_play.hpp"

#include "game/coins.hpp"
#include "os/report.hpp"

#include <fmt/core.h>

#include <utility>

namespace coyote {
namespace {

std::string results_of(const Session& session, Micros time) {
    const GameState& state = session.state();
    const int coins = coins_in(session.world().level()).plain;
    std::string results = fmt::format("{:.2f} s", to_seconds(time));
    if (coins > 0) {
        results += fmt::format("  ·  {} of {} coins", coins_collected(session.world().level(), state).plain, coins);
    }
    if (state.deaths > 0) {
        results += "  ·  " + counted(state.deaths, "death");
    }
    return results;
}

} // namespace

LevelPlay::LevelPlay(Setup setup, std::optional<Micros> length)
    : setup_(std::move(setup)), length_(length), attempt_(std::make_unique<Attempt>(setup_, length)) {}

void LevelPlay::open(std::shared_ptr<const World> world, const std::optional<Start>& start) {
    setup_.world = std::move(world);
    setup_.tape = {.start = start};
    restart();
}

void LevelPlay::restart() {
    const Tuning at_the_start = std::exchange(setup_.tuning, attempt_->session().upcoming_tuning());
    for (const StampedInput& each : setup_.tape.inputs) {
        if (const auto* setting = std::get_if<Setting>(&each.input)) { // The tape will set it again when it is due.
            setting->tunable->set(setup_.tuning, setting->tunable->get(at_the_start));
        }
    }
    attempt_ = std::make_unique<Attempt>(setup_, length_);
}

Banner LevelPlay::banner() const {
    const std::optional<Micros> finished_at = attempt_->session().state().finished_at;
    if (!finished_at) {
        return {};
    }
    return {"Level complete", results_of(attempt_->session(), *finished_at) + "  ·  R plays again"};
}

} // namespace coyote
