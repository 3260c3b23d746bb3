#include "level/load.hpp"

#include "level/build.hpp"
#include "level/tiled/read.hpp"

namespace coyote {

Level load_level(const std::filesystem::path& file) {
    return build_level(tiled::read_map(file));
}

} // namespace coyote
