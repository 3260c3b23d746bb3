#include "audio/chooser.hpp"

#include "audio/body_cues.hpp"
#include "session/fight_cues.hpp"

#include <cmath>

namespace coyote {
namespace {

/// The share of its volume that the lightest step or landing keeps.
constexpr double lightest = 0.4;

/// A crate that moves slower than this, in m/s, is stuck.
constexpr double slowest_scrape = 0.2;

/// In m/s: a stronger wind or splash is no louder.
constexpr double loudest_speed = 16;

struct Choice {
    Cue cue = Cue::jump;
    double strength = 1;
};

double weight(double share) {
    return std::lerp(lightest, 1.0, std::clamp(share, 0.0, 1.0));
}

Cue step_cue(const Session& session) {
    const Ground* ground = session.state().player.ground();
    if (session.state().player.is_climbing()) {
        return Cue::step_ladder;
    }
    if (session.state().player.is_swimming()) {
        return Cue::stroke;
    }
    if (!ground) {
        return Cue::step_sand;
    }
    if (ground->grip < 1) {
        return Cue::step_ice;
    }
    const PartKind kind = session.world().map().part(ground->part).kind;
    return ground->one_way || kind == PartKind::platform || kind == PartKind::piece ? Cue::step_wood : Cue::step_sand;
}

bool scrapes_a_crate(const Session& session) {
    const std::optional<PartId> pushed = session.state().player.pushed_part();
    if (!pushed || session.world().map().part(*pushed).kind != PartKind::piece) {
        return false;
    }
    const PartMotion& motion = session.prop_motions()[session.world().map().part(*pushed).index];
    return std::abs(motion.after.position.x - motion.before.position.x) * session.tuning().hz > slowest_scrape;
}

/// The cue of each kind of event. A new kind does not compile until it has one.
struct EventCue {
    const Session& session;
    const CueSheet& sheet;

    using Result = std::optional<Choice>;

    Result operator()(const JumpMissed& /*event*/) const { return std::nullopt; }
    Result operator()(const CombatEvent& /*event*/) const { return std::nullopt; } // These are fight cues.
    Result operator()(const SignalChanged& /*event*/) const { return std::nullopt; }
    Result operator()(const Dashed& /*event*/) const { return Choice{Cue::dash}; }
    Result operator()(const Died& /*event*/) const { return Choice{Cue::death}; }
    Result operator()(const Respawned& /*event*/) const { return Choice{Cue::respawn}; }

    Result operator()(const Jumped& jump) const {
        if (jump.kind == JumpKind::air) {
            return Choice{Cue::jump_air};
        }
        if (jump.kind == JumpKind::water) {
            return Choice{Cue::jump_water};
        }
        return Choice{jump.kind == JumpKind::wall ? Cue::jump_wall : Cue::jump};
    }

    Result operator()(const Landed& landing) const {
        constexpr std::array cues{Cue::land_soft, Cue::land_hard, Cue::land_climb};
        return Choice{cues[static_cast<std::size_t>(landing.kind)],
                      weight(landing.speed / session.tuning().max_fall_speed)};
    }

    Result operator()(const EntityEvent& event) const {
        const auto cue = static_cast<Cue>(event.type);
        if (cue == Cue::splash) {
            return Choice{cue, weight(length(session.previous_state().player.velocity) / loudest_speed)};
        }
        const World& world = session.world();
        const Bounds place = world.bounds_now(world.level().entities[event.entity], last_step_of(session));
        const Bounds player = box_of(session.state().player).including(box_of(session.previous_state().player));
        const double distance = place.overlaps(player) ? 0 : distance_between(place, player.centre());
        const double strength = std::max(1 - distance / sheet.earshot, sheet.cues[cue].farthest);
        return strength > 0 ? Result{{cue, strength}} : std::nullopt;
    }
};

/// One for each cue, but for coins, whose notes climb.
std::vector<Choice> choices_of_step(const Session& session, const CueSheet& sheet) {
    std::vector<Choice> choices;
    const auto add = [&](const Choice& choice) {
        const auto same = std::ranges::find(choices, choice.cue, &Choice::cue);
        if (same == choices.end() || choice.cue == Cue::coin) {
            choices.push_back(choice);
        } else {
            same->strength = std::max(same->strength, choice.strength);
        }
    };
    for (const Event& event : session.events()) {
        if (const std::optional<Choice> choice = std::visit(EventCue{session, sheet}, event)) {
            add(*choice);
        }
        // The landings are sandy; any other ground answers with a sound of its own.
        if (std::holds_alternative<Landed>(event) && step_cue(session) != Cue::step_sand) {
            add({step_cue(session)});
        }
    }
    if (const double jerk = rope_jerk(session); jerk > 0) {
        add({Cue::rope_taut, weight(jerk)});
    }
    if (const double rush = swing_rush(session); rush > 0) {
        add({Cue::rope_swing, weight(rush)});
    }
    if (took_stroke(session)) {
        add({Cue::stroke});
    }
    return choices;
}

} // namespace

std::vector<Sound> SoundChooser::sounds_of_step(const Session& session) {
    std::vector<Sound> sounds = sounds_of_fight(session);
    for (const auto& [cue, strength] : choices_of_step(session, sheet_)) {
        sounds.push_back(cue == Cue::coin ? next_coin(session.state().clock.now()) : vary(cue, strength));
    }
    return sounds;
}

Sound SoundChooser::footstep(const Session& session, double strength) {
    return vary(step_cue(session), weight(strength));
}

std::optional<Sound> SoundChooser::loop(const Session& session) const {
    const GameState& state = session.state();
    const bool sliding = state.player.is_wall_sliding() || locomotion_of(state.player) == Locomotion::slide;
    if (state.died_at) {
        return std::nullopt;
    }
    if (sliding || scrapes_a_crate(session)) {
        const Cue cue = sliding ? Cue::wall_slide : Cue::crate_push;
        return Sound{cue, 0, sheet_.cues[cue].volume};
    }
    const double wind = std::sqrt(std::min(length(state.player.felt_wind()) / loudest_speed, 1.0));
    return wind > 0 ? std::optional{Sound{Cue::wind, 0, sheet_.cues[Cue::wind].volume * wind}} : std::nullopt;
}

std::size_t SoundChooser::next_take(std::optional<std::size_t>& last, const CueSounds& sounds) {
    const std::size_t takes = sounds.files.size();
    last = last && takes > 1 ? (*last + 1 + random_.next() % (takes - 1)) % takes : 0;
    return *last;
}

Sound SoundChooser::vary(Cue cue, double strength) {
    return {cue, next_take(last_take_[cue], sheet_.cues[cue]), sheet_.cues[cue].volume * strength};
}

std::vector<Sound> SoundChooser::sounds_of_fight(const Session& session) {
    std::vector<Sound> sounds;
    for (const FightCue& cue : fight_cues(session)) {
        // Full within half of earshot, so that a telegraph from across the screen is heard.
        const double nearness =
            std::min(2 - 2 * length(cue.at - session.state().player.position) / sheet_.earshot, 1.0);
        const auto found = sheet_.fight.find(cue.name);
        const bool playing = std::ranges::find(sounds, cue.name, &Sound::fight_cue) != sounds.end();
        if (found != sheet_.fight.end() && nearness > 0 && !playing) {
            sounds.push_back({.take = next_take(last_fight_take_[cue.name], found->second),
                              .volume = found->second.volume * nearness,
                              .fight_cue = cue.name});
        }
    }
    return sounds;
}

Sound SoundChooser::next_coin(Micros now) {
    const CueSounds& coin = sheet_.cues[Cue::coin];
    const bool in_streak = last_coin_ && to_seconds(now - *last_coin_) <= sheet_.streak_seconds;
    streak_ = in_streak ? std::min(streak_ + 1, coin.files.size() - 1) : 0;
    last_coin_ = now;
    return {Cue::coin, streak_, coin.volume};
}

} // namespace coyote
