#include "workbench/workbench_ui.hpp"

#include "os/paths.hpp"
#include "os/report.hpp"

namespace coyote {

WorkbenchUi::WorkbenchUi(Workbench& bench, SDL_Window* window, SDL_Renderer* renderer, SceneView& scene,
                         const std::filesystem::path& given_tuning, bool panel_open)
    : bench_(&bench), scene_(&scene), assets_(data_folder() / "assets"),
      overlay_(window, renderer, given_tuning.empty() ? user_folder() / "tuning.toml" : given_tuning,
               assets_ / "tunings"),
      controls_(data_folder() / "levels"),
      moves_(session().world().all_moves(), [this](const MoveList& list) { bench_->replace_moves(list); }),
      moves_pane_(moves_, renderer, scene.rigs()), work_(overlay_.tuning_editor(), moves_, controls_.question()) {
    overlay_.add_moves_tab(moves_pane_);
    overlay_.set_open(panel_open);
    if (!given_tuning.empty()) {
        overlay_.tuning_editor().follow_file();
    }
    watch_files();
}

void WorkbenchUi::stand_aside(bool aside) {
    if (aside && !was_open_) {
        was_open_ = overlay_.is_open();
        overlay_.set_open(false);
    } else if (!aside && was_open_) {
        overlay_.set_open(*was_open_);
        was_open_.reset();
    }
}

void WorkbenchUi::update(double frame_seconds) {
    files_.poll(frame_seconds);
    for (const BenchCommand& command : controls_.take_commands()) {
        obey(command);
    }
}

void WorkbenchUi::handle(const SDL_Event& event) {
    if (NoteBox& box = controls_.note_box(); box.is_open()) {
        overlay_.gui().handle(event);
        if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_QUIT) {
            box.close();
        }
        return;
    }
    if (!asking() || event.type != SDL_KEYDOWN) { // No shortcut changes what the question is about.
        overlay_.handle(event);
    }
    controls_.tools().handle(event);
    if (asking()) {
        controls_.question().handle(event);
    }
}

void WorkbenchUi::obey(const BenchCommand& command) {
    try {
        bench_->run(command);
    } catch (const InputError& error) {
        report(error.what());
        controls_.tell({error.what(), Ink::red});
    }
}

void WorkbenchUi::draw(double blend, double frame_seconds, bool menu_needs_pointer) {
    const NoteBox& note_box = controls_.note_box();
    overlay_.gui().set_least_scale(
        note_box.is_open() && !overlay_.is_open() ? note_box.scale_for(scene_->viewport().size) : 1);
    overlay_.show_blend(scene_->blend_weights());
    controls_.draw(overlay_, session(),
                   {.view = scene_->viewport(),
                    .blend = blend,
                    .seconds = frame_seconds,
                    .status = bench_->status(),
                    .errors = file_errors(),
                    .aside = was_open_.has_value(),
                    .menu_needs_pointer = menu_needs_pointer});
    controls_.testing().show_ghosts_in(*scene_, session());
}

void WorkbenchUi::watch_files() {
    files_.watch([this] { return follows_level_ ? bench_->play().world()->level().sources : Paths{}; },
                 [this](const Paths& changed) { reload_level(changed); });
    files_.watch([this] { return overlay_.tuning_editor().followed_files(); },
                 [this](const Paths& changed) { reload_tuning(changed); });
    files_.watch([this] { return art_files(assets_); },
                 [this](const Paths&) {
                     scene_->reload_art(session());
                     moves_pane_.reload_art();
                     if (scene_->character_error().empty()) {
                         controls_.tell({"Reloaded the art"});
                     }
                 });
    files_.watch([this] { return Paths{moves_.file()}; },
                 [this](const Paths&) {
                     if (moves_.reload()) {
                         controls_.tell({"Reloaded " + moves_.file().filename().string()});
                     }
                 });
}

void WorkbenchUi::reload_level(const Paths& changed) {
    bench_->replace_level(reload_world(*bench_->play().world(), changed));
    controls_.tell(controls_.findings().after("Reloaded " + changed.front().filename().string(), session()));
}

void WorkbenchUi::reload_tuning(const Paths& changed) {
    for (const std::filesystem::path& file : changed) {
        if (const std::vector<Setting> news = overlay_.tuning_editor().reload(session(), file); !news.empty()) {
            controls_.tell({tuning_news(file, news)});
        }
    }
}

std::vector<std::string> WorkbenchUi::file_errors() const {
    std::vector<std::string> errors = files_.errors();
    errors.push_back(scene_->character_error());
    std::erase(errors, "");
    std::ranges::sort(errors);
    const auto repeats = [](const std::string& one, const std::string& other) {
        return one.starts_with(other) || other.starts_with(one);
    };
    errors.erase(std::ranges::unique(errors, repeats).begin(), errors.end());
    return errors;
}

} // namespace coyote
