#pragma once

#include "gfx/compositor.hpp"
#include "gfx/prompts.hpp"
#include "gfx/sprites.hpp"
#include "gfx/text_renderer.hpp"
#include "scene/fight/style.hpp"
#include "scene/fight/vitals.hpp"
#include "scene/theme.hpp"
#include "ui/meter_guide.hpp"

#include <optional>

namespace coyote {

/// Minutes, seconds and tenths: "1:07.3".
std::string clock_text(double seconds);

struct UiContext;

struct CollectedCount {
    int found = 0;
    int all = 0;
};

struct Countdown {
    double seconds = 0;
    double share = 0; ///< Of what there was at first.
};

/// A small picture, about the origin.
struct Emblem {
    std::string name; ///< Differs between those that look different.
    Sketch paint;
};

/// All that is written over the scene. Its layout is in units of a 720th of the output's height, times the size
/// of text.
class Hud {
public:
    /// The compositor and the sprites must outlive it.
    Hud(Compositor& compositor, Sprites& sprites, InterfaceStyle style);

    /// Keeps everything out of this share of the output's right side.
    void set_covered_share(double share) { covered_share_ = share; }

    /// And above a bar of this height.
    void set_covered_foot(double pixels) { covered_foot_pixels_ = pixels; }

    /// The fonts stay as they were.
    void set_look(InterfaceStyle style, double text_size) {
        style_ = std::move(style);
        text_size_ = text_size;
    }

    void set_prompts(const Prompts& prompts) { prompts_ = prompts; }

    void draw_score(CollectedCount coins, CollectedCount secrets, std::optional<double> seconds);

    /// A sprite as an emblem.
    Emblem emblem_of(const std::string& sprite) const;

    /// A power that is held or a timer, in the `row`th place under the score. It shows its time left if it has an end.
    void draw_row(int row, const Emblem& emblem, const std::string& name, Colour colour, std::optional<Countdown> left);

    /// Side by side, in such a place.
    void draw_emblems(int row, std::span<const Emblem> emblems);

    /// The player's, at the bottom left.
    void draw_vitals(const Vitals& vitals, const BarColours& colours, const MeterGuide& meters);

    /// At the top, under its title.
    void draw_boss(const Vitals& vitals, const BarColours& colours);

    void draw_banner(const std::string& heading, const std::string& detail);

    /// For drawing more in the same style.
    UiContext ui();

private:
    /// With its origin at the bottom left.
    Viewport view() const;
    double free_width() const;
    double top() const { return view().visible().max.y; }

    /// The middle of the first emblem in a row under the score.
    Vec2 start_of_row(int row) const;
    double free_floor() const { return covered_foot_pixels_ / view().pixels_per_metre; }
    std::shared_ptr<const Image> set(const std::string& text, double size, double wrap, Colour colour);
    Vec2 size_of(const Image& text) const;

    /// Returns its width.
    double draw_tally(Vec2 left_middle, const std::string& icon, const std::string& text);

    void draw_meter_note(Meter meter, Colour colour, Vec2 tip);

    Compositor* compositor_;
    Sprites* sprites_;
    InterfaceStyle style_;
    TextRenderer text_renderer_;
    double text_size_ = 1;
    double covered_share_ = 0;
    double covered_foot_pixels_ = 0;
    Prompts prompts_;
};

} // namespace coyote
