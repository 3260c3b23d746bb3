#include "level/outlines.hpp"

#include "base/random.hpp"

#include <doctest/doctest.h>

#include <set>
#include <utility>

namespace coyote {
namespace {

using Edge = std::pair<Vec2, Vec2>;

std::vector<Terrain> merge(const std::vector<Outline>& polygons) {
    return merged(polygons).value();
}

std::vector<Edge> edges_of(const std::vector<Terrain>& masses) {
    std::vector<Edge> edges;
    const auto add = [&](const Outline& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            edges.emplace_back(ring[i], ring[(i + 1) % ring.size()]);
        }
    };
    for (const Terrain& mass : masses) {
        add(mass.outline);
        std::ranges::for_each(mass.holes, add);
    }
    return edges;
}

/// Whether the ends of `other` lie on either side of the line of `edge`, by more than rounding.
bool straddles(const Edge& edge, const Edge& other) {
    const Vec2 along = normalised(edge.second - edge.first);
    const double first = cross(along, other.first - edge.first);
    const double second = cross(along, other.second - edge.first);
    return std::min(first, second) < -1e-4 && std::max(first, second) > 1e-4;
}

void check_clean(const std::vector<Terrain>& masses) {
    for (const Terrain& mass : masses) {
        CHECK(signed_area(mass.outline) > 0);
        CHECK(std::ranges::all_of(mass.holes, [](const Outline& hole) { return signed_area(hole) < 0; }));
    }
    const std::vector<Edge> edges = edges_of(masses);
    for (const Edge& edge : edges) {
        CHECK(length(edge.second - edge.first) >= shortest_edge);
        CHECK(std::ranges::none_of(edges, [&](const Edge& e) { return straddles(edge, e) && straddles(e, edge); }));
    }
}

TEST_CASE("a row of boxes is one box, whichever way each runs") {
    std::vector<Outline> boxes;
    for (int i = 0; i < 50; ++i) {
        boxes.push_back(corners_of(Bounds{{0, 0}, {1.5, 1}}.moved({i * 1.0, 0})));
        if (i % 2 == 0) {
            std::ranges::reverse(boxes.back());
        }
    }
    const std::vector<Terrain> masses = merge(boxes);
    REQUIRE(masses.size() == 1);
    CHECK(masses[0].outline.size() == 4);
    CHECK(signed_area(masses[0].outline) == 50.5);
}

TEST_CASE("a room is a hole, and what floats in it is a mass of its own") {
    const std::vector<Terrain> masses =
        merge({corners_of({{0, 0}, {9, 1}}), corners_of({{0, 8}, {9, 9}}), corners_of({{0, 0}, {1, 9}}),
               corners_of({{8, 0}, {9, 9}}), corners_of({{4, 4}, {5, 5}})});
    REQUIRE(masses.size() == 2);
    REQUIRE(masses[0].holes.size() == 1);
    CHECK(signed_area(masses[0].holes[0]) == -49);
    CHECK(signed_area(masses[1].outline) == 1);
}

TEST_CASE("both halves of a bow tie are ground") {
    double area = 0;
    for (const Terrain& mass : merge({{{0, 0}, {2, 2}, {2, 0}, {0, 2}}})) {
        area += signed_area(mass.outline);
    }
    CHECK(area == 2);
}

TEST_CASE("repeats, specks and spikes are dropped") {
    const Outline sloppy{{0, 0}, {0, 0}, {2, 0}, {2.0005, 0}, {9, 0}, {5, 0}, {5, -2}, {0, -2}, {0, 0.001}};
    const std::vector<Terrain> masses = merge({sloppy});
    REQUIRE(masses.size() == 1);
    CHECK(masses[0].outline.size() == 4);
    CHECK(signed_area(masses[0].outline) == doctest::Approx(10).epsilon(0.001));
}

TEST_CASE("slopes drawn one by one make a single slope of exactly 45 degrees") {
    std::vector<Outline> pieces;
    for (int i = 0; i < 8; ++i) {
        const double x = i * 0.75;
        pieces.push_back({{x, -1}, {x + 0.75, -1}, {x + 0.75, x + 0.75}, {x, x}});
    }
    CHECK(upward_sides(merge(pieces).at(0).outline) == std::vector<Outline>{{{0, 0}, {6, 6}}});
}

TEST_CASE("no seam is left between cells on a grid") {
    Random random{1};
    for (int round = 0; round < 300; ++round) {
        CAPTURE(round);
        std::set<std::pair<int, int>> cells;
        std::vector<Outline> boxes;
        double exposed = 0;
        for (int i = 0; i < 20 + round; ++i) {
            const int x = random.below(12);
            const int y = random.below(12);
            if (cells.emplace(x, y).second) {
                boxes.push_back(corners_of(Bounds{{0, 0}, {1, 1}}.moved({x * 1.0, y * 1.0})));
                const auto neighbours = cells.count({x - 1, y}) + cells.count({x + 1, y}) + cells.count({x, y - 1}) +
                                        cells.count({x, y + 1});
                exposed += 4 - 2 * static_cast<double>(neighbours);
            }
        }
        double perimeter = 0;
        for (const auto& [from, to] : edges_of(merge(boxes))) {
            perimeter += length(to - from);
        }
        CHECK(perimeter == exposed);
    }
}

TEST_CASE("any scribble gives clean outlines") {
    Random random{2};
    for (const double size : {0.02, 0.1, 1.0, 30.0, farthest_coordinate}) {
        for (int round = 0; round < 100; ++round) {
            CAPTURE(size);
            CAPTURE(round);
            std::vector<Outline> scribbles(1 + random.below(3));
            for (Outline& scribble : scribbles) {
                scribble.resize(random.below(20));
                for (Vec2& point : scribble) {
                    point = {random.between(-size, size), random.between(-size, size)};
                }
            }
            check_clean(merge(scribbles));
        }
    }
}

TEST_CASE("a line loses its needless points but keeps its turns") {
    const Outline line{{0, 0}, {0.001, 0}, {1, 0}, {3, 0}, {2, 0}};
    CHECK(tidied_line(line) == Outline{{0, 0}, {3, 0}, {2, 0}});
    CHECK(tidied_line(std::span{line}.first(2)).empty());
}

} // namespace
} // namespace coyote
