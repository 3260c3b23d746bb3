#pragma once

#include "base/maths.hpp"
#include "base/random.hpp"
#include "playtest/skills.hpp"

#include <cmath>
#include <numbers>

namespace coyote::playtest {

/// The chance in one simulated player.
class Person {
public:
    /// The skill must outlive it.
    Person(const Skill& skill, std::uint64_t seed)
        : skill_(skill), random_(seed), spread_(skill.spread * maths::exp(skill.variation * normal())) {}

    /// How many seconds late the next input is.
    double error() {
        const double lapse = random_.chance(skill_.lapses) ? skill_.lapse_size : 1;
        return normal() * spread_ * lapse * (on_new_ground_ ? skill_.first_sight : 1);
    }

    bool pays_attention() { return !random_.chance((1 - skill_.attention) * unlearnt_); }

    /// From a death, until the next checkpoint.
    void learn() { unlearnt_ *= 1 - skill_.learning; }
    void forget() { unlearnt_ = 1; }

    /// Seconds from one tap of a button to the next. They tap at no set beat, whatever their spread.
    double between_blows() { return random_.between(0.15, 0.25); }

    double reaction() const { return skill_.reaction; }
    void set_on_new_ground(bool is_new) { on_new_ground_ = is_new; }

private:
    /// By Box and Muller, since the standard distributions differ from one library to the next.
    double normal() {
        const double radius = std::sqrt(-2 * maths::log(1 - random_.between(0, 1)));
        return radius * maths::cos(random_.between(0, 2 * std::numbers::pi));
    }

    const Skill& skill_;
    Random random_;
    double spread_;
    double unlearnt_ = 1;
    bool on_new_ground_ = true;
};

} // namespace coyote::playtest
