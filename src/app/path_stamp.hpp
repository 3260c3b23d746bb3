#pragma once

#include <cstdint>
#include <filesystem>
#include <future>

namespace coyote {

/// A number that changes when a file, or any file in a folder, is saved, replaced or deleted.
class PathStamp {
public:
    explicit PathStamp(std::filesystem::path path) : path_(std::move(path)) {}

    /// Starts the next `take` of a folder on another thread, so that a large one does not hold up a frame.
    void prepare();

    std::uint64_t take();

private:
    std::filesystem::path path_;
    bool is_folder_ = false;
    std::future<std::uint64_t> prepared_;
};

} // namespace coyote
