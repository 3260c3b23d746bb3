#pragma once

#include "audio/soundtrack.hpp"
#include "ui/scene_view.hpp"

namespace coyote {

/// The picture and the sound of a play, whose time may stand still, crawl or jump.
class Presentation {
public:
    Presentation(SDL_Renderer* renderer, const std::filesystem::path& assets);

    SceneView& scene() { return scene_; }
    Soundtrack& sound() { return sound_; }

    void begin(const Session& session);
    void observe(const Session& session);

    /// After a jump in time: plays the history that led up to the moment through the view, unseen and unheard, so that
    /// the camera, the pose and the dust are as they were. It leaves the session where it found it.
    void revisit(Session& session);

    void draw(const Session& session, double blend, double level_seconds, double frame_seconds);

private:
    SceneView scene_;
    Soundtrack sound_;
};

} // namespace coyote
