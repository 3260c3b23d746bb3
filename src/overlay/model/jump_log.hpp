#pragma once

#include "game/events.hpp"

#include <deque>

namespace coyote {

/// The latest jumps and near misses, and totals of all since it was cleared.
class JumpLog {
public:
    static constexpr std::size_t capacity = 200;

    using Entry = std::variant<Jumped, JumpMissed>;

    void observe(const Events& events);

    /// The newest first.
    const std::deque<Entry>& entries() const { return entries_; }

    int jumps() const;
    int misses() const { return misses_; }

    /// Of all jumps, from 0 to 1; 0 while there are none.
    double share(JumpKind kind) const;

private:
    void add(const Entry& entry);

    std::deque<Entry> entries_;
    std::array<int, jump_kind_names.size()> counts_{};
    int misses_ = 0;
};

} // namespace coyote
