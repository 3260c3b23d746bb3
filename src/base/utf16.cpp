#include "base/utf16.hpp"

#include <utf8.h>

#include <iterator>

namespace coyote {

std::string utf16_to_utf8(std::string_view marked_bytes) {
    const bool big_endian = byte_order_of(marked_bytes) == ByteOrder::big_endian;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < marked_bytes.size(); at += 2) {
        const auto high = static_cast<unsigned char>(marked_bytes[at + (big_endian ? 0 : 1)]);
        const auto low = static_cast<unsigned char>(marked_bytes[at + (big_endian ? 1 : 0)]);
        units += static_cast<char16_t>(high * 256U + low);
    }
    if ((units.back() & 0xFC00U) == 0xD800U) {
        units.back() = u'\uFFFD'; // The library would read the pair's other half from past the end.
    }
    std::string text;
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return utf8::replace_invalid(text);
}

std::string utf8_to_utf16(std::string_view text, ByteOrder order) {
    std::string bytes;
    for (const char16_t unit : utf8::utf8to16(utf8::replace_invalid(std::string{text}))) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit);
        bytes += order == ByteOrder::big_endian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

} // namespace coyote
