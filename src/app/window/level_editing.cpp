#include "app/window/level_editing.hpp"

#include "analysis/jump_arcs.hpp"
#include "os/paths.hpp"
#include "os/report.hpp"
#include "os/system.hpp"
#include "session/start.hpp"
#include "tiled/format/confinement.hpp"

namespace coyote {
namespace {

/// As much of the attempt as can be rewound.
std::vector<Outline> trail_of(const Session& session) {
    std::vector<Outline> lives;
    bool was_dead = true;
    for (std::size_t index = 0; index < session.history().size(); ++index) {
        const GameState& state = session.history()[index].state;
        if (was_dead && !state.died_at) {
            lives.emplace_back();
        }
        if (was_dead = state.died_at.has_value(); !was_dead) {
            lives.back().push_back(state.player.position);
        }
    }
    return lives;
}

/// A death leads back there too, if there is ground under it.
Start start_at(Vec2 point, const World& world, const Tuning& tuning) {
    const std::optional<GameState> standing =
        standing_under(point, world, tuning, starting_state(world, tuning, {}), starting_motions(world.map()));
    return fitted_to(
        world, tuning,
        {.position = point, .respawn_point = standing ? std::optional{standing->player.position} : std::nullopt});
}

} // namespace

editor::Editor& LevelEditing::editor() {
    if (!editor_) {
        // In a checkout, a level that is named on the command line is being worked on.
        std::error_code ignored;
        const bool is_a_checkout = exists(data_folder() / "CMakeLists.txt", ignored);
        editor_ = std::make_unique<editor::Editor>(
            renderer_, ui_->overlay().gui(), ui_->overlay().tester_plays(),
            editor::Folders{data_folder(), user_folder(), mode_ == Shell::Mode::game || !is_a_checkout});
    }
    return *editor_;
}

void LevelEditing::open(const std::filesystem::path& file) {
    editor().open(file);
    tuned_for_.clear(); // The menus may have changed the tuning since.
}

void LevelEditing::open_level_in_play(const Viewport& view) {
    const std::filesystem::path& file = bench_->session().world().level().sources.front();
    if (!tiled::confining_folder(file).empty()) { // It is a copy, which goes when the game ends.
        throw InputError("This level is in a pack. To edit it, unzip the pack and open the level from there.");
    }
    editor().open(file, editor::LeftPlay{view, trail_of(bench_->session())});
}

void LevelEditing::update() {
    ui_->set_follows_level(!editor_ ||
                           !(has_window() || editor_->has_unsaved(bench_->session().world().level().sources.front())));
}

void LevelEditing::use_tuning_of_pack() {
    const std::filesystem::path folder = editor_->folder();
    if (std::exchange(tuned_for_, folder) == folder) {
        return;
    }
    const bool in_pack = !folder.empty() && pack::is_pack(folder);
    try {
        if (std::exchange(has_pack_tuning_, in_pack) || in_pack) {
            ui_->overlay().tuning_editor().use_pack_values(bench_->session(), in_pack ? pack::Pack{folder}.tuning()
                                                                                      : std::vector<Setting>{});
        }
    } catch (const InputError& error) {
        report(std::string{"warning: the pack's tuning is not in use: "} + error.what());
    }
}

bool LevelEditing::frame(double frame_seconds) {
    use_tuning_of_pack();
    const std::shared_ptr<const World> world = bench_->play().world();
    const std::optional<editor::EditorRequest> request =
        editor_->frame(unassisted(bench_->session().upcoming_tuning()), world->all_moves(), frame_seconds);
    if (!request) {
        return false;
    }
    if (const auto* playing = std::get_if<editor::PlayRequest>(&*request)) {
        play(*playing);
        return false;
    }
    if (mode_ == Shell::Mode::game) {
        shell_->show_own_levels();
    }
    return mode_ == Shell::Mode::one_level || std::holds_alternative<editor::QuitRequest>(*request);
}

void LevelEditing::play(const editor::PlayRequest& request) {
    using From = editor::PlayRequest::From;
    if (!request.world) {
        return;
    }
    shell_->begin_test();
    if (request.from == From::where_it_was_left) {
        bench_->replace_level(request.world);
    } else if (request.from == From::point) {
        bench_->open(request.world, start_at(request.point, *request.world, bench_->session().upcoming_tuning()));
    } else {
        bench_->open(request.world);
    }
}

void LevelEditing::keep_work() {
    if (editor_) {
        editor_->keep_work();
    }
}

void LevelEditing::forget_textures() {
    if (editor_) {
        editor_->forget_textures();
    }
}

} // namespace coyote
