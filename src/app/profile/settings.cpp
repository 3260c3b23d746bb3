#include "app/profile/settings.hpp"

#include "app/profile/save_file.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace coyote {
namespace {

constexpr std::string_view binding_word = "bind";

/// One line of the file. As with tunables, every value travels as a double.
struct Option {
    std::string_view key;
    ValueKind kind;
    double min;
    double max;
    double (*get)(const Settings&);
    void (*set)(Settings&, double);
};

/// `Field` is a lambda that gives a reference to the member.
template <typename Field>
constexpr Option option(std::string_view key, Field /*field*/, double min = 0, double max = 1) {
    using Value = std::remove_reference_t<std::invoke_result_t<Field, Settings&>>;
    constexpr ValueKind number = std::is_integral_v<Value> ? ValueKind::whole : ValueKind::real;
    return {key,
            std::is_same_v<Value, bool> ? ValueKind::toggle : number,
            min,
            max,
            [](const Settings& settings) { return static_cast<double>(Field{}(settings)); },
            [](Settings& settings, double value) { Field{}(settings) = static_cast<Value>(value); }};
}

// clang-format off
constexpr std::array options{
    option("volume.master", [](auto& all) -> auto& { return all.volumes.master; }),
    option("volume.music", [](auto& all) -> auto& { return all.volumes.music; }),
    option("volume.effects", [](auto& all) -> auto& { return all.volumes.effects; }),
    option("full_screen", [](auto& all) -> auto& { return all.full_screen; }),
    option("vsync", [](auto& all) -> auto& { return all.vsync; }),
    option("less_shake", [](auto& all) -> auto& { return all.comfort.less_shake; }),
    option("less_flash", [](auto& all) -> auto& { return all.comfort.less_flash; }),
    option("high_contrast", [](auto& all) -> auto& { return all.comfort.high_contrast; }),
    option("text_size", [](auto& all) -> auto& { return all.comfort.text_size; }, 1, Settings::largest_text),
    option("show_timer", [](auto& all) -> auto& { return all.show_timer; }),
    option("show_ghost", [](auto& all) -> auto& { return all.show_ghost; }),
    option("rumble", [](auto& all) -> auto& { return all.rumble; }),
    option("toggle.guard", [](auto& all) -> auto& { return all.toggles.guard; }),
    option("toggle.sprint", [](auto& all) -> auto& { return all.toggles.sprint; }),
    option("toggle.lasso", [](auto& all) -> auto& { return all.toggles.lasso; }),
    option("dead_zone", [](auto& all) -> auto& { return all.dead_zone; }, 0, Settings::widest_dead_zone),
    option("bandana", [](auto& all) -> auto& { return all.outfit.bandana; }, 0, 99),
    option("coat", [](auto& all) -> auto& { return all.outfit.coat; }, 0, 99),
    option("known.health", [](auto& all) -> auto& { return all.meters_known[0]; }),
    option("known.stamina", [](auto& all) -> auto& { return all.meters_known[1]; }),
    option("known.posture", [](auto& all) -> auto& { return all.meters_known[2]; }),
    option("known.gauge", [](auto& all) -> auto& { return all.meters_known[3]; }),
    option("offer_skip", [](auto& all) -> auto& { return all.offer_skip; }),
    option("assist.game_speed", [](auto& all) -> auto& { return all.assists.game_speed; }, Assists::slowest, 1),
    option("assist.longer_windows", [](auto& all) -> auto& { return all.assists.longer_windows; }),
    option("assist.air_jumps", [](auto& all) -> auto& { return all.assists.air_jumps; }, 0, Assists::most_air_jumps),
    option("assist.no_damage", [](auto& all) -> auto& { return all.assists.no_damage; }),
    option("assist.safe_hazards", [](auto& all) -> auto& { return all.assists.safe_hazards; }),
    option("assist.one_button_specials", [](auto& all) -> auto& { return all.assists.one_button_specials; })};
// clang-format on

const Option& option_named(std::string_view key) {
    std::vector<std::string_view> keys;
    for (const Option& each : options) {
        if (each.key == folded(key)) {
            return each;
        }
        keys.push_back(each.key);
    }
    throw InputError("there is no setting " + in_quotes(key) + did_you_mean(key, keys));
}

double value_of(const Option& option, std::string_view text) {
    if (option.kind == ValueKind::toggle) {
        if (const std::optional<bool> on = parse_switch(text)) {
            return *on ? 1 : 0;
        }
        throw InputError(fmt::format("{} must be on or off, not {}", option.key, in_quotes(text)));
    }
    const std::optional<double> value = parse_number(text);
    const bool whole = option.kind == ValueKind::whole;
    if (!value || *value < option.min || *value > option.max || (whole && *value != std::floor(*value))) {
        throw InputError(fmt::format("{} must be a {} from {} to {}, not {}", option.key,
                                     whole ? "whole number" : "number", option.min, option.max, in_quotes(text)));
    }
    return *value;
}

std::string value_text(const Option& option, const Settings& settings) {
    // A slider that has drifted past its end by rounding must not make the line unreadable.
    const double value = std::clamp(option.get(settings), option.min, option.max);
    const std::string on_or_off = value != 0 ? "on" : "off";
    return option.kind == ValueKind::toggle ? on_or_off : fmt::format("{}", value);
}

std::string_view without_comment(std::string_view value) {
    return trimmed(value.substr(0, value.find('#')));
}

struct BindLine {
    std::size_t line = 0;
    std::string action;
    std::string control;
    std::string comment; ///< With the spaces before it.
};

BindLine bind_line_of(const SaveEntry& entry) {
    const std::string_view word = entry.value.empty() ? entry.value : words_of(entry.value).front();
    const std::string_view action = word.substr(0, word.find('='));
    std::string_view rest = trimmed(entry.value.substr(action.size()));
    // "=", "#" and "Keypad #" are also the names of keys.
    if (rest.starts_with('=') && !without_comment(rest.substr(1)).empty()) {
        rest = trimmed(rest.substr(1));
    }
    std::size_t sign = rest.find('#');
    if (const std::string before = folded(rest.substr(0, sign));
        sign != std::string_view::npos && (before.empty() || before == "keypad")) {
        sign = rest.find('#', sign + 1);
    }
    const std::string_view control = trimmed(rest.substr(0, sign));
    return {entry.line, folded(action), std::string{control}, std::string{rest.substr(control.size())}};
}

/// Gathers the lines that can stand together, since Bindings takes all or none.
class BindLines {
public:
    /// Throws InputError.
    void add(const BindLine& bind) {
        if (!defaults_.contains(bind.action)) {
            throw InputError("there is no binding " + in_quotes(bind.action));
        }
        const std::optional<Control> control = control_of(bind.action, bind.control);
        if (!control || is_reserved(*control)) {
            throw InputError(in_quotes(bind.control) + (control ? " is kept for the menus" : " is not a control"));
        }
        if (count_of(bind.action) == Bindings::most_controls) {
            throw InputError(fmt::format("{} has {} controls already", bind.action, Bindings::most_controls));
        }
        if (const auto [first, fresh] = lines_.emplace(*control, bind); !fresh) {
            throw InputError(in_quotes(bind.control) + " is already used for " + first->second.action);
        }
        order_.push_back(*control);
    }

    /// Drops a line, if there is one, whose control is a default of an action that has no lines. The lasso
    /// gives way instead.
    std::optional<std::pair<BindLine, std::string>> drop_clash() {
        for (const auto& [action, names] : defaults_) {
            for (const std::string& name : names) {
                if (const Control control = *control_of(action, name);
                    count_of(action) == 0 && !action.ends_with(".lasso") && lines_.contains(control)) {
                    std::erase(order_, control);
                    return std::pair{lines_.extract(control).mapped(), action};
                }
            }
        }
        return std::nullopt;
    }

    Bindings bindings() const {
        StoredBindings stored;
        for (const Control control : order_) {
            stored[lines_.at(control).action].push_back(lines_.at(control).control);
        }
        return Bindings(stored);
    }

private:
    static std::optional<Control> control_of(const std::string& action, const std::string& name) {
        return control_named(action.starts_with("keyboard") ? Hardware::keyboard : Hardware::gamepad, name);
    }

    std::size_t count_of(const std::string& action) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(lines_, [&](const auto& each) { return each.second.action == action; }));
    }

    StoredBindings defaults_ = Bindings{}.stored();
    std::map<Control, BindLine> lines_;
    std::vector<Control> order_;
};

/// A file's lines, each with its line end, to be changed one by one.
class SettingsLines {
public:
    /// `text` must outlive it.
    explicit SettingsLines(std::string_view text) : text_(text), entries_(entries_of(text)) {
        for (const std::string_view line : split(text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0)), '\n')) {
            lines_.push_back(std::string{line} + '\n');
        }
    }

    /// Changes the value in the key's last line, which is the one that counts.
    void set(std::string_view key, const std::string& value) {
        const auto entry = std::ranges::find(entries_.rbegin(), entries_.rend(), key, &SaveEntry::key);
        if (entry == entries_.rend()) {
            added_ += fmt::format("{} {}\n", key, value);
        } else if (const std::string_view old = without_comment(entry->value); old.empty()) {
            lines_[entry->line - 1] =
                fmt::format("{} {}{}{}\n", key, value, entry->value.empty() ? "" : " ", entry->value);
        } else {
            const auto offset = static_cast<std::size_t>(old.data() - text_.data());
            lines_[entry->line - 1].replace(offset - (text_.rfind('\n', offset) + 1), old.size(), value);
        }
    }

    /// Puts the controls in the action's lines, in order.
    void bind(const std::string& action, std::span<const std::string> controls) {
        const auto text_of = [&](const std::string& name) {
            return fmt::format("{} {} {}", binding_word, action, name);
        };
        std::string* last = &added_;
        auto control = controls.begin();
        for (const SaveEntry& entry : entries_) {
            if (entry.key == binding_word && bind_line_of(entry).action == action) {
                const std::string comment = bind_line_of(entry).comment;
                last = &lines_[entry.line - 1];
                *last = (control == controls.end() ? std::string{trimmed(comment)} : text_of(*control++) + comment);
                *last += last->empty() ? "" : "\n";
            }
        }
        for (; control != controls.end(); ++control) {
            *last += text_of(*control) + '\n';
        }
    }

    std::string text() const {
        std::string whole;
        for (const std::string& line : std::span{lines_}.first(lines_.size() - 1)) {
            whole += line;
        }
        return whole + (is_end_line(lines_.back()) ? added_ + lines_.back() : lines_.back() + added_);
    }

private:
    std::string_view text_;
    std::vector<SaveEntry> entries_;
    std::vector<std::string> lines_;
    std::string added_;
};

} // namespace

std::string settings_text(const Settings& settings) {
    std::string text;
    for (const Option& each : options) {
        text += fmt::format("{} {}\n", each.key, value_text(each, settings));
    }
    for (const auto& [action, controls] : settings.bindings.stored()) {
        for (const std::string& control : controls) {
            text += fmt::format("{} {} {}\n", binding_word, action, control);
        }
    }
    return text;
}

SettingsFile parse_settings(std::string_view text, const std::string& file_name) {
    SettingsFile file;
    const auto pass_over = [&](std::size_t line, const std::string& cause) {
        file.faults.emplace_back(InputError(file_name, line, cause).what());
    };
    BindLines binds;
    for (const SaveEntry& entry : entries_of(text)) {
        try {
            if (entry.key == binding_word) {
                binds.add(bind_line_of(entry));
            } else {
                const Option& named = option_named(entry.key);
                named.set(file.settings, value_of(named, without_comment(entry.value)));
            }
        } catch (const InputError& fault) {
            pass_over(entry.line, fault.what());
        }
    }
    while (const auto clash = binds.drop_clash()) {
        pass_over(clash->first.line, in_quotes(clash->first.control) + " is already used for " + clash->second);
    }
    file.settings.bindings = binds.bindings();
    return file;
}

std::string edited_settings(std::string_view text, const Settings& settings) {
    const Settings held = parse_settings(text, {}).settings;
    SettingsLines lines{text};
    for (const Option& each : options) {
        if (each.get(held) != each.get(settings)) {
            lines.set(each.key, value_text(each, settings));
        }
    }
    const StoredBindings wanted = settings.bindings.stored();
    const StoredBindings before = held.bindings.stored();
    SettingsLines all_bound = lines;
    for (const auto& [action, controls] : wanted) {
        all_bound.bind(action, controls);
        if (controls != before.at(action)) {
            lines.bind(action, controls);
        }
    }
    // A line that was passed over for a clash may no longer have one.
    return (parse_settings(lines.text(), {}).settings.bindings == settings.bindings ? lines : all_bound).text();
}

Settings with_changes(Settings base, const Settings& before, const Settings& after) {
    for (const Option& each : options) {
        if (each.get(before) != each.get(after)) {
            each.set(base, each.get(after));
        }
    }
    if (before.bindings != after.bindings) {
        base.bindings = after.bindings;
    }
    return base;
}

} // namespace coyote
