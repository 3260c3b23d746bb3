#include "session/trace.hpp"

#include "base/overloaded.hpp"

#include <fmt/core.h>

#include <iterator>

namespace coyote {
namespace {

/// Writes JSON objects and lists straight into a string. A trace has a line for each step, so no tree is built.
class JsonWriter {
public:
    explicit JsonWriter(std::string& out) : out_(out) {}

    void open(char bracket) {
        separate();
        out_ += bracket;
    }
    void close(char bracket) { out_ += bracket; }

    JsonWriter& key(std::string_view name) {
        text(name);
        out_ += ':';
        return *this;
    }

    void text(std::string_view value) {
        open('"');
        for (const char letter : value) {
            if (letter == '"' || letter == '\\' || static_cast<unsigned char>(letter) < ' ') {
                fmt::format_to(std::back_inserter(out_), "\\u{:04x}", static_cast<int>(letter));
            } else {
                out_ += letter;
            }
        }
        close('"');
    }

    void number(double value) {
        constexpr double grain = 1e6;
        separate();
        fmt::format_to(std::back_inserter(out_), "{}", std::round(value * grain) / grain + 0.0); // No "-0".
    }

    void flag(bool value) {
        separate();
        out_ += value ? "true" : "false";
    }

private:
    void separate() {
        if (!out_.empty() && std::string_view{"{[:\n"}.find(out_.back()) == std::string_view::npos) {
            out_ += ',';
        }
    }

    std::string& out_;
};

void write_body(JsonWriter& json, const std::string& name, const Pose& pose) {
    if (!name.empty()) {
        json.key(name).open('{');
        json.key("x").number(pose.position.x);
        json.key("y").number(pose.position.y);
        json.key("angle").number(to_degrees(pose.radians));
        json.close('}');
    }
}

void write_bodies(JsonWriter& json, const Session& session) {
    const Level& level = session.world().level();
    for (std::size_t i = 0; i < level.platforms.size(); ++i) {
        write_body(json, level.platforms[i].name, session.world().platform_pose(i, session.state().clock.seconds()));
    }
    const std::span<const PropPiece> pieces = session.world().map().pieces();
    for (auto first = pieces.begin(); first != pieces.end();) {
        const auto end =
            std::find_if(first, pieces.end(), [&](const PropPiece& piece) { return piece.prop != first->prop; });
        // A bridge is where its middle plank is, or its middle two.
        const auto motions = session.prop_motions().subspan(first - pieces.begin(), end - first);
        write_body(json, level.props[first->prop].name,
                   lerp(motions[(motions.size() - 1) / 2].after, motions[motions.size() / 2].after, 0.5));
        first = end;
    }
}

void write_event(JsonWriter& json, const Event& event) {
    const auto* crumbled = std::get_if<Crumbled>(&event);
    if (std::holds_alternative<JumpMissed>(event) || (crumbled != nullptr && crumbled->phase != CrumblePhase::gone)) {
        return; // These are for the panel and the view.
    }
    const auto type = [&](std::string_view name) { json.key("type").text(name); };
    json.open('{');
    std::visit(Overloaded{
                   [&](const Jumped& jump) {
                       type("jump");
                       json.key("kind").text(name_of(jump.kind));
                       json.key("press_age").number(jump.press_age);
                       json.key("ground_age").number(jump.ground_age);
                   },
                   [&](const Landed& landing) {
                       type("land");
                       json.key("speed").number(landing.speed);
                       json.key("kind").text(name_of(landing.kind));
                   },
                   [&](const Died& death) {
                       type("death");
                       json.key("cause").text(name_of(death.cause));
                   },
                   [&](const Respawned&) { type("respawn"); },
                   [&](const CheckpointReached&) { type("checkpoint"); },
                   [&](const CoinCollected&) { type("coin"); },
                   [&](const GoalReached&) { type("goal"); },
                   [&](const Dashed&) { type("dash"); },
                   [&](const Sprung&) { type("spring"); },
                   [&](const PowerGained&) { type("pickup"); },
                   [&](const Crumbled&) { type("crumble"); },
                   [](const JumpMissed&) {},
               },
               event);
    json.close('}');
}

} // namespace

void append_trace_line(std::string& out, const Session& session) {
    const Mover& player = session.state().player;
    const Vec2 velocity = session.state().died_at ? Vec2{} : world_velocity(player);
    JsonWriter json{out};
    json.open('{');
    json.key("t").number(session.state().clock.seconds());
    json.key("x").number(player.position.x);
    json.key("y").number(player.position.y);
    json.key("vx").number(velocity.x);
    json.key("vy").number(velocity.y);
    json.key("grounded").flag(player.ground.has_value());
    json.key("facing").number(player.facing);
    json.key("bodies").open('{');
    write_bodies(json, session);
    json.close('}');
    json.key("events").open('[');
    for (const Event& event : session.events()) {
        write_event(json, event);
    }
    json.close(']');
    json.close('}');
    out += '\n';
}

} // namespace coyote
