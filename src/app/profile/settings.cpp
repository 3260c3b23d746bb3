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
    option("show_timer", [](auto& all) -> auto& { return all.show_timer; }),
    option("show_ghost", [](auto& all) -> auto& { return all.show_ghost; }),
    option("rumble", [](auto& all) -> auto& { return all.rumble; }),
    option("assist.game_speed", [](auto& all) -> auto& { return all.assists.game_speed; }, Assists::slowest, 1),
    option("assist.longer_windows", [](auto& all) -> auto& { return all.assists.longer_windows; }),
    option("assist.air_jumps", [](auto& all) -> auto& { return all.assists.air_jumps; }, 0, Assists::most_air_jumps),
    option("assist.no_damage", [](auto& all) -> auto& { return all.assists.no_damage; }),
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

} // namespace

std::string settings_text(const Settings& settings) {
    std::string text;
    for (const Option& each : options) {
        // A slider that has drifted past its end by rounding must not make the file unreadable.
        const double value = std::clamp(each.get(settings), each.min, each.max);
        const std::string_view on_or_off = value != 0 ? "on" : "off";
        text += each.kind == ValueKind::toggle ? fmt::format("{} {}\n", each.key, on_or_off)
                                               : fmt::format("{} {}\n", each.key, value);
    }
    for (const auto& [action, controls] : settings.bindings.stored()) {
        for (const std::string& control : controls) {
            text += fmt::format("{} {} {}\n", binding_word, action, control);
        }
    }
    return text;
}

Settings parse_settings(std::string_view text, const std::string& file_name) {
    Settings settings;
    StoredBindings bindings;
    read_entries(text, file_name, [&](std::string_view key, std::string_view value) {
        if (folded(key) == binding_word && !value.empty()) {
            const std::string_view action = words_of(value).front();
            bindings[folded(action)].emplace_back(trimmed(value.substr(action.size())));
        } else {
            const Option& named = option_named(key);
            named.set(settings, value_of(named, value));
        }
    });
    try {
        settings.bindings = Bindings(bindings);
    } catch (const InputError& fault) {
        throw InputError(file_name, fault.what());
    }
    return settings;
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
