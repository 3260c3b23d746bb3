#include "session/history.hpp"

#include "session/packed_lists.hpp"

#include <ranges>
#include <utility>

namespace coyote {

History::EnemyChange History::EnemyChange::of(std::size_t index, const Enemy& enemy) {
    return {
        index,     enemy.body.position, enemy.body.velocity, enemy.fighter.condition_age, enemy.fighter.since_struck,
        enemy.rest};
}

Enemy History::EnemyChange::made_in(Enemy enemy) const {
    enemy.body.position = position;
    enemy.body.velocity = velocity;
    enemy.fighter.condition_age = condition_age;
    enemy.fighter.since_struck = since_struck;
    enemy.rest = rest;
    return enemy;
}

SnapshotView History::operator[](std::size_t index) const {
    const Slot& kept = slot(index);
    return {kept.bare.state, kept.bare.controls, *kept.bare.tuning, kept.events, kept.bare.inputs_recorded};
}

Snapshot History::whole(std::size_t index) const {
    const Slot& kept = slot(index);
    Snapshot snapshot = kept.bare;
    snapshot.events.assign(kept.events.begin(), kept.events.end());
    for (const std::shared_ptr<const Enemy>& enemy : kept.enemies) {
        snapshot.state.enemies.push_back(*enemy);
    }
    for (const EnemyChange& change : kept.enemy_changes) {
        snapshot.state.enemies[change.index] = change.made_in(*kept.enemies[change.index]);
    }
    unpack_lists(kept.changing_lists, ListGroup::changing, snapshot);
    unpack_lists(*kept.steady_lists, ListGroup::steady, snapshot);
    return snapshot;
}

std::size_t History::index_at(Micros time) const {
    const auto indices = std::views::iota(std::size_t{0}, size_);
    const auto later = std::ranges::partition_point(
        indices, [&](std::size_t index) { return (*this)[index].state.clock.now() <= time; });
    return later == indices.begin() ? 0 : *std::ranges::prev(later);
}

std::optional<std::size_t> History::eventful_before(std::size_t index) const {
    const std::size_t quiet = index > 0 ? slot(index - 1).quiet_steps : 0;
    return quiet < index ? std::optional{index - 1 - quiet} : std::nullopt;
}

void History::add(Snapshot& snapshot) {
    if (!store_) {
        store_ = std::make_unique<Store>();
    }
    forget_before(snapshot.state.clock.now() - span);
    if (size_ == store_->ring.size()) {
        grow_ring(snapshot.tuning->hz);
    }
    Slot& next = slot(size_);
    pack_lists(snapshot, ListGroup::changing, next.changing_lists);
    pack_lists(snapshot, ListGroup::steady, store_->packed);
    const bool unchanged = size_ > 0 && *slot(size_ - 1).steady_lists == store_->packed;
    next.steady_lists = unchanged ? slot(size_ - 1).steady_lists
                                  : std::allocate_shared<Bytes>(store_->packed.get_allocator(), store_->packed);
    Events events = std::exchange(snapshot.events, {});
    std::vector<Enemy> enemies = std::exchange(snapshot.state.enemies, {});

    next.bare = snapshot;
    next.events.assign(events.begin(), events.end());
    next.quiet_steps = events.empty() ? 1 + (size_ > 0 ? slot(size_ - 1).quiet_steps : 0) : 0;
    keep_enemies(enemies, next);
    ++size_;

    snapshot.state.enemies = std::move(enemies);
    snapshot.events = std::move(events);
    unpack_lists(next.changing_lists, ListGroup::changing, snapshot);
    unpack_lists(store_->packed, ListGroup::steady, snapshot);
}

void History::forget_before(Micros time) {
    while (size_ > 0 && (*this)[0].state.clock.now() < time) {
        oldest_ = (oldest_ + 1) % store_->ring.size();
        --size_;
    }
}

void History::grow_ring(int hz) {
    constexpr std::size_t slots_at_once = 16; // Fresh memory is slow to touch, so no one step takes much.
    std::vector<Slot>& ring = store_->ring;
    std::ranges::rotate(ring, ring.begin() + static_cast<std::ptrdiff_t>(oldest_));
    oldest_ = 0;
    ring.reserve(static_cast<std::size_t>(to_seconds(span) * hz) + 2 * slots_at_once);
    const std::pmr::polymorphic_allocator<> pool{&store_->pool};
    while (ring.size() < size_ + slots_at_once) {
        ring.push_back({.events = decltype(Slot::events)(pool),
                        .changing_lists = Bytes(pool),
                        .enemies = decltype(Slot::enemies)(pool),
                        .enemy_changes = decltype(Slot::enemy_changes)(pool)});
    }
}

void History::keep_enemies(std::span<const Enemy> enemies, Slot& next) {
    const Slot* last = size_ > 0 && slot(size_ - 1).enemies.size() == enemies.size() ? &slot(size_ - 1) : nullptr;
    next.enemies.resize(enemies.size());
    next.enemy_changes.clear();
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        const Enemy& enemy = enemies[index];
        const EnemyChange change = EnemyChange::of(index, enemy);
        // One that has fallen asleep is copied once more, and then costs nothing.
        const auto repeats = [&] {
            const auto before = std::ranges::lower_bound(last->enemy_changes, index, {}, &EnemyChange::index);
            return before != last->enemy_changes.end() && *before == change;
        };
        if (last != nullptr && *last->enemies[index] == enemy) {
            next.enemies[index] = last->enemies[index];
        } else if (last != nullptr && !repeats() && change.made_in(*last->enemies[index]) == enemy) {
            next.enemies[index] = last->enemies[index];
            next.enemy_changes.push_back(change);
        } else {
            next.enemies[index] = std::allocate_shared<Enemy>(next.enemies.get_allocator(), enemy);
        }
    }
}

} // namespace coyote
