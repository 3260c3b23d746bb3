#include "gfx/output.hpp"
#include "os/files.hpp"
#include "scene/outfits.hpp"
#include "scene/shipped_art.hpp"
#include "support/play.hpp"
#include "ui/high_contrast.hpp"
#include "ui/menu/menu_view.hpp"
#include "ui/scene_view.hpp"

namespace coyote::test {
namespace {

/// The names of the meters that are brought in over that time.
std::string introductions(Play& play, MeterGuide& guide, double seconds) {
    std::string names;
    for (const double end = play.seconds() + seconds; play.seconds() < end;) {
        const std::optional<Meter> before = guide.introduced();
        guide.update(play.step().session(), 1.0 / Tuning{}.hz);
        if (guide.introduced() && guide.introduced() != before) {
            names += meter_notes.at(static_cast<std::size_t>(*guide.introduced())).name;
        }
    }
    return names;
}

TEST_CASE("each meter comes in when it is first needed, one at a time, and once") {
    MeterGuide guide;
    guide.set_known({});
    Play alone{Stage{}.floor().moves(shipped_moves()).enemy("scorpion", 60)};
    CHECK(introductions(alone, guide, 2).empty());
    Play play{Stage{}.floor().moves(shipped_moves()).enemy("scorpion", 1.5)};
    CHECK(introductions(play.hold(Button::guard), guide, 5) == "Health");
    CHECK(introductions(play, guide, 3) == "Stamina");
    guide.set_known(all_meters);
    CHECK(introductions(play, guide, 8).empty());
}

/// As the web's guidelines have it, from 1 to 21.
double contrast_of(Colour one, Colour other) {
    const auto light = [](Colour colour) {
        return 0.05 + 0.2126 * std::pow(colour.red, 2.2) + 0.7152 * std::pow(colour.green, 2.2) +
               0.0722 * std::pow(colour.blue, 2.2);
    };
    return std::max(light(one), light(other)) / std::min(light(one), light(other));
}

TEST_CASE("in high contrast the ground and what kills stand out from all of every region's distance") {
    const Themes themes{assets};
    for (const auto& [name, usual] : themes.all()) {
        const Theme theme = in_high_contrast(usual);
        std::vector<Colour> behind = theme.sky.colours;
        std::ranges::transform(theme.layers, std::back_inserter(behind), &LayerStyle::light);
        behind.push_back(theme.cave.light);
        for (const Colour colour : behind) {
            CHECK(contrast_of(theme.rock.sand, colour) > 7);
            CHECK(contrast_of(theme.thorn.body, colour) > 3);
        }
    }
}

TEST_CASE("text size, contrast and garments change the picture, and it comes back") {
    const Output output;
    Play play{Stage{}.floor()};
    SceneView view{output.renderer.get(), assets};
    const auto picture = [&] {
        view.begin(play.session());
        view.draw(play.session());
        return output.read().pixels;
    };
    const auto plain = picture();
    for (const Comfort comfort : {Comfort{.high_contrast = true}, Comfort{.text_size = 1.5}, Comfort{}}) {
        view.set_comfort(comfort);
        CHECK((picture() == plain) == (comfort == Comfort{}));
    }
    const Wardrobe wardrobe = load_wardrobe(COYOTE_SOURCE_DIR "/assets/outfits.toml");
    for (const Outfit outfit : {Outfit{.bandana = 1}, Outfit{.coat = 1}, Outfit{99, 99}}) {
        view.dress(wardrobe.swaps_for(outfit));
        CHECK((picture() == plain) == (outfit.coat == 99));
    }
}

TEST_CASE("a long notice covers neither a page's heading nor a level's name") {
    const Output output;
    const auto heading_pixels = [&](bool on_a_page, const std::string& notice) {
        MenuView view{output.renderer.get(), assets};
        view.announce("A name");
        view.notify(notice);
        for (int frame = 0; frame < 2; ++frame) {
            SDL_SetRenderDrawColor(output.renderer.get(), 0, 0, 0, 255);
            SDL_RenderClear(output.renderer.get());
            view.begin_frame(1);
            if (on_a_page) {
                view.draw({.kind = PageKind::pack, .heading = "A name", .items = {{}}}, 0, "");
            }
            view.end_frame(1);
        }
        return static_cast<double>(std::ranges::count_if(output.read().pixels, [](std::uint32_t pixel) {
            return (pixel >> 16U & 0xffU) > (pixel & 0xffU) + 120; // Only the accent is so yellow.
        }));
    };
    for (const bool on_a_page : {true, false}) {
        const double whole = heading_pixels(on_a_page, "");
        CHECK(whole > 50);
        CHECK(heading_pixels(on_a_page, "A notice that is wide enough\nand\nhas\nfive\nlines") > 0.8 * whole);
    }
}

TEST_CASE("each colour that a garment replaces is one of the coyote's") {
    std::string drawn;
    for (const auto& entry : std::filesystem::directory_iterator(COYOTE_SOURCE_DIR "/assets/sprites/coyote")) {
        drawn += read_text(entry.path(), mebibyte);
    }
    for (const auto& [from, to] : load_wardrobe(COYOTE_SOURCE_DIR "/assets/outfits.toml").swaps_for({1, 1})) {
        CHECK_MESSAGE(drawn.find(from) != std::string::npos, from);
    }
}

} // namespace
} // namespace coyote::test
