#include "physics/box_index.hpp"

#include "physics/box2d_vectors.hpp"

#include <box2d/b2_dynamic_tree.h>

namespace coyote {
namespace {

// The tree pads each box by 0.1 m, which more than covers the rounding to floats.
b2AABB to_aabb(const Bounds& bounds) {
    return {to_box2d(bounds.min), to_box2d(bounds.max)};
}

} // namespace

BoxIndex::BoxIndex() : tree_(std::make_unique<b2DynamicTree>()) {}
BoxIndex::BoxIndex(BoxIndex&&) noexcept = default;
BoxIndex& BoxIndex::operator=(BoxIndex&&) noexcept = default;
BoxIndex::~BoxIndex() = default;

void BoxIndex::insert(const Bounds& bounds, std::uint32_t item) {
    const auto proxy = static_cast<std::size_t>(tree_->CreateProxy(to_aabb(bounds), nullptr));
    items_.resize(std::max(items_.size(), proxy + 1));
    items_[proxy] = item;
}

void BoxIndex::query(const Bounds& region, const void* self, Callback callback) const {
    struct Forwarder {
        const std::uint32_t* items;
        const void* self;
        Callback callback;

        bool QueryCallback(int32 proxy) const { // NOLINT(readability-identifier-naming): Box2D's name.
            callback(self, items[proxy]);
            return true;
        }
    };
    if (!items_.empty()) {
        const Forwarder forwarder{items_.data(), self, callback};
        tree_->Query(&forwarder, to_aabb(region));
    }
}

} // namespace coyote
