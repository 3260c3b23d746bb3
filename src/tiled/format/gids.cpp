#include "tiled/format/gids.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <limits>

namespace coyote::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr Gid horizontal_bit = 0x8000'0000U;
constexpr Gid vertical_bit = 0x4000'0000U;
constexpr Gid diagonal_bit = 0x2000'0000U;
constexpr Gid hexagonal_bit = 0x1000'0000U;

InputError too_many(std::size_t count) {
    return InputError(fmt::format("its data holds more than the {} cells of its size", count));
}

InputError too_few(std::size_t found, std::size_t count) {
    return InputError(fmt::format("its data holds {} cells, but its size needs {}", found, count));
}

Bytes from_base64(std::string_view text) {
    Bytes bytes;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char letter : text) {
        if (const std::size_t digit = base64_digits.find(letter); digit != std::string_view::npos) {
            bits = (bits << 6U) | static_cast<unsigned>(digit);
            held += 6;
        } else if (std::string_view{"= \t\r\n"}.find(letter) == std::string_view::npos) {
            throw InputError(fmt::format("its data is not base64: it holds {}", in_quotes({&letter, 1})));
        }
        if (held >= 8) {
            held -= 8;
            bytes.push_back(static_cast<unsigned char>(bits >> held));
        }
    }
    return bytes;
}

// Each unpacker stops once it has filled `room` bytes.

Bytes inflated(Bytes packed, std::size_t room) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    Bytes bytes(room);
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(room)};
    const bool ended = inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!ended && stream.avail_out > 0) {
        throw InputError("its compressed data is cut off or damaged");
    }
    bytes.resize(room - stream.avail_out);
    return bytes;
}

Bytes from_zstd(const Bytes& packed, std::size_t room) {
    Bytes bytes(room);
    const std::size_t size = ZSTD_decompress(bytes.data(), room, packed.data(), packed.size());
    if (ZSTD_isError(size) == 0) {
        bytes.resize(size);
    } else if (ZSTD_getErrorCode(size) != ZSTD_error_dstSize_tooSmall) {
        throw InputError("its compressed data is cut off or damaged");
    }
    return bytes;
}

Bytes packed(Bytes bytes, std::string_view compression) {
    if (compression.empty()) {
        return bytes;
    }
    Bytes out(ZSTD_compressBound(bytes.size()) + compressBound(static_cast<uLong>(bytes.size())));
    if (compression == "zstd") {
        out.resize(ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT));
        return out;
    }
    constexpr int usual_memory = 8;
    z_stream stream{.next_in = bytes.data(),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = out.data(),
                    .avail_out = static_cast<uInt>(out.size())};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (compression == "gzip" ? 16 : 0),
                     usual_memory, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc{};
    }
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    out.resize(stream.total_out);
    return out;
}

} // namespace

Flips flips_of(Gid gid) {
    return {(gid & diagonal_bit) != 0, (gid & horizontal_bit) != 0, (gid & vertical_bit) != 0};
}

Gid without_flips(Gid gid) {
    return gid & ~(horizontal_bit | vertical_bit | diagonal_bit | hexagonal_bit);
}

Gid with_flips(Gid gid, Flips flips) {
    return gid | (flips.diagonal ? diagonal_bit : 0) | (flips.horizontal ? horizontal_bit : 0) |
           (flips.vertical ? vertical_bit : 0);
}

std::string base64_of(std::span<const Gid> gids, std::string_view compression) {
    Bytes bytes(gids.size_bytes());
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        bytes[i] = static_cast<unsigned char>(gids[i / sizeof(Gid)] >> (8 * (i % sizeof(Gid))));
    }
    std::string text;
    unsigned bits = 0;
    unsigned held = 0;
    for (const unsigned char byte : packed(std::move(bytes), compression)) {
        bits = (bits << 8U) | byte;
        for (held += 8; held >= 6; held -= 6) {
            text += base64_digits[(bits >> (held - 6)) & 63U];
        }
    }
    if (held > 0) {
        text += base64_digits[(bits << (6 - held)) & 63U];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::vector<Gid> gids_from_csv(std::string_view text, std::size_t count) {
    std::vector<Gid> gids;
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        const std::string_view word = text.substr(0, text.find(','));
        const double gid = parse_number(word).value_or(-1);
        if (gid < 0 || gid > std::numeric_limits<Gid>::max() || gid != static_cast<Gid>(gid)) {
            throw InputError(fmt::format("cell {} of its data is {}, which is not a tile's number", gids.size() + 1,
                                         in_quotes(trimmed(word))));
        }
        if (gids.size() == count) {
            throw too_many(count);
        }
        gids.push_back(static_cast<Gid>(gid));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
    }
    if (gids.size() < count) {
        throw too_few(gids.size(), count);
    }
    return gids;
}

std::vector<Gid> gids_from_base64(std::string_view text, std::string_view compression, std::size_t count) {
    const std::size_t size = count * sizeof(Gid);
    Bytes bytes = from_base64(trimmed(text));
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflated(std::move(bytes), size + 1);
    } else if (compression == "zstd") {
        bytes = from_zstd(bytes, size + 1);
    } else if (!compression.empty()) {
        throw InputError(fmt::format("its compression must be zlib, gzip or zstd, not {}", in_quotes(compression)));
    }
    if (bytes.size() != size) {
        throw bytes.size() > size ? too_many(count) : too_few(bytes.size() / sizeof(Gid), count);
    }
    std::vector<Gid> gids(count);
    for (std::size_t i = 0; i < size; ++i) {
        gids[i / sizeof(Gid)] |= Gid{bytes[i]} << (8 * (i % sizeof(Gid)));
    }
    return gids;
}

} // namespace coyote::tiled
