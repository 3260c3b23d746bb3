#include "app/campaign.hpp"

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
        results += fmt::format("  ·  {} {}", state.deaths, state.deaths == 1 ? "death" : "deaths");
    }
    return results;
}

} // namespace

Campaign::Campaign(Setup first, const std::vector<std::shared_ptr<const World>>& later, std::optional<Micros> length)
    : setup_(std::move(first)), worlds_{setup_.world}, length_(length), take_(std::make_unique<Take>(setup_, length)) {
    worlds_.insert(worlds_.end(), later.begin(), later.end());
}

std::vector<std::filesystem::path> Campaign::sources_of(std::size_t level) const {
    return level < worlds_.size() ? worlds_[level]->level().sources : std::vector<std::filesystem::path>{};
}

void Campaign::open(std::shared_ptr<const World> world) {
    auto place = std::ranges::find_if(worlds_, [&](const std::shared_ptr<const World>& known) {
        std::error_code ignored;
        return std::filesystem::equivalent(known->level().sources.front(), world->level().sources.front(), ignored);
    });
    if (place == worlds_.end()) {
        worlds_.resize(1);
        place = worlds_.begin();
    }
    *place = std::move(world);
    setup_.tape = {};
    start(static_cast<std::size_t>(place - worlds_.begin()));
}

bool Campaign::next_level_due() const {
    const GameState& state = take_->session().state();
    return !on_last_level() && state.finished_at && state.clock.now() >= *state.finished_at + interlude;
}

void Campaign::restart() {
    start(on_last_level() && take_->reached_goal() ? 0 : level_);
}

Banner Campaign::banner() const {
    const std::optional<Micros> finished_at = take_->session().state().finished_at;
    if (!finished_at) {
        return {};
    }
    const std::string results = results_of(take_->session(), *finished_at);
    if (!on_last_level()) {
        return {"Level complete", results};
    }
    if (worlds_.size() == 1) {
        return {"Level complete", results + "  ·  R plays again"};
    }
    return {"The end. Thanks for playing!", results + "  ·  R starts over"};
}

void Campaign::start(std::size_t level) {
    level_ = level;
    setup_.world = worlds_[level];
    setup_.tuning = take_->session().upcoming_tuning();
    take_ = std::make_unique<Take>(setup_, length_);
}

} // namespace coyote
