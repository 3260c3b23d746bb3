#include "editor/panes/test_pane.hpp"

#include "base/text.hpp"
#include "editor/panes/pane.hpp"
#include "playtest/result_text.hpp"
#include "solver/solution_text.hpp"

#include <fmt/format.h>

namespace coyote::editor {
namespace {

constexpr std::size_t most_listed = 12;
constexpr float field_ems = 4.4F;

std::string capitalised(std::string text) {
    text.front() = static_cast<char>(std::toupper(text.front()));
    return text;
}

/// Broken into lines between words, since ImGui would also break a number at its point. A place or an amount stays
/// whole.
std::string in_lines(std::string text, float width) {
    std::size_t line = 0;
    std::size_t last_space = 0;
    for (std::size_t at = 1; at <= text.size(); ++at) {
        const auto is_digit = [&](std::size_t index) { return text[index] >= '0' && text[index] <= '9'; };
        const std::string_view rest = std::string_view{text}.substr(at);
        const bool in_a_place = at > 1 && text[at - 1] == ',' && is_digit(at - 2) && rest.find(')') < rest.find(' ', 1);
        const bool before_a_unit = is_digit(at - 1) && (rest.starts_with(" m") || rest.starts_with(" s"));
        if (!rest.empty() && (rest.front() != ' ' || in_a_place || before_a_unit)) {
            continue;
        }
        if (last_space > line && width_of(text.substr(line, at - line)) > width - 1) {
            text[last_space] = '\n';
            line = last_space + 1;
        }
        last_space = at;
    }
    return text;
}

void put_lines(std::string text, Ink ink) {
    put_wrapped(in_lines(std::move(text), ImGui::GetContentRegionAvail().x), ink);
}

bool finding_entry(std::string text, Ink bar, bool stale) {
    return barred_entry(in_lines(std::move(text), ImGui::GetContentRegionAvail().x - em(0.8F)), bar, stale);
}

/// Nothing if it was not changed, or is no window.
std::optional<double> window_field(NumberField& field, double seconds, Workspace& workspace) {
    ImGui::SetNextItemWidth(em(field_ems));
    const std::optional<std::string> typed = field.draw(fmt::format("{:.0f}", seconds * 1000), "ms");
    const std::optional<double> number = typed ? parse_number(*typed) : std::nullopt;
    if (number && *number >= 0 && *number <= solver::widest_window * 1000) {
        return *number / 1000;
    }
    if (typed) {
        workspace.asked.complaint =
            fmt::format("A window is from 0 to {} ms, not {}", solver::widest_window * 1000, in_quotes(*typed));
    }
    return std::nullopt;
}

void draw_verdict(const BuiltLevel& level, const LiveTest& live) {
    const LevelTest* test = live.test();
    if (test == nullptr) {
        put_bold(level.has_spawn ? "It needs a goal" : "It needs a spawn", Ink::faint);
        return;
    }
    const Trial& trial = test->now;
    if (trial.search == Trial::Search::no_plain_way) {
        put_bold("No easy way. Searching harder...", Ink::faint);
    } else if (!trial.has_verdict()) {
        put_bold(trial.is_broken() ? "The route breaks. Searching..." : "Searching...", Ink::faint);
    } else if (const solver::Timing* tightest = trial.has_route() ? trial.solution->route->tightest_input() : nullptr) {
        const bool is_tight = solver::is_too_tight(tightest->seconds, live.options().least_window_seconds);
        const std::string text = fmt::format("Beatable; tightest {}", solver::window_text(tightest->seconds));
        // A mended route keeps to the old ways, and there may be an easier one.
        if (trial.search == Trial::Search::mended || (is_tight && trial.solution->route->may_be_wider)) {
            put_bold(text + " so far...", Ink::faint);
        } else {
            put_bold(text, is_tight || !live.faults().empty() ? Ink::yellow : Ink::green);
        }
    } else {
        put_bold(capitalised(std::string{name_of(trial.solution->verdict)}), ink_of(trial.solution->verdict));
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (const std::optional<double> share = live.progress(); share && !live.seeks_repairs()) {
        const auto width = static_cast<float>(std::clamp(*share, 0.05, 1.0)) * ImGui::GetContentRegionAvail().x;
        ImGui::GetWindowDrawList()->AddRectFilled({corner.x, corner.y - 3}, {corner.x + width, corner.y - 1},
                                                  colour_of(Ink::blue));
    }
    if (!test->trouble.empty()) {
        put_wrapped(test->trouble, Ink::red);
    }
}

void draw_problems(std::span<const Problem> problems, LevelDocument& document, Workspace& workspace) {
    for (const Problem& problem : problems.first(std::min(problems.size(), most_listed))) {
        const std::vector<Figure>& figures = document.version()->figures;
        const bool is_there = problem.object && std::ranges::binary_search(figures, *problem.object, {}, &Figure::ref);
        const std::string subject = is_there ? fmt::format("{}: ", figure_at(figures, *problem.object).kind->name) : "";
        if (finding_entry(subject + problem.text, problem.is_error ? Ink::red : Ink::accent, false) && is_there) {
            workspace.asked.look_at = figure_at(figures, *problem.object).box.centre();
            workspace.asked.changes.push_back({.selected = Selection{{*problem.object}}});
        }
    }
}

std::string fault_text(const repair::Fault& fault, const solver::Solution& solution) {
    if (fault.kind == repair::Fault::Kind::blocked && !(fault.is_settled && solution.finished)) {
        return fmt::format("No easy way so far from {} to {}", solver::place_text(fault.from),
                           solver::place_text(fault.to));
    }
    if (fault.kind == repair::Fault::Kind::blocked) {
        return capitalised(solver::dead_end_text(*solution.dead_end));
    }
    if (fault.kind == repair::Fault::Kind::trap) {
        return capitalised(
            solver::finding_text(*std::ranges::find(solution.findings, fault.where, &solver::Finding::where)));
    }
    return (fault.is_settled ? "Too tight: " : "Too tight so far: ") +
           solver::timing_text(*std::ranges::find_if(solution.route->timings, [&](const solver::Timing& timing) {
               return timing.step == fault.step && timing.kind == fault.input;
           }));
}

bool pointer_moved() {
    return ImGui::GetIO().MouseDelta.x != 0 || ImGui::GetIO().MouseDelta.y != 0;
}

/// A row that has only slid under a resting pointer is not `pointed_at`, so a click that was meant for another edits
/// nothing.
void draw_repairs(const LiveTest& live, Workspace& workspace, std::string& pointed_at) {
    const std::vector<repair::Repair> repairs = live.repairs();
    ImGui::Indent(em(0.7F));
    for (const repair::Repair& repair : repairs) {
        ImGui::BeginGroup();
        const bool is_clicked = finding_entry(capitalised(repair.text()), Ink::green, false);
        ImGui::EndGroup();
        if (is_clicked && (pointed_at == repair.action || pointer_moved())) {
            workspace.asked.changes.push_back({repair.edit});
        }
        if (is_clicked || (ImGui::IsItemHovered() && pointer_moved())) {
            pointed_at = repair.action;
        }
        if (ImGui::IsItemHovered() && pointed_at == repair.action) {
            workspace.asked.proposed = repair.edit;
            workspace.asked.proposed_at = repair.at;
        }
    }
    if (live.seeks_repairs()) {
        put_text("Trying repairs...", Ink::faint);
    } else if (repairs.empty() && !live.fault()->is_settled && live.progress()) {
        put_text("Seeking an easier route...", Ink::faint);
    } else {
        put_wrapped(repairs.empty() ? "No small edit was found to mend this."
                                    : "Point to see one, and click to make it.",
                    Ink::faint);
    }
    ImGui::Unindent(em(0.7F));
}

void draw_findings(const Trial& trial, LiveTest& live, Workspace& workspace, std::string& pointed_at) {
    const solver::Solution& solution = *trial.solution;
    if (solution.doubt && trial.has_verdict()) {
        put_wrapped(capitalised(solver::verdict_text(solution)), Ink::faint);
    }
    for (const repair::Fault& fault : std::span{live.faults()}.first(std::min(live.faults().size(), most_listed))) {
        if (finding_entry(fault_text(fault, solution), fault.kind == repair::Fault::Kind::trap ? Ink::violet : Ink::red,
                          !trial.has_verdict() || !fault.is_settled)) {
            live.choose(fault);
            workspace.asked.look_at = fault.kind == repair::Fault::Kind::trap ? fault.from : fault.where.centre();
        }
        if (live.fault() != nullptr && *live.fault() == fault && !live.sets_a_window()) {
            draw_repairs(live, workspace, pointed_at);
        }
    }
    std::size_t listed = 0;
    for (const solver::Finding& finding : solution.findings) {
        if (solution.route && finding.kind != solver::FindingKind::trap && listed++ < most_listed &&
            finding_entry(capitalised(solver::finding_text(finding)), Ink::violet, !trial.has_verdict())) {
            workspace.asked.look_at = finding.where.centre();
        }
    }
}

} // namespace

void TestPane::draw(const BuiltLevel& level, std::span<const Problem> problems, LiveTest& live, LevelDocument& document,
                    Workspace& workspace) {
    draw_verdict(level, live);
    draw_options(live.options(), workspace);
    ImGui::BeginChild("findings");
    draw_problems(problems, document, workspace);
    if (live.awaits_a_window()) {
        put_text("Moving the landing...", Ink::faint);
    } else if (const WindowNews* news = live.window_news()) {
        put_lines(news->text, news->was_set ? Ink::text : Ink::yellow);
    }
    if (const LevelTest* test = live.test(); test != nullptr && test->now.solution) {
        const Trial& trial = test->now;
        if (pointer_moved()) {
            repair_pointed_at_.clear();
        }
        draw_findings(trial, live, workspace, repair_pointed_at_);
        if (trial.deaths && live.options().shows_heat) {
            put_lines(playtest::result_text(trial.deaths->result), trial.has_deaths() ? Ink::text : Ink::faint);
        }
        if (trial.solution->route) {
            draw_windows(trial, live, workspace);
        }
    }
    ImGui::EndChild();
}

void TestPane::draw_options(LiveTest::Options& options, Workspace& workspace) {
    for (const auto& [label, on, help] :
         {std::tuple{"Route", &options.shows_route,
                     "Draw the route, its windows, the ground that is reached, and the traps."},
          {"Heat", &options.shows_heat, "Send simulated players, and draw where they die."},
          {"Reach", &options.shows_reach,
           "From the selected ledge, shade what a jump reaches in green, a dash in blue and a swing in pink."}}) {
        *on = switch_button(label, *on, help) != *on;
        ImGui::SameLine(0, em(0.15F));
    }
    const float field_left = ImGui::GetContentRegionMax().x - em(field_ems);
    ImGui::SameLine(field_left - width_of("Least") - em(0.25F));
    put_text("Least", Ink::faint);
    ImGui::SameLine(field_left);
    options.least_window_seconds =
        window_field(least_window_, options.least_window_seconds, workspace).value_or(options.least_window_seconds);
    hint("The least window that any input should have. Repairs aim for it.");
}

void TestPane::draw_windows(const Trial& trial, LiveTest& live, Workspace& workspace) {
    std::vector<solver::Timing> timings = trial.solution->route->timings;
    if (!timings.empty()) {
        put_heading("Windows along the route");
    }
    const auto is_wide = [](const solver::Timing& timing) { return timing.seconds >= solver::widest_window; };
    const auto wide = std::ranges::count_if(timings, is_wide);
    if (!shows_wide_windows_) {
        std::erase_if(timings, is_wide);
    }
    ImGui::BeginDisabled(!trial.has_verdict());
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(timings.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const solver::Timing& timing = timings[static_cast<std::size_t>(row)];
            ImGui::PushID(row);
            ImGui::BeginDisabled(timing.kind != solver::InputKind::jump);
            if (const std::optional<double> wanted =
                    window_field(windows_[static_cast<std::size_t>(row)], timing.seconds, workspace)) {
                live.ask_for_window(timing, *wanted);
                workspace.asked.look_at = timing.at;
            }
            hint("Type the window that a jump should have, and its landing moves to suit.");
            ImGui::EndDisabled();
            ImGui::SameLine();
            if (list_entry(nullptr,
                           fmt::format("{} {}", solver::input_text(timing.kind), solver::place_text(timing.at)),
                           window_bands.at(band_of(timing.seconds)).ink, false)) {
                workspace.asked.look_at = timing.at;
            }
            ImGui::PopID();
        }
    }
    ImGui::EndDisabled();
    if (wide > 0 &&
        list_entry(this, fmt::format("{} the {} with 1000 ms or more", shows_wide_windows_ ? "Hide" : "Show", wide),
                   Ink::faint, false)) {
        shows_wide_windows_ = !shows_wide_windows_;
    }
}

} // namespace coyote::editor
