#include "solver/windows/script.hpp"

#include <utility>

namespace coyote::solver {
namespace {

constexpr Button button_of(Control control) {
    return static_cast<Button>(static_cast<int>(control) - static_cast<int>(Control::jump) +
                               static_cast<int>(Button::jump));
}
static_assert(button_of(Control::lasso) == Button::lasso && button_names.size() == control_count + 2);

double axis_of(const Pad& pad, Button plus, Button minus, double stick) {
    const auto down = [&](Button button) { return pad.held.has(button) || pad.pressed.has(button); };
    return down(plus) || down(minus) ? static_cast<double>(down(plus)) - static_cast<double>(down(minus)) : stick;
}

/// Returns what is left for the stick.
double hold_axis(Pad& pad, Button plus, Button minus, double value) {
    if (std::abs(value) < 1) {
        return value;
    }
    pad.held.add(value > 0 ? plus : minus);
    return 0;
}

} // namespace

double value_of(const Pad& pad, Control control) {
    if (is_button(control)) {
        return pad.held.has(button_of(control)) ? 1 : 0;
    }
    return control == Control::horizontal ? axis_of(pad, Button::right, Button::left, pad.stick.x)
                                          : axis_of(pad, Button::up, Button::down, pad.stick.y);
}

bool presses(const Pad& pad, Control control) {
    return is_button(control) && pad.pressed.has(button_of(control));
}

Script::Script(std::span<const Pad> pads, std::size_t first, std::size_t end, int hz)
    : seconds_(static_cast<double>(end - first) / hz) {
    for (std::size_t index = 0; index < control_count; ++index) {
        values_[index] = first > 0 ? value_of(pads[first - 1], static_cast<Control>(index)) : 0;
    }
    std::array<double, control_count> values = values_;
    for (std::size_t step = first; step < end; ++step) {
        const bool same = step > 0 && pads[step] == pads[step - 1] && pads[step].pressed.empty();
        for (std::size_t index = 0; index < control_count && !same; ++index) {
            const InputId id{step, static_cast<Control>(index)};
            const double at = static_cast<double>(step - first) / hz;
            if (presses(pads[step], id.control)) {
                changes_.push_back({id, at, values[index] = 1});
            }
            if (const double value = value_of(pads[step], id.control); value != values[index]) {
                changes_.push_back({id, at, values[index] = value});
            }
        }
    }
}

Pad Script::play(double seconds, const Controls& controls) {
    Pad pad;
    for (; played_ < changes_.size() && changes_[played_].at < seconds; ++played_) {
        const Change& change = changes_[played_];
        values_[static_cast<std::size_t>(change.id.control)] = change.value;
        if (change.is_press()) {
            pad.pressed.add(button_of(change.id.control));
        }
    }
    pad.stick = {hold_axis(pad, Button::right, Button::left, values_[0]),
                 hold_axis(pad, Button::up, Button::down, values_[1])};
    for (auto index = static_cast<std::size_t>(Control::jump); index < control_count; ++index) {
        if (const Button button = button_of(static_cast<Control>(index));
            values_[index] != 0 && (pad.pressed.has(button) || controls.held(button))) {
            pad.held.add(button);
        }
    }
    return pad;
}

const Script::Change* Script::find(InputId input) const {
    const auto found = std::ranges::find(pending(), input, &Change::id);
    return found == pending().end() ? nullptr : &*found;
}

void Script::move(InputId input, double by, Later later) {
    const Change* moved = find(input);
    if (moved == nullptr) {
        return;
    }
    const double from = moved->at;
    const bool press = moved->is_press();
    int of_its_control = 0; // From the moved one on.
    for (Change& change : std::span{changes_}.subspan(played_)) {
        const bool same_control = change.id.control == input.control;
        of_its_control += &change == moved || (of_its_control > 0 && same_control) ? 1 : 0;
        if (later == Later::move_too) {
            change.at = change.at >= from ? change.at + by : std::min(change.at, from + by);
        } else if (same_control && of_its_control == 0) {
            change.at = std::min(change.at, from + by);
        } else if (same_control) {
            change.at = of_its_control <= (press ? 2 : 1) ? change.at + by : std::max(change.at, from + by);
        }
    }
    seconds_ = later == Later::move_too ? seconds_ + by : seconds_ + std::max(by, 0.0);
    sort();
}

void Script::omit(InputId input) {
    const Change* omitted = find(input);
    if (omitted == nullptr) {
        return;
    }
    int left = omitted->is_press() ? 2 : 1;
    std::erase_if(changes_, [&](const Change& change) {
        return change.id.control == input.control && change.id.step >= input.step &&
               (!is_button(input.control) || left-- > 0);
    });
}

void Script::overrule(Control control, double at, double value) {
    const auto overruled = [&](const Change& change) { return change.id.control == control && change.at > at; };
    changes_.erase(std::remove_if(changes_.begin() + static_cast<std::ptrdiff_t>(played_), changes_.end(), overruled),
                   changes_.end());
    changes_.push_back({{std::numeric_limits<std::size_t>::max(), control}, at, value});
    sort();
}

void Script::scatter(double from, const std::function<double(InputId)>& error) {
    constexpr double simultaneous = 0.045;
    std::array<double, control_count> latest{};
    double group_at = from;
    double group_error = 0;
    for (Change& change : std::span{changes_}.subspan(played_)) {
        if (change.at > group_at + simultaneous) {
            group_at = change.at;
            group_error = error(change.id);
        }
        double& before = latest[static_cast<std::size_t>(change.id.control)];
        before = std::max({before, change.at + group_error, std::min(change.at, from)});
        change.error += before - change.at;
        change.at = before;
    }
    sort();
}

void Script::forget_errors() {
    for (Change& change : std::span{changes_}.subspan(played_)) {
        change.at -= std::exchange(change.error, 0);
    }
    sort();
}

void Script::sort() {
    // By insertion, since few are out of place.
    const auto first = changes_.begin() + static_cast<std::ptrdiff_t>(played_);
    for (auto next = first; next != changes_.end(); ++next) {
        std::rotate(std::ranges::upper_bound(first, next, next->at, {}, &Change::at), next, next + 1);
    }
}

} // namespace coyote::solver
