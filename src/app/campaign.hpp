#pragma once

#include "app/take.hpp"

namespace coyote {

struct Banner {
    std::string heading;
    std::string detail;

    bool operator==(const Banner&) const = default;
};

/// Levels played one after another, and the take under way. The tuning carries over from each take to the next.
class Campaign {
public:
    /// How long the banner at a goal stays before the next level.
    static constexpr Micros interlude = std::chrono::milliseconds{2200};

    /// `later` are the levels after the first. Each take stops at `length`, if there is one.
    Campaign(Setup first, const std::vector<std::shared_ptr<const World>>& later, std::optional<Micros> length);

    Take& take() { return *take_; }
    const Take& take() const { return *take_; }

    const std::vector<std::shared_ptr<const World>>& worlds() const { return worlds_; }
    std::size_t level() const { return level_; }

    /// The files that a level was read from. None if the campaign has no such level.
    std::vector<std::filesystem::path> sources_of(std::size_t level) const;

    /// For the takes to come.
    void replace(std::size_t level, std::shared_ptr<const World> world) { worlds_.at(level) = std::move(world); }

    /// Starts a level, with no tape. Unless it is read from the file of one of the campaign's, it is played alone.
    void open(std::shared_ptr<const World> world);

    bool next_level_due() const;
    void start_next_level() { start(level_ + 1); }

    /// The same level again, or the first after the ending.
    void restart();

    /// Empty during play.
    Banner banner() const;

private:
    bool on_last_level() const { return level_ + 1 == worlds_.size(); }
    void start(std::size_t level);

    Setup setup_;
    std::vector<std::shared_ptr<const World>> worlds_;
    std::size_t level_ = 0;
    std::optional<Micros> length_;
    std::unique_ptr<Take> take_;
};

} // namespace coyote
