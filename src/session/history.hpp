#pragma once

#include "game/state.hpp"
#include "input/controls.hpp"

#include <memory>
#include <memory_resource>

namespace coyote {

/// A play at the end of one step: all of it but the insides of Box2D.
struct Snapshot {
    GameState state;
    Controls controls;
    std::shared_ptr<const Tuning> tuning;
    std::vector<PartMotion> prop_motions;
    Events events;
    std::size_t inputs_recorded = 0; ///< How much of the recording had been taken.
    std::size_t script_taken = 0;
};

/// The snapshots of the last minute, the oldest first. Old ones lend their memory to new ones.
class History {
public:
    static constexpr Micros span = std::chrono::minutes{1};

    History() = default;
    History(History&&) = default;
    History& operator=(History&& other) noexcept;

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    /// For a quick look: it has no enemies.
    const Snapshot& operator[](std::size_t index) const { return slot(index).rest; }
    Snapshot whole(std::size_t index) const;

    /// The latest snapshot at or before a time; the oldest if there is none.
    std::size_t index_at(Micros time) const;

    /// Borrows the enemies of `snapshot` so as not to copy them, and leaves it as it was.
    void add(Snapshot& snapshot);

    /// Keeps the oldest `size`.
    void truncate(std::size_t size) { size_ = std::min(size_, size); }

private:
    /// Enemies are most of a snapshot and most are asleep, so steps share those that have not changed.
    struct Slot {
        Snapshot rest;
        std::vector<std::shared_ptr<const Enemy>> enemies;
    };

    const Slot& slot(std::size_t index) const { return ring_[(oldest_ + index) % ring_.size()]; }
    void make_room(Micros now);

    std::unique_ptr<std::pmr::memory_resource> enemy_memory_ =
        std::make_unique<std::pmr::unsynchronized_pool_resource>();
    std::vector<Slot> ring_;
    std::size_t oldest_ = 0;
    std::size_t size_ = 0;
};

} // namespace coyote
