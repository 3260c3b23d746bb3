#include "editor/level_files.hpp"

#include "base/text.hpp"
#include "os/files.hpp"
#include "os/folder_copy.hpp"
#include "os/paths.hpp"
#include "tiled/edit/relocation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace coyote::editor {
namespace {

bool lies_within(const std::filesystem::path& file, const std::filesystem::path& folder) {
    std::error_code ignored;
    const std::filesystem::path relative =
        weakly_canonical(absolute(file, ignored), ignored).lexically_relative(weakly_canonical(folder, ignored));
    return !relative.empty() && *relative.begin() != "..";
}

/// Beside each copy: the hash of the file that the work began from, and on the next line the level's path.
constexpr std::string_view note_ending = ".note";

std::filesystem::path note_of(std::filesystem::path copy) {
    return copy += note_ending;
}

std::string any_map_bytes(const std::filesystem::path& file) {
    return read_bytes(file, tiled::max_file_mebibytes * mebibyte);
}

} // namespace

bool Folders::is_shipped(const std::filesystem::path& file) const {
    return lies_within(file, data / "levels") || lies_within(file, data / "assets");
}

LevelDocument document_for(const std::filesystem::path& file, const Folders& folders) {
    if (std::error_code ignored; !exists(file, ignored)) {
        const bool is_json =
            folded(file.extension().string()) == ".tmj" || folded(file.extension().string()) == ".json";
        std::string bytes =
            any_map_bytes(folders.data / "assets" / "scenes" / (is_json ? "new-level.tmj" : "new-level.tmx"));
        tiled::check_ending(bytes, file);
        return LevelDocument::unsaved(file, std::move(bytes));
    }
    if (!folders.shipped_levels_are_copied || !folders.is_shipped(file)) {
        return LevelDocument::open(file);
    }
    const std::filesystem::path copy =
        unused_file(folders.own_levels(), file.stem().string(), file.extension().string());
    return LevelDocument::unsaved(
        copy, tiled::relocated(any_map_bytes(file), file, copy, [&](const std::filesystem::path& used) {
            std::error_code ignored;
            return lies_within(used, folders.kit()) ? kit_for(copy, folders) / relative(used, folders.kit(), ignored)
                                                    : used;
        }));
}

std::filesystem::path new_level_file(const Folders& folders) {
    return unused_file(folders.own_levels(), "my-level", ".tmx");
}

std::filesystem::path kit_for(const std::filesystem::path& file, const Folders& folders) {
    if (folders.is_shipped(file)) {
        return folders.kit();
    }
    std::filesystem::path kit = file.parent_path() / "kit";
    if (const std::error_code error = copy_missing_files(folders.kit(), kit)) {
        throw InputError(kit.string(), "the kit cannot be copied here: " + error.message());
    }
    return kit;
}

std::filesystem::path Recovery::copy_of(const std::filesystem::path& level) const {
    return folder_ / fmt::format("{:016x}{}", hash_bytes(level.string()), level.extension().string());
}

void Recovery::keep(const LevelDocument& document) {
    if (writing_ && writing_->ready()) {
        finish();
    }
    const Version wanted = document.has_changes() ? document.version() : nullptr;
    if (wanted == kept_ || writing_) {
        return;
    }
    if (!wanted) {
        discard(document.file());
        return;
    }
    kept_ = wanted;
    const std::string note = fmt::format("{}\n{}", document.base_hash(), document.file().string());
    writing_ = worker_.order([wanted, note, copy = copy_of(document.file())]() -> std::string {
        try {
            std::error_code ignored;
            create_directories(copy.parent_path(), ignored);
            write_atomically(note_of(copy), note);
            write_atomically(copy, wanted->bytes);
            return {};
        } catch (const InputError& error) {
            return fmt::format("Unsaved work would not survive a crash: {}", error.what());
        }
    });
}

void Recovery::discard(const std::filesystem::path& level) {
    finish();
    kept_.reset();
    std::error_code ignored;
    remove(copy_of(level), ignored);
    remove(note_of(copy_of(level)), ignored);
}

void Recovery::finish() {
    if (writing_) {
        trouble_ = std::exchange(writing_, nullptr)->collect();
    }
}

std::optional<Recovery::Work> Recovery::work_for(const std::filesystem::path& level) {
    finish();
    try {
        return Work{any_map_bytes(copy_of(level)),
                    std::strtoull(read_bytes(note_of(copy_of(level)), mebibyte).c_str(), nullptr, 10)};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::vector<std::filesystem::path> Recovery::levels_with_work() const {
    std::vector<std::filesystem::path> levels;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder_, error}, end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == note_ending) {
            const std::string note = read_bytes(entry->path(), mebibyte);
            levels.emplace_back(note.substr(note.find('\n') + 1));
        }
    }
    std::ranges::sort(levels);
    return levels;
}

} // namespace coyote::editor
