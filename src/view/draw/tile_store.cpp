#include "view/draw/tile_store.hpp"

#include <bit>

namespace coyote {

TileStore::Tile* TileStore::Sheet::find(Place place) {
    const auto tile = std::ranges::lower_bound(tiles_, place, {}, &Tile::place);
    return tile != tiles_.end() && tile->place == place ? &*tile : nullptr;
}

TileStore::Tile& TileStore::Sheet::add(Tile tile) {
    const auto next = std::ranges::lower_bound(tiles_, tile.place, {}, &Tile::place);
    return *tiles_.insert(next, std::move(tile));
}

std::size_t TileStore::NameHash::operator()(const Name& name) const {
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15U;
    return (std::bit_cast<std::uint64_t>(name.pixels_per_unit) + name.variant) * odd +
           static_cast<std::uint64_t>(name.kind);
}

std::size_t TileStore::tile_count() const {
    std::size_t count = 0;
    for (const auto& [name, sheet] : sheets_) {
        count += sheet.tiles_.size();
    }
    return count;
}

void TileStore::forget_oldest(std::size_t count, std::uint64_t spared) {
    std::vector<std::uint64_t> unused;
    for (const auto& [name, sheet] : sheets_) {
        for (const Tile& tile : sheet.tiles_) {
            if (tile.last_frame < spared) {
                unused.push_back(tile.last_frame);
            }
        }
    }
    count = std::min(count, unused.size());
    if (count == 0) {
        return;
    }
    const auto youngest = unused.begin() + static_cast<std::ptrdiff_t>(count - 1);
    std::ranges::nth_element(unused, youngest);
    auto ties_left = std::count(unused.begin(), youngest + 1, *youngest);
    for (auto& [name, sheet] : sheets_) {
        std::erase_if(sheet.tiles_, [&](const Tile& tile) {
            return tile.last_frame < *youngest || (tile.last_frame == *youngest && ties_left-- > 0);
        });
    }
    std::erase_if(sheets_, [](const auto& entry) { return entry.second.tiles_.empty(); });
}

} // namespace coyote
