#pragma once

#include "os/system.hpp"

namespace coyote {

/// A new folder that only this user can read, removed with this. One that a killed game left is removed by the next.
class TemporaryFolder {
public:
    /// Its name is a number and then `ending`. Throws InputError.
    explicit TemporaryFolder(std::string_view ending);
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    std::optional<LockHandle> lock_; ///< Tells other games that it is in use.
};

} // namespace coyote
