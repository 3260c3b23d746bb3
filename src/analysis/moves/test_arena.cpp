#include "analysis/moves/test_arena.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

constexpr Bounds floor{{-300, -4}, {300, 0}};
constexpr Bounds skill_row{{-299, 0}, {-298, 1}};
constexpr double dummy_distance = 1.125;
constexpr std::array dummy_feet{Vec2{dummy_distance, 0}, Vec2{arena_corner_x + dummy_distance, 0}};
constexpr double pixels_per_metre = 32;

const FighterKind* dummy_of(const MoveList& list) {
    const auto dummy = std::ranges::find(list.kinds.begin() + 1, list.kinds.end(), Brain::dummy, &FighterKind::brain);
    return dummy == list.kinds.end() ? nullptr : &*dummy;
}

/// Just behind the second dummy.
Bounds wall_for(const FighterKind& dummy) {
    constexpr double gap = 0.0625;
    constexpr double height = 30;
    const double face = dummy_feet.back().x + dummy.size.x / 2 + gap;
    return {{face, 0}, {face + 1, height}};
}

std::string tiled_property(std::string_view name, std::string_view value) {
    std::string escaped;
    for (const char letter : value) {
        const bool markup = std::string_view{"<>&\"'\n\t"}.find(letter) != std::string_view::npos;
        escaped += markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string{letter};
    }
    return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, escaped);
}

} // namespace

World test_arena_for(MoveList list) {
    if (dummy_of(list) == nullptr) {
        list.kinds.push_back({.name = "the checker's dummy", .immortal = true, .brain = Brain::dummy});
    }
    const FighterKind& dummy = *dummy_of(list);
    Level level{.spawn = Vec2{}, .terrain = {{.outline = corners_of(floor)}, {.outline = corners_of(wall_for(dummy))}}};
    for (const Vec2 feet : dummy_feet) {
        level.enemies.push_back({.kind = dummy.name, .feet = feet});
    }
    for (const std::string& skill : list.skills) {
        level.entities.push_back({.kind = ObjectKind::skill,
                                  .outline = corners_of(skill_row),
                                  .properties = ObjectProperties{.skill = skill}});
    }
    seal(level);
    return World{std::move(level), std::move(list)};
}

std::string test_arena_map(const MoveList& list) {
    std::string objects;
    int id = 0;
    const auto add = [&](std::string_view type, const Bounds& box, const std::string& properties) {
        const Vec2 size = (box.max - box.min) * pixels_per_metre;
        objects += fmt::format(R"(  <object id="{}" type="{}" x="{}" y="{}" width="{}" height="{}">{}{}</object>)",
                               ++id, type, box.min.x * pixels_per_metre, 0 - box.max.y * pixels_per_metre, size.x,
                               size.y, properties, size == Vec2{} ? "<point/>" : "") +
                   '\n';
    };
    add("solid", floor, "");
    add("spawn", {{}, {}}, "");
    if (const FighterKind* dummy = dummy_of(list)) {
        add("solid", wall_for(*dummy), "");
        for (const Vec2 feet : dummy_feet) {
            add("enemy", {feet, feet}, tiled_property("kind", dummy->name));
        }
    }
    for (const std::string& skill : list.skills) {
        add("skill", skill_row, tiled_property("skill", skill));
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="1" height="1" tilewidth="{0}" tileheight="{0}">
 <objectgroup id="1" name="ring">
{1} </objectgroup>
</map>
)",
                       pixels_per_metre, objects);
}

} // namespace coyote
