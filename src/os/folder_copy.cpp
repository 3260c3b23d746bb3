#include "os/folder_copy.hpp"

namespace coyote {

std::error_code copy_missing_files(const std::filesystem::path& from, const std::filesystem::path& to) {
    try {
        create_directories(to);
        for (const auto& entry : std::filesystem::recursive_directory_iterator{from}) {
            const std::filesystem::path copy = to / entry.path().lexically_relative(from);
            if (entry.is_directory()) {
                create_directories(copy);
            } else if (!exists(copy)) {
                copy_file(entry.path(), copy);
            }
        }
        return {};
    } catch (const std::filesystem::filesystem_error& error) {
        return error.code();
    }
}

} // namespace coyote
