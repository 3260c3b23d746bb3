#include "session/history.hpp"

namespace coyote {

std::size_t History::index_at(Micros time) const {
    std::size_t low = 0;
    std::size_t high = size_;
    while (high - low > 1) {
        const std::size_t middle = (low + high) / 2;
        ((*this)[middle].state.clock.now() <= time ? low : high) = middle;
    }
    return low;
}

void History::add(const Snapshot& snapshot) {
    while (size_ > 0 && snapshot.state.clock.now() - (*this)[0].state.clock.now() > span) {
        oldest_ = (oldest_ + 1) % ring_.size();
        --size_;
    }
    if (size_ == ring_.size()) {
        std::ranges::rotate(ring_, ring_.begin() + static_cast<std::ptrdiff_t>(oldest_));
        oldest_ = 0;
        ring_.resize(std::max<std::size_t>(2 * size_, 1));
    }
    ring_[(oldest_ + size_++) % ring_.size()] = snapshot;
}

} // namespace coyote
