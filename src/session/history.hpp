#pragma once

#include "game/state.hpp"
#include "input/controls.hpp"

#include <memory>
#include <memory_resource>
#include <string>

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

/// A look at a snapshot in a history, with nothing copied.
struct SnapshotView {
    const GameState& state; ///< Its lists, such as the enemies, are empty.
    const Controls& controls;
    const Tuning& tuning;
    std::span<const Event> events;
    std::size_t inputs_recorded = 0;
};

/// The snapshots of the last minute, the oldest first. They live in memory set aside at the start, which old ones
/// pass on to new ones.
class History {
public:
    static constexpr Micros span = std::chrono::minutes{1};

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    SnapshotView operator[](std::size_t index) const;
    Snapshot whole(std::size_t index) const;

    /// The latest snapshot at or before a time; the oldest if there is none.
    std::size_t index_at(Micros time) const;

    /// The latest snapshot before `index` that has events, if there is one. `index` may be `size()`.
    std::optional<std::size_t> eventful_before(std::size_t index) const;

    /// Empties the lists of `snapshot` for a moment so as not to copy them, and leaves it as it was.
    void add(Snapshot& snapshot);

    /// Keeps the oldest `size`.
    void truncate(std::size_t size) { size_ = std::min(size_, size); }

private:
    using Bytes = std::pmr::string; ///< With this allocator, a vector would copy and compare byte by byte.

    /// All that most steps change in an enemy who is awake.
    struct EnemyChange {
        std::size_t index = 0;
        Vec2 position;
        Vec2 velocity;
        double condition_age = 0;
        double since_struck = 0;
        double rest = 0;

        static EnemyChange of(std::size_t index, const Enemy& enemy);
        Enemy made_in(Enemy enemy) const;
        bool operator==(const EnemyChange&) const = default;
    };

    struct Slot {
        Snapshot bare;               ///< With every list empty.
        std::size_t quiet_steps = 0; ///< How many in a row have had no events, up to and with this one.
        std::pmr::vector<Event> events;
        Bytes changing_lists;
        std::shared_ptr<const Bytes> steady_lists;
        /// Enemies are most of a snapshot, so steps share those that are the same but for `enemy_changes`.
        std::pmr::vector<std::shared_ptr<const Enemy>> enemies;
        std::pmr::vector<EnemyChange> enemy_changes; ///< In the order of `enemies`.
    };

    struct Store {
        /// More than a minute of any shipped level takes. What is not used costs only addresses.
        static constexpr std::size_t bytes_set_aside = std::size_t{128} << 20U;

        std::pmr::monotonic_buffer_resource set_aside{bytes_set_aside};
        std::pmr::unsynchronized_pool_resource pool{{.largest_required_pool_block = std::size_t{1} << 20U}, &set_aside};
        Bytes packed{&pool};
        std::vector<Slot> ring;
    };

    Slot& slot(std::size_t index) const { return store_->ring[(oldest_ + index) % store_->ring.size()]; }
    void forget_before(Micros time);
    void grow_ring(int hz);
    void keep_enemies(std::span<const Enemy> enemies, Slot& next);

    std::unique_ptr<Store> store_; ///< None until the first snapshot.
    std::size_t oldest_ = 0;
    std::size_t size_ = 0;
};

} // namespace coyote
