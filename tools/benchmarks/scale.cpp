#include "benchmarks/measure.hpp"
#include "benchmarks/rows.hpp"

#include <fmt/core.h>

#include <fstream>

// How the cost of `coyote solve` grows with the level.

namespace coyote::bench {
namespace {

constexpr double metres_a_section = 20;

/// In metres, with y up. A box of no size is a point.
std::string tiled_object(std::string_view kind, const Bounds& box, std::string_view key = {},
                         const std::string& value = {}) {
    constexpr double pixels = 32;
    return fmt::format(
        R"(<object type="{}" x="{}" y="{}" width="{}" height="{}">{}{}</object>)", kind, box.min.x * pixels,
        -box.max.y * pixels, box.size().x * pixels, box.size().y * pixels,
        key.empty() ? "" : fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", key, value),
        box.min == box.max ? "<point/>" : "");
}

std::string gap_and_enemy(double x) {
    return tiled_object("solid", {{x + 3, -2}, {x + 20, 0}}) +
           tiled_object("enemy", {{x + 12, 0}, {x + 12, 0}}, "kind", "scorpion");
}

std::string rope_bridge(double x) {
    return tiled_object("bridge", {{x, -0.25}, {x + 12, 0}}) + tiled_object("solid", {{x + 12, -2}, {x + 20, 0}});
}

std::string key_and_door(double x) {
    const std::string name = fmt::format("at {}", x);
    return tiled_object("solid", {{x, -2}, {x + 20, 0}}) +
           tiled_object("key", {{x + 3, 3.6}, {x + 3, 3.6}}, "sends", name) +
           tiled_object("door", {{x + 15, 0}, {x + 16, 20}}, "when", name);
}

Run solve_sections(std::string (*section)(double), int count) {
    const std::filesystem::path file = std::filesystem::temp_directory_path() / "coyote-bench-scale.tmx";
    std::string objects = tiled_object("spawn", {{-5, 0}, {-5, 0}}) + tiled_object("solid", {{-10, -2}, {0, 0}});
    for (int index = 0; index < count; ++index) {
        objects += section(index * metres_a_section);
    }
    const Vec2 goal{count * metres_a_section - 1, 0};
    std::ofstream{file}
        << R"(<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32"><objectgroup>)"
        << objects << tiled_object("goal", {goal, goal}) << "</objectgroup></map>";
    const Run solve = run({program_beside_this("coyote"), "solve", file.string(), "--threads", "1", "--budget", "600"});
    std::filesystem::remove(file);
    return solve;
}

} // namespace

void scaling() {
    constexpr int sections = 15;
    for (const auto& [name, section] :
         {std::pair{"enemies", &gap_and_enemy}, {"bridges", &rope_bridge}, {"keys", &key_and_door}}) {
        const Run small = solve_sections(section, sections);
        const Run large = solve_sections(section, 10 * sections);
        const double time = large.processor_seconds / small.processor_seconds;
        const double memory = large.peak_megabytes / small.peak_megabytes;
        verdict(small.status == 0 && large.status == 0 && std::max(time, memory) <= 15,
                fmt::format("ten times the {}: {:.1f} times the time ({:.1f} s), {:.1f} times the memory ({:.0f} MB)",
                            name, time, large.processor_seconds, memory, large.peak_megabytes),
                "at most 15");
    }
}

} // namespace coyote::bench
