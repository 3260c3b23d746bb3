#include "level/load.hpp"

#include "base/files.hpp"
#include "level/build.hpp"
#include "level/tiled/tmx.hpp"

namespace coyote {

Level load_level(const std::filesystem::path& file) {
    Level level = build_level(tiled::read_tmx(read_text(file, tiled::max_file_mebibytes * mebibyte), file.string()));
    level.sources = {file};
    return level;
}

} // namespace coyote
