#include "app/shell/catalogue.hpp"
#include "combat/move_file.hpp"
#include "measure.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "pack/packing.hpp"
#include "pack/play_recorder.hpp"
#include "pack/play_store.hpp"
#include "rows.hpp"
#include "session/setup.hpp"

#include <fmt/core.h>

namespace coyote::bench {

/// The campaign's levels over and over, and one long attempt over and over.
void packs() {
    constexpr std::size_t levels = 100;
    constexpr std::size_t cards_on_a_page = 12;
    constexpr int attempts = 1000;
    const MoveList moves = load_moves(data_folder() / "assets/moves/moves.toml");
    Catalogue catalogue{data_folder() / "levels", {}, [&]() -> const MoveList& { return moves; }};
    pack::Manifest manifest;
    for (const std::filesystem::path& level : catalogue.campaign()) {
        manifest.levels.push_back(level.filename().string());
    }
    pack::ZipFiles files = pack::packed_files(data_folder() / "levels", manifest);
    while (manifest.levels.size() < levels) {
        const std::string copied = manifest.levels[manifest.levels.size() - catalogue.campaign().size()];
        files[manifest.levels.emplace_back("x" + copied)] = files.at(copied);
    }
    files["pack.toml"] = manifest_text(manifest);
    write_atomically("pack.zip", pack::zipped(files));
    const double opening = seconds_of(
        [&] {
            const pack::Pack& opened = catalogue.open_pack("pack.zip", pack::Trust::stranger);
            for (const std::filesystem::path& level : std::span{opened.levels()}.first(cards_on_a_page)) {
                catalogue.card(level);
            }
        },
        wall_seconds);
    verdict(opening < 1, fmt::format("{} levels and their first page of cards: {:.2f} s", levels, opening), "under 1");

    const Options play = shipped_plays().front();
    const Tape tape = load_tape(play.tape);
    Session session = replay_of(load_world(play.level, moves), tape);
    pack::PlayRecorder recorder{{.tester = "tester", .level = "level.tmx"}};
    while (!session.state().finished_at && session.state().clock.now() < natural_end(tape)) {
        session.step();
        recorder.observe(session);
    }
    pack::PlayRecord record = recorder.record(session, "").value();
    files.clear();
    for (record.number = 1; record.number <= attempts; ++record.number) {
        files[fmt::format("attempts/{}.json", record.number)] = record_text(record);
    }
    write_atomically("plays.zip", pack::zipped(files));
    std::size_t added = 0;
    const double loading = seconds_of([&] { added = pack::TesterPlays{}.add("plays.zip"); }, wall_seconds);
    verdict(loading < 10, fmt::format("{} attempts of {:.0f} s: {:.2f} s", added, record.seconds, loading), "under 10");
}

} // namespace coyote::bench
