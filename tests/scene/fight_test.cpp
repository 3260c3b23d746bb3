#include "audio/chooser.hpp"
#include "base/error.hpp"
#include "os/files.hpp"
#include "scene/character.hpp"
#include "scene/fight/fight_effects.hpp"
#include "scene/fight/trails.hpp"
#include "scene/fight/vitals.hpp"
#include "scene/shipped_art.hpp"
#include "support/play.hpp"
#include "support/scratch_folder.hpp"

namespace coyote::test {
namespace {

constexpr const char* style_file = COYOTE_SOURCE_DIR "/assets/themes/fights.toml";
constexpr const char* sounds_file = COYOTE_SOURCE_DIR "/assets/sounds/sounds.toml";

Stage against(const char* kind, double x = 1.1) {
    return Stage{}.floor().moves(shipped_moves()).enemy(kind, x);
}

const CombatMove& shipped_move(const char* name) {
    return shipped_moves().moves[*shipped_moves().move_named(name)];
}

/// The names of the cues in the step in which a trainer's swing meets this answer, given this long before.
std::string cues_for(std::optional<Button> answer, double early) {
    const Stage stage = against("trainer");
    Play play{stage};
    play.wait(Play{stage}.until_next<Struck>().seconds() - early);
    if (answer) {
        play.hold(*answer);
    }
    std::string names;
    for (const FightCue& cue : fight_cues(play.until_next<Struck>().session())) {
        names += cue.name == "swish" ? "" : cue.name + " ";
    }
    return names;
}

double weight_of(std::span<const Layer> layers, const std::string& clip) {
    double weight = 0;
    for (const Layer& layer : layers) {
        weight += layer.clip == clip ? layer.weight : 0;
    }
    return weight;
}

TEST_CASE("each result of a blow has cues of its own, and a deflect borrows none of a guard's") {
    CHECK(cues_for({}, 0.5) == "thud hurt wound ");
    CHECK(cues_for(Button::guard, 0.5) == "clink guard ");
    CHECK(cues_for(Button::guard, 0.05) == "just_guard ");
}

TEST_CASE("every shipped cue is seen or heard, every move has a clip, and unblockables are told apart") {
    const FightStyle style = load_fight_style(style_file);
    const CueSheet sheet = load_cue_sheet(sounds_file);
    for (const CombatMove& move : shipped_moves().moves) {
        CAPTURE(move.name);
        for (const std::string& cue : move.cues) {
            CHECK((cue.empty() || style.cues.contains(cue) || sheet.fight.contains(cue)));
        }
        if (move.used_by(player_kind)) {
            CHECK((!move.input || coyote_rig().clips.contains(move.clip)));
        } else if (!move.hitboxes.empty() && !move.hitboxes[0].answers.has(Defence::guard)) {
            const std::string& telegraph = move.cue(CueMoment::telegraph);
            CHECK(style.cues.at(telegraph).sign != style.cues.at("glint").sign);
            CHECK(sheet.fight.at(telegraph).files != sheet.fight.at("glint").files);
        }
    }
}

TEST_CASE("a clip's strike follows the hitbox, and a missing clip gives way to the likest") {
    CombatMove move = shipped_move("attack1");
    move.hitboxes[0].when = {0.2, 0.3};
    CHECK(strike_progress(move, 0) == 0);
    CHECK(strike_progress(move, 0.2) == near(0.4));
    CHECK(strike_progress(move, 0.3) == near(0.6));
    CHECK(strike_progress(move, move.length) == near(1));

    const auto stand_in = [](const char* name) {
        CombatMove unknown = shipped_move(name);
        unknown.clip = "absent";
        return clip_for_move(coyote_rig(), unknown);
    };
    CHECK(stand_in("kick") == "attack1");
    CHECK(stand_in("air2") == "air1");
    CHECK(stand_in("wave") == "wave");
    CHECK(stand_in("wake_roll").empty());
}

TEST_CASE("a move fades in by its own time, a cancel fades from the move before, and the end hands back") {
    FightBlender blender;
    const auto show = [&](const CombatMove* move, double seconds, double frame) {
        return blender.over(coyote_rig(), {{"idle", 1}}, {.seconds = seconds, .move = move}, frame);
    };
    const CombatMove& first = shipped_move("attack1");
    const CombatMove& second = shipped_move("attack2");
    CHECK(weight_of(show(&first, first.fade / 2, 0), "attack1") == near(0.5));
    CHECK(weight_of(show(&first, first.fade / 2, 9), "attack1") == near(0.5));
    CHECK(weight_of(show(&first, 0.2, 0), "idle") == 0);
    const std::vector<Layer> cancelled = show(&second, second.fade / 4, 0);
    CHECK(weight_of(cancelled, "attack1") == near(0.75));
    CHECK(weight_of(cancelled, "idle") == near(0));
    CHECK(weight_of(show(nullptr, 0, 0.01), "idle") < 0.5);
    CHECK(weight_of(show(nullptr, 1, 1), "idle") == 1);
}

TEST_CASE("hit-stop holds the pose of contact, and a deflect has a pose of its own") {
    const auto shown = [](Play& play, Character& character, const char* clip) {
        character.observe(play.session());
        character.animate(play.session(), play.player().position, 0.01);
        const auto found = std::ranges::find(character.weights(), clip, &BlendWeight::name);
        return found == character.weights().end() ? 0 : found->weight;
    };
    Character character{shipped_rigs()};
    Play hit{against("dummy")};
    CHECK(shown(hit.tap(Button::attack).until_next<Struck>().step(), character, "attack1") == 1);
    const BoneIndex paw =
        std::ranges::find(character.rig().bones, "claws_near", &Bone::name) - character.rig().bones.begin();
    const Vec2 at_contact = character.skeleton().position_of(paw);
    CHECK(at_contact.x > 0.6);
    CHECK(shown(hit.wait(0.04), character, "attack1") == 1);
    CHECK(length(character.skeleton().position_of(paw) - at_contact) == near(0));

    const Stage stage = against("trainer");
    Play deflect{stage};
    deflect.wait(Play{stage}.until_next<Struck>().seconds() - 0.05).hold(Button::guard);
    CHECK(shown(deflect.until_next<Struck>(), character, "deflect") == 1);
    CHECK(shown(deflect.wait(0.3), character, "guarding") > 0);
}

TEST_CASE("a trail reaches the front of its hitbox as that comes on, stays inside it, and is gone soon after") {
    const FightStyle style = load_fight_style(style_file);
    for (const CombatMove& move : shipped_moves().moves) {
        for (const Hitbox& hitbox : move.hitboxes) {
            CAPTURE(move.name);
            const TrailLook& look = trail_for(style, move, hitbox);
            if (hitbox.shot || look.shape == TrailShape::none) {
                continue;
            }
            const Bounds covered = bounds_of(trail_shapes(look, hitbox, hitbox.when.start).at(0));
            CHECK(covered.max.x == near(hitbox.box.max.x, 0.05));
            CHECK(hitbox.box.grown(0.01).contains(covered));
            CHECK(!trail_shapes(look, hitbox, hitbox.when.end).empty());
            CHECK(trail_shapes(look, hitbox, hitbox.when.start - 0.04).empty());
            CHECK(trail_shapes(look, hitbox, hitbox.when.end + 0.06).empty());
        }
    }
}

TEST_CASE("a hit throws sparks and shakes, and sounds once however many it strikes") {
    const FightStyle style = load_fight_style(style_file);
    Sprites sprites{std::filesystem::path{assets} / "sprites"};
    FightEffects effects{style, sprites};
    Play play{against("dummy").enemy("dummy", 1.3)};
    const Session& session = play.tap(Button::attack).until_next<Struck>().session();
    CHECK(effects.observe(session) > 0);
    CHECK(effects.particle_count() > 0);
    const std::vector<Sound> sounds = SoundChooser{load_cue_sheet(sounds_file)}.sounds_of_step(session);
    CHECK(std::ranges::count(sounds, "slash", &Sound::fight_cue) == 1);

    CueSheet deaf = load_cue_sheet(sounds_file);
    deaf.earshot = 0.1;
    CHECK(SoundChooser{deaf}.sounds_of_step(session).empty());
}

TEST_CASE("bars show only where there is fighting, and a boss's once it has seen the player") {
    VitalsWatch watch;
    watch.update(Play{Stage{}.floor().moves(shipped_moves())}.mash(Button::attack, 3).session(), 0);
    CHECK(!watch.player());

    Play spiked{Stage{}.floor().moves(shipped_moves()).entity(box(1, 0, 2, 1), ObjectKind::hazard)};
    watch.update(spiked.hold(Button::right).until_next<Died>().step().session(), 0);
    CHECK(!watch.player());

    Play play{against("puma", 25)};
    watch.update(play.wait(0.5).session(), 0);
    CHECK(watch.player());
    CHECK(!watch.boss());
    watch.update(play.hold(Button::right).wait(2.4).release(Button::right).until_next<Struck>().session(), 0.1);
    CHECK(watch.boss().value().title == "The Mesa Puma");
    watch.update(play.until_next<Struck>().session(), 0.1); // His entrance only shoves.
    CHECK(watch.player().value().health < 1);
    CHECK(watch.player().value().health_before == 1);
}

TEST_CASE("a mistake in the look of fights names its line") {
    const ScratchFolder scratch;
    std::string text = read_text(style_file, mebibyte);
    const auto line = std::ranges::count(text, '\n') + 2;
    write_atomically(scratch / "fights.toml", text + "[cues.pop]\nbursts = [{ look = 'blob' }]\n");
    const std::string place = "fights.toml:" + std::to_string(line);
    CHECK_THROWS_WITH_AS(load_fight_style(scratch / "fights.toml"), doctest::Contains(place.c_str()), InputError);
}

} // namespace
} // namespace coyote::test
