#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace coyote {

/// A number that changes when a file, or any file in a folder, is saved, replaced or deleted.
class PathStamp {
public:
    explicit PathStamp(std::filesystem::path path) : path_(std::move(path)) {}

    /// Does a share of the work of the next `take`, so that a large folder does not hold up one frame.
    void prepare(double share);

    std::uint64_t take();

private:
    void walk(std::size_t most_entries);

    std::filesystem::path path_;
    std::optional<std::filesystem::recursive_directory_iterator> next_entry_;
    std::uint64_t sum_ = 0;
    std::size_t entries_ = 0;
    std::size_t entries_last_time_ = 0;
};

} // namespace coyote
