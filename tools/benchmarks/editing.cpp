// The editor's rows.
#include "app/setup.hpp"
#include "app/window/play_frames.hpp"
#include "benchmarks/drawing_calls.hpp"
#include "benchmarks/measure.hpp"
#include "benchmarks/rows.hpp"
#include "editor/live_test.hpp"
#include "editor/object_commands.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "repair/adjustments.hpp"
#include "shell/events.hpp"
#include "tiled/edit/relocation.hpp"
#include "tiled/load.hpp"

#include <fmt/format.h>

#include <thread>

namespace coyote::bench {
namespace {

constexpr std::chrono::duration<double> display_frame{1.0 / 60};

/// The level's layers several times over, side by side, with a ledge where the editor first looks.
std::filesystem::path level_to_drag_in(const std::filesystem::path& level, int copies) {
    std::filesystem::path file = std::filesystem::absolute(fmt::format("times-{}.tmx", copies));
    const Level loaded = load_level(level);
    const std::string bytes = tiled::relocated(read_text(level, mebibyte), level, file);
    const std::size_t first = std::min(bytes.find("<layer"), bytes.find("<objectgroup"));
    const std::string layers = bytes.substr(first, bytes.rfind("</map>") - first);
    std::string text = bytes.substr(0, first);
    for (int copy = 0; copy < copies; ++copy) {
        text += fmt::format("<group offsetx=\"{}\">{}</group>",
                            copy * std::ceil(loaded.bounds.size().x) * loaded.pictures.pixels_per_metre, layers);
    }
    editor::LevelDocument document = editor::LevelDocument::unsaved(file, text + "</map>");
    const ObjectTemplate& ground = *std::ranges::find(object_templates(), "ground", &ObjectTemplate::name);
    document.apply(
        editor::placing_of(document, ground, editor::box_of_template(ground).moved(*loaded.spawn + Vec2{8, 0.5}), {})
            .edit);
    document.save();
    return file;
}

/// What each frame of a drag cost by the clock, in milliseconds, its release included.
std::vector<double> drag_costs(const std::filesystem::path& level) {
    constexpr int before = 90;
    constexpr int dragged = 300;
    constexpr int after = 20;
    constexpr Vec2 middle{0.475, 0.486}; // Of what the panes leave open.
    std::vector<double> costs;
    int frame = 0;
    auto start = std::chrono::steady_clock::now();
    play_frames({.level = level, .edit = true}, [&](const Screen& screen) -> std::optional<double> {
        SDL_RenderFlush(screen.renderer());
        if (++frame > before) {
            costs.push_back(std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count() * milli);
        }
        const double turn = std::clamp(frame - before, 0, dragged) / 20.0;
        const Vec2 place = middle + Vec2{0.15 * std::sin(turn), -0.1 * (1 - std::cos(turn))};
        push_motion(screen.window(), place);
        if (frame == before || frame == before + dragged) {
            push_button(frame == before ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, screen.window(),
                        place);
        }
        if (frame == before + dragged + after &&
            !std::string_view{SDL_GetWindowTitle(screen.window())}.ends_with('*')) {
            throw std::runtime_error("the drag moved nothing");
        }
        std::this_thread::sleep_until(start + display_frame);
        start = std::chrono::steady_clock::now();
        return frame < before + dragged + after ? std::optional{display_frame.count()} : std::nullopt;
    });
    return costs;
}

/// The editor's work on one level, without its window.
class EditedLevel {
public:
    explicit EditedLevel(const Options& play)
        : document_(editor::LevelDocument::open(play.level)), moves_(load_setup(play).world->all_moves()) {
        live_.options().least_window_seconds = 0;
        wait_until([this] { return trial().search == Trial::Search::complete; });
    }

    const Trial& trial() const { return live_.test()->now; }

    /// Brings the landing of the route's first jump past its middle 0.3 m nearer. None if no jump allows that.
    std::optional<double> seconds_to_verdict() {
        const std::vector<solver::Timing> timings = trial().solution->route->timings;
        for (const solver::Timing& timing : std::span{timings}.subspan(timings.size() / 2)) {
            if (const auto landing = repair::landing_adjustment(
                    {document_.map(), built_.world->level(), {}, repair::fault_of(timing)})) {
                const MapEdit edit = landing->edit(0.3);
                return seconds_of(
                    [&] {
                        document_.apply(edit);
                        wait_until([this] { return trial().has_verdict(); });
                    },
                    wall_seconds);
            }
        }
        return std::nullopt;
    }

    struct FirstRepair {
        double seconds = 0;    ///< From the change, or to the end of all searches if they find none.
        std::string text;      ///< Empty if they do.
        bool is_needed = true; ///< If not, the search found an easy route.
    };

    /// Takes the landing of one of the tightest jumps further away, so that the level has a fault.
    FirstRepair repair_after_a_bad_edit() {
        constexpr std::size_t most_jumps = 4;
        constexpr double metres = 7;
        std::vector<solver::Timing> jumps = trial().solution->route->timings;
        live_.options().least_window_seconds = std::min(0.1, solver::tightest_window(jumps));
        std::erase_if(jumps, [](const solver::Timing& each) { return each.kind != solver::InputKind::jump; });
        std::ranges::stable_sort(jumps, {}, &solver::Timing::seconds);
        for (const solver::Timing& jump : std::span{jumps}.first(std::min(jumps.size(), most_jumps))) {
            wait_until([this] { return trial().search >= Trial::Search::routed; });
            const repair::Site site{document_.map(), built_.world->level(), default_tuning_, repair::fault_of(jump)};
            if (const auto landing = repair::landing_adjustment(site); landing && landing->least < 0) {
                document_.apply(landing->edit(std::max(landing->least, -metres)));
                if (FirstRepair first = first_repair(); first.is_needed) {
                    return first;
                }
                document_.undo();
            }
        }
        return {.is_needed = false};
    }

    /// Asks for 50 ms more than the tightest input has.
    FirstRepair repair_for_a_wider_window() {
        live_.options().least_window_seconds = solver::tightest_window(trial().solution->route->timings) + 0.05;
        return first_repair();
    }

private:
    using MapEdit = tiled::MapEdit;

    void build() { built_ = editor::build_level({document_.version()}, {}, moves_, art_); }

    FirstRepair first_repair() {
        const auto is_over = [this] {
            const bool is_needless = trial().search >= Trial::Search::routed && live_.faults().empty();
            return !live_.repairs().empty() || is_needless ||
                   (trial().search == Trial::Search::complete && !live_.seeks_repairs());
        };
        return {seconds_of([&] { wait_until(is_over); }, wall_seconds),
                live_.repairs().empty() ? "" : live_.repairs().front().text(), !live_.faults().empty()};
    }

    void wait_until(const std::function<bool()>& done) {
        if (built_.version != document_.version()) {
            build();
        }
        do {
            std::this_thread::sleep_for(display_frame);
            live_.update(built_, {}, {}, {}, display_frame.count());
        } while (!done());
    }

    const Tuning default_tuning_;
    editor::LevelDocument document_;
    MoveList moves_;
    std::shared_ptr<editor::ArtFiles> art_ = std::make_shared<editor::ArtFiles>(data_folder() / "assets");
    editor::BuiltLevel built_;
    editor::LiveTest live_;
};

void time_repairs(EditedLevel::FirstRepair (EditedLevel::*change)()) {
    std::vector<double> seconds;
    std::size_t needed = 0;
    for (const Options& play : shipped_plays()) {
        const EditedLevel::FirstRepair repair = (EditedLevel{play}.*change)();
        const char* lack = repair.is_needed ? "none" : "none is needed";
        fmt::print("  {:<24} {:4.1f} s: {}\n", name_of(play), repair.seconds, repair.text.empty() ? lack : repair.text);
        needed += repair.is_needed ? 1 : 0;
        if (!repair.text.empty()) {
            seconds.push_back(repair.seconds);
        }
    }
    if (seconds.empty()) {
        verdict(needed == 0, "no repair", "under 5");
        return;
    }
    verdict(percentile(seconds, 100) < 5,
            fmt::format("a repair on {} of the {} levels that need one, in a median of {:.1f} s, and {:.1f} s at most",
                        seconds.size(), needed, median(seconds), percentile(seconds, 100)),
            "under 5");
}

} // namespace

void dragging() {
    use_unseen_opengl();
    skip_drawing_calls();
    const Options largest =
        std::ranges::max(shipped_plays(), {}, [](const Options& play) { return file_size(play.level); });
    for (const int copies : {1, 10}) {
        const std::vector<double> costs = drag_costs(level_to_drag_in(largest.level, copies));
        verdict(percentile(costs, 99) < display_frame.count() * milli,
                fmt::format("{} times {}: median {:.1f} ms, 99th percentile {:.1f} ms, longest {:.0f} ms", copies,
                            name_of(largest), median(costs), percentile(costs, 99), percentile(costs, 100)),
                "under 16.7");
    }
}

void edit_verdicts() {
    std::vector<double> verdicts;
    for (const Options& play : shipped_plays()) {
        if (const std::optional<double> seconds = EditedLevel{play}.seconds_to_verdict()) {
            fmt::print("  {:<24} {:5.2f} s\n", name_of(play), *seconds);
            verdicts.push_back(*seconds);
        }
    }
    verdict(median(verdicts) < 0.3,
            fmt::format("a verdict in a median of {:.2f} s, and {:.2f} s at most", median(verdicts),
                        percentile(verdicts, 100)),
            "a median under 0.3");
}

void edit_repairs() {
    time_repairs(&EditedLevel::repair_after_a_bad_edit);
}

void window_repairs() {
    time_repairs(&EditedLevel::repair_for_a_wider_window);
}

} // namespace coyote::bench
