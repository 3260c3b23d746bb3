#pragma once

#include "overlay/model/slider_scale.hpp"

namespace coyote {

/// One tunable in the panel: its name, value, unit, range, help and reset.
class TunableRow {
public:
    explicit TunableRow(const Tunable& tunable);

    const Tunable& tunable() const { return *tunable_; }

    /// Shows `value`, and gives it back as the user left it.
    double draw(double value);

private:
    double draw_editor(double value);
    double draw_number_field(double value);
    double draw_choice(double value) const;
    double draw_slider(double value) const;
    void draw_help() const;

    const Tunable* tunable_;
    SliderScale scale_;
    std::string field_;
    bool typing_ = false;
};

} // namespace coyote
