#include "ui/practice/practice_page.hpp"

#include "game/enemy_ai.hpp"
#include "ui/menu/menu_painter.hpp"
#include "ui/menu/page_layout.hpp"
#include "ui/meter_guide.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

constexpr double window_notch = 0.01;
constexpr double rhythm_notch = 0.25;
constexpr double quickest_rhythm = 1;
constexpr double slowest_rhythm = 4;

template <typename Choice>
Choice turned(Choice choice, int way, int count) {
    return static_cast<Choice>((static_cast<int>(choice) + way + count) % count);
}

double nudged(double value, int way, double notch, double least, double most) {
    return std::clamp((std::round(value / notch) + way) / std::round(1 / notch), least, most);
}

double rhythm_of(const Session& session) {
    const std::optional<std::size_t> trainer = trainer_of(session.world());
    const Tuning tuning = session.upcoming_tuning();
    return trainer ? trainer_period(session.world().level().enemies[*trainer], tuning) : tuning.trainer_period;
}

/// When a move can be made, if not from a standing start.
std::string occasion_of(const CombatMove& move, const MoveList& list) {
    const Requirements& needs = move.needs;
    if (!needs.after.empty()) {
        return "after " + readable_name(list.moves[needs.after.front()].name);
    }
    for (std::size_t index = 0; !needs.conditions.has(Condition::free) && index < condition_names.size(); ++index) {
        if (needs.conditions.has(static_cast<Condition>(index))) {
            return fmt::format("while {}", condition_names[index]);
        }
    }
    for (std::size_t index = 0; !needs.stances.has(FightStance::standing) && index < stance_names.size(); ++index) {
        if (const auto stance = static_cast<FightStance>(index); needs.stances.has(stance)) {
            return stance == FightStance::air ? "in the air" : fmt::format("while {}", stance_names[index]);
        }
    }
    for (std::size_t skill = 0; skill < list.skills.size(); ++skill) {
        if ((needs.skills >> skill & 1U) != 0) {
            return "with " + readable_name(list.skills[skill]);
        }
    }
    return needs.staggered_foe ? "by a staggered foe" : "";
}

/// With each "{guard}" and the like named as on the device in use.
std::string with_control_names(std::string_view text, const Prompts& prompts) {
    std::string named;
    for (const auto& piece : with_prompts(text, prompts)) {
        const auto* glyph = std::get_if<Glyph>(&piece);
        named += glyph != nullptr ? glyph->label : std::get<std::string>(piece);
    }
    return named;
}

void draw_move_input(const UiContext& ui, const MoveInput& input, const MoveList& list, Vec2 left) {
    UiDrawList glyphs = ui.card({{-4, -18}, {280, 18}}, 0);
    Vec2 at;
    if (input.motion) {
        const InputMotion& motion = list.motions[*input.motion];
        if (motion.charge || motion.steps.size() == 1) {
            glyphs.text("hold", at, 15, ui.faint());
            at.x += 36;
        }
        for (const Numpad step : motion.steps) {
            at.x += ui.direction(glyphs, at, step);
        }
    }
    at.x += ui.control(glyphs, at, input.button);
    if (input.with) {
        glyphs.text("+", at + Vec2{8, 0}, 18, ui.style.paper, Align::centre);
        ui.control(glyphs, at + Vec2{16, 0}, *input.with);
    }
    ui.show(glyphs, left);
}

using SharedPrompts = std::shared_ptr<const Prompts>;

Item move_item(Item item, const MoveInput& input, const MoveList& list, const SharedPrompts& prompts) {
    item.kind = ItemKind::text;
    item.draw_over = [&list, input, prompts](MenuPainter& painter, Vec2 centre) {
        const double text_size = painter.comfort().text_size;
        UiContext ui = painter.context(*prompts);
        ui.view.pixels_per_metre *= text_size;
        draw_move_input(ui, input, list, (centre - Vec2{90, 0}) / text_size);
    };
    return item;
}

void add_move_items(std::vector<Item>& items, const MoveList& list, const SharedPrompts& prompts) {
    for (const CombatMove& move : list.moves) {
        if (move.input && move.used_by(player_kind)) {
            items.push_back(
                move_item({.label = readable_name(move.name), .value = occasion_of(move, list), .help = move.note},
                          *move.input, list, prompts));
        }
    }
}

/// What the controller and the rules of a fight give, which no move list has.
struct BasicMove {
    const char* name;
    Button button;
    const char* occasion;
    const char* help;
};

constexpr std::array basic_moves{
    BasicMove{"Jump", Button::jump, "", "Hold it to go higher. It also jumps off a wall."},
    BasicMove{"Dash", Button::dash, "", "Keep it held to sprint."},
    BasicMove{"Lasso", Button::lasso, "near an anchor", "Hold it to swing. Jump to fly off higher."},
    BasicMove{"Guard", Button::guard, "held", "Stops a blow, at a cost in stamina."},
    BasicMove{"Deflect", Button::guard, "as a blow comes", "Wears down a foe's posture, and sends a shot back."}};

std::vector<Item> training_items(Practice& practice, Session& session, const Prompts& prompts) {
    const auto dummy = static_cast<int>(session.upcoming_tuning().dummy_mode);
    std::vector items{
        choice_item("Dummy", std::array{"Stands", "Guards", "Hits back"}.at(static_cast<std::size_t>(dummy)),
                    "One that hits back does so at the first gap in your combo.",
                    [&, dummy](int way) { practice.set("training.dummy", turned(dummy, way, 3), session); }),
        toggle_item("Hitboxes", practice.options().boxes, "Red strikes, green can be struck, and white cannot."),
        toggle_item("Inputs", practice.options().inputs, "What you pressed, and how long after the input before.")};
    add_move_items(items, session.world().moves(), std::make_shared<const Prompts>(prompts));
    return items;
}

std::vector<Item> parry_items(Practice& practice, Session& session) {
    Drill& drill = practice.options().drill;
    const Tuning tuning = session.upcoming_tuning();
    const bool parry = drill.answer == Answer::parry;
    const double window = window_of(drill.answer, tuning);
    const double rhythm = rhythm_of(session);
    const auto turn_window = [&, parry, window, scale = tuning.window_scale](int way) {
        practice.set(parry ? "combat.parry_time" : "combat.just_guard_time",
                     nudged(window, way, window_notch, window_notch, ParryLog::reach) / scale, session);
    };
    const auto turn_rhythm = [&, rhythm](int way) {
        practice.set("training.period", nudged(rhythm, way, rhythm_notch, quickest_rhythm, slowest_rhythm), session);
    };
    return {choice_item("Answer with", parry ? "Parry" : "Just guard",
                        parry ? "Hold {guard}, and press {heavy} just before the blow."
                              : "Press {guard} just before the blow.",
                        [&](int way) { drill.answer = turned(drill.answer, way, 2); }),
            choice_item("Window", fmt::format("{:.0f} ms", window * 1000),
                        "How long before the blow a press still counts.", turn_window),
            choice_item("Rhythm", fmt::format("{:.2f} s", rhythm), "From one blow to the next.", turn_rhythm),
            choice_item("Cue",
                        std::array{"The swing", "Flash only", "Sound only"}.at(static_cast<std::size_t>(drill.signal)),
                        fmt::format("For your display's lag, try {0} blows by flash and {0} by sound.",
                                    ParryLog::fewest_for_lag),
                        [&](int way) { drill.signal = turned(drill.signal, way, 3); })};
}

} // namespace

Page practice_page(Practice& practice, Session& session, const Prompts& prompts, std::function<void()> play_on) {
    const Level& level = session.world().level();
    const bool parry = level.practice == PracticeKind::parry;
    std::vector<Item> rows = parry ? parry_items(practice, session) : training_items(practice, session, prompts);
    for (Item& row : rows) {
        row.help = with_control_names(row.help, prompts);
    }
    std::vector<Item> buttons{{.label = "Play on", .press = std::move(play_on)}};
    if (parry) {
        buttons.insert(buttons.begin(), {.label = "Clear the results",
                                         .help = "Forgets the blows so far, for every cue.",
                                         .press = [&practice] { practice.clear_results(); }});
    }
    return list_page(level.title, std::move(rows), parry ? 52 : 41, 0, std::move(buttons));
}

Page moves_page(const Session& session, const Prompts& prompts, Item back) {
    const MoveList& list = session.world().moves();
    const auto shared_prompts = std::make_shared<const Prompts>(prompts);
    std::vector<Item> rows;
    for (const BasicMove& move : basic_moves) {
        if (move.button != Button::lasso || session.world().has(ObjectKind::anchor)) {
            rows.push_back(move_item({.label = move.name, .value = move.occasion, .help = move.help},
                                     {.button = move.button}, list, shared_prompts));
        }
    }
    add_move_items(rows, list, shared_prompts);
    for (const MeterNote& note : meter_notes) {
        rows.push_back({.kind = ItemKind::text,
                        .label = std::string{note.name},
                        .value = "a meter",
                        .help = std::string{note.words}});
    }
    for (Item& row : rows) {
        row.help = with_control_names(row.help, prompts);
    }
    return list_page("Moves", std::move(rows), 41, 0, {std::move(back)});
}

} // namespace coyote
