#pragma once

#include "base/enum_set.hpp"
#include "input/input.hpp"
#include "input/motions.hpp"
#include "movement/impulse.hpp"

#include <limits>
#include <string>

// A move list as plain data. docs/moves.md explains each field. Times are seconds from the start of a move, and
// places are metres from the feet of a fighter who faces right.

namespace coyote {

using MoveId = std::uint16_t; ///< An index into MoveList::moves.
using KindId = std::uint16_t; ///< An index into MoveList::kinds.

/// A bit for each of MoveList::skills.
using SkillSet = std::uint32_t;

/// What the controller says the body is doing.
enum class FightStance : std::uint8_t { standing, running, sprinting, crouching, air };
constexpr std::array<std::string_view, 5> stance_names{"standing", "running", "sprinting", "crouching", "air"};

/// What the fighter is in a state to do. The controller knows nothing of it. From `hurt` on, it is overcome.
enum class Condition : std::uint8_t { free, acting, guarding, reeling, hurt, launched, down, staggered, dead };
constexpr std::array<std::string_view, 9> condition_names{"free",     "acting", "guarding",  "reeling", "hurt",
                                                          "launched", "down",   "staggered", "dead"};

/// In the stun of a blow, or past it. Hits on such a fighter add up to a combo.
constexpr bool is_overcome(Condition condition) {
    return condition >= Condition::hurt;
}

/// Neither in a move nor shaken, so it may walk.
constexpr bool is_at_ease(Condition condition) {
    return condition == Condition::free || condition == Condition::guarding;
}

/// Pushed about by a blow, guarded or not.
constexpr bool is_shaken(Condition condition) {
    return condition == Condition::reeling || is_overcome(condition);
}

constexpr bool is_broken(Condition condition) {
    return condition == Condition::staggered || condition == Condition::dead;
}

/// How the running move's swing has fared.
enum class Outcome : std::uint8_t { miss, hit, guard };
constexpr std::array<std::string_view, 3> outcome_names{"miss", "hit", "guard"};

/// The ways out of a move that are not moves.
enum class Escape : std::uint8_t { jump, dash, guard };
constexpr std::array<std::string_view, 3> escape_names{"jump", "dash", "guard"};
constexpr std::string_view name_of(Escape escape) {
    return escape_names[static_cast<std::size_t>(escape)];
}

enum class Defence : std::uint8_t { guard, just_guard, parry, sway };
constexpr std::array<std::string_view, 4> defence_names{"guard", "just_guard", "parry", "sway"};

enum class Targets : std::uint8_t { foes, allies, all };
constexpr std::array<std::string_view, 3> target_names{"foes", "allies", "all"};

/// What the ground gives back.
enum class Refill : std::uint8_t { dash, air_jumps, air_moves };
constexpr std::array<std::string_view, 3> refill_names{"dash", "air_jumps", "air_moves"};

enum class CueMoment : std::uint8_t { telegraph, before, during, after, hit, guard };
constexpr std::array<std::string_view, 6> cue_moment_names{"telegraph", "before", "during", "after", "hit", "guard"};

/// From `start` up to `end`.
struct TimeWindow {
    double start = 0;
    double end = 0;

    /// Whether any of it lies in the stretch that a step covers. So even the shortest is seen at any step rate.
    bool meets(double from, double to) const { return start < end && from < end && start < to; }
};

/// A hitbox that leaves its owner and flies.
struct Shot {
    Vec2 velocity;
    double life = 1;
    bool aimed = false; ///< At the nearest foe, at the same speed.
};

struct Hitbox {
    TimeWindow when;
    Bounds box;
    int swing = 1; ///< The boxes of one swing hit each target once between them.
    Targets targets = Targets::foes;
    double damage = 0;
    double stamina_damage = 0;
    double posture_damage = 0;
    double force = 1; ///< The target flinches if this is above its poise.
    Vec2 knock;
    double launch_height = 0; ///< If given, it replaces `knock.y`, so that a juggle holds under any gravity.
    double float_time = 0;    ///< How long the knock holds, with no gravity, on a target in the air.
    double stun = 0;
    double hit_stop = 0;
    double gauge = 0; ///< Gained by the attacker.
    EnumSet<Defence> answers{Defence::guard, Defence::just_guard, Defence::parry, Defence::sway};
    std::optional<Shot> shot;
    std::size_t line = 0;
};

/// A velocity that a move gives its owner.
struct Thrust {
    double at = 0;
    bool on_hit = false; ///< Given when a swing connects, and not at a time.
    Impulse impulse;
    bool keeps_run = false; ///< The horizontal speed is added to, whatever the blend.
    double height = 0;      ///< If given, it replaces the impulse's upward speed.
};

struct Cancel {
    TimeWindow when;
    EnumSet<Outcome> on{Outcome::miss, Outcome::hit, Outcome::guard};
    std::vector<MoveId> moves;
    EnumSet<Escape> escapes;
    std::size_t line = 0;
};

struct MoveInput {
    std::string text;
    Button button = Button::attack;
    std::optional<Button> with;        ///< The other button of a chord.
    std::optional<std::size_t> motion; ///< An index into MoveList::motions.
};

/// With one-button specials, this stands for a move's input.
struct Shortcut {
    Numpad direction = neutral; ///< Held, and written for a player who faces right.
    Button button = Button::heavy;

    bool operator==(const Shortcut&) const = default;
};

struct Requirements {
    EnumSet<FightStance> stances{FightStance::standing, FightStance::running, FightStance::sprinting,
                                 FightStance::crouching};
    EnumSet<Condition> conditions{Condition::free}; ///< A cancel window counts as free.
    std::vector<MoveId> after;                      ///< If any, it follows only these.
    bool after_hit = false;
    bool staggered_foe = false;
    double gauge = 0; ///< Needed; at least what is spent.
    SkillSet skills = 0;
    int air_uses = 0; ///< Before landing; 0 is no limit.

    bool only_in(FightStance stance) const { return stances == EnumSet{stance}; }
};

struct CombatMove {
    std::string name;
    std::string note; ///< For the move list in the training room.
    std::string clip;
    double length = 0;
    double fade = 0.1;
    std::vector<KindId> users;
    std::optional<MoveInput> input; ///< None for a move that only an enemy's brain starts.
    std::optional<Shortcut> shortcut;
    Requirements needs;
    double gauge_cost = 0;
    int priority = 0;
    std::vector<MoveId> overlaps; ///< Moves that it is meant to tie with or lose to.

    std::vector<Thrust> thrusts;
    std::optional<double> waits_for_landing; ///< The move holds at this time while in the air.
    bool passes_through = false;             ///< Its thrusts do not stop at a foe.
    bool parries = false;
    bool steers = false;     ///< The player keeps the steering through it.
    bool bounces = false;    ///< A bouncy hazard counts as a hit.
    EnumSet<Refill> refills; ///< What a hit gives back.
    TimeWindow invulnerable;
    double armour = 0; ///< Added to poise while it runs.

    std::vector<Hitbox> hitboxes;
    std::vector<Cancel> cancels;
    std::array<std::string, cue_moment_names.size()> cues; ///< Empty where there is none.
    std::size_t line = 0;

    const std::string& cue(CueMoment moment) const { return cues[static_cast<std::size_t>(moment)]; }
    bool used_by(KindId kind) const { return std::ranges::find(users, kind) != users.end(); }

    /// From the first hitbox's start to the last one's end. Empty if it has none.
    TimeWindow active() const;
};

/// One thing that an enemy may choose to do.
struct Tactic {
    MoveId move = 0;
    double nearest = 0; ///< The range of distances to the player at which it is chosen.
    double furthest = 0;
    double weight = 1;
    int from_phase = 0;
    int to_phase = std::numeric_limits<int>::max();
};

struct Phase {
    double below = 1; ///< It begins when health falls below this share.
    double pace = 1;  ///< Scales walking speed, and shortens rests.
    std::optional<MoveId> opening;
};

enum class Brain : std::uint8_t { none, dummy, trainer, fighter };
constexpr std::array<std::string_view, 4> brain_names{"none", "dummy", "trainer", "fighter"};

/// The player, or a kind of enemy.
struct FighterKind {
    std::string name;
    std::string title; ///< Over a boss's health bar.
    std::string rig;
    Vec2 size{0.8, 1.4}; ///< The player's comes from the tuning.
    double health = 100;
    double stamina = 100;
    double posture = 100;
    double poise = 0;
    double gauge = 0;             ///< At the start.
    double invulnerable_time = 0; ///< After being hurt.
    bool immortal = false;
    std::optional<MoveId> stomp;       ///< The move whose first hitbox and thrust apply when the player lands on it.
    double chip = 0;                   ///< The share of a blow's damage that goes through its guard.
    double gives_way = 0;              ///< How fast it is moved out of another fighter's body.
    double shoves = 0;                 ///< How fast it moves the player out of its own.
    double hazard_damage = 0;          ///< If given, a hazard does this and staggers it, where it would kill.
    std::optional<double> corpse_time; ///< In place of the tuning's.

    Brain brain = Brain::none;
    double speed = 0;
    double sight = 9;
    double keep_distance = 1;
    double slack = 0.4;   ///< It is content within this much of that distance.
    double stroll = 0.45; ///< The share of its speed at which it strolls, backs away, or walks behind its guard.
    double beat = 3;      ///< It strolls within this far of where it was placed.
    double pursuit = 1.5; ///< It loses interest at this many times its sight.
    bool guards = false;
    double learns = 0; ///< If it bars the way, the share of its health that one button can take in a row. 0 is all.
    std::optional<MoveId> entrance; ///< Played when it first sees the player.
    TimeWindow rest{0.6, 1.2};      ///< The shortest and longest pause between attacks.
    std::vector<Tactic> tactics;
    std::vector<Phase> phases; ///< After the first.
    std::size_t line = 0;
};

using ComboStep = std::variant<MoveId, Escape>;

/// A string of moves that is meant to land whole. The checker plays it.
struct Combo {
    std::string name;
    std::vector<ComboStep> steps;
    std::size_t line = 0;
};

/// A name in the file that stands for nothing. The rest of the list is as if it were not there.
struct UnknownName {
    std::size_t line = 0;
    std::string message;
};

constexpr KindId player_kind = 0;
constexpr double full_gauge = 100;

struct MoveList {
    std::string file;
    std::uint64_t hash = 0; ///< Of its values, so that a tape can tell when they were edited.
    std::vector<FighterKind> kinds{FighterKind{.name = "player"}}; ///< The player first.
    std::vector<CombatMove> moves;
    std::vector<InputMotion> motions;
    std::vector<std::string> skills;
    std::vector<Combo> combos;
    int combo_limit = 0; ///< The hits of a combo past this many do not stun. 0 is no limit.
    std::vector<UnknownName> unknown_names;

    std::optional<MoveId> move_named(std::string_view name) const;
    std::optional<KindId> kind_named(std::string_view name) const;

    std::string_view name_of(const ComboStep& step) const;

    /// Empty if no move needs it.
    SkillSet skill_named(std::string_view name) const;
};

} // namespace coyote
