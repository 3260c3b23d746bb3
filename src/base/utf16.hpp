#pragma once

#include <string>
#include <string_view>

namespace coyote {

enum class ByteOrder : bool { little_endian, big_endian };

inline bool has_utf16_mark(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

/// Of text that has the mark.
inline ByteOrder byte_order_of(std::string_view bytes) {
    return bytes.starts_with('\xFE') ? ByteOrder::big_endian : ByteOrder::little_endian;
}

/// The mark and the line ends stay. Half of a surrogate pair becomes a wrong character, and is no reason to refuse.
std::string utf16_to_utf8(std::string_view marked_bytes);

std::string utf8_to_utf16(std::string_view text, ByteOrder order);

} // namespace coyote
