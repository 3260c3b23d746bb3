#include "base/files.hpp"
#include "support/play.hpp"
#include "support/scratch_folder.hpp"
#include "view/sound/mixer.hpp"
#include "view/sound/soundtrack.hpp"

#include <SDL.h>

#include <cmath>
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
    soundtrack.animate(play.session(), std::array{Footfall{}}, 0.01);
    return soundtrack.warning().value_or("");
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
        stage.zone(box(x, 0, x + 0.5, 1), {.kind = ZoneKind::coin});
    }
    Play play{stage.floor()};
    std::string takes;
    for (const Sound& sound : listen(play.hold(Button::right), 7)) {
        takes += std::to_string(sound.take);
    }
    CHECK(takes == "0123456770");
}

TEST_CASE("a secret coin has a jingle of its own") {
    Play play{Stage{}.floor().zone(box(2, 0, 3, 1), {.kind = ZoneKind::coin, .secret = true})};
    CHECK(names(listen(play.hold(Button::right), 1)) == "secret");
}

TEST_CASE("the region chooses the music, and one piece fades out before the next begins") {
    Stage stage = Stage{}.floor();
    CHECK(music_of(Play{stage}.session()) == Music::dusk);
    stage.contents().region = Region::moonlit;
    CHECK(music_of(Play{stage}.session()) == Music::moonlit);

    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    Mixer mixer(shipped_chooser().sheet(), shipped_sounds);
    mixer.play_music(Music::title, 5);
    const int full = Mix_VolumeMusic(-1);
    mixer.play_music(Music::boss, 0.2);
    CHECK(mixer.music() == Music::title);
    CHECK(Mix_VolumeMusic(-1) < full);
    mixer.play_music(Music::boss, 5);
    mixer.play_music(Music::boss, 5);
    CHECK(mixer.music() == Music::boss);
    CHECK(Mix_PlayingMusic() == 1);
    CHECK(Mix_VolumeMusic(-1) > 0);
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
    CHECK(warning_with("dummy", folder).ends_with("jump_1.ogg: no such file; playing without it and 1 more"));
    std::filesystem::create_symlink("jump_1.ogg", folder / "jump_1.ogg");
    CHECK(warning_with("dummy", folder).ends_with("; playing without it and 1 more"));
    write_atomically(folder / "sounds.toml", "streak_seconds = -1\n");
    CHECK(warning_with("dummy", folder).find("sounds.toml:1: streak_seconds must be") != std::string::npos);
}

} // namespace
} // namespace coyote::test
