#pragma once

#include "session/session.hpp"
#include "view/character_signals.hpp"
#include "view/draw/compositor.hpp"
#include "view/draw/sprites.hpp"

namespace coyote {

/// The coyote: a body, a tail and two legs that swing.
class Character {
public:
    explicit Character(const std::filesystem::path& assets) : sprites_(assets / "sprites") {}

    void begin() { squash_ = 0; }
    void observe(const Session& session);
    void animate(const Session& session, Vec2 feet, double seconds);
    void draw(Compositor& compositor, const Viewport& view);
    void reload() { sprites_.size_of("coyote/body"); }

    std::span<const Footfall> footfalls() const { return footfalls_; }
    std::span<const BlendWeight> weights() const { return weights_; }
    const std::string& error() const { return error_; }

private:
    Sprites sprites_;
    Bounds body_;
    std::vector<Footfall> footfalls_;
    std::vector<BlendWeight> weights_;
    std::string error_;
    int facing_ = 1;
    double squash_ = 0; ///< The share of its height that it has lost; negative is a stretch.
    double stride_ = 0; ///< Radians round the cycle of the run.
    double spread_ = 0; ///< Radians from upright to the nearer leg.
    double sink_ = 0;   ///< Metres from the bottom of its box, which rests on one corner, down to a slope.
    double lean_ = 0;
    double tail_ = 0;
};

} // namespace coyote
