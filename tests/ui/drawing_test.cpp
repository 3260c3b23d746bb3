#include "base/error.hpp"
#include "gfx/output.hpp"
#include "gfx/shapes.hpp"
#include "os/files.hpp"
#include "scene/art/rock.hpp"
#include "scene/art/thorns.hpp"
#include "scene/effects/effects.hpp"
#include "scene/fight/cue_check.hpp"
#include "scene/shipped_art.hpp"
#include "support/scratch_folder.hpp"
#include "support/stage.hpp"
#include "ui/hud.hpp"
#include "ui/scene_view.hpp"

#include <doctest/doctest.h>

#include <random>

namespace coyote {
namespace {

constexpr const char* theme_file = COYOTE_SOURCE_DIR "/assets/themes/dusk.toml";

/// Around the pixels in which some channel differs by more than `tolerance`.
Bounds difference(const Image& a, const Image& b, int tolerance = 0) {
    Bounds changed;
    for (int index = 0; index < a.width * a.height; ++index) {
        const auto [row, column] = std::div(index, a.width);
        for (const unsigned shift : {0U, 8U, 16U}) {
            const auto channel = [&](const Image& image) {
                return static_cast<int>((image.pixels[index] >> shift) & 0xffU);
            };
            if (std::abs(channel(a) - channel(b)) > tolerance) {
                changed = changed.including(Vec2{column + 0.5, row + 0.5});
            }
        }
    }
    return changed;
}

/// In one piece, to compare the compositor's ways with.
void paint_whole(const Output& output, const Viewport& view, const Painter& paint) {
    const Texture texture(output.renderer.get(), painted(view, {{}, view.size}, paint));
    texture.draw(texture.box(), texture.box());
}

/// A long floor with the spawn in its middle.
Session session_in(Level level) {
    level.spawn = Vec2{};
    level.terrain.push_back({corners_of({{-100, -8}, {100, 0}})});
    seal(level);
    return {std::make_shared<World>(std::move(level)), Tuning{}};
}

Session session_with(std::vector<Entity> entities) {
    return session_in({.entities = std::move(entities)});
}

Image picture_of(const Session& session, const std::string& banner = {}) {
    const Output output;
    SceneView view(output.renderer.get(), assets);
    view.begin(session);
    view.set_banner(banner, {});
    view.draw(session);
    return output.read();
}

TEST_CASE("an enemy is drawn where it stands, and one with no rig as a box, with a message") {
    const auto with = [](const MoveList& moves) {
        return Session{std::make_shared<World>(test::Stage{}.floor().enemy("scorpion", 4).level(), moves), Tuning{}};
    };
    MoveList moves = test::shipped_moves();
    const Image drawn = picture_of(with(moves));
    moves.kinds[*moves.kind_named("scorpion")].rig = "lobster";
    const Session session = with(moves);
    const Output output;
    SceneView view(output.renderer.get(), assets);
    view.begin(session);
    view.draw(session);
    CHECK(view.character_error().find("lobster/skeleton.toml") != std::string::npos);
    const Bounds changed = difference(drawn, output.read());
    REQUIRE_FALSE(changed.empty());
    CHECK(length(view.viewport().to_world(changed.centre()) - Vec2{4, 0.5}) < 0.4);
}

TEST_CASE("OpenGL shows what the software renderer does" * doctest::skip(OpenGlOutput::unwanted())) {
    const Output software;
    const OpenGlOutput card;
    REQUIRE(card.renderer);
    SUBCASE("a scene") {
        Level level = test::Stage{}.floor().enemy("scorpion", 4).level();
        level.entities.push_back({ObjectKind::coin, corners_of({{-3, 1}, {-2, 2}})});
        level.entities.push_back({.kind = ObjectKind::sign,
                                  .outline = corners_of({{-1, 0}, {1, 1}}),
                                  .properties = ObjectProperties{.text = "Go {jump}"}});
        Session session{std::make_shared<World>(level, test::shipped_moves()), Tuning{}};
        while (session.state().clock.seconds() < 0.7) {
            session.step();
        }
        for (SDL_Renderer* renderer : {software.renderer.get(), card.renderer.get()}) {
            SceneView view(renderer, assets);
            view.begin(session);
            view.draw(session);
            view.draw(session); // From what the first one kept.
            SDL_RenderFlush(renderer);
        }
        CHECK(difference(software.read(), card.read(), 80).empty());
    }
    SUBCASE("a beam too long for software to turn, which is painted once and ahead") {
        Compositor one(software.renderer.get());
        Compositor other(card.renderer.get());
        const Viewport view{{}, one.size(), 20};
        const Bounds beam{{-9, -0.5}, {9, 0.5}};
        std::atomic<int> painted = 0;
        const CachedDrawable art{ArtKind::platform, 0, beam.grown(0.5), [&](Canvas& canvas) {
                                     ++painted;
                                     canvas.fill(corners_of(beam), {1, 0.5, 0});
                                 }};
        std::vector<Triangle> ground;
        add_box(ground, view.visible(), {0.5, 0.5, 0.5});
        other.draw(view, {}, painted_ahead({art.kind, art.variant, art.extent, art.paint, 0}), {1});
        for (Compositor* compositor : {&other, &one}) {
            for (const double radians : {0.4, 2.0}) {
                compositor->draw(view, ground);
                compositor->draw(view, {}, art, {radians});
            }
            CHECK((painted == 1) == (compositor == &other));
        }
        CHECK(difference(software.read(), card.read(), 60).empty());
    }
    SUBCASE("a mirrored, turned and tinted image, and one that takes its place in memory") {
        Compositor one(software.renderer.get());
        Compositor other(card.renderer.get());
        const Viewport view{{}, one.size(), 20};
        for (const Colour colour : {Colour{1, 0, 0}, Colour{0, 1, 0}}) {
            Canvas canvas({{}, {90, 60}, 30});
            canvas.fill({{-1.5, -1}, {1.5, -1}, {-1.5, 1}}, colour);
            const auto image = std::make_shared<const Image>(canvas.finish());
            for (Compositor* compositor : {&one, &other}) {
                std::vector<Triangle> ground;
                add_box(ground, view.visible(), white);
                compositor->draw(view, ground);
                compositor->sketch(view, view.visible(), [&](Pen& pen) {
                    pen.draw(image, {{1, 2}, {0.2, 0.7}, {-0.6, 0.9}, 0.8});
                    pen.fill_ellipse({-5, 0}, {2, 1}, colour);
                    pen.tint({0, 0, 1, 0.5});
                    pen.fill_ellipse({5, 0}, {2, 1}, colour);
                });
                const auto overlapping = [](Pen& pen) {
                    pen.fill_ellipse({-1, -3}, {2, 1}, {0, 0, 0, 1});
                    pen.fill_ellipse({1, -3}, {2, 1}, {1, 0, 0, 1});
                };
                compositor->sketch(view, {{-3, -4}, {3, -2}}, overlapping, 0.5);
            }
            CHECK(difference(software.read(), card.read(), 60).empty());
        }
    }
}

TEST_CASE("a polygon and a line are cut to an area") {
    const Bounds area{{0, 0}, {2, 2}};
    CHECK(signed_area(clipped_to(Outline{{-9000, -9000}, {9000, -9000}, {9000, 9000}}, area)) == doctest::Approx(2));
    const std::vector<Outline> expected{{{0, 1}, {1, 1}, {1, 2}}, {{1.5, 2}, {1.5, 0}}};
    CHECK(pieces_within(Outline{{-1, 1}, {1, 1}, {1, 3}, {1.5, 3}, {1.5, -1}}, area) == expected);
}

TEST_CASE("rock painted in tiles has no seams, near the origin or 15 km from it") {
    const Theme theme = load_theme(theme_file);
    for (const double x : {0.0, 15'000.0}) {
        const std::vector<Outline> rings{
            {{-15'900, -20}, {x + 6, -20}, {x + 6, 1}, {x + 2, 1}, {x + 2, 0.75}, {x - 3, 3}, {-15'900, 3}}};
        const Viewport view{{x, 0}, {Output::width, Output::height}, 32};
        const Painter paint = [&](Canvas& canvas) { paint_rock(canvas, rings, theme.rock); };
        const Output tiled;
        const Output whole;
        const Image blank = whole.read();
        Compositor(tiled.renderer.get()).draw(view, {}, {ArtKind::ground, 0, bounds_of(rings[0]).grown(1), paint});
        paint_whole(whole, view, paint);
        CHECK_FALSE(difference(blank, whole.read()).empty());
        CHECK(difference(tiled.read(), whole.read(), 24).empty());
    }
}

TEST_CASE("a turned beam has no seams and loses no corner, at any slant") {
    const Bounds beam{{-9, -0.5}, {9, 0.5}};
    const Painter paint = [&](Canvas& canvas) { canvas.fill(corners_of(beam), {1, 1, 1, 0.5}); };
    const Viewport view{{}, {Output::width, Output::height}, 20};
    for (int degrees = 15; degrees < 180; degrees += 15) {
        const Pose pose{{0.3, 0.2}, to_radians(degrees)};
        const Output banded;
        const Output whole;
        Compositor(banded.renderer.get())
            .draw(view, pose.position, {ArtKind::prop, 0, beam.grown(0.1), paint}, {pose.radians});
        paint_whole(whole, view, [&](Canvas& canvas) { canvas.posed(pose, {1, 1}, [&] { paint(canvas); }); });
        CHECK(difference(banded.read(), whole.read(), 24).empty());
    }
}

TEST_CASE("a sprite lies where its painting would, with no dark edge, and is painted once if it is small") {
    const Viewport view{{}, {Output::width, Output::height}, 20};
    constexpr Colour tint{1, 0.5, 0.25, 1};
    for (const double margin : {0.0, 100.0}) {
        const Bounds arm{{-1, -0.5}, {4, 1}};
        const Output as_sprite;
        Compositor compositor(as_sprite.renderer.get());
        int painted = 0;
        const CachedDrawable art{ArtKind::prop, 0, arm.grown(margin), [&](Canvas& canvas) {
                                     ++painted;
                                     canvas.fill(corners_of(arm), white);
                                 }};
        for (int degrees = -350; degrees < 360; degrees += 55) {
            const Vec2 at{0.33, 0.21};
            const SpriteTransform how{to_radians(degrees), {1.3, 0.7}, tint};
            const Output live;
            for (const Output* output : {&as_sprite, &live}) {
                SDL_SetRenderDrawColor(output->renderer.get(), 255, 128, 0, 255);
                SDL_RenderClear(output->renderer.get());
            }
            const Image ground = live.read();
            compositor.draw(view, at, art, how);
            paint_whole(live, view, [&](Canvas& canvas) {
                canvas.posed({at, how.radians}, how.stretch, [&] { canvas.fill(corners_of(arm), tint); });
            });
            const Bounds expected = difference(ground, live.read(), 30);
            const Bounds drawn = difference(ground, as_sprite.read(), 30);
            CHECK(expected.grown(1.5).contains(drawn));
            CHECK(drawn.grown(1.5).contains(expected));
            const auto red_of = [](std::uint32_t pixel) { return (pixel >> 16U) & 0xffU; };
            CHECK(red_of(std::ranges::min(as_sprite.read().pixels, {}, red_of)) > 245);
        }
        CHECK((painted == 1) == (margin == 0));
    }
}

TEST_CASE("tiles are painted once, and a long journey keeps a bounded number") {
    const Output output;
    Compositor compositor(output.renderer.get());
    int painted = 0;
    const CachedDrawable art{ArtKind::ground, 0, Bounds{{}, {}}.grown(10'000), [&](Canvas&) { ++painted; }};
    const auto travel = [&](double from, double metres_a_frame) {
        for (int frame = 0; frame < 200; ++frame) {
            compositor.begin_frame();
            compositor.draw({{from + frame * metres_a_frame, 0}, compositor.size(), 20}, {}, art);
        }
    };
    travel(0, 0);
    CHECK(painted == compositor.tile_count());
    travel(0, 10);
    const std::size_t kept = compositor.tile_count();
    travel(2000, 10);
    CHECK(compositor.tile_count() < kept + 20);
    CHECK(painted > 3 * kept);
}

TEST_CASE("scenery that is painted on another thread looks the same in every frame, and its faults reach the frame") {
    const Output direct;
    const Output ahead;
    CachedDrawable art{ArtKind::ground, 0, around({}, 1000),
                       [](Canvas& canvas) { canvas.stroke({{-1000, -100}, {1000, 100}}, 2, {1, 0.5, 0}); }};
    Compositor one(direct.renderer.get());
    Compositor other(ahead.renderer.get());
    for (int frame = 0; frame < 20; ++frame) {
        const Viewport view{{frame * 1.7, 0}, one.size(), 20};
        one.begin_frame();
        one.draw(view, {}, art);
        other.begin_frame();
        other.draw(view, {}, painted_ahead(art));
        REQUIRE((direct.read().pixels == ahead.read().pixels));
    }
    art.variant = 1;
    art.paint = [](Canvas&) { throw InputError("no such sprite"); };
    for (int frame = 0; frame < 2; ++frame) {
        CHECK_THROWS_AS(other.draw({{}, other.size(), 20}, {}, painted_ahead(art)), InputError);
    }
}

TEST_CASE("a stack of scenery looks as its layers do one by one, and needs nothing that is hidden") {
    const Output stacked;
    const Output layered;
    Compositor one(stacked.renderer.get());
    Compositor other(layered.renderer.get());
    const Painter hills = [](Canvas& canvas) {
        canvas.fill({{-100, -100}, {100, -100}, {100, 9}, {3, -1}, {-2, -4}, {-2, 100}, {-100, 100}}, {0, 0.5, 0});
        canvas.fill_ellipse({5, 4}, {3, 2}, {1, 1, 1, 0.5});
    };
    const Painter sky = [](Canvas& canvas) { canvas.fill(corners_of(canvas.area()), {0, 0, 1}); };
    const Painter wall = [](Canvas& canvas) { canvas.fill(corners_of(canvas.area()), {1, 0, 0}); };
    const Viewport view{{}, one.size(), 20};
    // Both ways then cut the same tiles, for cairo smooths an edge a little differently by where it is cut.
    const Bounds whole_tiles = around({}, Tiler::tile_side);
    for (int frame = 0; frame < 12; ++frame) {
        const double glass = frame % 3 == 0 ? 0.5 : 1;
        const std::vector<Scenery> layers{
            {view, {}, {ArtKind::sky, 0, around({}, 100), sky}},
            {view, {0.37 * frame, 0}, {ArtKind::backdrop, 0, whole_tiles, hills}},
            {view, {9 - 1.3 * frame, 1}, {ArtKind::ground, 0, around({}, 5), wall, glass}}};
        one.draw_scenery(layers);
        for (const Scenery& layer : layers) {
            other.draw(view, layer.at, layer.art);
        }
        REQUIRE((stacked.read().pixels == layered.read().pixels));
    }
    const Painter broken = [](Canvas&) { throw InputError("no such sprite"); };
    CHECK_NOTHROW(
        one.draw_scenery(std::vector<Scenery>{{view, {}, {ArtKind::sky, 1, view.visible(), broken}},
                                              {view, {0.4, 0.7}, {ArtKind::ground, 1, around({}, 100), wall}}}));
}

TEST_CASE("spikes point away from what they sit on") {
    const Outline square = corners_of({{-1, -1}, {1, 1}});
    for (const Vec2 away : {Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}}) {
        CHECK(spike_direction(square, [&](Vec2 point) { return dot(point, away) < -1; }) == away);
    }
    CHECK(spike_direction(square, [](Vec2 point) { return point.y < 1; }) == upward);
    CHECK_FALSE(spike_direction(square, [](Vec2) { return false; }).has_value());
}

TEST_CASE("a hazard is painted out to its outline and no further") {
    const Theme theme = load_theme(theme_file);
    const Viewport view{{}, {200, 200}, 40};
    for (const auto direction : {std::optional(upward), std::optional<Vec2>()}) {
        Canvas canvas(view);
        paint_hazard(canvas, {ObjectKind::hazard, corners_of({{-2, -0.5}, {2, 0.5}})}, direction, theme.thorn,
                     [](Vec2) { return false; });
        const Bounds painted = difference(canvas.finish(), Image(200, 200));
        const Bounds outline{view.to_screen({-2, 0.5}), view.to_screen({2, -0.5})};
        CHECK(outline.grown(3).contains(painted));
        CHECK(painted.contains(outline.grown(-3)));
    }
}

TEST_CASE("each kind of entity shows, and the same game gives the same picture") {
    const Image bare = picture_of(session_with({}));
    CHECK(difference(bare, picture_of(session_with({}))).empty());
    for (const ObjectKind kind : {ObjectKind::goal, ObjectKind::checkpoint, ObjectKind::hazard, ObjectKind::coin,
                                  ObjectKind::sign, ObjectKind::spring, ObjectKind::pickup}) {
        const Bounds changed = difference(bare, picture_of(session_with({{kind, corners_of({{6, 0}, {7, 1}})}})));
        CHECK(changed.max.x > Output::width * 0.7);
    }
}

TEST_CASE("no two regions, seeds, or kinds of ground or prop look the same") {
    const Outline block = corners_of({{4, 2}, {8, 3}});
    const auto prop = [](PropKind kind) {
        return Level{.props = {{.kind = kind, .pose = {{6, 2.5}}, .size = {4, 1}, .sag = 0.03}}};
    };
    const std::vector<Level> levels{{},
                                    {.terrain = {{block}}},
                                    {.terrain = {{block, {}, {.grip = 0.2}}}},
                                    {.terrain = {{block, {}, {.speed = 2}}}},
                                    {.terrain = {{block, {}, {.speed = -2}}}},
                                    {.entities = {{ObjectKind::crumble, block}}},
                                    {.backwalls = {block}},
                                    {.region = "mine"},
                                    {.region = "moonlit"},
                                    {.seed = 7},
                                    {.title = "Another"},
                                    prop(PropKind::crate),
                                    prop(PropKind::seesaw),
                                    prop(PropKind::bridge)};
    std::vector<Image> pictures;
    for (const Level& level : levels) {
        const Image picture = picture_of(session_in(level));
        for (const Image& other : pictures) {
            CHECK_FALSE(difference(picture, other, 24).empty());
        }
        pictures.push_back(picture);
    }
}

TEST_CASE("a change of level or of art, with scenery still being painted, leaves nothing of the last") {
    const Session mine = session_in({.backwalls = {corners_of({{-40, 0}, {40, 9}})}, .region = "mine"});
    const Session desert = session_with({});
    const Output output;
    SceneView view(output.renderer.get(), assets);
    view.begin(mine);
    view.draw(mine);
    view.reload_art(mine);
    view.begin(desert);
    view.draw(desert);
    CHECK(difference(output.read(), picture_of(desert)).empty());
}

TEST_CASE("a cover hides a secret until the player is behind it") {
    const auto secret_shows = [](double cover_from) {
        const std::vector<Outline> covers{corners_of({{cover_from, 0}, {8, 4}})};
        const auto with_secret_at = [&](double x) {
            return picture_of(session_in({.entities = {{.kind = ObjectKind::coin,
                                                        .outline = corners_of(around({x, 2}, 0.3)),
                                                        .properties = ObjectProperties{.secret = true}}},
                                          .covers = covers}));
        };
        return !difference(with_secret_at(5), with_secret_at(6)).empty();
    };
    CHECK_FALSE(secret_shows(2));
    CHECK(secret_shows(-2));
}

TEST_CASE("a cue that can be neither seen nor heard is reported") {
    const std::filesystem::path folder{assets};
    const CueCheck check(load_fight_style(folder / "themes/fights.toml"), folder / "sounds/sounds.toml");
    MoveList list{.file = "moves.toml", .moves = {{.name = "jab", .cues = {"swish"}, .line = 7}}};
    CHECK(check.error_in(list).empty());
    list.moves[0].cues[0] = "swissh";
    CHECK(check.error_in(list) == "moves.toml:7: the cue 'swissh' of the move 'jab' is in neither fights.toml nor "
                                  "sounds.toml; did you mean 'swish'?");
}

TEST_CASE("a level's look changes neither its hash nor its bounds") {
    const Session bare = session_in({});
    const Session walled = session_in({.backwalls = {corners_of({{0, 0}, {300, 300}})},
                                       .covers = {corners_of({{0, 0}, {300, 300}})},
                                       .region = "mine",
                                       .seed = 3});
    CHECK(walled.world().level().hash == bare.world().level().hash);
    CHECK(walled.world().level().bounds == bare.world().level().bounds);
}

TEST_CASE("a death shakes the picture, the wipe covers the respawn, and all of it passes") {
    const Theme theme = load_theme(theme_file);
    Session session = session_with({{ObjectKind::hazard, corners_of({{3, 0}, {4, 1}})}});
    Effects effects(theme, {.death = 0.2, .seconds = 0.3});
    const auto step_until = [&](const std::function<bool()>& done) {
        for (int step = 0; step < 300 && !done(); ++step) {
            session.step();
            effects.animate(1.0 / 120);
            effects.observe(session);
        }
        return effects.wipe(session, session.state().clock.seconds());
    };
    session.send(ButtonChange{Button::right, true});
    CHECK(step_until([&] { return session.state().deaths > 0; }) == -1);
    CHECK(length(effects.jolt()) == doctest::Approx(0.2));
    CHECK(effects.particle_count() > 0);
    session.send(ButtonChange{Button::right, false});
    CHECK(step_until([&] { return !session.state().died_at; }) == 0);
    CHECK(step_until([] { return false; }) == 1);
    CHECK(length(effects.jolt()) == 0);
    CHECK(effects.particle_count() == 0);
}

TEST_CASE("braking raises dust, and running onto a slope does not") {
    const Theme theme = load_theme(theme_file);
    Session session = session_in({.ledges = {{.points = {{3, 0}, {6, 1}, {9, 3}, {40, 30}}}}});
    Effects effects(theme, {});
    const auto run_for = [&](int steps) {
        for (int step = 0; step < steps; ++step) {
            session.step();
            effects.observe(session);
        }
    };
    session.send(ButtonChange{Button::right, true});
    run_for(180);
    CHECK(session.state().player.position.y > 3);
    CHECK(effects.particle_count() == 0);
    session.send(ButtonChange{Button::right, false});
    run_for(12);
    CHECK(effects.particle_count() > 0);
}

TEST_CASE("a missing sprite is reported before anything is drawn") {
    const ScratchFolder folder;
    std::filesystem::copy(assets, folder / "assets", std::filesystem::copy_options::recursive);
    std::filesystem::remove(folder / "assets/sprites/powers/dash.svg");
    const Output output;
    CHECK_THROWS_WITH_AS(SceneView(output.renderer.get(), folder / "assets"), doctest::Contains("dash.svg"),
                         InputError);
}

TEST_CASE("a sprite that only another region needs is missed at the start, and not on the way there") {
    const ScratchFolder folder;
    std::filesystem::copy(assets, folder / "assets", std::filesystem::copy_options::recursive);
    std::filesystem::remove(folder / "assets/sprites/plants/glowcaps.svg");
    const Output output;
    SceneView view(output.renderer.get(), folder / "assets");
    CHECK_THROWS_WITH_AS(view.preload_art(), doctest::Contains("glowcaps.svg"), InputError);
}

TEST_CASE("an enemy keeps its last good rig through a reload of the art") {
    const ScratchFolder folder;
    std::filesystem::copy(assets, folder / "assets", std::filesystem::copy_options::recursive);
    const Session session{
        std::make_shared<World>(test::Stage{}.floor().enemy("scorpion", 4).level(), test::shipped_moves()), Tuning{}};
    const Output output;
    SceneView view(output.renderer.get(), folder / "assets");
    view.begin(session);
    const auto after_a_reload = [&] {
        view.reload_art(session);
        view.cut();
        view.animate(session, 1, 1);
        view.draw(session);
        return output.read();
    };
    const Image good = after_a_reload();
    write_atomically(folder / "assets/rigs/scorpion/skeleton.toml", "[broken");
    CHECK(difference(good, after_a_reload()).empty());
    CHECK(view.character_error().find("scorpion/skeleton.toml") != std::string::npos);
}

TEST_CASE("a sprite that is needed and has gone fails a reload, and the last good art stays") {
    const ScratchFolder folder;
    std::filesystem::copy(assets, folder / "assets", std::filesystem::copy_options::recursive);
    const Session session = session_with({});
    const Output output;
    SceneView view(output.renderer.get(), folder / "assets");
    view.preload_art();
    view.begin(session);
    std::filesystem::remove(folder / "assets/sprites/props/clock.svg");
    CHECK_THROWS_WITH_AS(view.reload_art(session), doctest::Contains("clock.svg"), InputError);
    view.draw(session);
    CHECK(difference(output.read(), picture_of(session)).empty());
}

TEST_CASE("a respawn cuts the camera back") {
    Session session = session_with({{ObjectKind::hazard, corners_of({{12, 0}, {13, 1}})}});
    const Output output;
    SceneView view(output.renderer.get(), assets);
    view.begin(session);
    session.send(ButtonChange{Button::right, true});
    double furthest = 0;
    for (int step = 0; step < 1000 && (session.state().deaths == 0 || session.state().died_at); ++step) {
        session.step();
        view.observe(session);
        view.animate(session, 0.5, 1.0 / 120);
        furthest = std::max(furthest, view.viewport().centre.x);
    }
    CHECK(furthest > 10);
    CHECK(std::abs(view.viewport().centre.x) < 0.2);
}

TEST_CASE("text is wrapped and cut short, and is empty with no font") {
    const Colour white{1, 1, 1};
    CHECK(TextRenderer({"no such font.ttf"}).set("Hello", 20, 100, white)->pixels.empty());

    TextRenderer text_renderer(load_theme(theme_file).ui.fonts);
    const auto line = text_renderer.set("Hello", 20, 100, white);
    REQUIRE_MESSAGE(line->width > 0, "none of the theme's fonts is installed");
    const auto wrapped = text_renderer.set("Hello there, and good evening", 20, 100, white);
    CHECK(wrapped->width <= 100);
    CHECK(wrapped->height > 2 * line->height);
    CHECK(text_renderer.set(std::string(100'000, 'x'), 20, 400, white)->height < 30 * line->height);
    CHECK_FALSE(difference(picture_of(session_with({})), picture_of(session_with({}), "Done")).empty());
}

TEST_CASE("the clock reads minutes, seconds and tenths") {
    CHECK(clock_text(0) == "0:00.0");
    CHECK(clock_text(59.99) == "0:59.9");
    CHECK(clock_text(3667.3) == "61:07.3");
}

TEST_CASE("a mistake in a theme is reported by its key") {
    const auto file = std::filesystem::temp_directory_path() / ("theme-" + std::to_string(std::random_device()()));
    const auto refuses = [&](const std::string& good, const std::string& bad, const char* message) {
        std::string text = read_text(theme_file, mebibyte);
        write_atomically(file, text.replace(text.find(good), good.size(), bad));
        CHECK_THROWS_WITH_AS(load_theme(file), doctest::Contains(message), InputError);
    };
    refuses("sun = \"#", "sun = \"", "sky.sun must be a colour");
    refuses("rim =", "rime =", "rock.rim is missing");
    refuses("parallax = ", "parallax = -", "layers.parallax must be a number from 0 to 1");
    refuses("[sky]", "[sky", "theme-");
    std::filesystem::remove(file);
}

} // namespace
} // namespace coyote
