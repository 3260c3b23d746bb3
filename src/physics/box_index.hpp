#pragma once

#include "base/geometry.hpp"

#include <cstdint>
#include <memory>

class b2DynamicTree;

namespace coyote {

/// Finds what lies in a region, through Box2D's broad-phase tree. Any number of threads may query it at once.
class BoxIndex {
public:
    BoxIndex();
    BoxIndex(BoxIndex&& other) noexcept;
    BoxIndex& operator=(BoxIndex&& other) noexcept;
    ~BoxIndex();

    void insert(const Bounds& bounds, std::uint32_t item);

    /// After the last insert. It notes what the tree gives for each square of a grid, so that a small query is a scan
    /// of one short list, with the same answer in the same order.
    void finish();

    /// Calls `visit(item)` for all that overlap the region, and for some that nearly do.
    template <typename Visit>
    void query(const Bounds& region, const Visit& visit) const {
        if (!items_.empty()) { // Most levels lack most kinds of thing, and each step asks about them all.
            query(region, &visit,
                  [](const void* self, std::uint32_t item) { (*static_cast<const Visit*>(self))(item); });
        }
    }

private:
    using Callback = void (*)(const void* self, std::uint32_t item);
    void query(const Bounds& region, const void* self, Callback callback) const;
    bool add_grid(double largest_region);

    std::unique_ptr<b2DynamicTree> tree_;
    struct Squares;
    std::vector<Squares> grids_; ///< The finest first.
    Bounds bounds_;
    std::vector<std::uint32_t> items_; ///< By the tree's proxy id.
};

} // namespace coyote
