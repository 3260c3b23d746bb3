#pragma once

#include "camera/camera.hpp"
#include "gfx/prompts.hpp"
#include "gfx/sprites.hpp"
#include "gfx/viewport.hpp"
#include "scene/character_signals.hpp"
#include "scene/comfort.hpp"
#include "scene/theme.hpp"
#include "session/session.hpp"
#include "ui/meter_guide.hpp"
#include "ui/practice/practice.hpp"
#include "ui/touch_layout.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>

struct SDL_Renderer;

namespace coyote {

class RigCache;

/// What SceneView::draw_whole fits into the middle of its output.
Bounds whole_extent(const Level& level);

enum class HudShown : std::uint8_t { all, no_timer, none };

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

    /// Call when the level was edited. As `begin`, but the camera stays where it is.
    void reload_level(const Session& session);

    /// Reads all the art afresh, with the camera where it is. A bad rig keeps its last good version, and shows in
    /// `character_error`. If other art is bad, this throws InputError and only the rigs have changed.
    void reload_art(const Session& session);

    /// Reads now what would be read when first drawn, so that a file broken later does no harm.
    void preload_art();

    /// Call when the state has jumped: drops the effects and the pose, and cuts the camera in the next `animate`.
    void cut();

    /// Looks from here, whatever the player does, until it is given nothing. Its size is ignored.
    void set_free_view(const std::optional<Viewport>& view);

    /// For wherever the level has no camera zone. The camera glides to it, or takes it up at once in a pause or a cut.
    void set_camera_zone(const CameraZone& zone);

    /// Call after every step, so that no event is missed.
    void observe(const Session& session);

    /// Moves the camera and the effects on by one frame. `blend` is FrameClock::blend.
    void animate(const Session& session, double blend, double frame_seconds);

    /// Draws the frame that `animate` prepared, HUD included, over the whole output.
    void draw(const Session& session);

    /// Draws the entire level over the whole output, with no HUD.
    void draw_whole(const Session& session);

    /// Plays `tape` beside the player as a ghost, in this play and later ones, for as long as the level is `world`'s.
    void show_ghost(std::shared_ptr<const World> world, Tape tape);
    void hide_ghost();

    /// A designer's ghost, which is shown in place of that one until it is hidden.
    void show_route_ghost(std::shared_ptr<const World> world, Tape tape);
    void hide_route_ghost();
    std::optional<Vec2> route_ghost_feet() const;

    /// A ghost for each path, as `Crowd::Path`, until it is given none.
    void show_crowd(const std::vector<std::function<std::optional<Vec2>(double)>>& paths);

    /// The contrast and the size of text take full effect with the next `begin` or `reload_level`.
    void set_comfort(const Comfort& comfort);

    /// Gives the player other colours. Throws InputError for a bad picture.
    void dress(const ColourSwaps& swaps);

    /// Keeps the player clear of a panel that covers this share of the output's right side.
    void set_covered_share(double share);

    /// Keeps the HUD above a bar of this height.
    void set_covered_foot(double pixels);

    /// A heading and a line under it, across the middle of the screen. Empty text takes it away.
    void set_banner(std::string heading, std::string detail);

    void set_hud_shown(HudShown shown) { hud_shown_ = shown; }

    /// What signs and hints show for "{jump}" and the like.
    void set_prompts(Prompts prompts) { prompts_ = std::move(prompts); }

    /// Shows the on-screen buttons, with these lit, until it is given nothing.
    void set_touch_buttons(std::optional<HeldButtons> held) { touch_buttons_ = held; }

    /// The steps that the player took in the frame that `animate` prepared.
    std::span<const Footfall> footfalls() const;

    /// The clips that make up the player's pose.
    std::span<const BlendWeight> blend_weights() const;

    /// What is wrong with the player's rig, an enemy's or a move's cue, as last saved. Empty if all is well.
    const std::string& character_error() const;

    /// The level's.
    const RegionInfo& region() const;

    RigCache& rigs() { return *rigs_; }

    Viewport viewport() const;

    Practice& practice() { return practice_; }
    MeterGuide& meters() { return meters_; }

private:
    struct Parts;
    SceneView(SDL_Renderer* renderer, std::shared_ptr<RigCache> rigs);

    SDL_Renderer* renderer_;
    std::shared_ptr<RigCache> rigs_; ///< They outlast a reload of the art.
    std::unique_ptr<Parts> parts_;
    Practice practice_;
    MeterGuide meters_;
    HudShown hud_shown_ = HudShown::all;
    Prompts prompts_;
    std::optional<HeldButtons> touch_buttons_;
};

} // namespace coyote
