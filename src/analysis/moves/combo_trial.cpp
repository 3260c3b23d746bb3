#include "analysis/moves/combo_trial.hpp"

#include "analysis/moves/test_arena.hpp"
#include "session/start.hpp"

namespace coyote {
namespace {

constexpr double combo_run_up = 4;
constexpr double flight_height = 12;

/// The longest wait for the moment to press, beyond the running move and a charge.
constexpr double patience = 2;

/// When the earliest timing fails, presses are tried this far apart, and this many tries are carried on.
constexpr double timing_grain = 0.025;
constexpr std::size_t tries_kept = 6;

/// How long a tape runs on after its last try, to show what came of it.
constexpr Micros aftermath = std::chrono::seconds{1};

struct Try {
    InputBot bot;
    std::vector<StepStart> done;
    bool has_hit = false;
};

/// From the least far to the furthest.
enum class FailureKind : std::uint8_t { refused, missed, late };

struct Failure {
    FailureKind failure_kind = FailureKind::refused;
    std::optional<Refusal> refusal;
    InputBot bot;
};

FightStance plainest_stance(const CombatMove& move) {
    for (const FightStance stance :
         {FightStance::standing, FightStance::crouching, FightStance::running, FightStance::sprinting}) {
        if (move.needs.stances.has(stance)) {
            return stance;
        }
    }
    return FightStance::air;
}

class TrialRunner {
public:
    TrialRunner(const World& arena, const Tuning& tuning, const ComboTrial& trial)
        : arena_(arena), list_(arena.moves()), tuning_(tuning), trial_(trial),
          dummy_(trial.dummy_setup == DummySetup::cornered ? 1 : 0) {
        tuning_.dummy_mode = trial.dummy_setup == DummySetup::guarding ? DummyMode::guard : DummyMode::stand;
    }

    TrialResult run() {
        const Try first = opening();
        const TrialResult trial_result = search(first, 1);
        return trial_result.trouble.empty() || !trial_.must_land ? trial_result : search(first, tries_kept);
    }

private:
    const CombatMove* move_at(std::size_t index) const {
        const MoveId* move = std::get_if<MoveId>(&trial_.steps[index]);
        return move != nullptr ? &list_.moves[*move] : nullptr;
    }

    FightStance stance_at(std::size_t index) const {
        const FightStance plainest =
            move_at(index) != nullptr ? plainest_stance(*move_at(index)) : FightStance::standing;
        return index == 0 ? trial_.stance.value_or(plainest) : plainest;
    }

    void provide_for(const CombatMove& move) {
        start_.gauge = std::min(start_.gauge.value_or(0) + move.needs.gauge, full_gauge);
        for (const std::string& skill : list_.skills) {
            if ((move.needs.skills & list_.skill_named(skill)) != 0 &&
                std::ranges::find(start_.skills, skill, &StartingSkill::name) == start_.skills.end()) {
                start_.skills.push_back({skill});
            }
        }
    }

    /// What only a foe could bring about is put straight into the state.
    void contrive(GameState& state) {
        const GameState plain = state;
        Enemy& dummy = state.enemies[dummy_];
        if (trial_.dummy_setup == DummySetup::aloft) {
            dummy.body.position.y = state.player.position.y;
            lift_off(dummy.body);
            dummy.fighter.condition = Condition::launched;
        }
        if (const CombatMove* opener = move_at(0)) {
            if (opener->needs.staggered_foe) {
                dummy.fighter.condition = Condition::staggered;
                dummy.fighter.stun = tuning_.stagger_time;
            }
            const EnumSet<Condition>& allowed = opener->needs.conditions;
            for (const Condition condition :
                 {Condition::staggered, Condition::down, Condition::hurt, Condition::reeling}) {
                if (allowed.has(condition) && !allowed.has(Condition::free) && !allowed.has(Condition::guarding)) {
                    state.fighter.condition = condition;
                    state.fighter.stun = condition == Condition::down ? 0 : patience;
                }
            }
            if (allowed == EnumSet{Condition::launched}) {
                state.fighter.condition = Condition::launched;
                state.player.position.y += 1;
                lift_off(state.player);
            }
        }
        contrived_ = state != plain;
    }

    Try opening() {
        const FightStance stance = stance_at(0);
        const bool runs_up = stance == FightStance::running || stance == FightStance::sprinting;
        const double mark = trial_.dummy_setup == DummySetup::cornered ? arena_corner_x : 0;
        start_.position = {mark - (runs_up ? combo_run_up : 0), trial_.must_fly ? flight_height : 0};
        start_.facing = trial_.dummy_setup == DummySetup::behind ? -1 : 1;
        for (std::size_t index = 0; index < trial_.steps.size(); ++index) {
            if (const CombatMove* move = move_at(index)) {
                provide_for(*move);
            }
        }
        if (trial_.outranked_by) {
            provide_for(list_.moves[*trial_.outranked_by]);
        }
        GameState state = starting_state(arena_, tuning_, start_);
        contrive(state);
        InputBot bot{list_, {arena_, tuning_, state}};
        if (stance == FightStance::sprinting) {
            bot.enter(Escape::dash);
        } else if (stance == FightStance::air && state.player.on_ground()) {
            bot.enter(Escape::jump);
        }
        return {bot};
    }

    TrialResult search(const Try& first, std::size_t width) {
        std::vector<Try> tries{first};
        for (std::size_t index = 0; index < trial_.steps.size(); ++index) {
            failure_.reset();
            std::vector<Try> next;
            for (const Try& earlier : tries) {
                extend(earlier, index, width == 1 || index + 1 == trial_.steps.size(), next);
            }
            if (next.empty()) {
                return {tries.front().done, trouble_at(index), tape_of(failure_ ? failure_->bot : tries[0].bot)};
            }
            tries.clear();
            for (std::size_t kept = 0, count = std::min(width, next.size()); kept < count; ++kept) {
                tries.push_back(next[kept * next.size() / count]);
            }
        }
        return {tries.front().done, "", tape_of(tries.front().bot)};
    }

    bool dummy_is_free(const Try& now) const {
        return trial_.must_land && now.has_hit &&
               !is_overcome(now.bot.game().state().enemies[dummy_].fighter.condition);
    }

    bool out_of_time(const Try& now, double waited) const {
        const GameState& state = now.bot.game().state();
        const bool at_rest = state.player.on_ground() && state.player.velocity == Vec2{};
        const bool nothing_to_wait_for =
            !state.fighter.action && waited > tuning_.charge_time + (at_rest ? 0.1 : patience);
        return dummy_is_free(now) || nothing_to_wait_for || (trial_.must_fly && state.player.on_ground()) ||
               state.died_at.has_value();
    }

    /// Adds the ways in which a try can go on with one more step, the earliest first.
    void extend(Try now, std::size_t index, bool one_will_do, std::vector<Try>& ways) {
        if (move_at(index) != nullptr && !move_at(index)->input) {
            return;
        }
        now.bot.get_ready(trial_.steps[index], stance_at(index));
        const double began = now.bot.game().seconds();
        for (double next_press = began; !out_of_time(now, now.bot.game().seconds() - began); now.bot.advance()) {
            if (now.bot.game().seconds() < next_press) {
                continue;
            }
            Try pressed = now;
            pressed.bot.enter(trial_.steps[index]);
            if (!came_out(pressed.bot, index)) {
                continue;
            }
            next_press = now.bot.game().seconds() + timing_grain;
            pressed.done.push_back({pressed.bot.game().seconds(), pressed.bot.game().player().position.y});
            if (lands(pressed, index)) {
                ways.push_back(std::move(pressed));
                if (one_will_do) {
                    return;
                }
            }
        }
    }

    bool came_out(const InputBot& bot, std::size_t index) {
        const GameState& state = bot.game().state();
        if (const Escape* escape = std::get_if<Escape>(&trial_.steps[index])) {
            const std::array happened{bot.saw<Jumped>() != nullptr, bot.saw<Dashed>() != nullptr,
                                      state.fighter.condition == Condition::guarding};
            return happened[static_cast<std::size_t>(*escape)] || fail({FailureKind::refused, {}, bot});
        }
        const MoveId move = std::get<MoveId>(trial_.steps[index]);
        const MoveId expected = index + 1 == trial_.steps.size() ? trial_.outranked_by.value_or(move) : move;
        const auto* taken =
            bot.saw<PressLeft>([](const PressLeft& left) { return left.fate == PressFate::started_move; });
        if (taken == nullptr && state.commands.buffer.queue.empty()) {
            return fail({FailureKind::refused, {}, bot});
        }
        const std::optional<Refusal> refusal =
            taken != nullptr ? refusal_of(list_, move, taken->situation)
                             : refusal_of(list_, move, state.commands.last_tried, state.commands.buffer.queue.back());
        const bool started = bot.saw<MoveStarted>([&](const MoveStarted& start) {
            return start.actor == player_actor && start.move == expected;
        }) != nullptr;
        return (started && !refusal) ||
               fail({FailureKind::refused, taken != nullptr ? refusal.value_or(Refusal::outranked) : refusal, bot});
    }

    /// Plays on until the move has hit.
    bool lands(Try& now, std::size_t index) {
        const CombatMove* move = move_at(index);
        if (!trial_.must_land || move == nullptr || move->hitboxes.empty()) {
            return true;
        }
        const MoveId id = std::get<MoveId>(trial_.steps[index]);
        const GameState& state = now.bot.game().state();
        bool late = false;
        while (now.bot.saw<Struck>([&](const Struck& blow) { return blow.move == id; }) == nullptr) {
            const std::optional<Action>& action = state.fighter.action;
            if ((!action || action->before >= move->active().end) && state.projectiles.empty()) {
                return fail({FailureKind::missed, {}, now.bot});
            }
            late = late || dummy_is_free(now);
            now.bot.advance();
        }
        // The game's own count of hits begins anew on a fighter who was free.
        late = late || (now.has_hit && state.enemies[dummy_].fighter.combo_hits < 2);
        now.has_hit = true;
        return !late || fail({FailureKind::late, {}, now.bot});
    }

    /// Keeps the failure that got furthest, and returns false.
    bool fail(Failure failure) {
        if (!failure_ ||
            std::tie(failure.failure_kind, failure.refusal) > std::tie(failure_->failure_kind, failure_->refusal)) {
            failure_ = std::move(failure);
        }
        return false;
    }

    std::string trouble_at(std::size_t index) const {
        if (move_at(index) != nullptr && !move_at(index)->input) {
            return "it has no input";
        }
        if (!failure_) {
            return "the blow before it leaves the dummy free";
        }
        if (failure_->failure_kind == FailureKind::refused) {
            return failure_->refusal ? "it does not come out in time: " + std::string{reason_for(*failure_->refusal)}
                                     : "it is not allowed in time";
        }
        return failure_->failure_kind == FailureKind::missed ? "it comes out, but misses"
                                                             : "the dummy is free before it hits";
    }

    std::optional<Tape> tape_of(const InputBot& bot) const {
        if (contrived_) {
            return std::nullopt;
        }
        return Tape{.tuning = all_settings(tuning_),
                    .start = start_,
                    .length = bot.game().state().clock.now() + aftermath,
                    .inputs = bot.inputs()};
    }

    const World& arena_;
    const MoveList& list_;
    Tuning tuning_;
    const ComboTrial& trial_;
    std::size_t dummy_; ///< Which of the test arena's.
    Start start_;
    bool contrived_ = false;
    std::optional<Failure> failure_;
};

} // namespace

TrialResult run_trial(const World& arena, const Tuning& tuning, const ComboTrial& trial) {
    return TrialRunner{arena, tuning, trial}.run();
}

} // namespace coyote
