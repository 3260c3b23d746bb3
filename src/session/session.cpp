#include "session/session.hpp"

#include "game/step.hpp"
#include "session/packed_lists.hpp"
#include "session/start.hpp"

#include <utility>

namespace coyote {
namespace {

constexpr std::size_t usual_inputs_at_once = 32;
constexpr std::size_t usual_inputs_in_a_play = 8192;
constexpr std::size_t usual_events_at_once = 32;

/// Whether two inputs come from one button, the stick or one slider.
bool same_source(const Input& one, const Input& other) {
    return std::visit(Overloaded{[](ButtonChange a, ButtonChange b) { return a.button == b.button; },
                                 [](StickChange, StickChange) { return true; }, [](Retry, Retry) { return true; },
                                 [](const Setting& a, const Setting& b) { return a.tunable == b.tunable; },
                                 [](const auto&, const auto&) { return false; }},
                      one, other);
}

/// Whether an input that was sent long ago would change anything now. A button that was merely held must not
/// become a new jump or dash.
bool still_matters(const Input& input, const Snapshot& now) {
    return std::visit(
        Overloaded{[&](ButtonChange change) {
                       return change.down != now.controls.held(change.button) &&
                              (!change.down || is_direction(change.button));
                   },
                   [&](StickChange change) { return change.tilt != now.controls.stick(); },
                   [&](const Setting& setting) { return setting.tunable->get(*now.tuning) != setting.value; },
                   [](Retry) { return false; }},
        input);
}

bool is_for_fighting(const StampedInput& input) {
    const auto* change = std::get_if<ButtonChange>(&input.input);
    return change != nullptr && change->button >= Button::attack && change->button <= Button::guard;
}

} // namespace

Session::Session(std::shared_ptr<const World> world, const Tuning& tuning, std::vector<StampedInput> script,
                 const std::optional<Start>& start)
    : script_(std::move(script)) {
    begin_recording(std::move(world), tuning, start);
    waiting_.reserve(usual_inputs_at_once);
    latest_live_.reserve(usual_inputs_at_once);
}

void Session::begin_recording(std::shared_ptr<const World> world, const Tuning& tuning,
                              const std::optional<Start>& start) {
    now_ = {.state = starting_state(*world, tuning, start),
            .tuning = std::make_shared<Tuning>(tuning),
            .prop_motions = starting_motions(world->map())};
    previous_ = now_.state;
    props_ = std::make_unique<LiveProps>(world->level(), world->map(), now_.state.clock.seconds(), &now_.state);
    recording_ = {.world = std::move(world), .tuning = tuning, .start = start, .keyframes = {now_}};
    make_room_to_play();
    rewound_ = false;
    if (!history_.empty()) {
        keep_history();
    }
}

void Session::make_room_to_play() {
    recording_.inputs.reserve(script_.size() + usual_inputs_in_a_play);
    // Each signal and each entity may change in one step.
    const std::size_t signals = world().map().wiring().names().size();
    now_.events.reserve(usual_events_at_once + (signals == 0 ? 0 : signals + world().level().entities.size()));
    reserve_lists(now_.state, world().level());
    reserve_lists(previous_, world().level());
}

void Session::send(const Input& input) {
    waiting_.push_back(input);
}

void Session::take(const StampedInput& input) {
    Tuning tuning = *now_.tuning;
    now_.controls.apply(input, tuning);
    if (std::holds_alternative<Setting>(input.input)) {
        now_.tuning = std::make_shared<Tuning>(tuning);
    }
    ++now_.inputs_recorded;
}

void Session::take_due_inputs() {
    const auto record = [&](const StampedInput& input) { take(recording_.inputs.emplace_back(input)); };
    const auto take_script_until = [&](Micros latest) {
        while (now_.script_taken < script_.size() && script_[now_.script_taken].stamp <= latest &&
               due(script_[now_.script_taken].stamp)) {
            record(script_[now_.script_taken++]);
        }
    };
    // After a rise in the step rate, an input that was already taken can lie ahead of the clock.
    const Micros stamp =
        std::max(now_.state.clock.now(), recording_.inputs.empty() ? Micros{} : recording_.inputs.back().stamp);
    take_script_until(stamp);
    auto live = waiting_.begin();
    for (; live != waiting_.end() && due(stamp); ++live) {
        record({stamp, *live});
        std::erase_if(latest_live_, [&](const Input& older) { return same_source(older, *live); });
        latest_live_.push_back(*live);
    }
    waiting_.erase(waiting_.begin(), live);
    take_script_until(Micros::max());
}

void Session::simulate() {
    previous_ = now_.state;
    now_.events.clear();
    coyote::step(world(), tuning(), now_.controls, now_.state, *props_, now_.events);
    now_.prop_motions.assign(props_->motions().begin(), props_->motions().end());
}

void Session::step() {
    if (rewound_) {
        play_on_from_here();
    }
    now_.controls.begin_step();
    take_due_inputs();
    simulate();
    if (previous_.died_at && !now_.state.died_at) {
        reserve_lists(now_.state, world().level()); // The fighters are new.
        if (!now_.prop_motions.empty()) {
            recording_.keyframes.push_back(now_);
        }
    }
    if (!history_.empty()) {
        history_.add(now_);
    }
}

Tuning Session::upcoming_tuning() const {
    Tuning upcoming = tuning();
    for (const std::vector<Input>* inputs : {&latest_live_, &waiting_}) {
        for (const Input& input : *inputs) {
            if (const auto* setting = std::get_if<Setting>(&input);
                setting != nullptr && (rewound_ || inputs == &waiting_)) {
                setting->tunable->set(upcoming, setting->value);
            }
        }
    }
    return upcoming;
}

Tape Session::recording() const {
    return tape_of(world(), recording_.tuning, recording_.start, recorded_inputs().first(now_.inputs_recorded),
                   now_.state.clock.now());
}

void Session::keep_history() {
    history_.truncate(0);
    history_.add(now_);
}

void Session::seek(std::size_t index) {
    if (history_.empty()) {
        return;
    }
    index = std::min(index, history_.size() - 1);
    if (index != position()) {
        now_ = history_.whole(index);
        previous_ = history_.whole(index == 0 ? 0 : index - 1).state;
        rewound_ = true;
    }
}

void Session::play_on_from_here() {
    rewound_ = false;
    history_.truncate(position() + 1);
    recording_.inputs.resize(now_.inputs_recorded);
    std::erase_if(recording_.keyframes,
                  [&](const Snapshot& keyframe) { return keyframe.state.clock.now() > now_.state.clock.now(); });
    replay_props();
    make_room_to_play();
    resend_live_inputs();
}

void Session::replay_props() {
    const Snapshot target = now_;
    if (!now_.prop_motions.empty()) {
        now_ = recording_.keyframes.back();
    }
    props_ = std::make_unique<LiveProps>(world().level(), world().map(), now_.state.clock.seconds(), &now_.state);
    while (now_.state.clock.now() < target.state.clock.now()) {
        now_.controls.begin_step();
        while (now_.inputs_recorded < recording_.inputs.size() && due(recording_.inputs[now_.inputs_recorded].stamp)) {
            take(recording_.inputs[now_.inputs_recorded]);
        }
        simulate();
    }
    now_.script_taken = target.script_taken;
}

void Session::resend_live_inputs() {
    for (const Input& input : latest_live_) {
        const auto overtakes = [&](const Input& newer) { return same_source(newer, input); };
        if (still_matters(input, now_) && std::ranges::none_of(waiting_, overtakes)) {
            waiting_.insert(waiting_.begin(), input);
        }
    }
}

void Session::restart(std::shared_ptr<const World> world, const std::optional<Start>& start) {
    const Tuning tuning = upcoming_tuning();
    const std::optional<Start> fitted = start ? std::optional{fitted_to(*world, tuning, *start)} : std::nullopt;
    begin_recording(std::move(world), tuning, fitted);
    script_.clear();
    std::erase_if(latest_live_, [](const Input& input) { return std::holds_alternative<Setting>(input); });
    resend_live_inputs();
}

SaveState Session::save() const {
    return {recording_, now_};
}

void Session::restore(const SaveState& saved) {
    if (saved.recording.world != recording_.world) {
        restart(recording_.world, start_from(*saved.recording.world, saved.moment.state));
        return;
    }
    const Tuning sliders = upcoming_tuning();
    recording_ = saved.recording;
    now_ = saved.moment;
    previous_ = now_.state;
    rewound_ = true;
    for (const Setting& setting : changes_between(upcoming_tuning(), sliders)) {
        send(setting);
    }
    if (!history_.empty()) {
        keep_history();
    }
}

Tape tape_of(const World& world, const Tuning& tuning, const std::optional<Start>& start,
             std::span<const StampedInput> inputs, Micros length) {
    const bool fought = !world.level().enemies.empty() || std::ranges::any_of(inputs, is_for_fighting);
    return {.level_hash = world.level().hash,
            .moves_hash = fought ? std::optional{world.moves().hash} : std::nullopt,
            .tuning = all_settings(tuning),
            .start = start,
            .length = length,
            .inputs = {inputs.begin(), inputs.end()}};
}

Session replay_of(std::shared_ptr<const World> world, const Tape& tape) {
    Tuning tuning;
    apply_settings(tuning, tape.tuning);
    return {std::move(world), tuning, tape.inputs, tape.start};
}

} // namespace coyote
