#pragma once

#include "base/geometry.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace coyote {

using Json = nlohmann::ordered_json;

inline double rounded(double value) {
    return std::round(value * 1e5) / 1e5;
}

inline Json json_point(Vec2 at) {
    return {{"x", rounded(at.x)}, {"y", rounded(at.y)}};
}

template <typename Items, typename Convert>
Json json_list(const Items& items, const Convert& convert) {
    Json all = Json::array();
    std::ranges::transform(items, std::back_inserter(all), convert);
    return all;
}

template <typename Enum>
Json name_or_null(const std::optional<Enum>& value) {
    return value ? Json(name_of(*value)) : Json{};
}

/// On standard output. A file's name need not be UTF-8, so bad bytes are replaced.
inline void print_json_line(const Json& line) {
    fmt::print("{}\n", line.dump(-1, ' ', false, Json::error_handler_t::replace));
}

} // namespace coyote
