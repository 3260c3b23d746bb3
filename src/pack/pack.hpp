#pragma once

#include "combat/move_list.hpp"
#include "os/temporary_folder.hpp"
#include "pack/manifest.hpp"
#include "pack/zip.hpp"
#include "tuning/table.hpp"

#include <memory>
#include <optional>

namespace coyote::pack {

/// Whether a path is meant as a pack: a zip, a manifest, or a folder that holds pack.toml.
bool is_pack(const std::filesystem::path& path);

/// Its manifest alone, with its file's name for a title if it gives none. Throws InputError.
Manifest manifest_of(const std::filesystem::path& path);

/// From its title and author, so that a new edition keeps its progress.
std::string id_of(const Manifest& manifest);

/// A folder of the user's own is read where it is, and its maps may use files outside it. A zip is always a stranger's.
enum class Trust : std::uint8_t { own, stranger };

/// Levels in order, with their own tuning and moves. A stranger's is read from a copy, which lasts as long as this.
class Pack {
public:
    /// Both throw InputError.
    explicit Pack(const std::filesystem::path& path, Trust trust = Trust::own);
    Pack(const ZipFiles& files, std::filesystem::path shown);

    const Manifest& manifest() const { return manifest_; }
    const std::string& title() const { return title_; }
    const std::filesystem::path& path() const { return path_; }
    const std::filesystem::path& folder() const { return folder_; }
    const std::vector<std::filesystem::path>& levels() const { return levels_; }

    /// Over the shipped tuning. It has none of the player's own settings.
    const std::vector<Setting>& tuning() const { return tuning_; }
    Tuning plain_tuning() const;
    const std::optional<MoveList>& moves() const { return moves_; }

    std::string id() const;

    /// A file's path within it.
    std::string name_of(const std::filesystem::path& file) const;

    /// A message with the pack's own path in place of the copy's.
    std::string shown(std::string message) const;

private:
    void unpack(const ZipFiles& files);
    void read(const std::filesystem::path& manifest);
    void add_levels(const std::string& name, const std::string& manifest);

    std::filesystem::path path_;
    std::filesystem::path folder_;
    std::shared_ptr<const TemporaryFolder> copy_;
    Manifest manifest_;
    std::string title_;
    std::vector<std::filesystem::path> levels_;
    std::vector<Setting> tuning_;
    std::optional<MoveList> moves_;
};

/// The packs in a folder, in the order of their names.
std::vector<std::filesystem::path> packs_in(const std::filesystem::path& folder);

/// A name that any system takes, from a title.
std::string zip_name(std::string words);

/// Keeps a pack as a zip in `folder`, unless it lies there, and gives its path. It takes the place of an earlier
/// edition that was kept so. Throws InputError.
std::filesystem::path install(const std::filesystem::path& pack, const std::filesystem::path& folder);

} // namespace coyote::pack
