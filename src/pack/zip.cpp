#include "pack/zip.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "os/files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zip.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace coyote::pack {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// The archive takes a share of the source.
Archive archive_on(const Source& source, int flags, const std::string& shown) {
    zip_error_t error;
    zip_error_init(&error);
    Archive archive{source ? zip_open_from_source(source.get(), flags, &error) : nullptr, zip_discard};
    const std::string cause =
        zip_error_code_zip(&error) == ZIP_ER_NOZIP ? "it is not a zip, or is cut short" : zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!archive) {
        throw InputError(shown, cause);
    }
    zip_source_keep(source.get());
    return archive;
}

bool is_clutter(const std::string& name) {
    return name.starts_with("__MACOSX/") || name.starts_with("._") || name.find("/._") != std::string::npos;
}

/// It reads no more than the entry claims to hold. Reading past its end is what makes the library check its checksum.
std::string content_of(zip_t* archive, const zip_stat_t& entry, const std::string& shown) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{zip_fopen_index(archive, entry.index, 0), zip_fclose};
    std::string content(entry.size + 1, '\0');
    if (!file || std::cmp_not_equal(zip_fread(file.get(), content.data(), content.size()), entry.size) ||
        zip_fread(file.get(), &content.back(), 1) != 0) {
        throw InputError(shown, fmt::format("{} cannot be unpacked: {}", in_quotes(entry.name),
                                            file ? "it is damaged" : zip_strerror(archive)));
    }
    content.pop_back();
    return content;
}

} // namespace

std::string safe_name(std::string_view name, const std::string& place) {
    std::string path{name};
    std::ranges::replace(path, '\\', '/');
    std::vector<std::string_view> parts = split(path, '/');
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
    // Windows drops the dots and spaces at the end of a name.
    const auto leads_up = [](std::string_view part) { return part.find_first_not_of(". ") == std::string_view::npos; };
    if (path.starts_with('/') || path.find(':') != std::string::npos || std::ranges::any_of(parts, leads_up)) {
        throw InputError(place,
                         fmt::format("{} is outside the pack",
                                     in_quotes(name.substr(name.size() - std::min<std::size_t>(name.size(), 55)))));
    }
    if (std::ranges::any_of(path, [](char letter) { return static_cast<unsigned char>(letter) < ' '; })) {
        throw InputError(place, in_quotes(name) + " cannot be a file's name");
    }
    return fmt::to_string(fmt::join(parts, "/"));
}

void check_size(std::size_t entries, std::uint64_t unpacked_bytes, const std::string& place) {
    if (entries > most_zip_entries) {
        throw InputError(place, fmt::format("it has more than the limit of {} files", most_zip_entries));
    }
    if (unpacked_bytes > most_unpacked_mebibytes * mebibyte) {
        throw InputError(place, fmt::format("it holds more than the limit of {} MiB", most_unpacked_mebibytes));
    }
}

ZipFiles unzipped(std::string_view bytes, const std::string& shown, const NameTest& wanted) {
    const Source source{zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
    const Archive archive = archive_on(source, ZIP_RDONLY, shown);
    const auto count = static_cast<std::size_t>(zip_get_num_entries(archive.get(), 0));
    check_size(count, 0, shown);
    std::map<std::string, zip_stat_t> entries;
    std::uint64_t total = 0;
    for (std::size_t index = 0; index < count; ++index) {
        zip_stat_t entry{};
        if (zip_stat_index(archive.get(), index, 0, &entry) != 0) {
            throw InputError(shown, zip_strerror(archive.get()));
        }
        check_size(0, std::max(entry.size, total += entry.size), shown);
        const std::string_view given = entry.name;
        if (std::string name = safe_name(given, shown);
            !given.ends_with('/') && !given.ends_with('\\') && !name.empty() && !is_clutter(name)) {
            entries[std::move(name)] = entry;
        }
    }
    if (total > std::max(mebibytes_of_any_ratio * mebibyte, most_packing_ratio * bytes.size())) {
        throw InputError(shown,
                         fmt::format("it unpacks to more than the limit of {} times its size", most_packing_ratio));
    }
    ZipFiles files;
    for (const auto& [name, entry] : entries) {
        if (!wanted || wanted(name)) {
            files[name] = content_of(archive.get(), entry, shown);
        }
    }
    return files;
}

ZipFiles read_zip(const std::filesystem::path& file, const NameTest& wanted) {
    return unzipped(read_bytes(file, most_zip_mebibytes * mebibyte), file.string(), wanted);
}

std::string zipped(const ZipFiles& files) {
    constexpr zip_uint16_t first_dos_date = 0x21; // 1 January 1980.
    const Source memory{zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free};
    Archive archive = archive_on(memory, ZIP_TRUNCATE, "the zip");
    for (const auto& [name, content] : files) {
        Source source{zip_source_buffer(archive.get(), content.data(), content.size(), 0), zip_source_free};
        const zip_int64_t index = zip_file_add(archive.get(), name.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            throw InputError(name, zip_strerror(archive.get()));
        }
        std::ignore = source.release();
        zip_file_set_dostime(archive.get(), static_cast<zip_uint64_t>(index), 0, first_dos_date, 0);
    }
    if (zip_close(archive.get()) != 0) {
        throw InputError("the zip", zip_strerror(archive.get()));
    }
    std::ignore = archive.release();
    zip_stat_t written{};
    zip_source_stat(memory.get(), &written);
    std::string bytes(written.size, '\0');
    zip_source_open(memory.get());
    zip_source_read(memory.get(), bytes.data(), bytes.size());
    zip_source_close(memory.get());
    return bytes;
}

} // namespace coyote::pack
