#include "input/tape.hpp"

#include "base/error.hpp"
#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "os/files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coyote {
namespace {

constexpr std::size_t largest_file = 256 * mebibyte;
constexpr Micros run_on = std::chrono::seconds{2};
constexpr std::string_view unfinished_word = "unfinished";

/// A line cut after its first word.
struct Line {
    std::string_view head;
    std::string_view rest;
};

Line cut(std::string_view text) {
    text = trimmed(text);
    const std::string_view head = text.empty() ? text : words_of(text).front();
    return {head, trimmed(text.substr(head.size()))};
}

Micros parse_time(std::string_view text) {
    const std::optional<double> seconds = parse_number(text);
    if (!seconds || *seconds < 0 || *seconds > to_seconds(longest_play)) {
        throw InputError(
            fmt::format("expected a time from 0 to {} seconds, not {}", to_seconds(longest_play), in_quotes(text)));
    }
    return to_micros(*seconds);
}

template <typename Enum>
Enum parse_name(std::string_view text, std::string_view what, std::span<const std::string_view> names) {
    const std::optional<Enum> value = index_in<Enum>(names, text);
    if (!value) {
        throw InputError(fmt::format("unknown {} {}{}", what, in_quotes(text), did_you_mean(text, names)));
    }
    return *value;
}

/// A power or a skill with no time lasts for good.
Micros parse_expiry(std::string_view text) {
    return text.empty() ? Micros::max() : parse_time(text);
}

ButtonChange parse_button(std::string_view text) {
    if (!text.starts_with('+') && !text.starts_with('-')) {
        throw InputError("expected +BUTTON, -BUTTON, stick X Y or set KEY=VALUE, not " + in_quotes(text));
    }
    return {parse_name<Button>(trimmed(text.substr(1)), "button", button_names), text.front() == '+'};
}

StickChange parse_stick(std::string_view text) {
    const std::vector<std::string_view> axes = words_of(text);
    const std::optional<double> x = axes.size() == 2 ? parse_number(axes[0]) : std::nullopt;
    const std::optional<double> y = axes.size() == 2 ? parse_number(axes[1]) : std::nullopt;
    if (!x || !y || std::abs(*x) > 1 || std::abs(*y) > 1) {
        throw InputError("stick takes two numbers from -1 to 1, not " + in_quotes(text));
    }
    return {{*x, *y}};
}

Input parse_input(std::string_view text) {
    const Line line = cut(text);
    const std::string word = folded(line.head);
    if (word == "stick") {
        return parse_stick(line.rest);
    }
    if (word == "set") {
        return parse_setting(line.rest);
    }
    if (word == "retry" && line.rest.empty()) {
        return Retry{};
    }
    return parse_button(text);
}

/// Exactly `count` numbers that could be places or speeds in a level.
std::vector<double> parse_measures(std::string_view text, std::size_t count, std::string_view form) {
    constexpr double largest = 2 * farthest_coordinate;
    const std::vector<std::string_view> words = words_of(text);
    std::vector<double> numbers;
    for (const std::string_view word : words) {
        if (const std::optional<double> number = parse_number(word); number && std::abs(*number) <= largest) {
            numbers.push_back(*number);
        }
    }
    if (words.size() != count || numbers.size() != count) {
        throw InputError(fmt::format("expected {}, each within {} of 0, not {}", form, largest, in_quotes(text)));
    }
    return numbers;
}

Start parse_start(std::string_view text) {
    const Line line = cut(text);
    const std::vector<double> numbers = parse_measures(line.rest, 5, "X Y VX VY FACING after the time");
    return {parse_time(line.head), {numbers[0], numbers[1]}, {numbers[2], numbers[3]}, numbers[4] < 0 ? -1 : 1};
}

StartingPower parse_power(std::string_view text) {
    const Line line = cut(text);
    return {parse_name<Power>(line.head, "power", power_names), parse_expiry(line.rest)};
}

/// A '#' would begin a comment. No signal has a comma in its name, so in a tape one stands for it.
std::string swap_marks(std::string name, char from, char to) {
    std::ranges::replace(name, from, to);
    return name;
}

StartingSkill parse_skill(std::string_view text) {
    const Line line = cut(text);
    if (line.head.empty()) {
        throw InputError("expected the name of a skill");
    }
    return {folded(line.head), parse_expiry(line.rest)};
}

class TapeReader {
public:
    void read(std::string_view text) {
        const Line line = cut(text.substr(0, text.find('#')));
        if (line.head.empty()) {
            return;
        }
        const std::string word = folded(line.head);
        if (word == "version") {
            read_version(line.rest);
        } else if (word == "level") {
            tape_.level_hash = parse_level_hash(line.rest);
        } else if (word == "moves") {
            tape_.moves_hash = parse_hash(line.rest);
        } else if (word == "tuning") {
            tape_.tuning.push_back(parse_setting(line.rest));
        } else if (word == "start") {
            tape_.start = parse_start(line.rest);
        } else if (word == "respawn") {
            const std::vector<double> place = parse_measures(line.rest, 2, "X Y");
            start().respawn_point = {place[0], place[1]};
        } else if (word == "platforms") {
            start().platform_lag = parse_time(line.rest);
        } else if (word == "signal") {
            start().signals.push_back(swap_marks(folded(line.rest), ',', '#'));
        } else if (word == "clock") {
            start().platform_clocks.push_back(parse_time(line.rest));
        } else if (word == "power") {
            start().powers.push_back(parse_power(line.rest));
        } else if (word == "skill") {
            start().skills.push_back(parse_skill(line.rest));
        } else if (word == "gauge") {
            start().gauge = parse_measures(line.rest, 1, "a number").front();
        } else if (word == unfinished_word && line.rest.empty()) {
            unfinished_ = true;
        } else if (word == "end") {
            tape_.length = parse_time(line.rest);
        } else {
            read_input(line);
        }
    }

    /// A recording closes with its "end" line, so that one cut short cannot pass for a shorter play.
    bool cut_off() const { return recorded_ && !tape_.length; }

    bool unfinished() const { return unfinished_; }

    Tape take() { return std::move(tape_); }

private:
    Start& start() {
        if (!tape_.start) {
            throw InputError("this line needs a 'start' line before it");
        }
        return *tape_.start;
    }

    void read_version(std::string_view text) {
        if (parse_number(text) != tape_version) {
            throw InputError(
                fmt::format("this release reads tapes of version {}, not {}", tape_version, in_quotes(text)));
        }
        recorded_ = true;
    }

    void read_input(const Line& line) {
        const Micros stamp = parse_time(line.head);
        if (!tape_.inputs.empty() && stamp < tape_.inputs.back().stamp) {
            throw InputError(fmt::format("lines must be in time order, but {} s follows {} s", to_seconds(stamp),
                                         to_seconds(tape_.inputs.back().stamp)));
        }
        tape_.inputs.push_back({stamp, parse_input(line.rest)});
    }

    Tape tape_;
    bool recorded_ = false;
    bool unfinished_ = false;
};

std::string input_text(const Input& input) {
    return std::visit(Overloaded{
                          [](ButtonChange change) {
                              return fmt::format("{}{}", change.down ? '+' : '-',
                                                 button_names[static_cast<std::size_t>(change.button)]);
                          },
                          [](StickChange change) { return fmt::format("stick {} {}", change.tilt.x, change.tilt.y); },
                          [](const Setting& setting) { return "set " + assignment_text(setting); },
                          [](Retry) { return std::string{"retry"}; },
                      },
                      input);
}

std::string grant_text(std::string_view word, std::string_view name, Micros until) {
    return fmt::format("{} {}{}\n", word, name,
                       until == Micros::max() ? "" : fmt::format(" {:.6f}", to_seconds(until)));
}

std::string start_text(const Start& start) {
    std::string text = fmt::format("start {:.6f} {} {} {} {} {}\n", to_seconds(start.time), start.position.x,
                                   start.position.y, start.velocity.x, start.velocity.y, start.facing);
    if (start.respawn_point) {
        text += fmt::format("respawn {} {}\n", start.respawn_point->x, start.respawn_point->y);
    }
    if (start.platform_lag != Micros{}) {
        text += fmt::format("platforms {:.6f}\n", to_seconds(start.platform_lag));
    }
    for (const std::string& signal : start.signals) {
        text += fmt::format("signal {}\n", swap_marks(signal, '#', ','));
    }
    for (const Micros clock : start.platform_clocks) {
        text += fmt::format("clock {:.6f}\n", to_seconds(clock));
    }
    for (const auto& [power, until] : start.powers) {
        text += grant_text("power", power_names[static_cast<std::size_t>(power)], until);
    }
    for (const auto& [skill, until] : start.skills) {
        text += grant_text("skill", skill, until);
    }
    return start.gauge ? text + fmt::format("gauge {}\n", *start.gauge) : text;
}

Micros after_last_input(const Tape& tape) {
    return std::max(tape.start ? tape.start->time : Micros{},
                    tape.inputs.empty() ? Micros{} : tape.inputs.back().stamp) +
           run_on;
}

} // namespace

Tape parse_tape(std::string_view text, const std::string& file_name) {
    TapeReader reader;
    std::size_t number = 0;
    const std::vector<std::string_view> lines = split(text, '\n');
    for (const std::string_view line : lines) {
        ++number;
        if (number == lines.size() && reader.unfinished()) {
            break; // It has no line end, so the writing may have stopped within it.
        }
        try {
            reader.read(line);
        } catch (const InputError& error) {
            throw InputError(file_name, number, error.what());
        }
    }
    if (reader.cut_off()) {
        throw InputError(file_name, number, "the tape is cut off: it has a 'version' line but no 'end' line");
    }
    return reader.take();
}

Tape load_tape(const std::filesystem::path& file) {
    return parse_tape(read_text(file, largest_file), file.string());
}

std::string tape_text(const Tape& tape) {
    std::string text = fmt::format("version {}\n", tape_version);
    if (tape.level_hash) {
        text += fmt::format("level {}\n", hash_text(*tape.level_hash));
    }
    if (tape.moves_hash) {
        text += fmt::format("moves {:016x}\n", *tape.moves_hash);
    }
    for (const Setting& setting : tape.tuning) {
        text += fmt::format("tuning {}\n", assignment_text(setting));
    }
    text += (tape.start ? start_text(*tape.start) : "") + '\n';
    for (const StampedInput& input : tape.inputs) {
        text += input_line(input);
    }
    return text + end_line(tape.length.value_or(after_last_input(tape)));
}

std::string unfinished_tape_text(const Tape& tape) {
    return fmt::format("{}{}\n", tape_text(tape), unfinished_word);
}

std::string input_line(const StampedInput& input) {
    return fmt::format("{:.6f} {}\n", to_seconds(input.stamp), input_text(input.input));
}

std::string end_line(Micros length) {
    return fmt::format("end {:.6f}\n", to_seconds(length));
}

void save_tape(const std::filesystem::path& file, const Tape& tape) {
    write_atomically(file, tape_text(tape));
}

Micros natural_end(const Tape& tape) {
    const bool extended_by_hand = tape.length && !tape.inputs.empty() && tape.inputs.back().stamp > *tape.length;
    return tape.length && !extended_by_hand ? *tape.length : after_last_input(tape);
}

} // namespace coyote
