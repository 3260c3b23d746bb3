#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace coyote::editor {

/// Asks for a level's file, to open or to save as.
class FileDialog {
public:
    using Path = std::filesystem::path;

    enum class Purpose : std::uint8_t { open, save };

    /// A folder or a file that one click leads to.
    struct Shortcut {
        std::string label;
        Path path;
    };

    void ask(Purpose purpose, const Path& near, std::vector<Shortcut> shortcuts);
    bool is_open() const { return open_; }
    void close() { open_ = false; }
    Purpose purpose() const { return purpose_; }

    /// Gives the file once, when it has been chosen.
    std::optional<Path> draw();

private:
    void go_to(const Path& folder);
    std::optional<Path> draw_entries();
    std::optional<Path> take(const Path& path);

    bool open_ = false;
    Purpose purpose_ = Purpose::open;
    Path folder_;
    std::vector<Path> entries_; ///< Its folders, and then its maps.
    std::size_t folder_count_ = 0;
    std::vector<Shortcut> shortcuts_;
    std::string name_;
};

} // namespace coyote::editor
