#include "scene/art/signal_marks.hpp"

#include "gfx/shapes.hpp"

namespace coyote {
namespace {

constexpr double badge_radius = 0.31;
constexpr double badge_pitch = 0.7;

Outline star_of(int points, double inner) {
    Outline star;
    for (int corner = 0; corner < 2 * points; ++corner) {
        star.push_back(rotated(upward, to_radians(180.0 * corner / points)) * (corner % 2 == 0 ? 1.1 : inner));
    }
    return star;
}

Outline crescent() {
    constexpr int steps = 8;
    Outline moon;
    for (int step = 0; step <= steps; ++step) {
        moon.push_back(rotated({0.95, 0}, to_radians(60 + 240.0 * step / steps)) + Vec2{0.1, 0});
    }
    for (int step = 1; step < steps; ++step) {
        moon.push_back(rotated({0.82, 0}, to_radians(270 - 180.0 * step / steps)) + Vec2{0.65, 0});
    }
    return moon;
}

Outline plus_sign() {
    Outline plus;
    for (int arm = 0; arm < 4; ++arm) {
        for (const Vec2 corner : {Vec2{0.92, -0.3}, Vec2{0.92, 0.3}, Vec2{0.3, 0.3}}) {
            plus.push_back(rotated(corner, to_radians(90.0 * arm)));
        }
    }
    return plus;
}

/// Each reaches about 1 from the origin.
std::span<const Outline> signal_symbols() {
    static const std::array symbols{
        Outline{{0, 1}, {-0.9, -0.62}, {0.9, -0.62}},
        star_of(5, 0.48),
        crescent(),
        Outline{{0, 1.08}, {-0.75, 0}, {0, -1.08}, {0.75, 0}},
        plus_sign(),
        corners_of(around({}, 0.68)),
        Outline{{0.4, 1.05}, {-0.72, -0.2}, {-0.1, -0.2}, {-0.4, -1.05}, {0.72, 0.25}, {0.1, 0.25}},
        Outline{{0.7, 0.8}, {-0.7, 0.8}, {-0.14, 0}, {-0.7, -0.8}, {0.7, -0.8}, {0.14, 0}}};
    return symbols;
}

void paint_symbol(Pen& pen, const SignalLook& look, Vec2 at, double radius, Colour colour) {
    pen.posed({at}, {radius, radius}, [&] { pen.fill(signal_symbols()[look.symbol], colour); });
}

/// Those that something seen sends, from left to right, so that neighbours get different colours.
std::vector<SignalId> signals_seen(const Level& level, const WiringTable& wiring) {
    std::vector<double> leftmost(wiring.names().size(), Bounds::far);
    const auto note = [&](const Wiring& sender, double x) {
        for (const SignalId signal : sender.sends) {
            leftmost[signal] = std::min(leftmost[signal], x);
        }
    };
    for (EntityId id = 0; id < level.entities.size() && !wiring.empty(); ++id) {
        if (const Entity& entity = level.entities[id]; !entity.properties->unseen) {
            note(wiring.of_entity(id), bounds_of(entity.outline).min.x);
        }
    }
    for (const std::uint32_t enemy : wiring.wired_enemies()) {
        note(wiring.of_enemy(enemy), level.enemies[enemy].feet.x);
    }
    std::vector<SignalId> seen;
    for (SignalId signal = 0; signal < leftmost.size(); ++signal) {
        if (leftmost[signal] < Bounds::far) {
            seen.push_back(signal);
        }
    }
    std::ranges::stable_sort(seen, {}, [&](SignalId signal) { return leftmost[signal]; });
    return seen;
}

/// The part of a circle about the origin that runs clockwise from its top.
Outline dial_arc(double radius, double share) {
    constexpr int steps = 24;
    Outline arc;
    for (int step = 0; step <= steps; ++step) {
        arc.push_back(rotated(upward * radius, -to_radians(360 * share * step / steps)));
    }
    return arc;
}

} // namespace

void paint_badge(Pen& pen, const Badge& badge, const InterfaceStyle& style) {
    const Colour colour = badge.look.colour;
    pen.fill_ellipse({}, {1, 1}, style.ink);
    pen.fill_ellipse({}, {0.88, 0.88}, badge.lit ? mix(colour, white, 0.7) : colour);
    pen.fill_ellipse({}, {0.74, 0.74}, badge.lit ? colour : style.ink);
    paint_symbol(pen, badge.look, {}, 0.58, badge.lit ? style.ink : colour);
    if (badge.negated) {
        const Outline slash{{-0.6, 0.6}, {0.6, -0.6}};
        pen.stroke(slash, 0.24, style.ink);
        pen.stroke(slash, 0.12, style.paper);
    }
}

void paint_key(Pen& pen, const SignalLook& look, const InterfaceStyle& style) {
    constexpr Vec2 bow{-0.25, 0};
    for (const auto& [edge, colour] : {std::pair{0.04, style.ink}, {0.0, look.colour}}) {
        pen.fill_box(Bounds{{-0.1, -0.055}, {0.52, 0.055}}.grown(edge), 0.04, colour);
        pen.fill_box(Bounds{{0.4, -0.24}, {0.5, 0}}.grown(edge), 0.03, colour);
        pen.fill_box(Bounds{{0.23, -0.19}, {0.32, 0}}.grown(edge), 0.03, colour);
        pen.fill_box(Bounds{{0.04, -0.1}, {0.11, 0.1}}.grown(edge), 0.03, colour);
        pen.fill_ellipse(bow, Vec2{0.27 + edge, 0.27 + edge}, colour);
    }
    pen.stroke({{0.16, 0.025}, {0.48, 0.025}}, 0.03, mix(look.colour, white, 0.7));
    paint_symbol(pen, look, bow, 0.185, style.ink);
}

SignalMarks::SignalMarks(const Level& level, const Theme& theme)
    : theme_(&theme), wiring_(level), looks_(wiring_.names().size()) {
    const std::vector<SignalColour>& palette = theme.signals;
    const std::vector<SignalId> seen = signals_seen(level, wiring_);
    // Each round of the palette pairs its colours with other symbols.
    const auto look_at = [&](std::size_t place) {
        return SignalLook{palette[place % palette.size()].colour,
                          (place % palette.size() + place / palette.size()) % signal_symbols().size()};
    };
    std::vector<bool> taken(palette.size());
    for (const SignalId signal : seen) {
        const auto named = std::ranges::find(palette, wiring_.names()[signal], &SignalColour::name);
        if (named != palette.end()) {
            const auto place = static_cast<std::size_t>(named - palette.begin());
            looks_[signal] = look_at(place);
            taken[place] = true;
        }
    }
    std::size_t next = 0;
    for (const SignalId signal : seen) {
        while (next < taken.size() && taken[next]) {
            ++next;
        }
        if (!looks_[signal]) {
            looks_[signal] = look_at(next++);
        }
    }
}

std::optional<SignalLook> SignalMarks::look_of(const Wiring& wiring) const {
    std::optional<SignalLook> look;
    for (const SignalId signal : wiring.sends) {
        look = look ? look : looks_[signal];
    }
    for (const Wiring::Term& term : wiring.when) {
        look = look ? look : looks_[term.signal];
    }
    return look;
}

Material SignalMarks::material_of(const Wiring& wiring) const {
    const std::optional<SignalLook> look = look_of(wiring);
    return look ? Material{mix(look->colour, white, 0.65), look->colour, mix(look->colour, theme_->ui.ink, 0.88)}
                : theme_->iron;
}

void SignalMarks::begin_frame(const Frame& frame) {
    timers_.clear();
    if (wiring_.empty()) {
        return;
    }
    for (const EntityState& state : frame.session.state().entities) {
        const ObjectProperties& properties = *frame.session.world().level().entities[state.entity].properties;
        if (!state.on || state.lasts() || properties.seconds <= 0 || properties.unseen) {
            continue;
        }
        const double left = std::clamp(to_seconds(state.until) - frame.seconds, 0.0, properties.seconds);
        for (const SignalId signal : wiring_.of_entity(state.entity).sends) {
            const SignalTimer timer{signal, left, left / properties.seconds};
            if (const auto known = std::ranges::find(timers_, signal, &SignalTimer::signal); known == timers_.end()) {
                timers_.push_back(timer);
            } else if (known->seconds < left) {
                *known = timer;
            }
        }
    }
}

void SignalMarks::draw(const Frame& frame, const Wiring& wiring, Vec2 at, bool sending, Vec2 along) const {
    const auto shows = [&](SignalId signal) { return looks_[signal].has_value(); };
    const auto count =
        std::ranges::count_if(wiring.sends, shows) + std::ranges::count_if(wiring.when, shows, &Wiring::Term::signal);
    at -= along * badge_pitch * static_cast<double>(count - 1) / 2;
    const auto add = [&](SignalId signal, bool lit, bool negated) {
        if (shows(signal)) {
            draw_badge(frame, signal, at, lit, negated);
            at += along * badge_pitch;
        }
    };
    for (const SignalId signal : wiring.sends) {
        add(signal, sending, false);
    }
    for (const auto& [signal, on] : wiring.when) {
        add(signal, std::ranges::binary_search(frame.session.state().signals, signal) == on, !on);
    }
}

void SignalMarks::draw_badge(const Frame& frame, SignalId signal, Vec2 at, bool lit, bool negated) const {
    constexpr double glow_radius = 0.75;
    constexpr double dial_radius = badge_radius + 0.07;
    constexpr std::uint64_t no_kind = 0xFF; // Where an entity's picture has its kind.
    if (!looks_[signal] || !frame.shows(around(at, glow_radius))) {
        return;
    }
    const Badge badge{*looks_[signal], lit, negated};
    const auto paint = [&](Canvas& canvas) {
        if (lit) {
            canvas.glow({}, glow_radius, badge.look.colour.faded(0.8));
        }
        canvas.posed({}, {badge_radius, badge_radius}, [&] { paint_badge(canvas, badge, theme_->ui); });
    };
    const std::uint64_t look = 4ULL * signal + (lit ? 2 : 0) + (negated ? 1 : 0);
    frame.compositor.draw(frame.view, at, {ArtKind::entity, look << 8U | no_kind, around({}, glow_radius), paint});
    if (const auto timer = std::ranges::find(timers_, signal, &SignalTimer::signal); timer != timers_.end()) {
        frame.compositor.sketch(frame.view.about(at), around({}, dial_radius + 0.1), [&](Pen& pen) {
            pen.stroke(dial_arc(dial_radius, 1), 0.16, theme_->ui.ink);
            pen.stroke(dial_arc(dial_radius, timer->share), 0.09, theme_->ui.paper);
        });
    }
}

void SignalMarks::draw_on_bodies(const Frame& frame) const {
    constexpr double over_its_bars = 1.2;
    const GameState& state = frame.session.state();
    for (const std::uint32_t platform : wiring_.gated_platforms()) {
        const Pose pose = frame.session.world().platform_pose(platform, frame.seconds, state);
        draw(frame, wiring_.of_platform(platform), pose.position, false);
    }
    for (const std::uint32_t index : wiring_.wired_enemies()) {
        if (index >= state.enemies.size() || state.enemies[index].gone) {
            continue;
        }
        const Enemy& enemy = state.enemies[index];
        if (!frame.session.world().moves().kinds[enemy.fighter.kind].title.empty()) {
            continue; // What a boss bars is plain.
        }
        const std::vector<Enemy>& before = frame.session.previous_state().enemies;
        const bool was_there = index < before.size() && !before[index].gone;
        const Vec2 feet = lerp((was_there ? before[index] : enemy).body.position, enemy.body.position, frame.blend);
        draw(frame, wiring_.of_enemy(index), feet + upward * (enemy.body.size.y + over_its_bars),
             enemy.fighter.condition == Condition::dead);
    }
}

} // namespace coyote
