#pragma once

#include "pack/pack.hpp"

namespace coyote::editor {

/// A pack that is being made of the levels in one folder.
struct PackDraft {
    struct Entry {
        std::filesystem::path file;
        bool included = true;
    };

    /// Begins from the folder's manifest if it has one, or else from all of its maps. Throws InputError.
    explicit PackDraft(std::filesystem::path levels_folder);

    /// Writes the zip into the folder, and gives its path. The manifest and the tuning are also kept there for the
    /// next time, unless that would replace the designer's own. Throws InputError.
    std::filesystem::path write(const Tuning& panel_tuning, const MoveList& moves) const;

    Tuning tuning(const Tuning& panel_tuning) const;

    std::filesystem::path folder;
    std::string title;
    std::string author;
    std::vector<Entry> levels;
    std::optional<pack::Pack> earlier;
    bool keeps_earlier_tuning = false;
};

} // namespace coyote::editor
