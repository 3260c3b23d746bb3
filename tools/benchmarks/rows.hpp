#pragma once

// The rows of docs/speed.md. Each prints its figures.

namespace coyote::bench {

void hills();
void busiest_step();
void idle_signals();
void own_work();
void own_work_zooming();
void software_renderer();
void software_renderer_zooming();
void key_to_frame();
void memory();
void solving();
void scaling();
void mending();
void players();
void dragging();
void edit_verdicts();
void edit_repairs();
void window_repairs();
void packs();
void loading();
void retesting();
void launch();

/// Starts the game, and leaves as soon as the title has been drawn. `launch` times this in another process.
[[noreturn]] void show_title_and_exit();

} // namespace coyote::bench
