#include "overlay/model/tuning_store.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "tuning/tuning_file.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace coyote {
namespace {

namespace fs = std::filesystem;

fs::path home() {
    const char* folder = std::getenv("HOME");
    return folder != nullptr ? folder : "";
}

fs::path path_from(std::string_view typed) {
    if (trimmed(typed).empty()) {
        throw InputError("Type the name of a file first.");
    }
    return from_typed(typed);
}

} // namespace

fs::path from_typed(std::string_view typed_path) {
    const std::string_view name = trimmed(typed_path);
    return name.starts_with("~/") && !home().empty() ? home() / name.substr(2) : fs::path(name);
}

std::string as_typed(const fs::path& file) {
    const fs::path from_home = file.lexically_relative(home());
    const bool in_home = file.is_absolute() && !from_home.empty() && *from_home.begin() != "..";
    return (in_home ? "~" / from_home : file).string();
}

FileOutcome save_tuning_as(std::string_view typed_path, const Tuning& tuning) {
    try {
        const fs::path file = path_from(typed_path);
        std::error_code ignored;
        if (fs::is_regular_file(file, ignored) && folded(file.extension().string()) != ".toml") {
            throw InputError(file.string(), "is not a .toml file, so it was not replaced");
        }
        save_tuning(file, tuning);
        return {.message = fmt::format("Saved {}. Start with --tuning to play it.", file.filename().string())};
    } catch (const InputError& error) {
        return {.failed = true, .message = error.what()};
    }
}

FileOutcome load_tuning_into(std::string_view typed_path, Session& session) {
    try {
        const fs::path file = path_from(typed_path);
        const std::size_t changes = send_tuning(session, tuning_in(file));
        return {.message = fmt::format("Loaded {}: {} {} changed.", file.filename().string(), changes,
                                       changes == 1 ? "value" : "values")};
    } catch (const InputError& error) {
        return {.failed = true, .message = error.what()};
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
