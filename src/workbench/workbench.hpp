#pragma once

#include "session/run_flags.hpp"
#include "workbench/level_play.hpp"
#include "workbench/model/bench.hpp"
#include "workbench/recorder.hpp"

#include <map>

namespace coyote {

/// Whoever shows a workbench's play.
class WorkbenchListener {
public:
    virtual ~WorkbenchListener() = default;

    /// The session still holds the attempt that is about to be dropped.
    virtual void on_attempt_ending() = 0;
    virtual void on_new_attempt() = 0;
    virtual void on_step() = 0;
    virtual void on_level_edited() = 0;

    /// The session shows another moment of the same level.
    virtual void on_time_jump() = 0;
    virtual void on_news(const std::string& text) = 0;
};

/// A level under a designer's control: its time can be stopped, slowed and wound back, and its map replaced. All
/// that breaks the thread of a play goes through here, so that every recorded take is one unbroken play.
class Workbench {
public:
    /// The listener must outlive it. Attempts are saved in `attempts_folder`.
    Workbench(LevelPlay play, Recorder recorder, std::filesystem::path attempts_folder, WorkbenchListener& listener);

    void begin();

    /// Writes the attempt under way.
    void end() { recorder_.end_attempt(session()); }

    /// Lets a frame pass. Gives the level time that has been played since the last call.
    double advance(double frame_seconds);

    /// Throws InputError if a level cannot be opened or a tape cannot be written; the play is then as it was.
    void run(const BenchCommand& command);

    void restart();

    /// Starts another level at full speed: at the spawn, or at `start`, as each restart then does.
    void open(std::shared_ptr<const World> world, const std::optional<Start>& start = {});

    /// Puts an edited level in place of the open one. The player stays where they are.
    void replace_level(std::shared_ptr<const World> world);

    /// The same with another move list. Throws InputError, and changes nothing, if the level cannot use it.
    void replace_moves(const MoveList& moves);

    /// The player's assist: a share of full speed.
    void set_game_speed(double speed) { game_speed_ = speed; }

    /// Why the attempt under way is not a plain run.
    RunFlags run_flags(std::uint64_t plain_moves_hash, const Tuning& plain_tuning = {}) const;

    Session& session() { return play_.attempt().session(); }
    LevelPlay& play() { return play_; }
    BenchStatus status() const;

private:
    using Slots = std::array<std::optional<SaveState>, save_slot_count>;

    struct AttemptTape {
        std::filesystem::path level;
        Tape tape;
    };

    void apply(Restart command);
    void apply(TogglePause command);
    void apply(StepBy command);
    void apply(ShiftSpeed command);
    void apply(Seek command);
    void apply(SaveSlot command);
    void apply(LoadSlot command);
    void apply(Teleport command);
    void apply(const OpenLevel& command);
    void apply(SaveAttempt command);

    std::filesystem::path level_file() const;
    void begin_level(std::shared_ptr<const World> world, const std::optional<Start>& start = {});
    void after_step();
    void end_attempt();
    void show_new_attempt();

    LevelPlay play_;
    Recorder recorder_;
    std::filesystem::path attempts_folder_;
    WorkbenchListener* listener_;
    bool paused_ = false;
    std::size_t speed_ = play_speeds.size() - 1;
    double game_speed_ = 1;
    bool slowed_by_assist_ = false; ///< At any moment of this take.
    bool meddled_with_ = false;
    double stepped_seconds_ = 0;                   ///< By single steps, since the last frame.
    std::map<std::filesystem::path, Slots> slots_; ///< For each level.
    std::optional<AttemptTape> last_attempt_;
};

} // namespace coyote
