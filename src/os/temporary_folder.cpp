#include "os/temporary_folder.hpp"

#include "base/error.hpp"

#include <fmt/core.h>

#include <thread>

namespace coyote {
namespace {

void remove_if_abandoned(const std::filesystem::path& folder) {
    constexpr std::chrono::minutes time_to_lock{1}; // A younger one's maker may be about to lock it.
    std::error_code error;
    const std::optional<LockHandle> lock =
        is_directory(symlink_status(folder, error)) ? open_lock(folder) : std::nullopt;
    if (!lock) {
        return;
    }
    const auto now = std::filesystem::file_time_type::clock::now();
    const bool abandoned = try_lock(*lock) && last_write_time(folder, error) < now - time_to_lock && !error;
    if (abandoned) {
        last_write_time(folder, now, error); // So that no other game sets about removing it too.
    }
    close_lock(*lock);
    if (abandoned) {
        remove_all(folder, error);
    }
}

} // namespace

TemporaryFolder::TemporaryFolder(std::string_view ending) {
    std::error_code error;
    const std::filesystem::path parent = std::filesystem::temp_directory_path(error).lexically_normal();
    for (int number = 1; !error; ++number) {
        path_ = parent / fmt::format("{}{}", number, ending);
        remove_if_abandoned(path_);
        if (create_directory(path_, error)) { // It fails if the folder is there, so this one is no other program's.
            permissions(path_, std::filesystem::perms::owner_all, error);
            lock_ = open_lock(path_);
            while (lock_ && !try_lock(*lock_)) {
                std::this_thread::yield(); // Another game is looking at its age.
            }
            return;
        }
        error = error == std::errc::file_exists ? std::error_code{} : error;
    }
    throw InputError("the folder for temporary files", error.message());
}

TemporaryFolder::~TemporaryFolder() {
    if (lock_) {
        close_lock(*lock_);
    }
    std::error_code ignored;
    remove_all(path_, ignored);
}

} // namespace coyote
