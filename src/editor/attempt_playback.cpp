#include "editor/attempt_playback.hpp"

#include "base/error.hpp"
#include "pack/play_store.hpp"

#include <fmt/core.h>

namespace coyote::editor {

AttemptPlayback::AttemptPlayback(std::shared_ptr<const pack::PlayRecord> record, std::shared_ptr<const World> world)
    : record_(std::move(record)) {
    begin(std::move(world));
}

void AttemptPlayback::begin(std::shared_ptr<const World> world) {
    edition_ = world->level().hash;
    session_.reset();
    const Tape tape =
        parse_tape(record_->tape, fmt::format("the tape of tester {}, attempt {}", record_->tester, record_->number));
    if (is_of_this_edition(*record_, world->level()) &&
        tape.moves_hash.value_or(world->moves().hash) == world->moves().hash) {
        session_ = std::make_shared<Session>(replay_of(std::move(world), tape));
    }
}

void AttemptPlayback::go_to(double seconds, const std::shared_ptr<const World>& world, LevelPicture& picture) {
    constexpr int most_steps_in_a_frame = 600;
    seconds = std::clamp(seconds, 0.0, record_->seconds);
    if (seconds < seconds_ || edition_ != world->level().hash) {
        begin(world);
    }
    seconds_ = seconds;
    if (!session_) {
        picture.follow(nullptr);
    }
    for (int steps = 0; session_ && session_->state().clock.seconds() < seconds_ && steps < most_steps_in_a_frame;
         ++steps) {
        session_->step();
        picture.follow(session_);
    }
}

std::optional<Vec2> AttemptPlayback::feet() const {
    if (session_) {
        return session_->state().died_at ? std::nullopt : std::optional{session_->state().player.position};
    }
    const auto sample = [this](double place) {
        const std::vector<std::optional<Vec2>>& path = record_->path;
        return path.empty() ? std::nullopt : path[std::min(static_cast<std::size_t>(place), path.size() - 1)];
    };
    const double place = seconds_ * pack::PlayRecord::path_hz;
    const std::optional<Vec2> from = sample(place);
    const std::optional<Vec2> to = sample(place + 1);
    return from && to ? *from + (*to - *from) * (place - std::floor(place)) : from;
}

} // namespace coyote::editor
