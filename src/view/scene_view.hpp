#pragma once

#include "session/session.hpp"
#include "view/character_signals.hpp"
#include "view/viewport.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <string>

struct SDL_Renderer;

namespace coyote {

/// Draws the game. It reads a session and never writes to it.
class SceneView {
public:
    /// The renderer must outlive the view. A missing or bad asset throws InputError, here or when first drawn.
    SceneView(SDL_Renderer* renderer, const std::filesystem::path& assets);
    ~SceneView();
    SceneView(const SceneView&) = delete;
    SceneView& operator=(const SceneView&) = delete;

    /// Call when a play begins: takes in the level, and cuts the camera to the player.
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

    /// The steps that the player took in the frame that `animate` prepared.
    std::span<const Footfall> footfalls() const;

    /// The clips that make up the player's pose.
    std::span<const BlendWeight> blend_weights() const;

    /// Why the player's rig, as last saved, could not be loaded. Empty if all is well.
    const std::string& character_error() const;

    Viewport viewport() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace coyote
