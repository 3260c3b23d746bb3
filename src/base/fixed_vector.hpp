#pragma once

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

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const Item& operator[](std::size_t index) const { return items_[index]; }
    const Item& back() const { return items_[size_ - 1]; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }

private:
    std::array<Item, Capacity> items_;
    std::size_t size_ = 0;
};

} // namespace coyote
