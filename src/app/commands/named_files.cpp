#include "app/commands/named_files.hpp"

#include "base/text.hpp"
#include "os/report.hpp"
#include "pack/play_store.hpp"
#include "tiled/format/read.hpp"

#include <algorithm>

namespace coyote {
namespace {

namespace fs = std::filesystem;

struct FileKind {
    std::string name;
    bool (*matches)(const fs::path&);
};

std::vector<fs::path> files_under(const fs::path& folder, const FileKind& kind) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{folder, error}; !error && entry != end(entry); entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(ignored) && kind.matches(entry->path())) {
            files.push_back(entry->path());
        }
    }
    if (error || files.empty()) {
        throw InputError(folder.string(),
                         error ? "cannot be read: " + error.message() : "the folder holds no " + kind.name);
    }
    std::ranges::sort(files);
    return files;
}

std::vector<fs::path> named_files(std::span<const fs::path> paths, const FileKind& kind) {
    std::vector<fs::path> files;
    for (const fs::path& path : paths) {
        std::error_code ignored;
        std::ranges::copy(fs::is_directory(path, ignored) ? files_under(path, kind) : std::vector{path},
                          std::back_inserter(files));
    }
    return files;
}

} // namespace

std::vector<NamedLevel> named_levels(std::span<const fs::path> paths) {
    const FileKind maps{"Tiled map", [](const fs::path& file) { return tiled::looks_like_map(file); }};
    std::vector<NamedLevel> levels;
    for (const fs::path& path : paths) {
        const auto its_pack = pack::is_pack(path) ? std::make_shared<const pack::Pack>(path) : nullptr;
        for (const fs::path& file : its_pack ? its_pack->levels() : named_files({&path, 1}, maps)) {
            levels.push_back({file, its_pack});
        }
    }
    return levels;
}

std::vector<fs::path> play_files(std::span<const fs::path> paths) {
    const auto is_of_plays = [](const fs::path& file) {
        try {
            return folded(file.extension().string()) == ".tape" || pack::holds_plays(file);
        } catch (const InputError& error) {
            report(std::string{"warning: "} + error.what());
            return false;
        }
    };
    return named_files(paths, {"tape", is_of_plays});
}

} // namespace coyote
