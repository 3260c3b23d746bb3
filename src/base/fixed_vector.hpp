#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace coyote {

/// A short list that never allocates. Once it is full, each new item takes the place of the last.
template <typename Item, std::size_t Capacity>
class FixedVector {
public:
    void push_back(const Item& item) {
        size_ += size_ < Capacity ? 1 : 0;
        items_[size_ - 1] = item;
    }

    void drop_first(std::size_t count) {
        std::move(begin() + count, end(), begin());
        size_ -= count;
    }
    void clear() { size_ = 0; }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }
    Item& operator[](std::size_t index) { return items_[index]; }
    const Item& operator[](std::size_t index) const { return items_[index]; }
    Item& back() { return items_[size_ - 1]; }
    const Item& back() const { return items_[size_ - 1]; }
    Item* begin() { return items_.data(); }
    Item* end() { return items_.data() + size_; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }

    bool operator==(const FixedVector& other) const { return std::ranges::equal(*this, other); }

private:
    std::array<Item, Capacity> items_{};
    std::size_t size_ = 0;
};

} // namespace coyote
