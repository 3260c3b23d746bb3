#include "audio/mixer.hpp"
#include "audio/soundtrack.hpp"
#include "os/files.hpp"
#include "support/play.hpp"
#include "support/scratch_folder.hpp"

#include <SDL.h>

#include <cmath>
#include <fstream>
#include <numeric>
#include <set>

namespace coyote::test {
namespace {

constexpr const char* shipped_sounds = COYOTE_SOURCE_DIR "/assets/sounds";

SoundChooser shipped_chooser() {
    return SoundChooser{load_cue_sheet(std::filesystem::path{shipped_sounds} / "sounds.toml")};
}

std::vector<Sound> listen(Play& play, double seconds) {
    SoundChooser chooser = shipped_chooser();
    std::vector<Sound> heard;
    for (const double end = play.seconds() + seconds; play.seconds() < end;) {
        std::ranges::copy(chooser.sounds_of_step(play.step().session()), std::back_inserter(heard));
    }
    return heard;
}

std::string names(const std::vector<Sound>& sounds) {
    std::string all;
    for (const Sound& sound : sounds) {
        all += (all.empty() ? "" : " ") + std::string(cue_names[static_cast<std::size_t>(sound.cue)]);
    }
    return all;
}

std::string warning_with(const char* driver, const std::filesystem::path& folder) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver, SDL_HINT_OVERRIDE);
    Soundtrack soundtrack{folder};
    Play play{Stage{}.floor()};
    soundtrack.observe(play.hold(Button::jump).step().session());
    soundtrack.animate(play.session(), "dusk", std::array{Footfall{}}, 0.01);
    return soundtrack.warning().value_or("");
}

/// While it lasts, SDL writes what it would play to `file`, faster than it would play it.
struct DiskDriver {
    explicit DiskDriver(const std::filesystem::path& file) {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
        SDL_setenv("SDL_DISKAUDIOFILE", file.string().c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
        SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_NUM_LOG_PRIORITIES);
    }
    ~DiskDriver() { SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE); }
    DiskDriver(const DiskDriver&) = delete;
    DiskDriver& operator=(const DiskDriver&) = delete;
};

/// What has been written, from the first sound on.
std::vector<float> heard_in(const std::filesystem::path& file) {
    std::error_code missing;
    const std::uintmax_t bytes = std::filesystem::file_size(file, missing);
    std::vector<float> samples(missing ? 0 : bytes / sizeof(float));
    std::ifstream(file, std::ios::binary)
        .read(reinterpret_cast<char*>(samples.data()), static_cast<std::streamsize>(samples.size() * sizeof(float)));
    samples.erase(samples.begin(), std::ranges::find_if(samples, [](float sample) { return sample != 0; }));
    return samples;
}

/// Runs frames until `file` has half a second from its first sound, and gives that half second's level in decibels.
double level_in(const std::filesystem::path& file, const std::function<void()>& frame) {
    for (int tries = 0; tries < 2000 && heard_in(file).size() < sample_rate; ++tries) {
        frame();
        SDL_Delay(10);
    }
    std::vector<float> samples = heard_in(file);
    samples.resize(sample_rate);
    return 10 * std::log10(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) / sample_rate);
}

double level_at(const Volumes& volumes, bool music) {
    const ScratchFolder scratch;
    const DiskDriver driver{scratch / "mix.f32"};
    CueSheet sheet = shipped_chooser().sheet();
    sheet.fight.clear();
    Mixer mixer(sheet, shipped_sounds);
    mixer.set_volumes(volumes);
    if (music) {
        mixer.play_music({boss_music, {{1}}});
    } else {
        mixer.play({Cue::step_sand, 0, 0.1});
    }
    return level_in(scratch / "mix.f32", [] {});
}

double title_level(Soundtrack& soundtrack, const std::filesystem::path& file) {
    soundtrack.set_music(title_music);
    return level_in(file, [&] { soundtrack.rest(1); });
}

TEST_CASE("each notch of a volume slider is 3 dB, down to the last") {
    for (int notch = 2; notch <= 10; ++notch) {
        const double ratio =
            Volumes{.music = notch / 10.0}.music_gain() / Volumes{.music = (notch - 1) / 10.0}.music_gain();
        CHECK(20 * std::log10(ratio) == near(3));
    }
    CHECK(Volumes{}.effects_gain() == near(1));
    CHECK(Volumes{.master = 0}.effects_gain() == 0);
    CHECK(Volumes{.music = 0}.music_gain() == 0);
}

TEST_CASE("the lowest volumes reach the device at their level") {
    const double music = level_at({}, true);
    CHECK(std::abs(level_at({.master = 0.1}, true) - music + 27) < 0.5);
    CHECK(std::abs(level_at({.master = 0.3, .music = 0.4, .effects = 0}, true) - music + 39) < 0.5);
    CHECK(std::abs(level_at({.master = 0.1, .music = 0, .effects = 0.1}, false) - level_at({}, false) + 54) < 0.5);
}

TEST_CASE("a device that appears later, or after one was lost, is used at the volume that was set") {
    const ScratchFolder scratch;
    const std::filesystem::path file = scratch / "device" / "mix.f32";
    const DiskDriver driver{file};
    const auto level_after = [&](bool warned, const std::function<void()>& plug_in) {
        Soundtrack soundtrack{shipped_sounds};
        CHECK(soundtrack.warning().has_value() == warned);
        soundtrack.set_volumes({.master = 0.1});
        plug_in();
        return title_level(soundtrack, file);
    };
    const double late = level_after(true, [&] { std::filesystem::create_directory(file.parent_path()); });
    std::filesystem::remove(file);
    const double usual = level_after(false, [] {});
    std::filesystem::remove(file);
    std::filesystem::create_symlink("/dev/full", file); // SDL reports a device that takes no more as lost.
    const double again = level_after(false, [&] { std::filesystem::remove(file); });
    CHECK(std::abs(late - usual) < 1);
    CHECK(std::abs(again - usual) < 1);
}

TEST_CASE("jumps and landings sound by their kind and their ground") {
    Play sand{Stage{}.floor()};
    CHECK(names(listen(sand.hold(Button::jump), 2)) == "jump land_soft");
    CHECK(
        names(listen(sand.release(Button::jump).set("jump.air_jumps=1").tap(Button::jump).wait(0.05).tap(Button::jump),
                     2)) == "jump_air land_soft");
    Play cliff{Stage{{0, 10}}.floor()};
    CHECK(names(listen(cliff, 2)) == "land_hard");
    Play plank{Stage{}.floor().one_way({{-2, 2}, {2, 2}})};
    CHECK(names(listen(plank.hold(Button::jump), 2)) == "jump land_climb step_wood");
}

TEST_CASE("footsteps use every take of their surface, and never one twice running") {
    Play ice{Stage{}.floor(-9, 9, 0, {.grip = 0.2})};
    SoundChooser chooser = shipped_chooser();
    std::vector<std::size_t> takes(100);
    std::ranges::generate(takes, [&] { return chooser.footstep(ice.session(), 1).take; });
    CHECK(std::ranges::adjacent_find(takes) == takes.end());
    CHECK(std::set(takes.begin(), takes.end()).size() == chooser.sheet().cues[Cue::step_ice].files.size());
    CHECK(chooser.footstep(ice.session(), 1).cue == Cue::step_ice);
    CHECK(chooser.footstep(ice.session(), 0).volume < chooser.footstep(ice.session(), 1).volume);
}

TEST_CASE("a streak of coins climbs to the top note, and a pause starts it again") {
    Stage stage;
    for (const double x : {2, 4, 6, 8, 10, 12, 14, 16, 18, 50}) {
        stage.entity(box(x, 0, x + 0.5, 1), ObjectKind::coin);
    }
    Play play{stage.floor()};
    std::string takes;
    for (const Sound& sound : listen(play.hold(Button::right), 7)) {
        takes += std::to_string(sound.take);
    }
    CHECK(takes == "0123456770");
}

TEST_CASE("a timer and its doors are heard from anywhere, and many doors are one sound") {
    Stage stage;
    stage.floor(-200, 200).entity(box(1, 0, 2, 1), ObjectKind::switch_, {.sends = "gate", .seconds = 8});
    for (const double x : {100, 102, 104}) {
        stage.entity(box(x, 0, x + 1, 3), ObjectKind::door, {.when = "gate"});
    }
    Play play{stage};
    CHECK(names(listen(play.hold(Button::right), 0.5)) == "switch_on door_open");
    play.wait(5);
    REQUIRE(play.x() > 2 + shipped_chooser().sheet().earshot);
    CHECK(names(listen(play, 1)) == "switch_tick switch_tick");
    CHECK(names(listen(play, 3)).ends_with("switch_off door_close"));
}

TEST_CASE("water splashes, a stroke is heard, and so is the leap out") {
    Play play{Stage{{0, 2}}.floor(-9, 9, -9).entity(box(-9, -9, 9, 0), ObjectKind::water)};
    CHECK(names(listen(play.hold(Button::down), 1.5)) == "splash");
    CHECK(names(listen(play.release(Button::down).hold(Button::jump), 4)) == "stroke");
    CHECK(shipped_chooser().footstep(play.session(), 1).cue == Cue::stroke);
    CHECK(names(listen(play.release(Button::jump).step().hold(Button::jump), 0.1)) == "jump_water");
}

TEST_CASE("the rope twangs once as it catches a fall, and rushes at the bottom of each swing") {
    Play play{Stage{{-4, 6}}.floor(-50, 50, -20).entity(box(-0.3, 7.7, 0.3, 8.3), ObjectKind::anchor)};
    CHECK(names(listen(play.wait(0.25).hold(Button::lasso), 2.2)) == "lasso rope_taut rope_swing rope_swing");
    CHECK(names(listen(play.release(Button::lasso), 0.3)) == "lasso_release");
}

TEST_CASE("a stronger wind is louder") {
    const auto volume_in = [](double speed) {
        Play play{Stage{}.floor().entity(box(-50, 0, 50, 5), ObjectKind::wind, {.vx = speed})};
        const std::optional<Sound> sound = shipped_chooser().loop(play.wait(0.5).session());
        return sound && sound->cue == Cue::wind ? sound->volume : 0;
    };
    CHECK(volume_in(0) == 0);
    CHECK(volume_in(-2) > 0);
    CHECK(volume_in(9) > volume_in(-2));
}

TEST_CASE("a secret coin has a jingle of its own") {
    Play play{Stage{}.floor().entity(box(2, 0, 3, 1), ObjectKind::coin, {.secret = true})};
    CHECK(names(listen(play.hold(Button::right), 1)) == "secret");
}

TEST_CASE("a loop lasts as long as the slide or the crate's movement") {
    const SoundChooser chooser = shipped_chooser();
    const auto loop_of = [&](Play& play) {
        const std::optional<Sound> sound = chooser.loop(play.session());
        return sound ? names({*sound}) : "";
    };
    Play wall{Stage{{0, 5}}.floor().solid(0.5, 0, 2, 9)};
    CHECK(loop_of(wall.hold(Button::right).wait(0.4)) == "wall_slide");
    CHECK(loop_of(wall.until_grounded().wait(0.1)).empty());

    Stage yard = Stage{}.floor().solid(6, 0, 7, 3);
    yard.contents().props.push_back({.pose = {{1.5, 0.5}}, .size = {1, 1}});
    Play push{yard};
    CHECK(loop_of(push.hold(Button::right).wait(0.8)) == "crate_push");
    CHECK(loop_of(push.wait(3)).empty());
}

TEST_CASE("the output stage leaves a quiet mix alone, limits a loud one and mutes") {
    const auto peak_at_end = [](float level, bool muted) {
        std::vector<float> samples(sample_rate);
        std::ranges::generate(samples, [&, turn = 0.0F]() mutable { return level * std::sin(turn += 0.03F); });
        OutputStage{}.process(samples, muted);
        CHECK(std::ranges::max(samples) <= OutputStage::ceiling + 1e-6);
        CHECK(std::ranges::min(samples) >= -OutputStage::ceiling - 1e-6);
        return *std::max_element(samples.end() - 1000, samples.end());
    };
    CHECK(peak_at_end(0.5, false) == near(0.5));
    CHECK(peak_at_end(30, false) == near(OutputStage::ceiling));
    CHECK(peak_at_end(0.5, true) == 0);
}

TEST_CASE("the shipped sounds load, and any trouble is only a warning") {
    CHECK(warning_with("dummy", shipped_sounds).empty());
    CHECK(warning_with("absent", shipped_sounds).starts_with("the sound device: "));

    const ScratchFolder scratch;
    const std::filesystem::path folder = scratch / "sounds";
    std::filesystem::copy(shipped_sounds, folder);
    std::filesystem::remove(folder / "jump_1.ogg");
    write_atomically(folder / "dusk.ogg", "not a sound");
    CHECK(warning_with("dummy", folder)
              .ends_with("dusk.ogg: it is neither Ogg Vorbis nor WAV; playing without it and 1 more"));
    std::filesystem::copy(std::filesystem::path{shipped_sounds} / "dusk.ogg", folder,
                          std::filesystem::copy_options::overwrite_existing);
    CHECK(warning_with("dummy", folder).ends_with("jump_1.ogg: no such file; playing without it"));
    std::filesystem::create_symlink("jump_1.ogg", folder / "jump_1.ogg");
    CHECK(warning_with("dummy", folder).ends_with("; playing without it"));
    write_atomically(folder / "sounds.toml", "streak_seconds = -1\n");
    CHECK(warning_with("dummy", folder).find("sounds.toml:1: streak_seconds must be") != std::string::npos);
}

} // namespace
} // namespace coyote::test
