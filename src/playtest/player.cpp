#include "playtest/player.hpp"

#include "playtest/blame.hpp"
#include "playtest/fighting.hpp"
#include "playtest/foresight.hpp"
#include "playtest/near_enemies.hpp"

#include <utility>

namespace coyote::playtest {
namespace {

using solver::Follower;
using solver::Hold;
using solver::InputKind;
using solver::Leg;
using solver::Pad;

/// One who gets no further for this many seconds, beyond what the route took there, starts again from the checkpoint.
constexpr double patience = 120;

/// Another's plan will do if it is off by at most this share of the spread, which adds little to their own errors.
constexpr double tolerance_of_plans = 0.7;

constexpr double shortest_detour = 0.4;
constexpr int most_corrections_in_a_flight = 3;

Rollout new_game(const solver::Request& level) {
    const World& world = *level.world;
    const std::vector<PartMotion> pieces = starting_motions(world.map());
    Rollout game{world,
                 level.tuning,
                 initial_state(world, level.tuning),
                 {world.level(), world.map(), pieces, 1.0 / level.tuning.hz, all_prop_kinds}};
    game.edit_props().rebuild(0, game.state()); // So that the crates settle.
    return game;
}

class Player {
public:
    Player(const Cohort& cohort, std::size_t number)
        : cohort_(cohort), route_(cohort.ways.route()), game_(new_game(cohort.request.level)),
          person_(cohort.skill, Random{Random{cohort.request.seed}.next() + number}.next()),
          planner_(cohort.plans, tolerance_of_plans * cohort.skill.spread),
          fighting_(game_.world(), cohort.repertoire, cohort.coarse, person_),
          tally_(cohort.request.solution.route->seconds, number < cohort.request.ghosts),
          follower_(Follower{route_, 0, game_}) {}

    std::optional<Played> play(const std::function<bool()>& go_on) {
        constexpr int steps_between_asking = 512;
        for (int steps = 0; !game_.state().finished_at && !tally_.has_given_up(); ++steps) {
            if (steps % steps_between_asking == 0 && !go_on()) {
                return std::nullopt;
            }
            solver::advance(game_, game_.state().died_at ? Pad{} : next_pad());
            observe();
        }
        return Played{std::move(tally_).outcome(game_), std::move(planner_).own()};
    }

private:
    double now() const { return game_.seconds(); }
    bool is_on_route() const { return follower_ && follower_->legs().data() == route_.data(); }
    Pad as_before() const { return solver::pad_of(game_.controls()).without_presses(); }

    Pad standing_still() const {
        const double drift = solver::drift_of(game_);
        return solver::towards(std::abs(drift) > std::abs(game_.player().velocity.x) ? -sign(drift) : 0);
    }

    /// A leg that has gone wrong is planned at the game's own step rate, in case the coarse one was to blame.
    const Tuning& planning_tuning() const {
        return failed_in_ && leg_ <= *failed_in_ && leg_ + 2 > *failed_in_ ? game_.tuning() : cohort_.coarse;
    }

    Pad next_pad() {
        if (now() < holds_on_until_) {
            return as_before();
        }
        const bool in_safety =
            follower_ ? follower_->stage() == Follower::Stage::walking : game_.player().on_ground() || is_fighting_;
        const Leg& leg = route_[leg_];
        if (const std::optional<Pad> pad =
                in_safety ? fighting_.pad(game_, leg.hurried || leg.bounces_off_a_foe) : std::nullopt) {
            follower_.reset();
            is_fighting_ = true;
            is_guessing_ = false;
            return *pad;
        }
        if (!follower_ && !find_way()) {
            return is_fighting_ || game_.player().on_ground() ? standing_still() : as_before();
        }
        is_fighting_ = false;
        if (!has_planned_ && now() >= lingers_until_ &&
            (follower_->stage() != Follower::Stage::walking || follower_->is_at_waiting_place(game_))) {
            plan();
        }
        if (look_at_ && now() >= *look_at_) {
            correct();
        }
        return follower_ ? followed_pad() : Pad{};
    }

    /// They see what an input did one reaction later.
    Pad followed_pad() {
        const bool acted = follower_->stage() >= Follower::Stage::acting;
        const std::size_t pending = follower_->script().pending().size();
        const Pad pad = follower_->pad(game_);
        const bool did_something =
            acted ? follower_->script().pending().size() < pending : follower_->stage() == Follower::Stage::acting;
        if (did_something && corrections_left_ > 0 && !(look_at_ && is_unsure_)) {
            look_at_ = now() + (is_unsure_ ? 0 : person_.reaction());
        }
        return pad;
    }

    bool has_enemy_near() const {
        constexpr double near = 12;
        return std::ranges::any_of(game_.state().enemies, [&](const Enemy& enemy) {
            return !enemy.gone && length(enemy.body.position - game_.player().position) < near;
        });
    }

    void plan() {
        const Leg& leg = follower_->leg();
        const bool can_wait = follower_->stage() == Follower::Stage::walking;
        const bool attentive = person_.pays_attention();
        std::optional<Plan> plan = planner_.plan(game_, *follower_, planning_tuning(), attentive && has_enemy_near());
        // One who cannot stop to think has had time to since this leg last went wrong.
        const bool can_choose = can_wait || (failed_in_ == leg_ && game_.player().on_ground());
        if (!plan && can_choose && is_on_route() && look_for_another_way()) {
            return;
        }
        has_planned_ = true;
        is_unsure_ = !plan;
        is_guessing_ =
            !plan && (can_wait ? !leg.walk.ride || leg.walk.ride->can_stay_on : is_guessing_ || least_leg_ > 0);
        corrections_left_ = (attentive || is_unsure_) && leg.flies ? most_corrections_in_a_flight : 0;
        look_at_ = corrections_left_ > 0 && !leg.walks() ? std::optional{now() + (plan ? person_.reaction() : 0)}
                                                         : std::nullopt;
        if (can_wait) {
            blame_.forget_slips();
        }
        person_.set_on_new_ground(leg_ >= first_untried_);
        first_untried_ = std::max(first_untried_, leg_ + 1);
        carry_out(plan ? std::move(*plan) : Plan{follower_->script(), leg.aim});
    }

    /// With a person's errors.
    void carry_out(Plan plan) {
        const Leg& leg = follower_->leg();
        if (plan.wait > 0) {
            const double error = person_.error();
            blame_.slip(InputKind::set_off, error, leg.set_off_window.value_or(solver::widest_window));
            follower_->wait_until(now() + plan.wait + error);
        } else if (!is_unsure_) {
            follower_->wait_until(0);
        }
        if (leg.walks() && !leg.inputs.empty()) {
            plan.aim += error_at_mark(plan);
        }
        follower_->aim(plan.aim);
        const solver::Script::Change* first = leg.inputs.empty() ? nullptr : plan.script.find(leg.inputs[0].id);
        const double errs_from = first != nullptr && leg.is_at_mark(leg.inputs[0]) ? first->at : 0;
        play_script(std::move(plan.script), leg.walks() ? errs_from : -1);
    }

    double error_at_mark(const Plan& plan) {
        const Leg& leg = follower_->leg();
        const bool runs = leg.walk.speed > 0;
        const double error = person_.error() / (runs ? 1 : 2); // One who stops can look, and shuffle into place.
        blame_.slip(runs ? leg.inputs.front().kind : InputKind::stop, error, seconds_in(leg.mark_window));
        // A press that was made in the air too long before the landing is lost, and they press again when they see it.
        const double too_soon = follower_->seconds_past_mark(game_) - game_.tuning().buffer_time - plan.aim - error;
        const bool at_once =
            runs && plan.wait == 0 && game_.player().velocity.x * leg.walk.heading > leg.walk.speed / 2;
        return at_once && too_soon > 0 && error < 0 ? error + too_soon + game_.tuning().buffer_time + person_.reaction()
                                                    : error;
    }

    void play_script(solver::Script script, double errs_from) {
        const std::span<const solver::TimedInput> needed = follower_->leg().inputs;
        script.scatter(errs_from, [&](solver::InputId input) {
            // Nobody hurries an input that could as well be left out.
            const bool is_needed =
                !input.is_the_routes() ||
                std::ranges::any_of(needed, [&](const solver::TimedInput& each) { return each.id.step == input.step; });
            return is_needed ? person_.error() : std::abs(person_.error());
        });
        for (const solver::TimedInput& input : needed) {
            if (const solver::Script::Change* change = script.find(input.id)) {
                blame_.slip(input.kind, change->error, seconds_in(input.window));
            }
        }
        follower_->script() = std::move(script);
    }

    void correct() {
        look_at_.reset();
        is_unsure_ = false;
        if (follower_ && follower_->stage() == Follower::Stage::acting && !game_.player().on_ground()) {
            if (std::optional<solver::Script> script = correction(game_, *follower_, cohort_.coarse)) {
                --corrections_left_;
                play_script(std::move(*script), follower_->seconds_into_script(game_));
            }
        }
    }

    void begin_leg() {
        has_planned_ = false;
        look_at_.reset();
        lingers_until_ = 0;
        if (is_on_route()) {
            // A plan sees only to the next safe ground, and so not what a counterweight does far off.
            if (const Leg& leg = follower_->leg();
                tally_.has_restarted() && leg.moves_props && leg.walk.frame && leg.walk.waiting_place) {
                lingers_until_ = now() + leg.walk.seconds;
                follower_->wait_until(lingers_until_);
            }
            leg_ = follower_->index();
            progressed_at_ = leg_ > reached_ ? now() : progressed_at_;
            reached_ = std::max(reached_, leg_);
            least_leg_ = 0;
        }
    }

    bool take_detour() {
        const Detour detour = planner_.detour(game_, cohort_.ways);
        if (detour->empty()) {
            return false;
        }
        detour_began_ = now();
        follower_.emplace(*detour, 0, game_);
        begin_leg();
        return true;
    }

    /// The route does not work from here, so only a later part of it is of use.
    bool look_for_another_way() {
        least_leg_ = leg_ + 1;
        return take_detour();
    }

    bool find_way() {
        const Mover& player = game_.player();
        const bool held = hold_of(game_) != Hold::none;
        if (now() < thinks_until_ || solver::is_busy(game_.world(), game_.state()) ||
            is_shaken(game_.state().fighter.condition) || !(held || player.is_wall_sliding())) {
            return false;
        }
        follower_ = held ? cohort_.ways.rejoin(game_, least_leg_, reached_) : std::nullopt;
        if (follower_) {
            begin_leg();
        } else if (!take_detour() && solver::support_of(player) != Hold::none) {
            follower_ = least_leg_ > 0 && ++failures_ < 3 ? cohort_.ways.rejoin(game_, 0, reached_) : std::nullopt;
            if (!follower_) {
                follower_ = cohort_.ways.skip_ahead(game_, reached_ + (least_leg_ > 0 ? 1 : 0));
            }
            follower_ ? begin_leg() : give_up();
        }
        thinks_until_ = follower_ ? 0 : now() + person_.reaction();
        return follower_.has_value();
    }

    /// One who is being swept to their death, or whose ground is giving way, has died and not given up.
    void give_up() {
        constexpr double longest_doom = 2;
        Rollout ahead = imagined(game_, {cohort_.coarse});
        if (solver::survives(ahead, longest_doom) || is_guessing_) {
            restart();
        }
    }

    void restart() {
        GameState& state = game_.edit_state();
        state.died_at = state.clock.now();
        state.lasso = {};
        follower_.reset();
        tally_.add_restart();
    }

    std::optional<double> route_seconds() const {
        if (!follower_ && !is_fighting_) {
            return std::nullopt;
        }
        const Leg& leg = route_[leg_];
        double from_mark = -length(game_.player().position - leg.from) / game_.tuning().run_speed;
        if (is_on_route()) {
            from_mark = follower_->stage() < Follower::Stage::acting ? -std::abs(follower_->seconds_past_mark(game_))
                                                                     : follower_->seconds_into_script(game_);
        }
        const auto seconds = [&](std::size_t step) { return static_cast<double>(step) / game_.tuning().hz; };
        return std::clamp(seconds(leg.act) + from_mark, seconds(leg.begin), seconds(leg.end));
    }

    void observe() {
        blame_.observe(game_);
        fighting_.observe(game_);
        tally_.observe(game_, [&] { return route_seconds(); });
        near_enemies_.update(game_);
        if (const auto* death = find_event<Died>(game_.events()); death != nullptr && is_guessing_) {
            restart();
        } else if (death != nullptr) {
            tally_.add_death(blame_.place_of(*death), blame_.cause_of(*death, game_));
            person_.learn();
            follower_.reset();
        } else if (find_event<Respawned>(game_.events()) != nullptr) {
            leg_ = reached_ = checkpoint_leg_;
            least_leg_ = 0;
            failures_ = 0;
            is_fighting_ = is_guessing_ = false;
            progressed_at_ = now();
            thinks_until_ = now() + person_.reaction();
        } else if (game_.state().in_play()) {
            note_checkpoint();
            watch_follower();
        }
    }

    void note_checkpoint() {
        if (const std::optional<EntityId> touched = game_.state().checkpoint;
            touched && has_event(game_.events(), EntityEventType::checkpoint)) {
            checkpoint_leg_ = reached_;
            if (tally_.add_checkpoint(*touched)) {
                person_.forget();
            }
        }
    }

    void watch_follower() {
        if (now() > progressed_at_ + patience + route_[reached_].walk.seconds) {
            restart();
        }
        if (!follower_) {
            return;
        }
        const std::size_t index = follower_->index();
        const bool was_walking = follower_->stage() < Follower::Stage::acting;
        const bool flew = follower_->leg().flies;
        follower_->observe(game_);
        if (follower_->index() == follower_->legs().size() ||
            (was_walking && is_shaken(game_.state().fighter.condition))) {
            thinks_until_ =
                detour_began_ + shortest_detour; // It may have been all waiting, which a follower leaves out.
            follower_.reset();
        } else if (follower_->stage() == Follower::Stage::lost) {
            failed_in_ = leg_;
            // A miss is tried again. A walk that is stopped would be stopped again.
            const bool stopped = is_on_route() && (was_walking || !flew) && game_.player().on_ground();
            least_leg_ = stopped && std::exchange(stopped_in_, leg_) == leg_ ? leg_ + 1 : least_leg_;
            follower_.reset();
            thinks_until_ = now() + person_.reaction();
        } else if (follower_->index() != index) {
            begin_leg();
            const solver::Walk& walk = follower_->leg().walk;
            if (flew && follower_->leg().walks() && (walk.speed == 0 || walk.heading * game_.player().velocity.x < 0)) {
                const double error = std::max(person_.error(), 0.0);
                holds_on_until_ = now() + error;
                blame_.slip(InputKind::stop, error, seconds_in({}));
            }
        }
    }

    const Cohort& cohort_;
    std::span<const Leg> route_;
    Rollout game_;
    Person person_;
    CachedPlanner planner_;
    Fighting fighting_;
    Blame blame_;
    NearEnemies near_enemies_;
    Tally tally_;

    std::optional<Follower> follower_; ///< Of the route or the detour. None while they fight or are lost.
    bool has_planned_ = false;
    bool is_unsure_ = false; ///< No plan arrived, so they correct the flight from its start.
    bool is_guessing_ =
        false; ///< They left safety with no plan, so a death says nothing of the level and is a restart.
    bool is_fighting_ = false;
    int corrections_left_ = 0;
    int failures_ = 0; ///< To find another way, since the last death.

    // Legs of the route.
    std::size_t leg_ = 0;
    std::size_t reached_ = 0; ///< Since the last death.
    std::size_t first_untried_ = 0;
    std::size_t least_leg_ = 0;
    std::size_t checkpoint_leg_ = 0;
    std::optional<std::size_t> stopped_in_;
    std::optional<std::size_t> failed_in_;

    // Level times.
    std::optional<double> look_at_;
    double holds_on_until_ = 0;
    double lingers_until_ = 0;
    double thinks_until_ = 0;
    double progressed_at_ = 0;
    double detour_began_ = -shortest_detour;
};

} // namespace

std::optional<Played> play_one(const Cohort& cohort, std::size_t number, const std::function<bool()>& go_on) {
    return Player{cohort, number}.play(go_on);
}

} // namespace coyote::playtest
