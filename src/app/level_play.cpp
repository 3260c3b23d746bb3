#include "app/level_play.hpp"

#include "app/report.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

std::string results_of(const Session& session, Micros time) {
    const GameState& state = session.state();
    const std::vector<Zone>& zones = session.world().level().zones;
    const auto coins =
        std::count_if(zones.begin(), zones.end(), [](const Zone& zone) { return zone.kind == ZoneKind::coin; });
    std::string results = fmt::format("{:.2f} s", to_seconds(time));
    if (coins > 0) {
        results += fmt::format("  ·  {} of {} coins", state.coins.size(), coins);
    }
    if (state.deaths > 0) {
        results += "  ·  " + counted(state.deaths, "death");
    }
    return results;
}

} // namespace

LevelPlay::LevelPlay(Setup setup, std::optional<Micros> length)
    : setup_(std::move(setup)), length_(length), take_(std::make_unique<Take>(setup_, length)) {}

void LevelPlay::open(std::shared_ptr<const World> world) {
    setup_.world = std::move(world);
    setup_.tape = {};
    restart();
}

void LevelPlay::restart() {
    setup_.tuning = take_->session().upcoming_tuning();
    take_ = std::make_unique<Take>(setup_, length_);
}

Banner LevelPlay::banner() const {
    const std::optional<Micros> finished_at = take_->session().state().finished_at;
    if (!finished_at) {
        return {};
    }
    return {"Level complete", results_of(take_->session(), *finished_at) + "  ·  R plays again"};
}

} // namespace coyote
