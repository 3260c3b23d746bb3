#include "app/live_files.hpp"

#include <algorithm>
#include <chrono>
#include <limits>
#include <utility>

namespace coyote {
namespace {

namespace fs = std::filesystem;

// A failed reload is tried again unprompted, since the cure may be a file that the last good version did not use.
constexpr double least_retry_seconds = 0.3;
constexpr double most_time_spent_retrying = 0.02;

} // namespace

void LiveFiles::watch(std::function<Paths()> files, std::function<void(const Paths&)> reload) {
    look_at(watches_.emplace_back(Watch{.files = std::move(files), .reload = std::move(reload)}));
}

void LiveFiles::poll(double seconds) {
    now_ += seconds;
    if (now_ >= next_look_) {
        next_look_ = now_ + seconds_between_looks;
        for (Watch& watch : watches_) {
            look_at(watch);
        }
        return;
    }
    for (Watch& watch : watches_) {
        for (auto& [path, stamp] : watch.upcoming) {
            stamp.prepare();
        }
    }
}

std::vector<std::string> LiveFiles::errors() const {
    std::vector<std::string> errors;
    for (const Watch& watch : watches_) {
        if (!watch.error.empty()) {
            errors.push_back(watch.error);
        }
    }
    return errors;
}

void LiveFiles::look_at(Watch& watch) const {
    const Stamps before = std::exchange(watch.seen, {});
    Paths changed;
    for (const fs::path& file : watch.files()) {
        const std::uint64_t stamp = watch.seen[file] = watch.upcoming.try_emplace(file, file).first->second.take();
        if (watch.loaded.try_emplace(file, stamp).first->second != stamp) {
            changed.push_back(file);
        }
    }
    const auto unwatched = [&](const auto& entry) { return !watch.seen.contains(entry.first); };
    std::erase_if(watch.loaded, unwatched);
    std::erase_if(watch.upcoming, unwatched);
    if (changed.empty()) {
        watch.error.clear();
    } else if (watch.seen != before) {
        watch.next_try = 0; // It may be being written still.
    } else if (now_ >= watch.next_try) {
        try_reload(watch, changed);
    }
}

void LiveFiles::try_reload(Watch& watch, const Paths& changed) const {
    const auto start = std::chrono::steady_clock::now();
    try {
        watch.reload(changed);
        watch.loaded = watch.seen;
        watch.error.clear();
        for (const fs::path& file : watch.files()) {
            if (!watch.loaded.contains(file)) {
                watch.loaded[file] = PathStamp{file}.take();
            }
        }
    } catch (const DamagedFile& error) {
        watch.error = error.what();
        watch.next_try = std::numeric_limits<double>::infinity();
    } catch (const InputError& error) {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
        watch.error = error.what();
        watch.next_try = now_ + std::max(least_retry_seconds, spent.count() / most_time_spent_retrying);
    }
}

} // namespace coyote
