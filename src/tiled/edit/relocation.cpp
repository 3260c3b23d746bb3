#include "tiled/edit/relocation.hpp"

#include "base/text.hpp"
#include "tiled/edit/map_edit.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coyote::tiled {
namespace {

namespace fs = std::filesystem;

/// The reader joins paths by their names alone, so links are not followed here either.
fs::path full_path(const fs::path& file) {
    std::error_code ignored;
    return fs::absolute(file, ignored).lexically_normal();
}

/// Windows lets one folder be spelt in any letter case. This gives what `folder` shares with `other` in its spelling.
fs::path spelt_like(const fs::path& folder, const fs::path& other) {
    fs::path spelt;
    auto theirs = other.begin();
    for (const fs::path& part : folder) {
        std::error_code ignored;
        const bool shared = theirs != other.end() && folded(part.string()) == folded(theirs->string()) &&
                            (part == *theirs || fs::equivalent(spelt / part, spelt / *theirs, ignored));
        spelt /= shared ? *theirs : part;
        theirs = shared ? std::next(theirs) : other.end();
    }
    return spelt;
}

} // namespace

std::string path_from(const fs::path& file, const fs::path& target) {
    const fs::path relative =
        full_path(target).lexically_relative(spelt_like(full_path(file).parent_path(), full_path(target)));
    return (relative.empty() ? full_path(target) : relative).generic_string();
}

std::string relocated(const std::string& bytes, const fs::path& from, const fs::path& to,
                      const Substitute& substitute) {
    if (full_path(from).parent_path() == full_path(to).parent_path()) {
        return bytes;
    }
    return with_paths_changed(bytes, [&](const std::string& written) {
        std::string path{trimmed(written)};
        std::ranges::replace(path, '\\', '/');
        const fs::path target = full_path(from.parent_path() / path);
        return fs::path{path}.is_absolute() ? written : path_from(to, substitute ? substitute(target) : target);
    });
}

std::string ending_for(const std::string& bytes) {
    return bytes.find('<') < bytes.find_first_of("{/") ? ".tmx" : ".tmj";
}

void check_ending(const std::string& bytes, const fs::path& file) {
    const std::string wanted = ending_for(bytes);
    if (const std::string given = folded(file.extension().string());
        given != wanted && given != (wanted == ".tmx" ? ".xml" : ".json")) {
        throw InputError(file.string(), fmt::format("this level is {}, so its name must end in {}",
                                                    wanted == ".tmx" ? "XML" : "JSON", wanted));
    }
}

} // namespace coyote::tiled
