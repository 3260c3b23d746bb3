#include "gfx/tile_store.hpp"

#include <bit>

namespace coyote {

TileStore::Tile* TileStore::Sheet::find(Place place) {
    const auto found = std::ranges::lower_bound(places_, place, std::less{});
    return found != places_.end() && *found == place ? &tiles_[found - places_.begin()] : nullptr;
}

bool TileStore::Sheet::has_texture(Place place) {
    const Tile* tile = find(place);
    return tile != nullptr && tile->texture;
}

TileStore::Tile& TileStore::Sheet::add(Place place) {
    const auto added = places_.insert(std::ranges::lower_bound(places_, place, std::less{}), place);
    return *tiles_.emplace(tiles_.begin() + (added - places_.begin()));
}

void TileStore::Sheet::forget_if(const std::function<bool(Place, Tile&)>& unwanted) {
    for (std::ptrdiff_t index = std::ssize(tiles_); index-- > 0;) {
        if (unwanted(places_[index], tiles_[index])) {
            places_.erase(places_.begin() + index);
            tiles_.erase(tiles_.begin() + index);
        }
    }
}

std::size_t TileStore::NameHash::operator()(const Name& name) const {
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15U;
    return (std::bit_cast<std::uint64_t>(name.stretch.x) + name.variant) * odd + static_cast<std::uint64_t>(name.kind);
}

std::size_t TileStore::tile_count() const {
    std::size_t count = 0;
    for (const auto& [name, sheet] : sheets_) {
        count += sheet.tiles_.size();
    }
    return count;
}

void TileStore::keep_if(const std::function<bool(const Name&, Tile&)>& keep) {
    for (auto& entry : sheets_) {
        entry.second.forget_if([&](Place /*place*/, Tile& tile) { return !keep(entry.first, tile); });
    }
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
        sheet.forget_if([&](Place /*place*/, const Tile& tile) {
            return tile.last_frame < *youngest || (tile.last_frame == *youngest && ties_left-- > 0);
        });
    }
    std::erase_if(sheets_, [](const auto& entry) { return entry.second.tiles_.empty(); });
}

} // namespace coyote
