#include "workbench/model/ghost_paths.hpp"

#include <numeric>

namespace coyote {

std::optional<Vec2> feet_at(const playtest::Ghost& ghost, double seconds) {
    constexpr double longest_stride = 4; // Metres. Any further is a passage, or a start from the checkpoint.
    const double samples = std::max(seconds, 0.0) * playtest::Ghost::hz;
    const auto sample = static_cast<std::size_t>(samples);
    if (sample + 1 >= ghost.feet.size()) {
        return std::nullopt;
    }
    const std::optional<Vec2>& from = ghost.feet[sample];
    const std::optional<Vec2>& to = ghost.feet[sample + 1];
    return from && to && length(*to - *from) < longest_stride ? lerp(*from, *to, samples - static_cast<double>(sample))
                                                              : from;
}

std::vector<GhostDeath> deaths_of(std::span<const playtest::Ghost> ghosts, const Bounds& level) {
    std::vector<GhostDeath> deaths;
    for (const playtest::Ghost& ghost : ghosts) {
        for (std::size_t sample = 1; sample < ghost.feet.size(); ++sample) {
            if (const std::optional<Vec2>& last = ghost.feet[sample - 1]; last && !ghost.feet[sample]) {
                deaths.push_back(
                    {{last->x, std::max(last->y, level.min.y)}, static_cast<double>(sample) / playtest::Ghost::hz});
            }
        }
    }
    return deaths;
}

std::optional<Vec2> middle_of(std::span<const playtest::Ghost> ghosts, double seconds) {
    Outline places;
    for (const playtest::Ghost& ghost : ghosts) {
        if (const std::optional<Vec2> feet = feet_at(ghost, seconds)) {
            places.push_back(*feet);
        }
    }
    const auto apart = [&](Vec2 place) {
        return std::transform_reduce(places.begin(), places.end(), 0.0, std::plus{},
                                     [&](Vec2 other) { return length(other - place); });
    };
    return places.empty() ? std::nullopt : std::optional{std::ranges::min(places, {}, apart)};
}

} // namespace coyote
