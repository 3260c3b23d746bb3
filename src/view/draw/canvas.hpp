#pragma once

#include "view/draw/image.hpp"
#include "view/viewport.hpp"

#include <array>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>

namespace coyote {

/// Where an image goes on a canvas.
struct Placement {
    Vec2 at;
    Vec2 anchor{0.5, 0}; ///< The point of the image that lies at `at`, as shares of its size from its bottom left.
    Vec2 stretch{1, 1};  ///< Negative mirrors.
    double radians = 0;
};

enum class Sampling : std::uint8_t { smooth, blocky };

/// Paints smooth-edged shapes into an image. It works in the units of the viewport it was given, with y up.
class Canvas {
public:
    explicit Canvas(const Viewport& view);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    /// What the image covers. Painters skip whatever lies outside it.
    Bounds area() const { return area_; }
    double pixels_per_unit() const { return pixels_per_unit_; }

    void fill(std::span<const Vec2> polygon, Colour colour);
    void fill(std::initializer_list<Vec2> polygon, Colour colour);
    void fill_box(const Bounds& box, double corner_radius, Colour colour);
    void fill_ellipse(Vec2 centre, Vec2 radii, Colour colour);

    /// The polygon less a border of width `inset`.
    void fill_inset(std::span<const Vec2> polygon, double inset, Colour colour);

    /// With `colours` evenly spaced from the height `top` down to the height `bottom`.
    void fill_gradient(std::span<const Vec2> polygon, double top, double bottom, std::span<const Colour> colours);

    /// Light that fades to nothing at `radius`.
    void glow(Vec2 centre, double radius, Colour colour);

    /// Covers the canvas with a smooth field of colour, sampled on a grid that neighbouring canvases share.
    void wash(double grid, const std::function<Colour(Vec2)>& colour_at);

    /// An open line with round ends and joins.
    void stroke(std::span<const Vec2> line, double width, Colour colour);
    void stroke(std::initializer_list<Vec2> line, double width, Colour colour);

    /// Unstretched, one pixel of `image` covers one pixel of the canvas.
    void draw(const Image& image, const Placement& placement);

    /// Fits `image` between `corners`, clockwise from its top left. Given an area, it repeats the image to fill that.
    void fit(const Image& image, const std::array<Vec2, 4>& corners, Sampling sampling,
             const std::optional<Bounds>& repeated_over = {});

    /// What `paint` paints shows only inside the rings; a ring inside another is a hole.
    void clipped(std::span<const Outline> rings, const std::function<void()>& paint);

    /// `paint` works in a body's own coordinates, and so does `area()` meanwhile.
    void posed(const Pose& pose, Vec2 stretch, const std::function<void()>& paint);

    /// Colours what has been painted, and leaves the rest clear.
    void tint(Colour colour);

    /// Makes what has been painted see-through.
    void fade(double opacity);

    /// Multiplies what has been painted by a colour, opacity included.
    void multiply(Colour colour);

    /// Ends the painting.
    Image finish();

private:
    struct Cairo;

    Image image_;
    Bounds area_;
    double pixels_per_unit_;
    std::unique_ptr<Cairo> cairo_;
};

using Painter = std::function<void(Canvas&)>;

} // namespace coyote
