#pragma once

#include "tiled/format/map.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace coyote::tiled {

Flips flips_of(Gid gid);
Gid without_flips(Gid gid);
Gid with_flips(Gid gid, Flips flips);

// Each gives exactly `count` gids, and never holds more, or throws InputError with only the cause.

std::vector<Gid> gids_from_csv(std::string_view text, std::size_t count);

/// `compression` is "", "zlib", "gzip" or "zstd".
std::vector<Gid> gids_from_base64(std::string_view text, std::string_view compression, std::size_t count);

/// The reverse of that.
std::string base64_of(std::span<const Gid> gids, std::string_view compression);

} // namespace coyote::tiled
