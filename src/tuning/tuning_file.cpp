#include "tuning/tuning_file.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/toml_entry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace coyote {
namespace {

constexpr std::size_t largest_file = mebibyte;
constexpr std::int64_t format_version = 1;

Setting setting_from(const Tunable& tunable, const toml::node& value) {
    if (const auto* text = value.as_string()) {
        return parse_setting(tunable, text->get());
    }
    if (const auto* flag = value.as_boolean()) {
        return parse_setting(tunable, flag->get() ? "true" : "false");
    }
    if (const auto* whole = value.as_integer()) {
        return parse_setting(tunable, std::to_string(whole->get()));
    }
    if (const auto* real = value.as_floating_point()) {
        return parse_setting(tunable, fmt::format("{}", real->get()));
    }
    throw InputError(fmt::format("{} must be one plain value", tunable.key));
}

void check_version(const toml::node& value) {
    if (value.is_string()) {
        throw InputError(fmt::format("version must be a number without quotes, such as {}", format_version));
    }
    if (value.value<double>() != format_version) {
        throw InputError(fmt::format("this release reads tuning files of version {} only", format_version));
    }
}

void add_value(const std::string& key, const toml::node& value, std::vector<Setting>& settings) {
    const Tunable& tunable = tunable_named(key);
    // TOML itself sees "Height" and "height" as two keys.
    if (std::ranges::any_of(settings, [&](const Setting& s) { return s.tunable == &tunable; })) {
        throw InputError(fmt::format("{} is given twice", tunable.key));
    }
    settings.push_back(setting_from(tunable, value));
}

template <typename Read>
void at_line_of(const toml::node& node, const std::string& file_name, Read read) {
    try {
        read();
    } catch (const InputError& error) {
        throw InputError(file_name, node.source().begin.line, error.what());
    }
}

} // namespace

std::vector<Setting> parse_tuning(std::string_view toml, const std::string& file_name) {
    toml::table root = parse_toml(toml, file_name);
    if (const toml::node* version = root.get("version")) {
        at_line_of(*version, file_name, [&] { check_version(*version); });
        root.erase("version");
    }

    std::vector<Setting> settings;
    const auto add = [&](const std::string& key, const toml::node& value) {
        at_line_of(value, file_name, [&] { add_value(key, value, settings); });
    };
    for (const auto& [heading, node] : root) {
        const std::string name{trimmed(heading.str())};
        if (const toml::table* group = node.as_table()) {
            for (const auto& [key, value] : *group) {
                add(name + "." + std::string{trimmed(key.str())}, value);
            }
        } else {
            add(name, node);
        }
    }
    return settings;
}

std::vector<Setting> load_tuning(const std::filesystem::path& file) {
    return parse_tuning(read_text(file, largest_file), file.string());
}

Tuning tuning_in(const std::filesystem::path& file) {
    Tuning tuning;
    apply_settings(tuning, load_tuning(file));
    return tuning;
}

std::string tuning_text(const Tuning& tuning) {
    std::map<std::string_view, std::string> groups;
    for (const Setting& setting : all_settings(tuning)) {
        const Tunable& tunable = *setting.tunable;
        const std::vector<std::string_view> parts = split(tunable.key, '.');
        const std::string_view quote = tunable.kind == ValueKind::choice ? "\"" : "";
        const std::string_view unit = symbol_of(tunable.unit);
        groups[parts.front()] += fmt::format("{0} = {1}{2}{1}{3}{4}\n", parts.back(), quote, value_text(setting),
                                             unit.empty() ? "" : "  # ", unit);
    }
    std::string text = fmt::format("# A Coyote tuning.\nversion = {}\n", format_version);
    for (const auto& [heading, lines] : groups) {
        text += fmt::format("\n[{}]\n{}", heading, lines);
    }
    return text;
}

void save_tuning(const std::filesystem::path& file, const Tuning& tuning) {
    write_atomically(file, tuning_text(tuning));
}

} // namespace coyote
