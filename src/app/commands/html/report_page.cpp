#include "app/commands/html/report_page.hpp"

#include "app/commands/html/level_map.hpp"
#include "app/commands/html/markup.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "workbench/model/route_marks.hpp"

#include <fmt/core.h>

namespace coyote::html {

ReportPage::ReportPage() : style_(read_text(data_folder() / "assets" / "report.css", mebibyte)) {
    for (std::size_t index = 0; index < window_bands.size(); ++index) {
        style_ += fmt::format(".band{} {{ color: {}; }}\n", index, colour(window_bands[index].ink));
    }
}

void ReportPage::add_unsearched(const std::filesystem::path& file, std::string_view why) {
    ++levels_;
    unsearched_rows_ +=
        fmt::format(R"(<tr><th scope="row">{}<small>{}</small></th><td><span class="badge">not tested</span></td>)"
                    R"(<td colspan="6" class="why">{}</td></tr>)",
                    escaped(file.stem().string()), escaped(file.filename().string()), escaped(why));
}

void ReportPage::add_note(std::string_view text) {
    notes_ += R"(<p class="note">)" + escaped(text) + "</p>\n";
}

std::string ReportPage::next_id() {
    return fmt::format("level{}", ++levels_);
}

std::string ReportPage::page_of(const Parts& parts) const {
    return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Coyote: {0}</title>
<style>{1}</style></head>
<body class="{2}">{3}
<header><p class="brand">Coyote {4}</p><h1>{0}</h1>{5}</header>
<div class="summary"><table><thead><tr>{6}</tr></thead>
<tbody>{7}{8}</tbody></table></div>
<p class="hint">{9}</p>
<main><ul class="legend">{10}</ul>
{11}</main></body></html>
)",
                       parts.heading, style_, parts.classes, map_symbols(), parts.kind, notes_, parts.columns,
                       parts.rows, unsearched_rows_, parts.hint, parts.legend, parts.sections);
}

} // namespace coyote::html
