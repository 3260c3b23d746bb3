#include "app/shell/shell.hpp"
#include "os/report.hpp"

#include <fmt/core.h>

// The shell's dealings with packs, and with the plays that are recorded in them.

namespace coyote {

void Shell::take_dropped(const std::filesystem::path& file) {
    guarded([&] {
        if (pack::holds_plays(file)) {
            const std::size_t count = ui_->overlay().tester_plays().add(file);
            view_.notify(fmt::format("Added {} by a tester. The editor (F2) shows them.", counted(count, "attempt")));
        } else if (!pack::is_pack(file)) {
            play(file);
        } else if (menus_.state().one_level) {
            throw InputError(file.string(), "to play a pack, start the game with it, or with no level");
        } else {
            show_pack(catalogue_.packs_folder().empty() ? file : pack::install(file, catalogue_.packs_folder()));
        }
    });
}

void Shell::show_pack(const std::filesystem::path& path) {
    const pack::Pack& opened = catalogue_.open_pack(path, pack::Trust::stranger);
    on_attempt_ending();
    menus_.state().pack = &opened;
    if (!on_scenery_ || leaving_) {
        leave_for(title_scene(), MenuAction::Kind::levels);
    } else {
        menus_.open_pack_page();
    }
}

void Shell::start_in_pack(const std::filesystem::path& path, bool with_its_moves) {
    MenuState& state = menus_.state();
    state.pack = &catalogue_.open_pack(path, pack::Trust::own);
    packs_bring_moves_ = with_its_moves;
    menus_.open_pack_page(); // It stays if that level cannot be played.
    play(state.pack->levels()[state.next_in_pack()]);
    wipe_ = 0;
}

void Shell::ask_for_note() {
    if (plays_.recorder() != nullptr && !leaving_) {
        ui_->controls().note_box().open();
    }
}

RunFlags Shell::run_flags() const {
    const std::optional<Catalogue::Place> place =
        catalogue_.place_of(bench_->session().world().level().sources.front());
    if (!place) {
        return bench_->run_flags(shipped_moves_hash_);
    }
    const std::optional<MoveList>& moves = place->pack->moves();
    return bench_->run_flags(moves ? moves->hash : shipped_moves_hash_, place->pack->plain_tuning());
}

void Shell::keep_play() {
    if (plays_.recorder() != nullptr) {
        guarded([this] { plays_.keep(bench_->session(), run_flags_text(run_flags())); });
    }
}

void Shell::export_plays() {
    const auto [file, summary] = plays_.export_plays(*menus_.state().pack);
    view_.notify(fmt::format("Exported {}. Send this file to the designer:\n{}", summary, file.string()));
    menus_.state().news = file.string();
}

} // namespace coyote
