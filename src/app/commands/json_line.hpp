#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace coyote {

using Json = nlohmann::ordered_json;

/// On standard output. A file's name need not be UTF-8, so bad bytes are replaced.
inline void print_json_line(const Json& line) {
    fmt::print("{}\n", line.dump(-1, ' ', false, Json::error_handler_t::replace));
}

} // namespace coyote
