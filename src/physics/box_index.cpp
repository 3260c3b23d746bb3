#include "physics/box_index.hpp"

#include "physics/box2d_vectors.hpp"

#include <box2d/b2_dynamic_tree.h>

namespace coyote {
namespace {

// The tree pads each box by 0.1 m, which more than covers the rounding to floats.
b2AABB to_aabb(const Bounds& bounds) {
    return {to_box2d(bounds.min), to_box2d(bounds.max)};
}

/// As b2TestOverlap, with one branch in place of four that are hard to predict.
bool overlap(const b2AABB& one, const b2AABB& other) {
    return std::max({other.lowerBound.x - one.upperBound.x, other.lowerBound.y - one.upperBound.y,
                     one.lowerBound.x - other.upperBound.x, one.lowerBound.y - other.upperBound.y}) <= 0;
}

template <typename Visit>
void query_tree(const b2DynamicTree& tree, const Bounds& region, const Visit& visit) {
    struct Forwarder {
        const Visit& visit;

        bool QueryCallback(int32 proxy) const { // NOLINT(readability-identifier-naming): Box2D's name.
            visit(proxy);
            return true;
        }
    };
    const Forwarder forwarder{visit};
    tree.Query(&forwarder, to_aabb(region));
}

/// In metres: one grid for a body's step, and one for a stride or a look round.
constexpr std::array largest_regions{4.0, 16.0};
constexpr double most_squares = 16'384;

} // namespace

struct BoxIndex::Squares {
    struct Entry {
        b2AABB box;
        std::uint32_t item = 0;
    };

    Bounds bounds;
    double largest_region = 0; ///< A square's list holds all that comes within half of this.
    double per_metre = 0;
    std::size_t columns = 0;
    std::vector<std::size_t> starts{0}; ///< Of each square's entries, row by row, and then their end.
    std::vector<Entry> entries;

    std::optional<std::span<const Entry>> around(const Bounds& region) const {
        const Vec2 at = (region.centre() - bounds.min) * per_metre;
        if (!bounds.contains(region) || std::max(region.size().x, region.size().y) >= largest_region) {
            return std::nullopt;
        }
        const std::size_t square = static_cast<std::size_t>(at.y) * columns + static_cast<std::size_t>(at.x);
        return std::span{entries}.first(starts[square + 1]).subspan(starts[square]);
    }
};

BoxIndex::BoxIndex() : tree_(std::make_unique<b2DynamicTree>()) {}
BoxIndex::BoxIndex(BoxIndex&&) noexcept = default;
BoxIndex& BoxIndex::operator=(BoxIndex&&) noexcept = default;
BoxIndex::~BoxIndex() = default;

void BoxIndex::insert(const Bounds& bounds, std::uint32_t item) {
    const auto proxy = static_cast<std::size_t>(tree_->CreateProxy(to_aabb(bounds), nullptr));
    items_.resize(std::max(items_.size(), proxy + 1));
    items_[proxy] = item;
    bounds_ = bounds_.including(bounds);
    grids_.clear();
}

void BoxIndex::finish() {
    for (const double largest_region : largest_regions) {
        if (bounds_.empty() || !add_grid(largest_region)) {
            return;
        }
    }
}

bool BoxIndex::add_grid(double largest_region) {
    Squares squares{bounds_.grown(2 * largest_region), largest_region};
    const Vec2 whole = squares.bounds.size();
    const double size = std::max(largest_region / 2 + 2, std::sqrt(whole.x * whole.y / most_squares));
    squares.per_metre = 1 / size;
    squares.columns = static_cast<std::size_t>(whole.x * squares.per_metre) + 1;
    const std::size_t rows = static_cast<std::size_t>(whole.y * squares.per_metre) + 1;
    for (std::size_t square = 0; square < squares.columns * rows; ++square) {
        const std::size_t row = square / squares.columns;
        const Vec2 corner =
            squares.bounds.min + Vec2{static_cast<double>(square % squares.columns), static_cast<double>(row)} * size;
        query_tree(*tree_, Bounds{corner, corner + Vec2{size, size}}.grown(largest_region / 2 + b2_aabbExtension),
                   [&](int32 proxy) { squares.entries.push_back({tree_->GetFatAABB(proxy), items_[proxy]}); });
        squares.starts.push_back(squares.entries.size());
        // Many large boxes, or a great crowd of small ones, are better left to the tree.
        constexpr std::size_t longest_list = 128;
        if (squares.entries.size() - squares.starts[square] > longest_list) {
            return false;
        }
    }
    grids_.push_back(std::move(squares));
    return true;
}

void BoxIndex::query(const Bounds& region, const void* self, Callback callback) const {
    if (!bounds_.overlaps(region.grown(2 * b2_aabbExtension))) {
        return;
    }
    for (const Squares& grid : grids_) {
        if (const auto entries = grid.around(region)) {
            const b2AABB box = to_aabb(region);
            for (const Squares::Entry& entry : *entries) {
                if (overlap(entry.box, box)) {
                    callback(self, entry.item);
                }
            }
            return;
        }
    }
    query_tree(*tree_, region, [&](int32 proxy) { callback(self, items_[proxy]); });
}

} // namespace coyote
