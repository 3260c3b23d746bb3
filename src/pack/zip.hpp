#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

namespace coyote::pack {

// A zip past any of these is refused before anything is unpacked.
constexpr std::size_t most_zip_mebibytes = 256;
constexpr std::size_t most_unpacked_mebibytes = 512;
constexpr std::size_t most_zip_entries = 20'000;
constexpr std::size_t most_packing_ratio = 200;
constexpr std::size_t mebibytes_of_any_ratio = 16; ///< An empty tile layer packs very well.

/// Files by their names, which are relative, have "/" between their parts, and never lead upward.
using ZipFiles = std::map<std::string, std::string>;

using NameTest = std::function<bool(const std::string&)>;

/// The files whose names are `wanted`, or all. What macOS adds to a zip is left out. Throws InputError naming `shown`.
ZipFiles unzipped(std::string_view bytes, const std::string& shown, const NameTest& wanted = {});
ZipFiles read_zip(const std::filesystem::path& file, const NameTest& wanted = {});

/// It holds no time and no owner, so the same files give the same bytes.
std::string zipped(const ZipFiles& files);

/// In the form of ZipFiles. Throws InputError, naming `place`, if it would lead out of its folder.
std::string safe_name(std::string_view name, const std::string& place);

/// Throws InputError, naming `place`, for files past the limits above.
void check_size(std::size_t entries, std::uint64_t unpacked_bytes, const std::string& place);

} // namespace coyote::pack
