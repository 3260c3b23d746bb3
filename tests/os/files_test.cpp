#include "os/files.hpp"

#include "base/error.hpp"
#include "os/file_fingerprint.hpp"
#include "os/folder_copy.hpp"
#include "os/folder_lock.hpp"
#include "support/scratch_folder.hpp"

#include <doctest/doctest.h>

#include <fstream>

namespace coyote {
namespace {

namespace fs = std::filesystem;

TEST_CASE("a write replaces the file, keeps its permissions and leaves nothing beside it") {
    const ScratchFolder folder;
    const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    write_atomically(folder / "a", "the longer first content");
    fs::permissions(folder / "a", private_file);
    const fs::perms kept = fs::status(folder / "a").permissions(); // Windows has fewer kinds.
    write_atomically(folder / "a", "x\r\n");
    CHECK(read_bytes(folder / "a", mebibyte) == "x\r\n");
    CHECK(read_text(folder / "a", mebibyte) == "x\n");
    CHECK(fs::status(folder / "a").permissions() == kept);
    CHECK(std::distance(fs::directory_iterator{folder.path()}, {}) == 1);
}

constexpr bool on_windows = fs::path::preferred_separator != '/';

TEST_CASE("a write goes through a link" * doctest::skip(on_windows)) {
    const ScratchFolder folder;
    write_atomically(folder / "real", "old");
    fs::create_symlink("real", folder / "link");
    write_atomically(folder / "link", "new");
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(read_bytes(folder / "real", mebibyte) == "new");
}

TEST_CASE("a failed write says so and leaves the old content") {
    const ScratchFolder folder;
    write_atomically(folder / "a", "old");
    fs::create_directory(folder / "a.coyote-partial");
    CHECK_THROWS_WITH_AS(write_atomically(folder / "a", "new"), doctest::Contains("a: cannot be written"), InputError);
    CHECK(read_bytes(folder / "a", mebibyte) == "old");
}

TEST_CASE("a write waits for another program to let go of the file") {
    const ScratchFolder folder;
    write_atomically(folder / "a", "old");
    std::ifstream held{folder / "a"};
    const std::jthread other{[&] {
        // The new content is written beside the file before it is moved there.
        while (!fs::exists(folder / "a.coyote-partial") && stamp_of(folder / "a").bytes == 3) {
            std::this_thread::yield();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{100});
        held.close();
    }};
    write_atomically(folder / "a", "newer");
    CHECK(read_bytes(folder / "a", mebibyte) == "newer");
}

TEST_CASE("a file that stays held keeps its content, and the write says so" * doctest::skip(!on_windows)) {
    const ScratchFolder folder;
    write_atomically(folder / "a", "old");
    const std::ifstream held{folder / "a"};
    CHECK_THROWS_WITH_AS(write_atomically(folder / "a", "new"), doctest::Contains("a: cannot be written"), InputError);
    CHECK(read_bytes(folder / "a", mebibyte) == "old");
    CHECK(std::distance(fs::directory_iterator{folder.path()}, {}) == 1);
}

TEST_CASE("a name may be in any script") {
    const ScratchFolder folder;
    const std::string name = "é Койот 峡谷 🌵";
    write_atomically(folder / name, "a\nb\x1a\r\n");
    CHECK(read_bytes(folder / name, mebibyte) == "a\nb\x1a\r\n");
    CHECK(fs::directory_iterator{folder.path()}->path().filename().string() == name);
    CHECK(fs::exists(folder / U"é Койот 峡谷 🌵"));
    const std::uint64_t before = fingerprint_of(folder.path());
    write_atomically(folder / name, "");
    CHECK(fingerprint_of(folder.path()) != before);
}

TEST_CASE("a folder's lock has one holder at a time") {
    const ScratchFolder folder;
    const std::optional<LockHandle> other = open_lock(folder.path());
    REQUIRE(other);
    {
        const FolderLock first{folder.path()};
        CHECK_FALSE(first.busy());
        CHECK_FALSE(try_lock(*other));
    }
    CHECK(try_lock(*other));
    close_lock(*other);
}

TEST_CASE("a copy of a folder adds what is missing and changes nothing else") {
    const ScratchFolder folder;
    fs::create_directories(folder / "from/inner");
    fs::create_directories(folder / "to");
    write_atomically(folder / "from/a", "theirs");
    write_atomically(folder / "from/inner/b", "b\n");
    write_atomically(folder / "to/a", "mine");
    CHECK_FALSE(copy_missing_files(folder / "from", folder / "to"));
    CHECK(read_bytes(folder / "to/a", mebibyte) == "mine");
    CHECK(read_bytes(folder / "to/inner/b", mebibyte) == "b\n");
    CHECK(copy_missing_files(folder / "nowhere", folder / "to"));
}

TEST_CASE("a missing file, a folder and a file past the limit are refused") {
    const ScratchFolder folder;
    CHECK_THROWS_WITH_AS(read_bytes(folder / "a", 9), doctest::Contains("a: cannot be read"), InputError);
    CHECK_THROWS_WITH_AS(read_bytes(folder.path(), 9), doctest::Contains("cannot be read"), InputError);
    write_atomically(folder / "a", "12345");
    CHECK(read_bytes(folder / "a", 5) == "12345");
    CHECK_THROWS_WITH_AS(read_bytes(folder / "a", 4), doctest::Contains("larger than the limit"), InputError);
}

} // namespace
} // namespace coyote
