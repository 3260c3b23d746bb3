// Measures one row of docs/speed.md. tools/bench gives each a process of its own, and an empty working folder.

#include "benchmarks/rows.hpp"
#include "speed/unseen_window.hpp"

#include <SDL_hints.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace {

using namespace coyote::bench;

struct Row {
    std::string_view name;
    void (*measure)();
};

constexpr std::array rows{Row{"hills", hills},
                          Row{"step", busiest_step},
                          Row{"signals", idle_signals},
                          Row{"frame", own_work},
                          Row{"frame-zoom", own_work_zooming},
                          Row{"software", software_renderer},
                          Row{"software-zoom", software_renderer_zooming},
                          Row{"key", key_to_frame},
                          Row{"load", loading},
                          Row{"retest", retesting},
                          Row{"launch", launch},
                          Row{"memory", memory},
                          Row{"solve", solving},
                          Row{"scale", scaling},
                          Row{"mend", mending},
                          Row{"edit-drag", dragging},
                          Row{"edit-verdict", edit_verdicts},
                          Row{"edit-repair", edit_repairs},
                          Row{"window-repair", window_repairs},
                          Row{"packs", packs},
                          Row{"players", players}};

} // namespace

int main(int count, char** words) try {
    const std::string_view asked = count == 2 ? words[1] : "--list";
    coyote::use_unseen_windows(std::filesystem::current_path());
    SDL_setenv(SDL_HINT_DISPLAY_USABLE_BOUNDS, "0,0,1280,720", 1); // Or windows shrink to fit the unseen display.
    if (asked == "--title") {
        show_title_and_exit();
    }
    if (asked == "--list") {
        for (const Row& row : rows) {
            fmt::print("{}\n", row.name);
        }
        return 0;
    }
    const auto* row = std::ranges::find(rows, asked, &Row::name);
    if (row == rows.end()) {
        fmt::print(stderr, "there is no row named '{}'; --list names them\n", asked);
        return 2;
    }
    fmt::print("\n{}\n", row->name);
    row->measure();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
