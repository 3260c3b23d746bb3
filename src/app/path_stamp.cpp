#include "app/path_stamp.hpp"

#include "base/text.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <cmath>
#include <limits>
#include <utility>

namespace coyote {
namespace {

namespace fs = std::filesystem;

std::uint64_t file_stamp(const fs::path& file) {
    struct stat facts{}; // One call, where std::filesystem makes one for each fact. A missing file leaves them 0.
    stat(file.c_str(), &facts);
    return hash_bytes(fmt::format("{} {} {}", facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec, facts.st_size),
                      hash_bytes(file.native()));
}

} // namespace

void PathStamp::prepare(double share) {
    if (entries_last_time_ > 0) {
        walk(static_cast<std::size_t>(std::ceil(share * static_cast<double>(entries_last_time_))));
    }
}

std::uint64_t PathStamp::take() {
    std::error_code error;
    const bool folder = fs::is_directory(path_, error);
    if (folder) {
        walk(std::numeric_limits<std::size_t>::max());
    }
    next_entry_.reset();
    entries_last_time_ = std::exchange(entries_, 0);
    const std::uint64_t sum = std::exchange(sum_, 0);
    return folder ? sum : file_stamp(path_);
}

void PathStamp::walk(std::size_t most_entries) {
    std::error_code error;
    fs::recursive_directory_iterator& entry = next_entry_ ? *next_entry_ : next_entry_.emplace(path_, error);
    for (; most_entries > 0 && entry != fs::recursive_directory_iterator{}; --most_entries, entry.increment(error)) {
        const bool editors_scratch = entry->path().filename().string().starts_with('.');
        sum_ += editors_scratch || entry->is_directory(error) ? 0 : file_stamp(entry->path());
        ++entries_;
    }
}

} // namespace coyote
