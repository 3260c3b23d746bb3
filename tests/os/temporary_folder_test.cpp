#include "os/files.hpp"
#include "os/temporary_folder.hpp"

#include <doctest/doctest.h>

#include <random>

namespace coyote {
namespace {

// On Windows, the C++ library cannot set a folder's time.
TEST_CASE("a temporary folder is cleared away once its game is gone, and not before" *
          doctest::skip(std::filesystem::path::preferred_separator != '/')) {
    const std::string ending = ".coyote-test-" + std::to_string(std::random_device{}());
    const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours{1};
    std::filesystem::path first;
    {
        const TemporaryFolder held{ending};
        first = held.path();
        last_write_time(first, long_ago);
        CHECK(TemporaryFolder{ending}.path() != first);
    }
    REQUIRE_FALSE(exists(first));

    create_directory(first);
    write_atomically(first / "left", "");
    close_lock(open_lock(first).value());
    last_write_time(first, long_ago);
    const TemporaryFolder next{ending};
    CHECK(next.path() == first);
    CHECK_FALSE(exists(first / "left"));
}

} // namespace
} // namespace coyote
