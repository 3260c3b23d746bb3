#include "tiled/format/tilesets.hpp"

#include "base/text.hpp"
#include "tiled/format/document.hpp"
#include "tiled/format/library.hpp"

#include <algorithm>

namespace coyote::tiled {

const TerrainSet::Entry* TerrainSet::entry_of(Gid gid) const {
    const auto found = std::ranges::find(entries, gid, &Entry::gid);
    return found == entries.end() ? nullptr : &*found;
}

std::vector<TilesetChoices> read_tileset_choices(std::string text, const std::filesystem::path& file) {
    const Enums enums;
    const Document document{std::move(text), file, "map", &enums};
    Map map{.cell_size = {1, 1}};
    Library library{map, enums};
    return library.choices_in(library.read_tilesets(document));
}

} // namespace coyote::tiled
