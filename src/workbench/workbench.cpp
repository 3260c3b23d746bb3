#include "workbench/workbench.hpp"

#include "os/paths.hpp"
#include "os/report.hpp"
#include "session/start.hpp"

#include <fmt/core.h>

#include <utility>

namespace coyote {
namespace {

namespace fs = std::filesystem;

bool anything_played(std::span<const StampedInput> inputs) {
    return std::ranges::any_of(inputs,
                               [](const StampedInput& each) { return !std::holds_alternative<Setting>(each.input); });
}

} // namespace

Workbench::Workbench(LevelPlay play, Recorder recorder, fs::path attempts_folder, WorkbenchListener& listener)
    : play_(std::move(play)), recorder_(std::move(recorder)), attempts_folder_(std::move(attempts_folder)),
      listener_(&listener) {}

void Workbench::begin() {
    recorder_.begin_attempt();
    show_new_attempt();
}

double Workbench::advance(double frame_seconds) {
    const double seconds =
        paused_ ? 0 : std::min(frame_seconds, FrameClock::longest_frame_seconds) * play_speeds[speed_] * game_speed_;
    if (seconds > 0 && !play_.attempt().reached_goal()) {
        slowed_by_assist_ = slowed_by_assist_ || game_speed_ != 1;
        meddled_with_ = meddled_with_ || play_speeds[speed_] != 1;
    }
    play_.attempt().advance(seconds, [this] { after_step(); });
    recorder_.flush();
    return seconds + std::exchange(stepped_seconds_, 0);
}

void Workbench::run(const BenchCommand& command) {
    std::visit([this](const auto& each) { apply(each); }, command);
}

void Workbench::restart() {
    listener_->on_attempt_ending();
    end_attempt();
    play_.restart();
    show_new_attempt();
}

void Workbench::open(std::shared_ptr<const World> world, const std::optional<Start>& start) {
    paused_ = false;
    speed_ = play_speeds.size() - 1;
    begin_level(std::move(world), start);
}

void Workbench::begin_level(std::shared_ptr<const World> world, const std::optional<Start>& start) {
    listener_->on_attempt_ending();
    end_attempt();
    play_.open(std::move(world), start);
    show_new_attempt();
}

void Workbench::replace_level(std::shared_ptr<const World> world) {
    recorder_.cut(session());
    last_attempt_.reset(); // Its level is gone.
    session().restart(world, start_from(session().world(), session().state()));
    play_.attempt().cut();
    play_.replace(std::move(world));
    listener_->on_level_edited();
}

void Workbench::replace_moves(const MoveList& moves) {
    replace_level(std::make_shared<const World>(play_.world()->level(), moves));
}

RunFlags Workbench::run_flags(std::uint64_t plain_moves_hash, const Tuning& plain_tuning) const {
    RunFlags run_flags = run_flags_of(play_.attempt().session(), plain_moves_hash, plain_tuning);
    if (slowed_by_assist_) {
        run_flags.add(RunFlag::assists);
    }
    if (meddled_with_) {
        run_flags.add(RunFlag::workbench);
    }
    return run_flags;
}

BenchStatus Workbench::status() const {
    BenchStatus status{.paused = paused_, .speed = speed_};
    if (const auto slots = slots_.find(level_file()); slots != slots_.end()) {
        std::ranges::transform(slots->second, status.slots.begin(), [](const std::optional<SaveState>& saved) {
            return saved ? std::optional{saved->moment.state.clock.now()} : std::nullopt;
        });
    }
    return status;
}

void Workbench::apply(Restart /*command*/) {
    paused_ = false;
    restart();
}

void Workbench::apply(TogglePause /*command*/) {
    paused_ = !paused_;
    play_.attempt().cut();
}

void Workbench::apply(StepBy command) {
    const std::size_t here = session().position();
    if (command.steps < 0 || here + 1 < session().history().size()) {
        apply(Seek{
            static_cast<std::size_t>(std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(here) + command.steps, 0))});
        return;
    }
    paused_ = meddled_with_ = true;
    for (int taken = 0; taken < command.steps && !play_.attempt().over(); ++taken) {
        session().step();
        stepped_seconds_ += 1.0 / session().tuning().hz;
        after_step();
    }
    play_.attempt().cut();
}

void Workbench::apply(ShiftSpeed command) {
    speed_ = static_cast<std::size_t>(
        std::clamp(static_cast<int>(speed_) + command.notches, 0, static_cast<int>(play_speeds.size()) - 1));
}

void Workbench::apply(Seek command) {
    paused_ = true;
    if (command.index != session().position()) {
        recorder_.cut(session());
        meddled_with_ = true;
        session().seek(command.index);
        listener_->on_time_jump();
    }
    play_.attempt().cut();
}

void Workbench::apply(SaveSlot command) {
    slots_[level_file()].at(command.slot) = session().save();
    listener_->on_news(fmt::format("Saved in slot {0}. Press {0} to come back.", command.slot + 1));
}

void Workbench::apply(LoadSlot command) {
    const std::optional<SaveState>& saved = slots_[level_file()].at(command.slot);
    if (!saved) {
        listener_->on_news(fmt::format("Slot {0} is empty. Ctrl+{0} saves the moment in it.", command.slot + 1));
        return;
    }
    end_attempt();
    meddled_with_ = true;
    session().restore(*saved);
    play_.attempt().cut();
    listener_->on_time_jump();
}

void Workbench::apply(Teleport command) {
    Start start = start_from(session().world(), session().state());
    start.position = {std::clamp(command.feet.x, -farthest_coordinate, farthest_coordinate),
                      std::clamp(command.feet.y, -farthest_coordinate, farthest_coordinate)};
    start.velocity = {};
    end_attempt();
    session().restart(play_.world(), start);
    play_.attempt().cut();
}

void Workbench::apply(const OpenLevel& command) {
    begin_level(load_world(command.file, session().world().all_moves()));
}

void Workbench::apply(SaveAttempt /*command*/) {
    // The wish to report a bug often comes just after R.
    const bool earlier = last_attempt_ && !anything_played(session().recorded_inputs());
    const AttemptTape attempt = earlier ? *last_attempt_ : AttemptTape{level_file(), session().recording()};
    const fs::path file = unused_file(attempts_folder_, attempt.level.stem().string(), ".tape");
    save_tape(file, attempt.tape);
    const std::string news = fmt::format("Saved the attempt as {}\nReplay it with: coyote play {} --tape {}",
                                         file.string(), shell_word(attempt.level), shell_word(file));
    report(news);
    listener_->on_news(news);
}

fs::path Workbench::level_file() const {
    std::error_code ignored;
    return fs::absolute(play_.world()->level().sources.front(), ignored).lexically_normal();
}

void Workbench::after_step() {
    recorder_.observe(session());
    listener_->on_step();
}

void Workbench::end_attempt() {
    recorder_.cut(session());
    if (anything_played(session().recorded_inputs())) {
        last_attempt_ = {level_file(), session().recording()};
    }
}

void Workbench::show_new_attempt() {
    slowed_by_assist_ = meddled_with_ = false;
    session().keep_history();
    listener_->on_new_attempt();
}

} // namespace coyote
