#include "combat/move_file.hpp"

#include "base/toml_entry.hpp"

#include <sstream>

namespace coyote {
namespace {

constexpr int format_version = 1;
constexpr std::size_t most_moves = 2000;
constexpr std::size_t most_kinds = 200;
constexpr std::size_t most_bits = 32; ///< Motions and skills are kept as the bits of one word.

constexpr double longest_time = 60;
constexpr double farthest = 100;
constexpr double fastest = 200;
constexpr double most_points = 1e6;

// Each of these leaves the field at its default if the key is absent.

template <typename Number>
void read(const TomlEntry& table, std::string_view key, Number& field, double low, double high) {
    if (const auto entry = table.find(key)) {
        const double value = entry->number(low, high);
        if (std::is_integral_v<Number> && value != std::floor(value)) {
            entry->refuse("a whole number");
        }
        field = static_cast<Number>(value);
    }
}

void read(const TomlEntry& table, std::string_view key, bool& field) {
    field = table.has(key) ? table[key].flag() : field;
}

void read(const TomlEntry& table, std::string_view key, std::string& field) {
    field = table.has(key) ? table[key].text() : field;
}

template <typename Enum>
void read(const TomlEntry& table, std::string_view key, Enum& field, std::span<const std::string_view> names) {
    field = table.has(key) ? static_cast<Enum>(table[key].choice(names)) : field;
}

template <typename Enum>
void read(const TomlEntry& table, std::string_view key, EnumSet<Enum>& field, std::span<const std::string_view> names) {
    field = table.has(key) ? EnumSet<Enum>{} : field;
    for (const TomlEntry& word : table.each(key)) {
        field.add(static_cast<Enum>(word.choice(names)));
    }
}

std::vector<double> numbers(const TomlEntry& entry, std::size_t count, double low, double high) {
    std::vector<double> values = entry.list([&](const TomlEntry& item) { return item.number(low, high); });
    if (values.size() != count) {
        entry.refuse(fmt::format("a list of {} numbers", count));
    }
    return values;
}

Vec2 pair_of(const TomlEntry& entry, double low, double high) {
    const std::vector<double> values = numbers(entry, 2, low, high);
    return {values[0], values[1]};
}

TimeWindow window_of(const TomlEntry& entry) {
    const Vec2 ends = pair_of(entry, 0, longest_time);
    return {ends.x, ends.y};
}

Shot shot_of(const TomlEntry& entry) {
    entry.allow_only({"velocity", "life", "aimed"});
    Shot shot{.velocity = pair_of(entry["velocity"], -fastest, fastest)};
    read(entry, "life", shot.life, 0, longest_time);
    read(entry, "aimed", shot.aimed);
    return shot;
}

Hitbox hitbox_of(const TomlEntry& entry) {
    entry.allow_only({"window", "box", "swing", "hits", "damage", "stamina_damage", "posture_damage", "force", "knock",
                      "launch_height", "float_time", "stun", "hit_stop", "gauge", "answers", "shot"});
    const std::vector<double> sides = numbers(entry["box"], 4, -farthest, farthest);
    Hitbox hitbox{
        .when = window_of(entry["window"]), .box = {{sides[0], sides[1]}, {sides[2], sides[3]}}, .line = entry.line()};
    if (sides[0] >= sides[2] || sides[1] >= sides[3]) {
        entry["box"].refuse("[back, bottom, front, top], with some width and height");
    }
    read(entry, "swing", hitbox.swing, 1, 99);
    read(entry, "hits", hitbox.targets, target_names);
    read(entry, "damage", hitbox.damage, 0, most_points);
    read(entry, "stamina_damage", hitbox.stamina_damage, 0, most_points);
    read(entry, "posture_damage", hitbox.posture_damage, 0, most_points);
    read(entry, "force", hitbox.force, 0, most_points);
    read(entry, "launch_height", hitbox.launch_height, 0, farthest);
    read(entry, "float_time", hitbox.float_time, 0, longest_time);
    read(entry, "stun", hitbox.stun, 0, longest_time);
    read(entry, "hit_stop", hitbox.hit_stop, 0, 1);
    read(entry, "gauge", hitbox.gauge, 0, full_gauge);
    read(entry, "answers", hitbox.answers, defence_names);
    hitbox.knock = entry.has("knock") ? pair_of(entry["knock"], -fastest, fastest) : Vec2{};
    hitbox.shot = entry.has("shot") ? std::optional{shot_of(entry["shot"])} : std::nullopt;
    return hitbox;
}

Thrust thrust_of(const TomlEntry& entry) {
    entry.allow_only({"at", "on_hit", "velocity", "height", "blend", "seconds", "gravity", "exit_speed"});
    Thrust thrust{.impulse = {.velocity = pair_of(entry["velocity"], -fastest, fastest)}};
    read(entry, "at", thrust.at, 0, longest_time);
    thrust.on_hit = entry.has("on_hit") && entry["on_hit"].flag();
    read(entry, "height", thrust.height, 0, farthest);
    read(entry, "blend", thrust.impulse.blend, std::array<std::string_view, 2>{"replace", "add"});
    read(entry, "seconds", thrust.impulse.seconds, 0, longest_time);
    read(entry, "exit_speed", thrust.impulse.exit_speed, 0, fastest);
    thrust.impulse.gravity = !entry.has("gravity") || entry["gravity"].flag() ? Gravity::on : Gravity::off;
    return thrust;
}

std::optional<Button> button_named(std::string_view name) {
    const auto* const found = std::ranges::find(button_names, trimmed(name));
    const auto button = static_cast<Button>(found - button_names.begin());
    return found != button_names.end() && button > Button::down ? std::optional{button} : std::nullopt;
}

std::optional<Escape> escape_named(const std::string& name) {
    const auto* const found = std::ranges::find(escape_names, folded(name));
    return found == escape_names.end() ? std::nullopt
                                       : std::optional{static_cast<Escape>(found - escape_names.begin())};
}

/// The index of `item`, which is added if it is new.
template <typename Item>
std::size_t intern(std::vector<Item>& items, const Item& item, const TomlEntry& place) {
    const auto index = static_cast<std::size_t>(std::ranges::find(items, item) - items.begin());
    if (index == most_bits) {
        place.refuse(fmt::format("one already used: a list may have {} different ones", most_bits));
    }
    if (index == items.size()) {
        items.push_back(item);
    }
    return index;
}

/// Reads in two passes, names first, so that anything may refer to anything.
class MoveReader {
public:
    MoveReader(const TomlEntry& root, const std::string& file_name) {
        root.allow_only({"version", "fighters", "moves", "combos"});
        if (root.has("version") && root["version"].number(0, most_points) != format_version) {
            root["version"].refuse(fmt::format("{}, the one that this release reads", format_version));
        }
        list_.file = file_name;
        const auto kinds = declare(root, "fighters", list_.kinds, most_kinds);
        const auto moves = declare(root, "moves", list_.moves, most_moves);
        const auto combos = declare(root, "combos", list_.combos, most_moves);
        for (const auto& [index, entry] : moves) {
            read_move(entry, list_.moves[index]);
        }
        for (const auto& [index, entry] : kinds) {
            read_kind(entry, list_.kinds[index]);
        }
        for (const auto& [index, entry] : combos) {
            read_combo(entry, list_.combos[index]);
        }
    }

    MoveList take() { return std::move(list_); }

private:
    using Declared = std::vector<std::pair<std::size_t, TomlEntry>>;

    template <typename Named>
    static Declared declare(const TomlEntry& root, std::string_view heading, std::vector<Named>& all,
                            std::size_t most) {
        Declared declared;
        const std::vector<std::string> names = root.has(heading) ? root[heading].keys() : std::vector<std::string>{};
        if (names.size() > most) {
            root[heading].refuse(fmt::format("no more than {}", most));
        }
        for (const std::string& name : names) {
            const TomlEntry entry = root[heading][name];
            auto named = std::ranges::find(all, folded(name), &Named::name);
            if (escape_named(name) || (named != all.end() && named->line != 0)) {
                entry.refuse("named something else: that name is taken");
            }
            named = named != all.end() ? named : all.insert(all.end(), Named{.name = folded(name)});
            named->line = entry.line();
            declared.emplace_back(named - all.begin(), entry);
        }
        return declared;
    }

    template <typename Named>
    void note_unknown(const TomlEntry& entry, std::string_view what, const std::vector<Named>& all) {
        std::vector<std::string_view> names;
        names.reserve(all.size());
        for (const Named& each : all) {
            names.emplace_back(each.name);
        }
        list_.unknown_names.push_back({entry.line(), fmt::format("there is no {} {}{}", what, in_quotes(entry.text()),
                                                                 did_you_mean(entry.text(), names))});
    }

    std::optional<MoveId> move_at(const std::optional<TomlEntry>& entry) {
        const std::optional<MoveId> move = entry ? list_.move_named(entry->text()) : std::nullopt;
        if (entry && !move) {
            note_unknown(*entry, "move", list_.moves);
        }
        return move;
    }

    std::vector<MoveId> moves_at(const TomlEntry& table, std::string_view key) {
        std::vector<MoveId> moves;
        for (const TomlEntry& entry : table.each(key)) {
            if (const std::optional<MoveId> move = move_at(entry)) {
                moves.push_back(*move);
            }
        }
        return moves;
    }

    MoveInput input_of(const TomlEntry& entry) {
        MoveInput input{.text = folded(entry.text())};
        const std::size_t letters = std::min(input.text.find_first_not_of("0123456789[] "), input.text.size());
        const std::string_view directions = trimmed(std::string_view{input.text}.substr(0, letters));
        const std::vector<std::string_view> buttons = split(std::string_view{input.text}.substr(letters), '+');
        const std::optional<InputMotion> motion = parse_motion(directions);
        const std::optional<Button> first = button_named(buttons.front());
        const std::optional<Button> last = button_named(buttons.back());
        if (!first || !last || buttons.size() > 2 || (buttons.size() == 2 && first == last) ||
            (!directions.empty() && !motion)) {
            entry.refuse("a button (attack, heavy, guard, jump or dash), two joined by +, or either after a motion "
                         "such as 236, 66 or [4]6; not " +
                         in_quotes(input.text));
        }
        input.button = *first;
        input.with = buttons.size() == 2 ? last : std::nullopt;
        input.motion = motion ? std::optional{intern(list_.motions, *motion, entry)} : std::nullopt;
        return input;
    }

    static Shortcut shortcut_of(const TomlEntry& entry, const CombatMove& move) {
        const std::string text = folded(entry.text());
        const bool directed = text.find_first_of("23689") == 0;
        const std::optional<Button> button = directed ? button_named(text.substr(1)) : std::nullopt;
        if (!move.input || (button != Button::attack && button != Button::heavy)) {
            entry.refuse("one direction (2, 3, 6, 8 or 9) and attack or heavy, on a move that has an input; not " +
                         in_quotes(text));
        }
        return {static_cast<Numpad>(text.front() - '0'), button.value_or(Button::heavy)};
    }

    Cancel cancel_of(const TomlEntry& entry) {
        entry.allow_only({"window", "on", "to"});
        Cancel cancel{.when = window_of(entry["window"]), .line = entry["to"].line()};
        read(entry, "on", cancel.on, outcome_names);
        for (const TomlEntry& target : entry.each("to")) {
            if (const std::optional<Escape> escape = escape_named(target.text())) {
                cancel.escapes.add(*escape);
            } else if (const std::optional<MoveId> move = move_at(target)) {
                cancel.moves.push_back(*move);
            }
        }
        return cancel;
    }

    void read_needs(const TomlEntry& entry, CombatMove& move) {
        Requirements& needs = move.needs;
        read(entry, "stance", needs.stances, stance_names);
        read(entry, "condition", needs.conditions, condition_names);
        needs.after = moves_at(entry, "after");
        read(entry, "after_hit", needs.after_hit);
        read(entry, "staggered_foe", needs.staggered_foe);
        read(entry, "gauge_needed", needs.gauge, 0, most_points);
        read(entry, "gauge_cost", move.gauge_cost, 0, most_points);
        needs.gauge = std::max(needs.gauge, move.gauge_cost);
        read(entry, "air_uses", needs.air_uses, 0, 8);
        for (const TomlEntry& skill : entry.each("skill")) {
            if (words_of(skill.text()).size() != 1 || skill.text().find('#') != std::string::npos) {
                skill.refuse("one word"); // As a tape must write it.
            }
            needs.skills |= SkillSet{1} << intern(list_.skills, folded(skill.text()), skill);
        }
        for (const TomlEntry& user : entry.each("by")) {
            if (const std::optional<KindId> kind = list_.kind_named(user.text())) {
                move.users.push_back(*kind);
            } else {
                note_unknown(user, "fighter", list_.kinds);
            }
        }
        if (!entry.has("by")) {
            move.users = {player_kind};
        }
    }

    void read_move(const TomlEntry& entry, CombatMove& move) {
        entry.allow_only({"note",           "clip",          "length",       "fade",       "by",
                          "input",          "shortcut",      "stance",       "condition",  "after",
                          "after_hit",      "staggered_foe", "gauge_needed", "gauge_cost", "skill",
                          "air_uses",       "priority",      "overlaps",     "movement",   "waits_for_landing",
                          "passes_through", "parries",       "invulnerable", "armour",     "hitboxes",
                          "cancels",        "cues"});
        move.clip = move.name;
        move.length = entry["length"].number(0.01, longest_time);
        read(entry, "note", move.note);
        read(entry, "clip", move.clip);
        read(entry, "fade", move.fade, 0, longest_time);
        move.input = entry.has("input") ? std::optional{input_of(entry["input"])} : std::nullopt;
        if (const auto shortcut = entry.find("shortcut")) {
            move.shortcut = shortcut_of(*shortcut, move);
        }
        read_needs(entry, move);
        read(entry, "priority", move.priority, -100, 100);
        move.overlaps = moves_at(entry, "overlaps");
        read(entry, "passes_through", move.passes_through);
        read(entry, "parries", move.parries);
        read(entry, "armour", move.armour, 0, most_points);
        if (const auto time = entry.find("waits_for_landing")) {
            move.waits_for_landing = time->number(0, longest_time);
        }
        move.invulnerable = entry.has("invulnerable") ? window_of(entry["invulnerable"]) : TimeWindow{};
        std::ranges::transform(entry.each("movement"), std::back_inserter(move.thrusts), thrust_of);
        std::ranges::transform(entry.each("hitboxes"), std::back_inserter(move.hitboxes), hitbox_of);
        for (const TomlEntry& cancel : entry.each("cancels")) {
            move.cancels.push_back(cancel_of(cancel));
        }
        if (const auto cues = entry.find("cues")) {
            cues->allow_only({"telegraph", "before", "during", "after", "hit", "guard"});
            for (std::size_t moment = 0; moment < move.cues.size(); ++moment) {
                read(*cues, cue_moment_names[moment], move.cues[moment]);
            }
        }
    }

    void read_brain(const TomlEntry& entry, FighterKind& kind) {
        read(entry, "brain", kind.brain, brain_names);
        read(entry, "speed", kind.speed, 0, 60);
        read(entry, "sight", kind.sight, 0, farthest);
        read(entry, "keep_distance", kind.keep_distance, 0, farthest);
        read(entry, "guards", kind.guards);
        kind.rest = entry.has("rest") ? window_of(entry["rest"]) : kind.rest;
        for (const TomlEntry& each : entry.each("tactics")) {
            each.allow_only({"move", "range", "weight", "from_phase"});
            const Vec2 range = each.has("range") ? pair_of(each["range"], 0, farthest) : Vec2{0, farthest};
            Tactic tactic{.nearest = range.x, .furthest = range.y};
            read(each, "weight", tactic.weight, 0.001, most_points);
            read(each, "from_phase", tactic.from_phase, 0, 99);
            if (const std::optional<MoveId> move = move_at(each["move"])) {
                tactic.move = *move;
                kind.tactics.push_back(tactic);
            }
        }
        for (const TomlEntry& each : entry.each("phases")) {
            each.allow_only({"below", "pace", "opening"});
            Phase& phase = kind.phases.emplace_back(
                Phase{.below = each["below"].number(0, 1), .opening = move_at(each.find("opening"))});
            read(each, "pace", phase.pace, 0.1, 10);
        }
    }

    void read_kind(const TomlEntry& entry, FighterKind& kind) {
        entry.allow_only({"title", "rig", "size", "health", "stamina", "posture", "poise", "gauge", "invulnerable_time",
                          "immortal", "stomp", "brain", "speed", "sight", "keep_distance", "guards", "rest", "tactics",
                          "phases"});
        kind.rig = kind.name;
        read(entry, "title", kind.title);
        read(entry, "rig", kind.rig);
        kind.size = entry.has("size") ? pair_of(entry["size"], 0.1, 20) : kind.size;
        read(entry, "health", kind.health, 1, most_points);
        read(entry, "stamina", kind.stamina, 1, most_points);
        read(entry, "posture", kind.posture, 1, most_points);
        read(entry, "poise", kind.poise, 0, most_points);
        read(entry, "gauge", kind.gauge, 0, full_gauge);
        read(entry, "invulnerable_time", kind.invulnerable_time, 0, longest_time);
        read(entry, "immortal", kind.immortal);
        kind.stomp = move_at(entry.find("stomp"));
        read_brain(entry, kind);
    }

    void read_combo(const TomlEntry& entry, Combo& combo) {
        for (const TomlEntry& step : entry.list([](const TomlEntry& item) { return item; }, 2)) {
            if (const std::optional<Escape> escape = escape_named(step.text())) {
                combo.steps.emplace_back(*escape);
            } else if (const std::optional<MoveId> move = move_at(step)) {
                combo.steps.emplace_back(*move);
            }
        }
    }

    MoveList list_;
};

} // namespace

MoveList parse_moves(std::string_view toml, const std::string& file_name) {
    const toml::table root = parse_toml(toml, file_name);
    MoveList list = MoveReader{{root, file_name}, file_name}.take();
    std::ostringstream values; // Without the comments and the layout.
    values << root;
    list.hash = hash_bytes(values.str());
    return list;
}

MoveList read_moves(const std::filesystem::path& file) {
    const std::string text = read_text(file, longest_move_file);
    if (trimmed(text).empty()) {
        throw InputError(file.string(), "the file is empty"); // As it is for a moment while some editors save.
    }
    return parse_moves(text, file.string());
}

MoveList load_moves(const std::filesystem::path& file) {
    return playable(read_moves(file));
}

MoveList playable(MoveList list) {
    if (!list.unknown_names.empty()) {
        throw InputError(list.file, list.unknown_names.front().line, list.unknown_names.front().message);
    }
    return list;
}

} // namespace coyote
