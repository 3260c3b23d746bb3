#include "tiled/map_folder.hpp"

#include "base/error.hpp"
#include "tiled/format/read.hpp"

#include <algorithm>

namespace coyote {

std::vector<std::filesystem::path> maps_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> maps;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        std::error_code ignored;
        if (!entry->path().filename().string().starts_with('.') && entry->is_regular_file(ignored) &&
            tiled::looks_like_map(entry->path())) {
            maps.push_back(entry->path());
        }
    }
    std::ranges::sort(maps);
    return maps;
}

} // namespace coyote
