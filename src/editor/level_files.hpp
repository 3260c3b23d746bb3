#pragma once

#include "editor/level_document.hpp"
#include "os/worker.hpp"

#include <utility>

namespace coyote::editor {

struct Folders {
    std::filesystem::path data;
    std::filesystem::path user;
    bool shipped_levels_are_copied = true;

    std::filesystem::path own_levels() const { return user / "levels"; }
    std::filesystem::path kit() const { return data / "levels" / "kit"; }
    bool is_shipped(const std::filesystem::path& file) const;
};

/// The level in a file. If there is no such file, a new one; if it is a shipped one, perhaps a copy among the user's
/// own. Neither is written yet. Throws InputError.
LevelDocument document_for(const std::filesystem::path& file, const Folders& folders);

/// A name among the user's own levels that is free.
std::filesystem::path new_level_file(const Folders& folders);

/// The kit that a level in `file` should use. It is copied beside the level, so that the level outlives this
/// installation. Throws InputError.
std::filesystem::path kit_for(const std::filesystem::path& file, const Folders& folders);

/// Keeps unsaved work in the user's folder, from where it is offered back after a crash.
class Recovery {
public:
    struct Work {
        std::string bytes;
        std::uint64_t base_hash = 0;
    };

    explicit Recovery(std::filesystem::path folder) : folder_(std::move(folder)) {}
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    ~Recovery() { finish(); }

    /// Call whenever the document may have changed. Another thread writes it, or removes it once all is saved.
    void keep(const LevelDocument& document);

    void discard(const std::filesystem::path& level);

    /// Waits until all is on the disk.
    void finish();

    std::optional<Work> work_for(const std::filesystem::path& level);
    std::vector<std::filesystem::path> levels_with_work() const;

    /// Why the work is not being kept, once.
    std::string take_trouble() { return std::exchange(trouble_, {}); }

private:
    std::filesystem::path copy_of(const std::filesystem::path& level) const;

    std::filesystem::path folder_;
    Version kept_;
    std::string trouble_;
    Worker worker_;
    std::unique_ptr<Worker::Order<std::string>> writing_;
};

} // namespace coyote::editor
