#pragma once

#include "pack/play_recorder.hpp"
#include "pack/play_store.hpp"

namespace coyote {

/// Records the player's attempts at a pack, and exports them. All of it throws InputError.
class PackPlays {
public:
    explicit PackPlays(std::filesystem::path user_folder) : user_folder_(std::move(user_folder)) {}

    /// With no pack, the attempt is not recorded.
    void begin(const pack::Pack* pack, const Level& level);

    /// Null if nothing is being recorded.
    pack::PlayRecorder* recorder() { return recording_ ? &recording_->recorder : nullptr; }

    /// Writes the attempt as far as it has come. `marks` say why it is no plain run.
    void keep(const Session& session, std::string marks) const;
    void stop() { recording_.reset(); }

    struct Exported {
        std::filesystem::path file;
        std::string summary;
    };
    Exported export_plays(const pack::Pack& pack) const;

private:
    struct Recording {
        pack::PlayStore store;
        pack::PlayRecorder recorder;
    };

    std::filesystem::path user_folder_;
    std::optional<Recording> recording_;
};

} // namespace coyote
