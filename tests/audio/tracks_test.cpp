#include "audio/muffler.hpp"
#include "audio/track_chooser.hpp"
#include "audio/track_player.hpp"
#include "os/files.hpp"
#include "support/play.hpp"
#include "support/scratch_folder.hpp"

#include <cmath>
#include <numbers>

namespace coyote::test {
namespace {

constexpr const char* track_folder = COYOTE_SOURCE_DIR "/assets/sounds";

const CueSheet& shipped_sheet() {
    static const CueSheet sheet = load_cue_sheet(std::filesystem::path{track_folder} / "sounds.toml");
    return sheet;
}

/// A play in the mine, with a frame for each step.
struct Listener {
    explicit Listener(const Stage& stage) : play(stage) {}

    Listener& wait(double seconds) {
        for (const double end = play.seconds() + seconds; play.seconds() < end;) {
            const double before = play.seconds();
            play.step();
            tracks.follow(play.session(), "mine", play.seconds() - before);
        }
        return *this;
    }

    /// Plays on from a state that `change` has altered.
    void alter(const std::function<void(GameState&)>& change) {
        SaveState saved = play.session().save();
        GameState state = play.state();
        change(state);
        saved.moment.state = state;
        play.session().restore(saved);
    }

    double music(Stem stem) const { return tracks.music().levels[stem]; }
    double ambience(Stem stem) const { return tracks.ambience().levels[stem]; }

    Play play;
    TrackChooser tracks{shipped_sheet()};
};

const StemFade& fade_of(Stem stem) {
    return shipped_sheet().stems.fades[stem];
}

TEST_CASE("the moving stem rises with a run, outlasts a short stop, and falls after a long one") {
    Listener run{Stage{}.floor(-500, 500)};
    CHECK(run.wait(1).music(Stem::moving) == 0);
    CHECK(run.music(Stem::base) == 1);
    const StemFade& fade = fade_of(Stem::moving);
    run.play.hold(Button::right);
    CHECK(run.wait(fade.rise / 2).music(Stem::moving) == near(0.5, 0.1));
    CHECK(run.wait(fade.rise).music(Stem::moving) == 1);
    run.play.release(Button::right);
    CHECK(run.wait(fade.hold).music(Stem::moving) == 1);
    CHECK(run.wait(fade.fall / 2).music(Stem::moving) == near(0.5, 0.1));
    CHECK(run.wait(fade.fall).music(Stem::moving) == 0);
    CHECK(run.music(Stem::danger) == 0);
}

TEST_CASE("an alert enemy brings every stem in, a dummy or a distant enemy none, and a pause calms them") {
    const auto beside = [](const std::string& kind, double x) {
        return Stage{}.floor().moves(shipped_moves()).enemy(kind, x);
    };
    CHECK(Listener{beside("dummy", 3)}.wait(2).music(Stem::danger) == 0);
    CHECK(Listener{beside("scorpion", 60)}.wait(2).music(Stem::danger) == 0);
    Listener fight{beside("scorpion", -4)};
    CHECK(fight.wait(3).music(Stem::danger) == 1);
    CHECK(fight.music(Stem::moving) == 1);
    CHECK(fight.tracks.music().name == "mine");
    fight.tracks.rest(60);
    CHECK(fight.music(Stem::danger) == 0);
    CHECK(fight.music(Stem::moving) == 0);
}

TEST_CASE("a hazard is a danger if it moves and is near") {
    const auto danger_of = [](double x, bool moves) {
        Stage stage = Stage{}.floor().entity(box(x, 0, x + 1, 1), ObjectKind::hazard);
        if (moves) {
            stage.platform(box(x, 2, x + 1, 3), {.route = {.points = {{0, 0}, {0, 1}}}}).riding(CarrierKind::platform);
        }
        return Listener{stage}.wait(2).music(Stem::danger);
    };
    CHECK(danger_of(3, true) == shipped_sheet().stems.hazard_level);
    CHECK(danger_of(3, false) == 0);
    CHECK(danger_of(30, true) == 0);
}

TEST_CASE("a map's music replaces its region's if there is such a piece, and the ambience stays") {
    Stage stage = Stage{}.floor();
    CHECK(Listener{stage}.wait(0.1).tracks.music().name == "mine");
    stage.contents().music = "polka";
    CHECK(Listener{stage}.wait(0.1).tracks.music().name == "mine");
    stage.contents().music = "chase";
    CHECK(Listener{stage}.wait(0.1).tracks.music().name == "chase");
    CHECK(Listener{stage}.wait(0.1).tracks.ambience().name == "mine");
}

TEST_CASE("every boss has the boss's piece, over a map's own") {
    int bosses = 0;
    for (const FighterKind& kind : shipped_moves().kinds) {
        if (!kind.title.empty()) {
            CAPTURE(kind.name);
            Stage stage = Stage{}.floor().moves(shipped_moves()).enemy(kind.name, 5);
            stage.contents().music = "chase";
            CHECK(Listener{stage}.wait(0.5).tracks.music().name == boss_music);
            ++bosses;
        }
    }
    CHECK(bosses > 0);
}

TEST_CASE("a boss's piece grows with its second phase, waits for a player who is gone, and ends with the boss") {
    Listener duel{Stage{}.floor(-500, 500).moves(shipped_moves()).enemy("puma", 6)};
    REQUIRE(duel.wait(0.5).tracks.music().name == boss_music);
    CHECK(duel.music(Stem::danger) == 0);
    SUBCASE("the second phase") {
        duel.alter([](GameState& state) { state.enemies[0].phase = 1; });
        CHECK(duel.wait(1).music(Stem::danger) == 1);
    }
    SUBCASE("the player is gone") {
        duel.alter([](GameState& state) {
            state.player.position.x = -400;
            state.enemies[0].alert = false;
        });
        CHECK(duel.wait(shipped_sheet().stems.boss_hold - 1).tracks.music().name == boss_music);
        CHECK(duel.wait(2).tracks.music().name == "mine");
    }
    SUBCASE("the boss is gone") {
        duel.alter([](GameState& state) {
            state.enemies[0].fighter.condition = Condition::dead;
            state.enemies[0].gone = true;
        });
        CHECK(duel.wait(0.1).tracks.music().name == "mine");
    }
}

TEST_CASE("the ambience follows the player under a back wall and out again") {
    Stage stage = Stage{}.floor();
    stage.contents().backwalls.push_back(corners_of(box(-3, 0, 3, 4)));
    Listener walk{stage};
    CHECK(walk.wait(2).ambience(Stem::sheltered) == 1);
    CHECK(walk.ambience(Stem::base) == near(shipped_sheet().stems.open_air_in_shelter));
    walk.play.hold(Button::right);
    CHECK(walk.wait(3).ambience(Stem::sheltered) == 0);
    CHECK(walk.ambience(Stem::base) == 1);
}

TEST_CASE("water is louder the nearer it is, and only a dive is under it") {
    const auto water_at = [](double x) {
        return Listener{Stage{}.floor().entity(box(x, 0, x + 5, 2), ObjectKind::water)}.wait(2).ambience(
            Stem::near_water);
    };
    CHECK(water_at(40) == 0);
    CHECK(water_at(9) > 0);
    CHECK(water_at(3) > water_at(9));

    Listener swim{Stage{{0, 1}}.floor(-9, 9, -9).entity(box(-9, -9, 9, 0), ObjectKind::water)};
    CHECK(swim.wait(4).ambience(Stem::under_water) == 0);
    CHECK(swim.ambience(Stem::near_water) == near(1, 0.05));
    swim.play.hold(Button::down);
    CHECK(swim.wait(1.5).ambience(Stem::under_water) == 1);
}

/// Mono, in floats.
void write_wav(const std::filesystem::path& file, const std::vector<float>& samples, std::uint32_t rate = sample_rate) {
    const auto bytes_of = [](const auto& values) {
        return std::string(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(values[0]));
    };
    const auto words = [&](const std::vector<std::uint32_t>& values) { return bytes_of(values); };
    const auto size = static_cast<std::uint32_t>(samples.size() * sizeof(float));
    write_atomically(file, "RIFF" + words({36 + size}) + "WAVEfmt " + words({16, 0x10003, rate, 4 * rate, 0x200004}) +
                               "data" + words({size}) + bytes_of(samples));
}

/// A piece whose two stems cancel out for as long as they are in step, and a steady one.
struct TwoPieces {
    static constexpr int length = 10'007;

    TwoPieces() {
        std::vector<float> ramp(length);
        std::ranges::generate(ramp, [at = 0.0F]() mutable { return at++ / length; });
        write_wav(folder / "up.wav", ramp);
        std::ranges::transform(ramp, ramp.begin(), std::negate{});
        write_wav(folder / "down.wav", ramp);
        write_wav(folder / "steady.wav", std::vector(100, -1.0F));
    }

    TrackPlayer player(bool resumes = false, const std::string& second_stem = "down.wav") {
        return {{{"ramps", {{{Stem::base, "up.wav"}, {Stem::moving, second_stem}}, 1, resumes}},
                 {"steady", {{{Stem::base, "steady.wav"}}, 0.5}}},
                folder.path(),
                TrackPlayer::Timing::in_step,
                faults};
    }

    ScratchFolder folder;
    std::vector<std::string> faults;
};

std::vector<float> played(TrackPlayer& player, const std::string& name, double seconds, double moving = 0) {
    std::vector<float> mix(static_cast<std::size_t>(seconds * sample_rate) * speaker_count);
    player.play({name, {{1, moving}}});
    player.add_to(mix);
    return mix;
}

float largest_jump(std::span<const float> samples) {
    float largest = 0;
    for (std::size_t at = speaker_count; at < samples.size(); ++at) {
        largest = std::max(largest, std::abs(samples[at] - samples[at - speaker_count]));
    }
    return largest;
}

TEST_CASE_FIXTURE(TwoPieces, "a stem that comes in late is in step to the sample, however often they have looped") {
    TrackPlayer music = player();
    CHECK(faults.empty());
    CHECK(std::ranges::max(played(music, "ramps", 3)) == near(1));
    played(music, "ramps", 0.02, 1);
    const auto [least, most] = std::ranges::minmax(played(music, "ramps", 1, 1));
    CHECK(least == 0);
    CHECK(most == 0);
}

TEST_CASE_FIXTURE(TwoPieces, "one track fades out before the next begins, and no change of level clicks") {
    TrackPlayer music = player();
    std::vector<float> heard = played(music, "steady", 1);
    CHECK(heard.back() == near(-0.5));
    music.set_gain(0.5);
    std::ranges::copy(played(music, "ramps", TrackPlayer::fade_seconds), std::back_inserter(heard));
    CHECK(heard.back() == near(0));
    CHECK(std::ranges::max(heard) <= 1e-6);
    CHECK(largest_jump(heard) < 0.001);
    CHECK(std::ranges::max(played(music, "ramps", 1)) == near(0.5));
    played(music, "polka", 1);
    CHECK(std::ranges::max(played(music, "polka", 1)) == 0);
}

TEST_CASE_FIXTURE(TwoPieces, "a track begins again after another, unless it resumes") {
    const auto on_return_after = [&](bool resumes, double seconds) {
        TrackPlayer music = player(resumes);
        played(music, "ramps", seconds);
        played(music, "", 1);
        return played(music, "ramps", 1).back();
    };
    CHECK(on_return_after(false, 1) == near(on_return_after(false, 1.05)));
    CHECK(on_return_after(true, 1) != near(on_return_after(true, 1.05)));
}

TEST_CASE_FIXTURE(TwoPieces, "a stem that is missing, no sound or of another length is named, and the rest plays") {
    write_atomically(folder / "text.ogg", "not a sound");
    write_wav(folder / "slow.wav", {0, 0}, 1);
    for (const auto& [file, cause] :
         std::map<std::string, std::string>{{"gone.ogg", "no such file"},
                                            {"text.ogg", "it is neither Ogg Vorbis nor WAV"},
                                            {"slow.wav", "its sample rate must be from 4 to 384 kHz"},
                                            {"steady.wav", "it must be exactly as long as up.wav"}}) {
        faults.clear();
        TrackPlayer music = player(false, file);
        CHECK(faults == std::vector{(folder / file).string() + ": " + cause});
        CHECK(std::ranges::max(played(music, "ramps", 1, 1)) == near(1));
    }
}

TEST_CASE("a stream is brought to the mixer's rate, and an empty one is silent") {
    const ScratchFolder folder;
    std::vector<float> square(sample_rate / 2, 0.5F);
    std::fill(square.begin() + sample_rate / 4, square.end(), -0.5F);
    write_wav(folder / "half.wav", square, sample_rate / 2);
    std::vector<float> second(std::size_t{sample_rate} * speaker_count);
    SoundStream{folder / "half.wav"}.read(second);
    CHECK(second[second.size() * 2 / 5] == near(0.5, 0.05));
    CHECK(second[second.size() * 3 / 5] == near(-0.5, 0.05));
    write_wav(folder / "empty.wav", {});
    SoundStream{folder / "empty.wav"}.read(second);
    CHECK(std::ranges::max(second) == 0);
}

TEST_CASE("an Ogg file comes round after exactly its length") {
    SoundStream stream{std::filesystem::path{track_folder} / "air_under_water.ogg"};
    std::vector<float> first(static_cast<std::size_t>(std::lround(stream.seconds() * sample_rate)) * speaker_count);
    std::vector<float> again(sample_rate);
    stream.read(first);
    stream.read(again);
    CHECK(std::ranges::max(again) > 0.01);
    CHECK(std::equal(again.begin(), again.end(), first.begin()));
}

TEST_CASE("each region has three minutes of music in three stems, and an ambience for every place") {
    for (const char* region : {"dusk", "mine", "river", "moonlit"}) {
        CAPTURE(region);
        const Track& piece = shipped_sheet().music.at(region);
        for (const Stem stem : {Stem::base, Stem::moving, Stem::danger}) {
            CHECK(SoundStream{std::filesystem::path{track_folder} / piece.files.at(stem)}.seconds() >= 180);
        }
        for (const Stem stem : {Stem::base, Stem::sheltered, Stem::near_water, Stem::under_water}) {
            CHECK(shipped_sheet().ambience.at(region).files.contains(stem));
        }
    }
}

TEST_CASE("under water the treble goes and the bass stays") {
    const auto peak_of = [](double hertz, float amount) {
        std::vector<float> samples(sample_rate);
        std::ranges::generate(samples, [&, at = 0]() mutable {
            const int frame = at++ / speaker_count;
            return static_cast<float>(std::sin(2 * std::numbers::pi * hertz * frame / sample_rate));
        });
        Muffler muffler;
        muffler.process(std::span{samples}.first(1024), amount);
        muffler.process(std::span{samples}.subspan(1024), amount);
        return *std::max_element(samples.end() - 2000, samples.end());
    };
    CHECK(peak_of(5000, 0) == near(1));
    CHECK(peak_of(5000, 1) < 0.05);
    CHECK(peak_of(100, 1) > 0.95);
}

} // namespace
} // namespace coyote::test
