#include "solver/macro_actions.hpp"

#include "game/powers.hpp"

#include <utility>

namespace coyote::solver {
namespace {

constexpr EnumSet<Gait> taking_off{Gait::standing, Gait::running,  Gait::leaving,
                                   Gait::wall,     Gait::climbing, Gait::swimming};
constexpr EnumSet<Gait> in_air{Gait::rising, Gait::falling};

void add_walks(std::vector<MacroAction>& macros, int side) {
    const Pad on = towards(side);
    const auto add = [&](const Pad& pad, EnumSet<Gait> gaits, MacroAction macro) {
        macro.segments = {{pad}};
        macro.until = Until::next_cell;
        macro.gaits = gaits;
        macros.push_back(std::move(macro));
    };
    add(on, {Gait::standing, Gait::running, Gait::crawling, Gait::leaving}, {.side = side, .keeps = {Button::dash}});
    add(on, {Gait::running}, {.side = -side, .effort = 0.1});
    add(holding(on, Button::down), {Gait::standing, Gait::crawling}, {.needs = {Need::full_cell}, .effort = 0.05});
    add(pressing(on, Button::dash), {Gait::standing, Gait::running},
        {.side = side, .needs = {Need::dash, Need::full_cell}, .effort = 2 * dash_effort});
    add(towards(-side), {Gait::wall}, {.side = side});
    // Cell by cell, the one run that just gets under a stamp would be taken for those that just do not.
    for (const double seconds : {0.7, 1.4}) {
        macros.push_back({{{on, seconds}},
                          Until::last_segment,
                          {Gait::standing, Gait::running},
                          side,
                          {Need::joint_time},
                          {Button::dash},
                          steering_effort});
    }
}

void add_jumps(std::vector<MacroAction>& macros, int side) {
    const Pad on = towards(side);
    const Pad jump = pressing(on, Button::jump);
    const Pad held = holding(on, Button::jump);
    const Pad straight_up = pressing({}, Button::jump);
    const Pad back = holding(towards(-side), Button::jump);
    const Pad dash{.held = on.held, .pressed = {Button::dash}};
    const auto add = [&](std::vector<InputSegment> segments, EnumSet<Gait> gaits, double effort,
                         EnumSet<Need> needs = {}) {
        macros.push_back(
            {std::move(segments), Until::next_hold, gaits, side, needs, {Button::dash}, jump_effort + effort});
    };
    constexpr double hop = 0.08;
    constexpr double moment = 0.18;
    const EnumSet<Gait> at_speed{Gait::running, Gait::leaving, Gait::wall};
    add({{jump}}, taking_off, 0);
    add({{jump, hop}, {on}}, {Gait::standing, Gait::running, Gait::leaving}, steering_effort / 2);
    add({{jump, 2 * hop}, {on}}, {Gait::running, Gait::leaving}, steering_effort, {Need::full_cell});
    add({to_apex(jump), {holding({}, Button::jump)}}, taking_off, steering_effort);
    add({{straight_up, moment}, {held}}, {Gait::standing}, steering_effort);
    add({{jump, moment}, {back}}, {Gait::standing, Gait::leaving}, 2 * steering_effort, {Need::full_cell});
    add({{pressing(back, Button::jump)}}, {Gait::wall}, steering_effort);
    add({to_apex(jump), {dash}}, at_speed, dash_effort, {Need::dash});
    add({to_apex(jump), {held, moment + 0.1}, {dash}}, {Gait::leaving, Gait::running}, 2 * dash_effort,
        {Need::dash, Need::full_cell});
    add({to_apex(jump), {jump}}, taking_off, jump_effort, {Need::air_jump});
    add({to_apex(jump), {held, moment + 0.1}, {jump}}, at_speed, 3 * jump_effort, {Need::air_jump});
    // From below the take-off, which passes under what hangs in a gap.
    add({to_apex(jump), {held, 0.46}, {jump}}, {Gait::running, Gait::leaving}, 3 * jump_effort, {Need::air_jump});
    add({to_apex(straight_up), {jump}}, {Gait::standing}, 2 * jump_effort, {Need::air_jump});
    add({to_apex(jump), to_apex(jump), {dash}}, at_speed, jump_effort + dash_effort, {Need::air_jump, Need::dash});
}

void add_variants(std::vector<MacroAction>& macros, int side) {
    const Pad on = towards(side);
    const Pad jump = pressing(on, Button::jump);
    const Pad dash{.held = on.held, .pressed = {Button::dash}};
    const auto add = [&](std::vector<InputSegment> segments, double effort, EnumSet<Need> needs) {
        macros.push_back({std::move(segments),
                          Until::next_hold,
                          {Gait::standing, Gait::running, Gait::leaving},
                          side,
                          needs,
                          {Button::dash},
                          jump_effort + effort});
    };
    for (const double held : {0.03, 0.05, 0.12, 0.21, 0.27, 0.33, 0.4}) {
        add({{jump, held}, {on}}, steering_effort, {Need::variants});
    }
    for (const double held : {0.1, 0.18, 0.26, 0.5, 0.58, 0.75}) {
        add({{jump, held}, {dash}}, dash_effort, {Need::variants, Need::dash});
    }
}

void add_flights(std::vector<MacroAction>& macros, int side) {
    const Pad on = towards(side);
    const Pad dash{.held = on.held, .pressed = {Button::dash}};
    const auto add = [&](std::vector<InputSegment> segments, EnumSet<Gait> gaits, double effort,
                         EnumSet<Need> needs = {}) {
        macros.push_back(
            {std::move(segments), Until::next_hold, gaits, 0, needs, {Button::jump, Button::dash}, effort});
    };
    constexpr double moment = 0.25;
    add({{on}}, in_air, 0);
    add({{on, moment}, {}}, in_air, steering_effort);
    add({{on, 2 * moment}, {}}, {Gait::rising}, steering_effort);
    add({{{}, moment}, {on}}, in_air, steering_effort);
    add({to_apex({}), {on}}, {Gait::rising}, steering_effort);
    add({to_apex(on), {dash}}, in_air, dash_effort, {Need::dash});
    add({to_apex(on), {pressing(on, Button::jump)}}, in_air, 2 * jump_effort, {Need::air_jump});
    add({{holding(on, Button::down)}}, in_air, steering_effort / 2, {Need::updraft});
    add({{on}}, {Gait::wall}, steering_effort);
    macros.back().side = side;
    add({{on}}, {Gait::leaving}, steering_effort / 2);
    macros.back().side = -side;
}

void add_climbs_and_swims(std::vector<MacroAction>& macros, int side) {
    const Pad on = towards(side);
    const Pad up = holding(on, Button::up);
    for (const Pad& pad : {on, up, holding(on, Button::down)}) {
        macros.push_back({.segments = {{pad}}, .until = Until::next_cell, .gaits = {Gait::swimming}});
        // A current takes a swimmer into the next cell before they have got anywhere across it.
        constexpr double to_cross_a_cell = 0.35;
        macros.push_back({{{pad, to_cross_a_cell}}, Until::last_segment, {Gait::swimming}, 0, {Need::current}});
    }
    if (side == 0) {
        for (const Button way : {Button::up, Button::down}) {
            macros.push_back({{{holding({}, way)}},
                              Until::next_cell,
                              {Gait::standing, Gait::running, Gait::climbing},
                              0,
                              {Need::on_ladder}});
        }
        macros.push_back({{{pressing({}, Button::up)}},
                          Until::next_cell,
                          {Gait::standing, Gait::running, Gait::swimming, Gait::climbing},
                          0,
                          {Need::passage}});
    } else {
        macros.push_back({.segments = {{on}}, .until = Until::next_cell, .gaits = {Gait::climbing}});
        macros.push_back({{{up}},
                          Until::next_hold,
                          {Gait::leaving, Gait::rising, Gait::falling, Gait::wall},
                          0,
                          {Need::ladder},
                          {},
                          steering_effort});
    }
    macros.push_back({{{pressing(on, Button::jump), 0.1}, {holding(up, Button::jump)}},
                      Until::next_hold,
                      taking_off,
                      side,
                      {Need::ladder},
                      {Button::dash},
                      jump_effort});
}

void add_swings(std::vector<MacroAction>& macros, int side) {
    const Pad on = towards(side);
    const Pad roped = holding(on, Button::lasso);
    const Pad jump = pressing(on, Button::jump);
    const Pad thrown = holding(roped, Button::jump);
    constexpr double moment = 0.2;
    const auto add_throw = [&](std::vector<InputSegment> segments, EnumSet<Gait> gaits, double effort) {
        macros.push_back({std::move(segments), Until::next_hold, gaits, side, {Need::anchor}, {Button::dash}, effort});
    };
    add_throw({{jump, moment}, {thrown}}, taking_off, jump_effort);
    add_throw({to_apex(jump), {holding(on, Button::jump), moment}, {thrown}}, taking_off,
              jump_effort + steering_effort);
    add_throw({{roped}}, {Gait::leaving, Gait::rising, Gait::falling}, steering_effort);
    add_throw({{on, 0.05}, {roped}}, {Gait::swinging}, steering_effort);
    add_throw({to_apex(holding(jump, Button::lasso)), {on}, {roped}}, {Gait::swinging}, jump_effort);
    const auto add = [&](std::vector<InputSegment> segments, Until until, int way, double effort,
                         EnumSet<Need> needs = {}) {
        macros.push_back({std::move(segments), until, {Gait::swinging}, way, needs, {}, effort});
    };
    add({{roped}}, Until::next_cell, side, 0);
    add({{roped}}, Until::end_of_swing, 0, steering_effort / 2);
    add({{on}}, Until::next_hold, side, steering_effort / 2);
    add({{holding(jump, Button::lasso)}, {holding(on, Button::jump)}}, Until::next_hold, side, jump_effort);
    add({to_apex(holding(jump, Button::lasso)), {pressing(on, Button::dash)}}, Until::next_hold, side,
        jump_effort + dash_effort, {Need::dash});
    for (const Button reel : {Button::up, Button::down}) {
        add({{holding(roped, reel), 2 * moment}}, Until::last_segment, side, steering_effort);
    }
    macros.push_back({{{on}, {holding(holding({}, Button::lasso), Button::up), 2 * moment}},
                      Until::last_segment,
                      {Gait::standing},
                      0,
                      {Need::anchor, Need::full_cell},
                      {},
                      steering_effort});
}

void add_bounces(std::vector<MacroAction>& macros, int side) {
    const Pad on = towards(side);
    macros.push_back({{{pressing(on, Button::jump)}},
                      Until::next_hold,
                      taking_off,
                      side,
                      {Need::springboard},
                      {},
                      jump_effort + steering_effort,
                      0,
                      side});
    macros.push_back({{{on}},
                      Until::next_hold,
                      {Gait::leaving, Gait::rising, Gait::falling},
                      0,
                      {Need::springboard},
                      {},
                      steering_effort,
                      0,
                      side});
}

/// To duck, to fall fast, to dash from a crawl and to swim up a current, each only where its need is met.
void add_rare_macros(std::vector<MacroAction>& macros) {
    macros.push_back({{{holding({}, Button::down)}},
                      Until::next_cell,
                      {Gait::standing, Gait::running, Gait::crawling},
                      0,
                      {Need::cover},
                      {},
                      0.02});
    macros.push_back({{{holding({}, Button::down)}},
                      Until::next_hold,
                      {Gait::falling, Gait::leaving},
                      0,
                      {Need::timed_fall},
                      {},
                      steering_effort});
    for (const int side : {1, -1}) {
        macros.push_back({{{pressing(holding(towards(side), Button::down), Button::dash)}},
                          Until::next_cell,
                          {Gait::crawling},
                          0,
                          {Need::dash, Need::low_roof},
                          {},
                          dash_effort});
    }
    // One stroke gains less than a cell on a current, and next to nothing on the strongest that can be swum.
    constexpr double effort_of_strokes = 30; // They are made blindly, and one at the surface is a leap.
    const auto add_strokes = [&](std::size_t strokes, double seconds, EnumSet<Need> needs) {
        for (const int side : {1, -1, 0}) {
            const InputSegment stroke{pressing(holding(towards(side), Button::up), Button::jump), seconds};
            macros.push_back(
                {std::vector(strokes, stroke), Until::last_segment, {Gait::swimming}, 0, needs, {}, effort_of_strokes});
        }
    };
    add_strokes(9, 0.22, {Need::downward_current});
    add_strokes(150, 0.05, {Need::downward_current, Need::current});
}

} // namespace

std::vector<MacroAction> moving_macros() {
    std::vector<MacroAction> macros{
        {.segments = {{}},
         .until = Until::next_cell,
         .gaits = {Gait::standing, Gait::running, Gait::crawling, Gait::climbing},
         .effort = 0.02},
        {.segments = {{}},
         .gaits = {Gait::rising, Gait::falling, Gait::wall, Gait::leaving},
         .keeps = {Button::jump},
         .effort = steering_effort / 2},
        {.segments = {{}}, .gaits = {Gait::swinging}, .keeps = {Button::jump}, .effort = steering_effort / 2},
        {.segments = {{pressing({}, Button::jump)}}, .gaits = {Gait::standing}, .effort = jump_effort},
        {.segments = {{pressing(holding({}, Button::down), Button::jump), 0.05}, {}},
         .gaits = {Gait::standing},
         .needs = {Need::one_way},
         .effort = jump_effort},
    };
    for (const int side : {1, -1}) {
        add_walks(macros, side);
        add_jumps(macros, side);
        add_flights(macros, side);
        add_swings(macros, side);
        add_bounces(macros, side);
    }
    for (const int side : {1, -1, 0}) {
        add_climbs_and_swims(macros, side);
    }
    for (const int side : {1, -1}) {
        add_variants(macros, side);
    }
    add_rare_macros(macros);
    return macros;
}

bool suits(const MacroAction& macro, const Cell& cell, Means means) {
    if (!cell.lean || means.offers.has(Need::variants)) {
        means.offers.add(Need::full_cell);
    }
    return macro.gaits.has(cell.gait) && macro.side * cell.side >= 0 && means.offers.includes(macro.needs) &&
           (macro.skills & ~means.skills) == 0;
}

bool carries_on(const MacroAction& macro, const Cell& cell) {
    const Pad on = towards(cell.gait == Gait::wall ? -cell.side : cell.side);
    return macro.until == Until::next_cell &&
           macro.segments.front().pad == (cell.gait == Gait::swinging ? holding(on, Button::lasso) : on);
}

bool is_passive(const MacroAction& macro, const Cell& cell) {
    const Pad& pad = macro.segments.front().pad;
    const bool moves_a_cell = macro.until == Until::next_cell;
    switch (cell.gait) {
    case Gait::crawling:
    case Gait::climbing:
    case Gait::swimming:
        return moves_a_cell; // These have no way ahead.
    case Gait::rising:
    case Gait::falling:
        return macro.segments.size() == 1 && pad == towards(cell.side);
    default:
        return carries_on(macro, cell) || (moves_a_cell && pad == Pad{});
    }
}

} // namespace coyote::solver
