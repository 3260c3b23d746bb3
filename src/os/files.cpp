#include "os/files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "os/system.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace coyote {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_whole(const fs::path& file, std::string_view content) {
    const File out{open_file(file, "wb")};
    const bool written =
        out && std::fwrite(content.data(), 1, content.size(), out.get()) == content.size() && flush_to_disk(out.get());
    return written ? std::error_code{} : last_error();
}

std::error_code replace_whole(const fs::path& file, std::string_view content) {
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    // Renaming onto a link would replace the link and leave what it points to as it was.
    const fs::path target = fs::exists(old) && fs::is_symlink(file, ignored) ? fs::canonical(file, ignored) : file;
    const fs::path partial = fs::path{target} += ".coyote-partial"; // No name that a person gives a file.

    std::error_code error = write_whole(partial, content);
    if (!error && fs::exists(old)) {
        fs::permissions(partial, old.permissions(), ignored);
    }
    if (!error) {
        error = move_file(partial, target);
    }
    if (error) {
        fs::permissions(partial, fs::perms::owner_write, fs::perm_options::add, ignored); // Or Windows keeps it.
        fs::remove(partial, ignored);
    } else {
        flush_folder(target.parent_path()); // A new name is only as lasting as its folder.
    }
    return error;
}

} // namespace

std::string read_bytes(const fs::path& file, std::size_t max_bytes) {
    const auto too_long = [&] {
        return InputError(file.string(), fmt::format("the file is larger than the limit of {:g} MiB",
                                                     static_cast<double>(max_bytes) / mebibyte));
    };
    std::error_code no_size; // A pipe has none, and is measured as it is read.
    if (const auto size = fs::file_size(file, no_size); !no_size && size > max_bytes) {
        throw too_long();
    }

    const File in{open_file(file, "rb")};
    std::string bytes;
    std::array<char, 65536> block{};
    while (in && std::feof(in.get()) == 0 && std::ferror(in.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), in.get()));
        if (bytes.size() > max_bytes) {
            throw too_long();
        }
    }
    if (!in || std::ferror(in.get()) != 0) {
        throw InputError(file.string(), "cannot be read: " + last_error().message());
    }
    return bytes;
}

std::string read_text(const fs::path& file, std::size_t max_bytes) {
    return decode_text(read_bytes(file, max_bytes));
}

void write_atomically(const fs::path& file, std::string_view content) {
    std::error_code ignored;
    const bool device_or_pipe = fs::is_other(file, ignored);
    if (const std::error_code error = device_or_pipe ? write_whole(file, content) : replace_whole(file, content)) {
        throw InputError(file.string(), "cannot be written: " + error.message());
    }
}

} // namespace coyote
