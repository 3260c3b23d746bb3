#include "base/maths.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "input/tape.hpp"
#include "os/files.hpp"
#include "session/session.hpp"
#include "session/trace.hpp"
#include "support/stage.hpp"
#include "tiled/load.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <bit>
#include <map>

namespace coyote {
namespace {

namespace fs = std::filesystem;

const fs::path checkout = COYOTE_SOURCE_DIR;

/// Of numbers to their last bit. A trace has six decimals, and only the props that have names.
class ExactHash {
public:
    void add(double number) {
        const auto bytes = std::bit_cast<std::array<char, sizeof number>>(number);
        hash_ = hash_bytes({bytes.data(), bytes.size()}, hash_);
    }
    void add(Vec2 point) {
        add(point.x);
        add(point.y);
    }
    std::string text() const { return fmt::format("{:016x}", hash_); }

private:
    std::uint64_t hash_ = hash_bytes("");
};

/// As a line of hashes.txt. A tape is of the level that has its name up to the first dot.
std::string hashes_of(const fs::path& file) {
    const std::string name = file.filename().string();
    const fs::path level = file.parent_path() / (name.substr(0, name.find('.')) + ".tmx");
    const Tape tape = load_tape(file);
    Session session{std::make_shared<const World>(load_level(level), test::shipped_moves()), Tuning{}, tape.inputs,
                    tape.start};
    std::uint64_t trace = hash_bytes("");
    ExactHash exact;
    constexpr int steps_between_shapes = 60;
    const Micros end = natural_end(tape);
    for (int step = 0; !session.state().finished_at && session.state().clock.now() < end; ++step) {
        session.step();
        std::string line;
        append_trace_line(line, session);
        trace = hash_bytes(line, trace);
        exact.add(session.state().player.position);
        if (step % steps_between_shapes != 0) {
            continue;
        }
        for (const DebugShape& shape : session.debug_shapes()) {
            std::ranges::for_each(shape.points, [&](Vec2 point) { exact.add(point); });
        }
    }
    return fmt::format("{:016x} {} {} {}\n", trace, exact.text(), hash_text(session.world().level().hash), name);
}

TEST_CASE("every shipped tape gives the trace that it gives everywhere") {
    std::map<fs::path, fs::path> tapes;
    for (const auto& entry : fs::recursive_directory_iterator{checkout / "levels"}) {
        if (entry.path().extension() == ".tape") {
            tapes.emplace(entry.path().filename(), entry.path());
        }
    }
    REQUIRE_FALSE(tapes.empty());
    std::string found;
    for (const auto& [name, file] : tapes) {
        found += hashes_of(file);
    }
    const bool as_pinned = found == read_text(checkout / "tests/traces/hashes.txt", mebibyte);
    if (!as_pinned) {
        write_atomically("hashes.txt", found);
    }
    CHECK_MESSAGE(as_pinned, "compare tests/traces/hashes.txt with ", fs::absolute("hashes.txt").string(),
                  ", and copy that over it if the rules, a level or a tape were meant to change");
}

TEST_CASE("the mathematics gives the same bits everywhere, to us and to Box2D") {
    ExactHash ours;
    ExactHash of_floats;
    Random random{1};
    for (int count = 0; count < 100'000; ++count) {
        const double reach = count % 2 == 0 ? 7 : 1e5;
        const double x = random.between(-reach, reach);
        const double y = random.between(-7, 7);
        for (const double result : {maths::sin(x), maths::cos(x), maths::sin_cos(x).sin, maths::sin_cos(x).cos,
                                    maths::tan(x), maths::atan2(y, x), maths::exp(y), maths::log(std::abs(x))}) {
            ours.add(result);
        }
        const auto short_x = static_cast<float>(x);
        const auto short_y = static_cast<float>(y);
        for (const float result : {::sinf(short_x), ::cosf(short_x), ::atan2f(short_y, short_x)}) {
            of_floats.add(result);
        }
    }
    CHECK(ours.text() == "3e04bf1a1f5bff32");
    CHECK(of_floats.text() == "1f037b93509937fa");
}

TEST_CASE("nothing that bears on a play calls the C library's mathematics") {
    constexpr std::array functions{"sin", "cos",  "tan",   "asin", "acos", "atan",  "atan2", "sinh", "cosh",  "tanh",
                                   "exp", "exp2", "expm1", "log",  "log2", "log10", "log1p", "pow",  "hypot", "cbrt"};
    for (const char* folder : {"base", "tuning", "level", "tiled", "input", "physics", "movement", "combat", "game",
                               "session", "solver", "playtest"}) {
        for (const auto& entry : fs::recursive_directory_iterator{checkout / "src" / folder}) {
            const std::string code = entry.is_regular_file() ? read_text(entry.path(), mebibyte) : "";
            const bool calls = std::ranges::any_of(functions, [&](const char* function) {
                return code.find(fmt::format("std::{}(", function)) != std::string::npos;
            });
            CHECK_MESSAGE(!calls, entry.path().string(), " must use base/maths.hpp");
        }
    }
}

} // namespace
} // namespace coyote
