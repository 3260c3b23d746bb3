#include "workbench/model/tuning_store.hpp"

#include "base/text.hpp"
#include "os/system.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

namespace fs = std::filesystem;

} // namespace

fs::path from_typed(std::string_view typed_path) {
    const std::string_view name = trimmed(typed_path);
    return name.starts_with("~/") && !home_folder().empty() ? home_folder() / name.substr(2) : fs::path(name);
}

std::string as_typed(const fs::path& file) {
    const fs::path from_home = file.lexically_relative(home_folder());
    const bool in_home = file.is_absolute() && !from_home.empty() && *from_home.begin() != "..";
    return (in_home ? "~" / from_home : file).generic_string();
}

fs::path free_name_beside(const fs::path& file, std::string_view tag) {
    std::error_code ignored;
    for (int number = tag.empty() ? 2 : 1;; ++number) {
        fs::path name = file.parent_path() / fmt::format("{}-{}{}.toml", file.stem().string(), tag,
                                                         number == 1 ? "" : std::to_string(number));
        if (!fs::exists(name, ignored)) {
            return name;
        }
    }
}

std::size_t send_tuning(Session& session, const Tuning& tuning) {
    const std::vector<Setting> changes = changes_between(unassisted(session.upcoming_tuning()), unassisted(tuning));
    for (const Setting& change : changes) {
        session.send(change);
    }
    return changes.size();
}

} // namespace coyote
