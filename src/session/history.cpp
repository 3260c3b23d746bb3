#include "session/history.hpp"

#include <utility>

namespace coyote {

History& History::operator=(History&& other) noexcept {
    ring_ = std::move(other.ring_); // First, while the memory of the old slots is still there.
    enemy_memory_ = std::move(other.enemy_memory_);
    oldest_ = other.oldest_;
    size_ = other.size_;
    return *this;
}

std::size_t History::index_at(Micros time) const {
    std::size_t low = 0;
    std::size_t high = size_;
    while (high - low > 1) {
        const std::size_t middle = (low + high) / 2;
        ((*this)[middle].state.clock.now() <= time ? low : high) = middle;
    }
    return low;
}

Snapshot History::whole(std::size_t index) const {
    Snapshot snapshot = slot(index).rest;
    for (const std::shared_ptr<const Enemy>& enemy : slot(index).enemies) {
        snapshot.state.enemies.push_back(*enemy);
    }
    return snapshot;
}

void History::make_room(Micros now) {
    while (size_ > 0 && now - (*this)[0].state.clock.now() > span) {
        oldest_ = (oldest_ + 1) % ring_.size();
        --size_;
    }
    if (size_ == ring_.size()) {
        std::ranges::rotate(ring_, ring_.begin() + static_cast<std::ptrdiff_t>(oldest_));
        oldest_ = 0;
        constexpr std::size_t slots_at_once = 256;
        ring_.resize(size_ + slots_at_once);
    }
}

void History::add(Snapshot& snapshot) {
    make_room(snapshot.state.clock.now());
    Slot& next = ring_[(oldest_ + size_) % ring_.size()];
    std::vector<Enemy> enemies = std::exchange(snapshot.state.enemies, {});
    next.rest = snapshot;
    next.enemies.resize(enemies.size());
    const auto last = size_ > 0 ? std::span{slot(size_ - 1).enemies} : std::span<const std::shared_ptr<const Enemy>>{};
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        next.enemies[index] =
            index < last.size() && *last[index] == enemies[index]
                ? last[index]
                : std::allocate_shared<Enemy>(std::pmr::polymorphic_allocator<>{enemy_memory_.get()}, enemies[index]);
    }
    snapshot.state.enemies = std::move(enemies);
    ++size_;
}

} // namespace coyote
