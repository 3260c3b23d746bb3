#pragma once

#include "overlay/model/tuning_store.hpp"

namespace coyote {

/// Saves and loads the tuning.
class FilePane {
public:
    explicit FilePane(std::string path) : path_(std::move(path)) {}

    void draw(Session& session);

    void begin_with(const Tuning& tuning) { saved_ = saved_.value_or(tuning); }
    bool has_unsaved(const Session& session) const { return saved_ && saved_ != session.upcoming_tuning(); }
    std::filesystem::path path() const { return from_typed(path_); }
    FileOutcome save(const Session& session);
    void reload(Session& session, const Tuning& in_file);

private:
    std::optional<Tuning> saved_;
    std::string path_;
    FileOutcome outcome_;
    Tuning tuning_; ///< As it was when last drawn.
};

} // namespace coyote
