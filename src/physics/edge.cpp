#include "physics/edge.hpp"

#include <array>

namespace coyote {
namespace {

/// Closing by less than this is rounding error in a move along the face.
constexpr double parallel_tolerance = 1e-9;

struct Face {
    Vec2 normal;
    double gap; ///< Positive when the box is wholly on the normal's side.
};

std::array<Face, 6> faces_between(const Bounds& box, const Bounds& edge, Vec2 on_edge, Vec2 normal) {
    const Vec2 half = box.size() / 2;
    const double reach = std::abs(normal.x) * half.x + std::abs(normal.y) * half.y;
    const double offset = dot(normal, box.centre() - on_edge);
    return {{{{0, 1}, box.min.y - edge.max.y},
             {normal, offset - reach},
             {{1, 0}, box.min.x - edge.max.x},
             {{-1, 0}, edge.min.x - box.max.x},
             {{0, -1}, edge.min.y - box.max.y},
             {-normal, -offset - reach}}};
}

bool stops_from(const Edge& edge, Vec2 normal) {
    return edge.sides != Sides::top ||
           (normal.y > 0 && (normal == edge.normal || (normal == upward && edge.top_is_exposed)));
}

} // namespace

std::optional<Impact> sweep(const Bounds& box, Vec2 move, const Edge& edge) {
    if (edge.sides == Sides::front && dot(edge.normal, move) > 0) {
        return std::nullopt;
    }
    Impact entry{.share = -Bounds::far};
    double exit = Bounds::far;
    for (const Face& face : faces_between(box, edge.bounds(), edge.left, edge.normal)) {
        const double closing = -dot(face.normal, move);
        if (face.gap > 0) {
            if (closing <= parallel_tolerance || face.gap - closing >= skin) {
                return std::nullopt;
            }
            if (const double share = (face.gap - skin) / closing; share > entry.share) {
                entry = {share, face.normal};
            }
        } else if (face.gap - closing > 0) {
            exit = std::min(exit, face.gap / closing);
        }
    }
    if (entry.normal == Vec2{} || entry.share >= exit || !stops_from(edge, entry.normal)) {
        return std::nullopt;
    }
    return Impact{std::max(entry.share, 0.0), entry.normal};
}

std::optional<Vec2> way_out(const Bounds& box, const Edge& edge) {
    Face nearest{{}, -Bounds::far};
    for (const Face& face : faces_between(box, edge.bounds(), edge.left, edge.normal)) {
        if (face.gap > 0) {
            return std::nullopt;
        }
        nearest = face.gap > nearest.gap ? face : nearest;
    }
    return nearest.normal * (skin - nearest.gap);
}

std::optional<double> first_touch(const Bounds& box, Vec2 move, Vec2 from, Vec2 to) {
    double entry = 0;
    double exit = 1;
    const Vec2 normal = from == to ? upward : normalised(turned_left(to - from));
    for (const Face& face : faces_between(box, Bounds{from, from}.including(to), from, normal)) {
        const double closing = -dot(face.normal, move);
        if (face.gap >= 0 && closing <= face.gap) {
            return std::nullopt;
        }
        if (closing > 0) {
            entry = std::max(entry, face.gap / closing);
        } else if (closing < 0) {
            exit = std::min(exit, face.gap / closing);
        }
    }
    return entry < exit ? std::optional{entry} : std::nullopt;
}

} // namespace coyote
