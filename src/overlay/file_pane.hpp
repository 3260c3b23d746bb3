#pragma once

#include "overlay/model/tuning_store.hpp"

namespace coyote {

/// Saves and loads the tuning.
class FilePane {
public:
    explicit FilePane(std::string path) : path_(std::move(path)) {}

    void draw(Session& session);

private:
    std::string path_;
    FileOutcome outcome_;
    Tuning tuning_; ///< As it was when last drawn.
};

} // namespace coyote
