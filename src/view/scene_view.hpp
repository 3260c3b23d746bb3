#pragma once

#include "session/session.hpp"

#include <filesystem>

struct SDL_Renderer;

namespace coyote {

/// Maps the world onto the renderer's output, whose pixels run from the top left with y down.
struct Viewport {
    Vec2 centre; ///< In the world.
    Vec2 size;   ///< In pixels.
    double pixels_per_metre = 1;

    Vec2 to_screen(Vec2 world) const {
        return size / 2 + Vec2{world.x - centre.x, centre.y - world.y} * pixels_per_metre;
    }
    Vec2 to_world(Vec2 pixel) const {
        return centre + Vec2{pixel.x - size.x / 2, size.y / 2 - pixel.y} / pixels_per_metre;
    }
    Bounds visible() const { return {to_world({0, size.y}), to_world({size.x, 0})}; }
};

/// Draws the game. It reads a session and never writes to it.
class SceneView {
public:
    SceneView(SDL_Renderer* renderer, const std::filesystem::path& assets);

    /// Call when a play begins: builds the level's art if it is new, and cuts the camera to the player.
    void begin(const Session& session);

    /// Call after every step, so that no event is missed.
    void observe(const Session& session);

    /// Moves the camera and the effects on by one frame. `blend` is FrameClock::blend.
    void animate(const Session& session, double blend, double frame_seconds);

    /// Draws the frame that `animate` prepared, HUD included, over the whole output.
    void draw(const Session& session);

    /// Draws the entire level over the whole output, with no HUD.
    void draw_whole(const Session& session);

    /// Keeps the player clear of a panel that covers this share of the output's right side.
    void set_covered_share(double share);

    /// A heading and a line under it, across the middle of the screen. Empty text takes it away.
    void set_banner(std::string heading, std::string detail);

    Viewport viewport() const;
};

} // namespace coyote
