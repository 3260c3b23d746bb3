#include "combat/move_file.hpp"

#include "base/toml_entry.hpp"
#include "combat/move_parts.hpp"
#include "combat/notation.hpp"

#include <sstream>

namespace coyote {
namespace {

constexpr int format_version = 1;
constexpr std::size_t most_moves = 2000;
constexpr std::size_t most_kinds = 200;
constexpr int longest_combo = 1000;
constexpr std::size_t most_bits = 32; ///< Motions and skills are kept as the bits of one word.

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
        root.allow_only({"version", "combo_limit", "fighters", "moves", "combos"});
        if (root.has("version") && root["version"].number(0, move_limits::points) != format_version) {
            root["version"].refuse(fmt::format("{}, the one that this release reads", format_version));
        }
        list_.file = file_name;
        root.read("combo_limit", list_.combo_limit, 1, longest_combo);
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
            // Cancels and combos list moves and escapes together.
            const bool is_escape = std::is_same_v<Named, CombatMove> && index_in(escape_names, name);
            if (is_escape || (named != all.end() && named->line != 0)) {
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
        const std::string text = folded(entry.text());
        const std::optional<WrittenInput> written = parse_move_input(text);
        if (!written) {
            entry.refuse("a button (attack, heavy, guard, jump or dash), two joined by +, or either after a motion "
                         "such as 236, 66 or [4]6, or a held direction such as 2; not " +
                         in_quotes(text));
        }
        const std::optional<InputMotion>& motion = written->motion;
        return {text, written->button, written->with,
                motion ? std::optional{intern(list_.motions, *motion, entry)} : std::nullopt};
    }

    static Shortcut shortcut_of(const TomlEntry& entry, const CombatMove& move) {
        const std::string text = folded(entry.text());
        const std::optional<Shortcut> shortcut = parse_shortcut(text);
        if (!move.input || !shortcut) {
            entry.refuse("one direction (2, 3, 6, 8 or 9) and attack or heavy, on a move that has an input; not " +
                         in_quotes(text));
        }
        return *shortcut;
    }

    Cancel cancel_of(const TomlEntry& entry) {
        entry.allow_only({"window", "on", "to"});
        Cancel cancel{.when = window_of(entry["window"]), .line = entry["to"].line()};
        entry.read("on", cancel.on, outcome_names);
        for (const TomlEntry& target : entry.each("to")) {
            if (const std::optional<Escape> escape = index_in<Escape>(escape_names, target.text())) {
                cancel.escapes.add(*escape);
            } else if (const std::optional<MoveId> move = move_at(target)) {
                cancel.moves.push_back(*move);
            }
        }
        return cancel;
    }

    void read_needs(const TomlEntry& entry, CombatMove& move) {
        Requirements& needs = move.needs;
        entry.read("stance", needs.stances, stance_names);
        entry.read("condition", needs.conditions, condition_names);
        needs.after = moves_at(entry, "after");
        entry.read("after_hit", needs.after_hit);
        entry.read("staggered_foe", needs.staggered_foe);
        entry.read("gauge_needed", needs.gauge, 0, move_limits::points);
        entry.read("gauge_cost", move.gauge_cost, 0, move_limits::points);
        needs.gauge = std::max(needs.gauge, move.gauge_cost);
        entry.read("air_uses", needs.air_uses, 0, 8);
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
                          "cancels",        "cues",          "steers",       "bounces",    "refills"});
        move.clip = move.name;
        move.length = entry["length"].number(0.01, move_limits::seconds);
        entry.read("note", move.note);
        entry.read("clip", move.clip);
        entry.read("fade", move.fade, 0, move_limits::seconds);
        move.input = entry.has("input") ? std::optional{input_of(entry["input"])} : std::nullopt;
        if (const auto shortcut = entry.find("shortcut")) {
            move.shortcut = shortcut_of(*shortcut, move);
        }
        read_needs(entry, move);
        entry.read("priority", move.priority, -100, 100);
        move.overlaps = moves_at(entry, "overlaps");
        entry.read("passes_through", move.passes_through);
        entry.read("parries", move.parries);
        entry.read("steers", move.steers);
        entry.read("bounces", move.bounces);
        entry.read("refills", move.refills, refill_names);
        entry.read("armour", move.armour, 0, move_limits::points);
        if (const auto time = entry.find("waits_for_landing")) {
            move.waits_for_landing = time->number(0, move_limits::seconds);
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
                cues->read(cue_moment_names[moment], move.cues[moment]);
            }
        }
    }

    void read_brain(const TomlEntry& entry, FighterKind& kind) {
        entry.read("brain", kind.brain, brain_names);
        entry.read("speed", kind.speed, 0, 60);
        entry.read("sight", kind.sight, 0, move_limits::metres);
        entry.read("keep_distance", kind.keep_distance, 0, move_limits::metres);
        entry.read("slack", kind.slack, 0, move_limits::metres);
        entry.read("stroll", kind.stroll, 0, 1);
        entry.read("beat", kind.beat, 0, move_limits::metres);
        entry.read("pursuit", kind.pursuit, 1, 100);
        entry.read("guards", kind.guards);
        entry.read("learns", kind.learns, 0, 1);
        kind.entrance = move_at(entry.find("entrance"));
        kind.rest = entry.has("rest") ? window_of(entry["rest"]) : kind.rest;
        for (const TomlEntry& each : entry.each("tactics")) {
            each.allow_only({"move", "range", "weight", "from_phase", "to_phase"});
            Vec2 range{0, move_limits::metres};
            each.read("range", range, 0, move_limits::metres);
            Tactic tactic{.nearest = range.x, .furthest = range.y};
            each.read("weight", tactic.weight, 0.001, move_limits::points);
            each.read("from_phase", tactic.from_phase, 0, 99);
            each.read("to_phase", tactic.to_phase, tactic.from_phase, 99);
            if (const std::optional<MoveId> move = move_at(each["move"])) {
                tactic.move = *move;
                kind.tactics.push_back(tactic);
            }
        }
        for (const TomlEntry& each : entry.each("phases")) {
            each.allow_only({"below", "pace", "opening"});
            Phase& phase = kind.phases.emplace_back(
                Phase{.below = each["below"].number(0, 1), .opening = move_at(each.find("opening"))});
            each.read("pace", phase.pace, 0.1, 10);
        }
    }

    void read_kind(const TomlEntry& entry, FighterKind& kind) {
        entry.allow_only({"title",       "rig",     "size",
                          "health",      "stamina", "posture",
                          "poise",       "gauge",   "invulnerable_time",
                          "immortal",    "stomp",   "brain",
                          "speed",       "sight",   "keep_distance",
                          "slack",       "stroll",  "beat",
                          "pursuit",     "guards",  "rest",
                          "tactics",     "phases",  "chip",
                          "gives_way",   "shoves",  "hazard_damage",
                          "corpse_time", "learns",  "entrance"});
        kind.rig = kind.name;
        entry.read("title", kind.title);
        entry.read("rig", kind.rig);
        entry.read("size", kind.size, 0.1, 20);
        entry.read("health", kind.health, 1, move_limits::points);
        entry.read("stamina", kind.stamina, 1, move_limits::points);
        entry.read("posture", kind.posture, 1, move_limits::points);
        entry.read("poise", kind.poise, 0, move_limits::points);
        entry.read("gauge", kind.gauge, 0, full_gauge);
        entry.read("invulnerable_time", kind.invulnerable_time, 0, move_limits::seconds);
        entry.read("immortal", kind.immortal);
        entry.read("chip", kind.chip, 0, 1);
        entry.read("gives_way", kind.gives_way, 0, move_limits::speed);
        entry.read("shoves", kind.shoves, 0, move_limits::speed);
        entry.read("hazard_damage", kind.hazard_damage, 0, move_limits::points);
        if (const auto time = entry.find("corpse_time")) {
            kind.corpse_time = time->number(0, move_limits::seconds);
        }
        kind.stomp = move_at(entry.find("stomp"));
        read_brain(entry, kind);
    }

    void read_combo(const TomlEntry& entry, Combo& combo) {
        for (const TomlEntry& step : entry.list([](const TomlEntry& item) { return item; }, 2)) {
            if (const std::optional<Escape> escape = index_in<Escape>(escape_names, step.text())) {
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

std::string read_move_bytes(const std::filesystem::path& file) {
    std::string bytes = read_bytes(file, longest_move_file);
    if (trimmed(decode_text(bytes)).empty()) {
        throw InputError(file.string(), "the file is empty"); // As it is for a moment while some editors save.
    }
    return bytes;
}

MoveList read_moves(const std::filesystem::path& file) {
    return parse_moves(decode_text(read_move_bytes(file)), file.string());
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
