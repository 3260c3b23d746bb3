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
    const std::filesystem::path& in_use() const { return in_use_; }
    std::vector<Setting> reload(Session& session, std::span<const Setting> edited);

private:
    std::optional<Tuning> saved_;
    std::filesystem::path in_use_;
    std::string path_;
    FileOutcome outcome_;
    Tuning tuning_; ///< As it was when last drawn.
};

} // namespace coyote
