#include "editor/figures.hpp"

#include <algorithm>

namespace coyote::editor {

std::optional<std::size_t> Figure::edge_near(Vec2 point, double reach) const {
    std::optional<std::size_t> nearest;
    for (std::size_t edge = 0; edge < edge_count(); ++edge) {
        const Vec2 along = end_of_edge(edge) - outline[edge];
        const double share = along == Vec2{} ? 0 : dot(point - outline[edge], along) / dot(along, along);
        if (const double distance = length(outline[edge] + along * std::clamp(share, 0.0, 1.0) - point);
            distance <= reach) {
            reach = distance;
            nearest = edge;
        }
    }
    return nearest;
}

Figure figure_of(const tiled::Map& map, ObjectRef ref, const tiled::Object& object) {
    constexpr Bounds body{{-0.5, 0}, {0.5, 1.4}};
    const tiled::LayerGeometry geometry{map, ref.layer};
    Figure figure{.ref = ref,
                  .kind = &geometry.kind_of(object),
                  .outline = geometry.outline_of(object),
                  .closed = object.shape != tiled::Shape::polyline,
                  .origin = geometry.pose_of(object).position};
    figure.is_point = figure.outline.size() == 1;
    if (figure.is_point) {
        figure.outline =
            corners_of((figure.kind->point_box.empty() ? body : figure.kind->point_box).moved(figure.outline[0]));
    }
    figure.box = bounds_of(figure.outline);
    if (ref.layer < map.layers.size()) {
        figure.visible = map.layers[ref.layer].visible;
        figure.editable = figure.visible && !map.layers[ref.layer].locked;
    }
    return figure;
}

std::vector<Figure> figures_of(const tiled::Map& map) {
    std::vector<Figure> figures;
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
        for (std::size_t index = 0; index < map.layers[layer].objects.size(); ++index) {
            figures.push_back(figure_of(map, {layer, index}, map.layers[layer].objects[index]));
        }
    }
    return figures;
}

const Figure& figure_at(std::span<const Figure> figures, ObjectRef ref) {
    return *std::ranges::lower_bound(figures, ref, {}, &Figure::ref);
}

std::vector<const Figure*> figures_under(std::span<const Figure> figures, Vec2 point, double reach) {
    std::vector<const Figure*> found;
    for (const Figure& figure : figures) {
        if (figure.editable && distance_between(figure.box, point) <= reach &&
            ((figure.closed && polygon_contains(figure.outline, point)) || figure.edge_near(point, reach / 2))) {
            found.push_back(&figure);
        }
    }
    std::ranges::stable_sort(found, {}, [](const Figure* figure) {
        return std::pair{figure->is_backdrop() && figure->closed,
                         figure->closed ? std::abs(signed_area(figure->outline)) : 0};
    });
    return found;
}

} // namespace coyote::editor
