#pragma once

#include "base/geometry.hpp"
#include "tuning/tuning.hpp"

#include <optional>

namespace coyote {

/// How far the picture is jolted, in metres, and for how long.
struct ShakeSettings {
    double hard_landing = 0;
    double death = 0;
    double crush = 0;
    double blow = 0;
    double seconds = 0;

    bool operator==(const ShakeSettings&) const = default;
};

/// Whom the camera follows.
struct Subject {
    Bounds body;
    Vec2 velocity;
    bool grounded = false;
    bool looking_down = false; ///< Crouched in one place, or sliding down a wall or a slope.
    bool climbing = false;     ///< On a ladder, swimming or thrown up, and so unlikely to come back down here.
    bool swinging = false;
    std::optional<double> next_ground; ///< The height of the ground past an edge ahead.
    std::optional<double> floor;       ///< The height at which a fall will end.
};

/// How a part of the level wants to be shown. The camera glides when it changes.
struct CameraZone {
    std::optional<Bounds> bounds;      ///< The view stays inside, and zooms in to fit, as far as half its usual height.
    std::optional<double> view_height; ///< In metres, in place of the usual.

    bool operator==(const CameraZone&) const = default;
};

/// What the camera has to work with.
struct CameraLimits {
    Bounds level;
    double aspect = 1;        ///< The output's width over its height.
    double covered_share = 0; ///< Of the output's right side, hidden by a panel.
    CameraZone zone;
};

/// Decides where to look. It follows the ground that the subject last stood on rather than the subject, so that a jump
/// does not move it.
class Camera {
public:
    /// Its numbers are the `camera.*` tunables, which may change at any time.
    void set_tuning(const Tuning& tuning) { tuning_ = tuning; }

    void cut_to(const Subject& subject, const CameraLimits& limits);

    /// With no `seconds`, as in a pause, it takes up new limits and settings at once.
    void follow(const Subject& subject, const CameraLimits& limits, double seconds);

    /// The middle of the whole output, covered or not.
    Vec2 centre() const { return centre_; }
    ShakeSettings shake() const;
    double view_height() const { return height_; }
    double usual_height() const { return tuning_.camera_view_height; }

    /// While the height is changing, where it will come to rest.
    std::optional<double> zooming_to() const { return zooming_to_; }

    /// The way that it leads: -1, 1, or 0 after a cut.
    int heading() const { return sign(lead_); }

    /// All that an output of this shape shows.
    Bounds visible(double aspect) const;

private:
    void track(const Subject& subject, double seconds);
    void look_down(const Subject& subject, double seconds);
    void zoom(double height, double seconds);
    void keep_in_sight(const Subject& subject, const CameraLimits& limits);
    double height_for(const CameraLimits& limits) const;

    /// 1, or less in a closer view than usual.
    double closeness() const { return std::min(height_ / usual_height(), 1.0); }

    /// The part of the output that is not covered, about the output's middle.
    Bounds window(const CameraLimits& limits) const;
    Vec2 within_level(Vec2 centre, const CameraLimits& limits) const;
    Vec2 showing(const Subject& subject, Vec2 centre, const CameraLimits& limits) const;

    /// Where to look, once the subject has fallen `drop` further.
    Vec2 target(Subject subject, const CameraLimits& limits, double drop = 0) const;

    Tuning tuning_;
    Vec2 anchor_; ///< The feet, less the movement that the camera ignores.
    double lead_ = 0;
    double fall_ahead_ = 0; ///< How much further the subject will fall in the time that the camera leads and lags.
    double edge_drop_ = 0;  ///< How far the view is lowered to show the ground past an edge.
    double rise_lead_ = 0;
    double looked_down_for_ = 0; ///< Seconds.
    Vec2 centre_;
    Vec2 velocity_;
    Vec2 aim_; ///< The last target.

    CameraZone zone_;
    Vec2 glide_; ///< From the target to where the last zone's was. It dies away.
    Vec2 glide_velocity_;
    Vec2 out_of_sight_; ///< How far the subject was last left inside the margins.

    double height_ = tuning_.camera_view_height;
    double wanted_height_ = height_;
    double zoom_velocity_ = 0; ///< In doublings a second.
    std::optional<double> zooming_to_;
    int paused_frames_ = 0;
};

} // namespace coyote
