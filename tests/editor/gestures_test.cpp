#include "analysis/ledge_reach.hpp"
#include "combat/move_file.hpp"
#include "editor/level_builder.hpp"
#include "editor/object_gestures.hpp"
#include "editor/tile_gestures.hpp"
#include "support/process.hpp"
#include "tiled/build.hpp"

#include <doctest/doctest.h>

namespace coyote::editor {
namespace {

/// The new level: ground from (0, -12) to (10, -12) and from (13, -11) to (22, -11), a spawn, a coin and a goal.
struct Editing {
    LevelDocument document = LevelDocument::unsaved(COYOTE_SOURCE_DIR "/levels/new.tmx",
                                                    content_of(COYOTE_SOURCE_DIR "/assets/scenes/new-level.tmx"));
    Snapping snapping;

    void finish(const Outcome& outcome) {
        if (outcome.change) {
            document.apply(outcome.change->edit, outcome.change->selected);
        } else if (outcome.selected) {
            document.selection() = *outcome.selected;
        } else if (!outcome.choices.empty()) {
            document.apply(outcome.choices.front().edit);
        }
    }

    void click(const Pointer& pointer) { finish(selecting_gesture(document, snapping, pointer)(pointer, false)); }
    void drag(Vec2 from, Vec2 to) { finish(selecting_gesture(document, snapping, {from})({to}, true)); }

    void drag_handle(Handle::Kind kind, Vec2 to) {
        const std::vector<Handle> handles = handles_of(document, {}, Pointer{}.reach);
        drag(std::ranges::find(handles, kind, &Handle::kind)->at, to);
    }

    ObjectRef place(std::string_view name, Vec2 at) {
        const ObjectTemplate& pattern = *std::ranges::find(object_templates(), name, &ObjectTemplate::name);
        finish(placing_gesture(document, snapping, pattern, {}, {at})({at}, false));
        return *document.selection().only();
    }

    const Figure& figure(std::size_t index) const { return document.version()->figures.at(index); }
    Level level() const { return coyote::build_level(document.map()); }

    bool spans(std::size_t index, const Bounds& box) const {
        return length(figure(index).box.min - box.min) + length(figure(index).box.max - box.max) < 1e-3;
    }
};

TEST_CASE_FIXTURE(Editing, "clicks and boxes select") {
    click({{5, -14}});
    CHECK(document.selection().only() == ObjectRef{0, 0});
    click({.at = {15, -14}, .shift = true});
    CHECK(document.selection().objects.size() == 2);
    drag({-1, -5}, {12.5, -17});
    CHECK(document.selection().objects == std::set<ObjectRef>{{0, 0}, {0, 2}, {0, 3}});
    click({{30, 0}});
    CHECK(document.selection().objects.empty());
    CHECK_FALSE(document.can_undo());

    document.apply({.layers = {{false, 0, {.locked = true}, "Objects"}}});
    click({{5, -14}});
    CHECK((document.selection().objects.empty() && every_object(document).objects.empty()));
}

TEST_CASE_FIXTURE(Editing, "a drag snaps to the grid, to corners and to the ground, and is one step") {
    drag({14, -12}, {15.1, -12.05});
    CHECK(spans(1, {{14, -16}, {23, -11}}));
    document.undo();
    CHECK_FALSE(document.can_undo());

    finish(selecting_gesture(document, snapping, {{1, -13}})({.at = {1.07, -12.96}, .free = true}, true));
    CHECK(spans(0, {{0.07, -15.96}, {10.07, -11.96}}));
    drag({14, -12}, {11.1, -13});
    CHECK(spans(1, {{10.07, -16.96}, {19.07, -11.96}}));
    drag({2, -11.5}, {4, -11.3});
    CHECK(level().spawn->y == doctest::Approx(-11.96));
}

TEST_CASE_FIXTURE(Editing, "handles resize and turn, and corners are added, dragged and removed") {
    click({{5, -14}});
    drag({10, -14}, {11.52, -13});
    CHECK(spans(0, {{0, -16}, {11.5, -12}}));
    drag_handle(Handle::Kind::rotate, {-10, -14});
    CHECK(spans(0, {{3.75, -19.75}, {7.75, -8.25}}));
    document.undo();

    click({.at = {3, -12}, .second = true});
    REQUIRE(figure(0).outline.size() == 5);
    drag({3, -12}, {3, -10});
    CHECK(spans(0, {{0, -16}, {11.5, -10}}));
    drag({11.5, -13}, {12.5, -13}); // An edge takes both its corners.
    CHECK(document.selection().corners.size() == 2);
    CHECK(spans(0, {{0, -16}, {12.5, -10}}));
    click({{3, -10}});
    finish({removal_of_selection(document)});
    CHECK((figure(0).outline.size() == 4 && spans(0, {{0, -16}, {12.5, -12}})));
}

TEST_CASE_FIXTURE(Editing, "every template can be placed and built, and a second spawn moves the first") {
    const auto art = std::make_shared<ArtFiles>(COYOTE_SOURCE_DIR "/assets");
    const MoveList moves = load_moves(COYOTE_SOURCE_DIR "/assets/moves/moves.toml");
    for (const ObjectTemplate& pattern : object_templates()) {
        CAPTURE(pattern.name);
        const ObjectRef ref = place(pattern.name, {7, -11.9});
        CHECK(figure_at(document.version()->figures, ref).kind->id == pattern.kind);
        CHECK(document.version()->figures.size() == (pattern.kind == ObjectKind::spawn ? 5 : 6));
        const BuiltLevel built = build_level({document.version()}, {}, moves, art);
        CHECK(std::ranges::all_of(built.problems, [&](const Problem& problem) {
            return problem.object == ref || problem.object == ObjectRef{0, 2};
        }));
        document.undo();
    }
    for (const KindSpec& kind : all_kinds()) {
        CHECK((kind.form == Form::none || std::ranges::count(object_templates(), kind.id, &ObjectTemplate::kind) > 0));
    }
}

TEST_CASE_FIXTURE(Editing, "a drag links and unlinks, and copies link to each other") {
    const ObjectRef key = place("key", {4, -10});
    const ObjectRef door = place("door", {8, -12});
    const auto link = [&](ObjectRef from, Vec2 to) { finish(linking_gesture(document, from)({to}, true)); };
    link(door, {4, -10}); // Either way round.
    REQUIRE(document.version()->links.size() == 1);
    CHECK((document.version()->links[0].from == key && document.version()->links[0].to == door));
    link(key, {8, -11});
    CHECK(document.version()->links.empty());
    document.undo();

    place("passage", {1, -12});
    link(place("passage", {15, -11}), {1, -11});
    place("counterweight", {30, -8});
    link(place("counterweight", {40, -8}), {30, -7.8});
    const ObjectRef lift = place("lift", {50, -8});
    finish({new_route_for(document, lift)});
    CHECK(link_choices(document.map(), key, lift).size() == 2); // It could work it, or ride it.
    CHECK(level().platforms.at(0).route.points.size() == 3);
    const std::size_t lines = document.version()->links.size();
    CHECK(lines == 5);

    document.selection() = every_object(document);
    Clipboard clipboard;
    clipboard.copy(document);
    finish({clipboard.paste(document, {0, 50}, {})});
    CHECK(document.version()->links.size() == 2 * lines);
    CHECK(std::ranges::all_of(document.version()->links, [&](const LinkLine& line) {
        return document.selection().objects.contains(line.from) == document.selection().objects.contains(line.to);
    }));

    const Bounds copied = clipboard.box();
    document = LevelDocument::unsaved("other.tmj", R"({"type":"map","tilewidth":16})");
    finish({clipboard.paste(document, {}, {})});
    CHECK(document.version()->links.size() == lines);
    CHECK(length(box_of_selection(document).max - copied.max) < 1e-3);
    CHECK(level().platforms.at(0).route.points.size() == 3);
}

TEST_CASE_FIXTURE(Editing, "a quick stroke of tiles skips no cell, and makes its own layer") {
    document.apply({.new_tilesets = {{1, "kit/desert.tsx"}}});
    const Gesture stroke = tile_gesture(document, {document.map(), {}}, {}, TileTool::paint, {.gid = 14}, {});
    stroke({{-3.5, -2.5}}, false);
    finish(stroke({{20.5, -2.5}}, true));
    CHECK(document.map().layers.at(1).cells.size() == 25);
    CHECK(tile_under(document.map(), {7.2, -2.1}) == std::pair<std::size_t, tiled::Gid>{1, 14});
    CHECK(level().terrain.size() == 3);
}

TEST_CASE_FIXTURE(Editing, "the reach of a ledge is as far as a jump goes, and further with a dash or a swing") {
    place("anchor", {28, -4});
    const World world{level()};
    const std::optional<Walkway> ledge = walkway_near({20, -11}, 1, world.level(), 45);
    REQUIRE(ledge);
    CHECK((ledge->end(-1) == Vec2{13, -11} && ledge->drops(-1) && ledge->drops(1)));
    std::array<Bounds, 3> at_its_height;
    Bounds jumped;
    for (const ReachStrip& strip : reach_from(*ledge, world, {})) {
        Bounds& box = at_its_height.at(static_cast<std::size_t>(strip.by));
        box = strip.box.min.y >= -11 ? box.including(strip.box) : box;
        jumped = strip.by == ReachBy::jump ? jumped.including(strip.box) : jumped;
    }
    CHECK(jumped.max.y == doctest::Approx(-11 + Tuning{}.jump_height).epsilon(0.04));
    CHECK(at_its_height[0].max.x == doctest::Approx(22 + 8.4).epsilon(0.02));
    CHECK(at_its_height[1].max.x > at_its_height[0].max.x + 2);
    CHECK(at_its_height[2].max.x > at_its_height[1].max.x);
}

} // namespace
} // namespace coyote::editor
