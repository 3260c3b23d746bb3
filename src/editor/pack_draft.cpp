#include "editor/pack_draft.hpp"

#include "base/text.hpp"
#include "level/regions.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "pack/packing.hpp"
#include "session/outputs.hpp"
#include "tiled/map_folder.hpp"
#include "tuning/tuning_file.hpp"

namespace coyote::editor {

PackDraft::PackDraft(std::filesystem::path levels_folder)
    : folder(std::move(levels_folder)), title(folder.filename().string()) {
    if (pack::is_pack(folder)) {
        earlier.emplace(folder);
        title = earlier->title();
        author = earlier->manifest().author;
        for (const std::filesystem::path& file : earlier->levels()) {
            levels.push_back({file});
        }
    }
    for (const std::filesystem::path& file : maps_in(folder)) {
        if (std::ranges::count(levels, file.lexically_normal(), &Entry::file) == 0) {
            levels.push_back({file, !earlier});
        }
    }
}

Tuning PackDraft::tuning(const Tuning& panel_tuning) const {
    return keeps_earlier_tuning ? earlier->plain_tuning() : panel_tuning;
}

std::filesystem::path PackDraft::write(const Tuning& panel_tuning, const MoveList& moves) const {
    pack::Manifest manifest{.title = std::string{trimmed(title)}, .author = std::string{trimmed(author)}};
    for (const Entry& level : levels) {
        if (level.included) {
            manifest.levels.push_back(level.file.lexically_relative(folder).generic_string());
        }
    }
    if (manifest.title.empty() || manifest.levels.empty()) {
        throw InputError("A pack needs a title and a level.");
    }
    pack::ZipFiles made;
    manifest.tuning = keeps_earlier_tuning ? earlier->manifest().tuning : "pack-tuning.toml";
    if (!keeps_earlier_tuning) {
        made[manifest.tuning] = tuning_text(panel_tuning);
    }
    manifest.moves = earlier ? earlier->manifest().moves : "";
    if (std::error_code ignored;
        manifest.moves.empty() && !equivalent(data_folder() / "assets" / "moves" / "moves.toml", moves.file, ignored)) {
        manifest.moves = "pack-moves.toml";
        made[manifest.moves] = read_text(moves.file, mebibyte) + '\n';
    }
    const std::filesystem::path zip = folder / pack::zip_name(manifest.title + "-pack");
    write_output({zip, OutputKind::pack}, pack::zipped(pack::packed_files(folder, manifest, made)));

    made[std::string{pack_manifest_name}] = manifest_text(manifest);
    const auto may_write = [this](const std::string& name) {
        std::error_code ignored;
        return !exists(folder / name, ignored) || holds_earlier_output({folder / name, OutputKind::pack_file});
    };
    if (std::ranges::all_of(made, may_write, &pack::ZipFiles::value_type::first)) {
        for (const auto& [name, text] : made) {
            write_output({folder / name, OutputKind::pack_file}, text);
        }
    }
    return zip;
}

} // namespace coyote::editor
