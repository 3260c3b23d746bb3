#include "session/packed_lists.hpp"

namespace coyote {
namespace {

using ListLength = std::uint32_t;

/// A list that is left out of this is still kept, but by allocating.
void for_each_list(auto& snapshot, auto visit) {
    auto& state = snapshot.state;
    visit(snapshot.prop_motions);
    visit(state.projectiles);
    visit(state.coins);
    visit(state.skills);
    visit(state.crumbling);
    visit(state.fighter.swung_at);
    for (auto& enemy : state.enemies) {
        visit(enemy.fighter.swung_at);
    }
}

} // namespace

void pack_lists(Snapshot& snapshot, std::pmr::vector<std::byte>& bytes) {
    std::size_t size = 0;
    for_each_list(snapshot, [&](const auto& list) { size += sizeof(ListLength) + std::span{list}.size_bytes(); });
    bytes.clear();
    bytes.resize(size);
    std::byte* next = bytes.data();
    const auto write = [&]<typename Item>(std::span<Item> items) {
        static_assert(std::is_trivially_copyable_v<Item>);
        next = std::ranges::copy(std::as_bytes(items), next).out;
    };
    for_each_list(snapshot, [&](auto& list) {
        const auto length = static_cast<ListLength>(list.size());
        write(std::span{&length, 1});
        write(std::span{list});
        list.clear();
    });
}

void unpack_lists(std::span<const std::byte> bytes, Snapshot& snapshot) {
    const auto read = [&](auto items) {
        std::ranges::copy(bytes.first(items.size_bytes()), std::as_writable_bytes(items).begin());
        bytes = bytes.subspan(items.size_bytes());
    };
    for_each_list(snapshot, [&](auto& list) {
        ListLength length = 0;
        read(std::span{&length, 1});
        list.resize(length);
        read(std::span{list});
    });
}

} // namespace coyote
