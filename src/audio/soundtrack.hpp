#pragma once

#include "audio/cues.hpp"
#include "audio/footfall.hpp"
#include "audio/volumes.hpp"
#include "session/session.hpp"

#include <filesystem>
#include <memory>

namespace coyote {

/// Plays the game's effects, music and ambience. Whatever goes wrong, it only falls silent. While it has no device, it
/// keeps looking for one.
class Soundtrack {
public:
    /// `folder` holds sounds.toml and the files that it names.
    explicit Soundtrack(const std::filesystem::path& folder);
    ~Soundtrack();
    Soundtrack(const Soundtrack&) = delete;
    Soundtrack& operator=(const Soundtrack&) = delete;

    /// One line on what cannot be heard, and why.
    const std::optional<std::string>& warning() const { return warning_; }

    /// Call when a play begins.
    void begin();

    /// Call after every step, so that no event is missed.
    void observe(const Session& session);

    /// Call once a frame, with that frame's footfalls.
    void animate(const Session& session, const Music& of_region, std::span<const Footfall> footfalls,
                 double frame_seconds);

    /// Call in place of `animate` while level time stands still: what was sliding or scraping fades out, and the music
    /// calms down.
    void rest(double frame_seconds);

    /// A sound that no step makes, such as a menu's.
    void play(Cue cue);

    /// Plays this piece, such as the title's, until it is given nothing: then the level chooses again.
    /// The change is made by `animate` and `rest`.
    void set_music(std::optional<Music> piece);

    /// One note of a count: high on the beat that it leads to.
    void count(bool last);

    void set_volumes(const Volumes& volumes);
    void toggle_mute();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_; ///< Null if sounds.toml cannot be read.
    std::optional<std::string> warning_;
};

} // namespace coyote
