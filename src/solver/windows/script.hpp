#pragma once

#include "solver/pad.hpp"

namespace coyote::solver {

/// What can be pressed or tilted by itself. The buttons are in the order of Button.
enum class Control : std::uint8_t { horizontal, vertical, jump, dash, attack, heavy, guard, lasso };
constexpr std::size_t control_count = 8;

constexpr bool is_button(Control control) {
    return control > Control::vertical;
}

/// From -1 to 1 for a direction, and 0 or 1 for a button.
double value_of(const Pad& pad, Control control);

bool presses(const Pad& pad, Control control);

/// Names an input by where the route made it, wherever it has been moved to.
struct InputId {
    std::size_t step = 0;
    Control control = Control::horizontal;

    bool is_the_routes() const { return step != std::numeric_limits<std::size_t>::max(); }
    bool operator==(const InputId&) const = default;
};

/// Whether the inputs after a moved one go with it.
enum class Later : std::uint8_t { move_too, stay };

/// Inputs in time, which can be moved about and then played at any step rate. Times are seconds from its start.
class Script {
public:
    struct Change {
        InputId id;
        double at = 0;
        double value = 0;
        double error = 0; ///< How much of `at` was not meant.

        bool is_press() const { return is_button(id.control) && value != 0; }
    };

    Script() = default;

    /// The pads of the steps from `first` up to `end`.
    Script(std::span<const Pad> pads, std::size_t first, std::size_t end, int hz);

    /// The pad of the step whose middle is at `seconds`. A button that is not down stays up until its next press.
    Pad play(double seconds, const Controls& controls);

    double seconds() const { return seconds_; }
    std::span<const Change> pending() const { return std::span{changes_}.subspan(played_); }

    /// Null if it has been played or taken out.
    const Change* find(InputId input) const;

    void move(InputId input, double by, Later later);

    /// A press goes with its release, and a change of direction with all later ones.
    void omit(InputId input);

    /// Puts in a change, in place of all that were to come of its control from then on.
    void overrule(Control control, double at, double value);

    /// Gives each pending change from `from` on an error. Those that are all but simultaneous share one.
    void scatter(double from, const std::function<double(InputId)>& error);

    /// Puts the pending changes back where they were meant to be.
    void forget_errors();

private:
    void sort();

    std::vector<Change> changes_;
    std::size_t played_ = 0;
    std::array<double, control_count> values_{};
    double seconds_ = 0;
};

} // namespace coyote::solver
