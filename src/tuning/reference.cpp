#include "tuning/reference.hpp"

#include "tuning/table.hpp"

#include <fmt/format.h>

#include <map>

namespace coyote {
namespace {

std::string range_of(const Tunable& tunable) {
    if (tunable.kind == ValueKind::toggle) {
        return "true, false";
    }
    return tunable.kind == ValueKind::choice ? fmt::format("{}", fmt::join(tunable.choices, ", "))
                                             : fmt::format("{} to {}", tunable.min, tunable.max);
}

} // namespace

std::string tuning_reference() {
    std::map<Section, std::string> rows;
    for (const Setting& shipped : all_settings(Tuning{})) {
        const Tunable& tunable = *shipped.tunable;
        const std::string_view unit = symbol_of(tunable.unit);
        rows[tunable.section] +=
            fmt::format("| {} | `{}` | {}{}{} | {} | {} |\n", tunable.label, tunable.key, value_text(shipped),
                        unit.empty() ? "" : " ", unit, range_of(tunable), tunable.help);
    }
    std::string text = "# Tuning reference\n\n"
                       "Every value that [the panel, a tuning file](tuning.md) or `--set` can change. This page is "
                       "made from\n`src/tuning/tunables.def` by "
                       "`build/tools/tuning_reference > docs/tuning-reference.md`.\n";
    for (const auto& [section, lines] : rows) {
        text += fmt::format("\n## {}\n\n| Slider | Key | Shipped | Range | Meaning |\n|---|---|---|---|---|\n{}",
                            title_of(section), lines);
    }
    return text;
}

} // namespace coyote
