#include "app/level_files.hpp"

#include "level/tiled/read.hpp"

#include <algorithm>

namespace coyote {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> maps_under(const fs::path& folder) {
    std::vector<fs::path> maps;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{folder, error}; !error && entry != end(entry); entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(ignored) && tiled::looks_like_map(entry->path())) {
            maps.push_back(entry->path());
        }
    }
    if (error || maps.empty()) {
        throw InputError(folder.string(),
                         error ? "cannot be read: " + error.message() : "the folder holds no Tiled map");
    }
    std::ranges::sort(maps);
    return maps;
}

} // namespace

std::vector<fs::path> level_files(std::span<const fs::path> paths) {
    std::vector<fs::path> files;
    for (const fs::path& path : paths) {
        std::error_code ignored;
        std::ranges::copy(fs::is_directory(path, ignored) ? maps_under(path) : std::vector{path},
                          std::back_inserter(files));
    }
    return files;
}

} // namespace coyote
