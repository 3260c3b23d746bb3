#include "app/paths.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <SDL_filesystem.h>

#include <algorithm>
#include <memory>

namespace coyote {
namespace {

namespace fs = std::filesystem;

fs::path take_path(char* from_sdl) {
    const std::unique_ptr<char, void (*)(void*)> owned(from_sdl, SDL_free);
    return owned ? fs::path(owned.get()) : fs::path{};
}

} // namespace

fs::path data_folder() {
    const fs::path program = take_path(SDL_GetBasePath());
    for (const fs::path& folder : {program, program / "../share/coyote", program / "..", fs::path(COYOTE_SOURCE_DIR)}) {
        if (std::error_code ignored;
            fs::is_directory(folder / "assets", ignored) && fs::is_directory(folder / "levels", ignored)) {
            return folder.lexically_normal();
        }
    }
    throw InputError(program.string(), "the folders assets and levels are not here, above, or in ../share/coyote");
}

std::vector<fs::path> numbered_levels(const fs::path& folder) {
    std::vector<fs::path> levels;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const char first = entry.path().filename().string().front();
        if (first >= '0' && first <= '9' && folded(entry.path().extension().string()) == ".tmx") {
            levels.push_back(entry.path());
        }
    }
    if (levels.empty()) {
        throw InputError(folder.string(), "holds no level whose name starts with a digit");
    }
    std::ranges::sort(levels);
    return levels;
}

fs::path user_folder() {
    return take_path(SDL_GetPrefPath(nullptr, "coyote"));
}

} // namespace coyote
