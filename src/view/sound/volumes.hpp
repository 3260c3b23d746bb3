#pragma once

namespace coyote {

/// The places of the player's sliders, each from 0 to 1.
struct Volumes {
    double master = 1;
    double music = 1;
    double effects = 1;

    double music_gain() const { return gain_of(master * music); }
    double effects_gain() const { return gain_of(master * effects); }

    bool operator==(const Volumes&) const = default;

private:
    /// Squared, so that equal moves of a slider sound about equal.
    static double gain_of(double place) { return place * place; }
};

} // namespace coyote
