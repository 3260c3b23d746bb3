#pragma once

#include "base/vec2.hpp"
#include "gfx/colour.hpp"
#include "gfx/font_source.hpp"

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace coyote {

struct Entity;

// The look of one region. assets/themes/dusk.toml says what each value does.

enum class Orb : std::uint8_t { sun, moon, none };

struct SkyStyle {
    Orb orb = Orb::sun;
    std::vector<Colour> colours;
    Colour sun;
    Colour glow;
    Colour cloud;
    Colour cloud_light;
    Colour star;
    Vec2 sun_at;
    double sun_radius = 0;
    double stars = 0;
    double lowest_star = 0;
    double hue_range = 0; ///< Degrees.
    int seed = 0;
};

struct AirStyle {
    int birds = 0;
    Colour mote;
    double mote_radius = 0;
    double mote_spacing = 0;
    double wander = 0;
    Vec2 wind;
};

enum class Landform : std::uint8_t { mesas, dunes, clouds, cavern, trestles, cliffs, groves };

struct LayerStyle {
    Landform form = Landform::mesas;
    int seed = 0;
    double parallax = 0;
    double base = 0;
    double height = 0;
    double spacing = 0;
    Colour colour;
    Colour light;
    Colour haze;
    Colour glow; ///< Of its crystals, lanterns or water.
};

struct RockStyle {
    std::vector<Colour> strata;
    Colour core;
    Colour light;
    Colour shade;
    Colour sand;
    Colour rim;
    Colour deep;
    double core_depth = 4.5; ///< Where the darkness inside the rock is complete, in metres.
};

/// Three tones of one stuff.
struct Material {
    Colour light;
    Colour body;
    Colour shade;
};

struct Plant {
    std::string sprite;
    double per_metre = 0;
};

struct SkillStyle {
    std::string emblem;
    Colour colour;
};

struct SignalColour {
    std::string name; ///< A signal of this name has it.
    Colour colour;
};

struct InterfaceStyle {
    std::vector<FontSource> fonts; ///< The theme's files, then the fallbacks.
    Colour ink;
    Colour paper;
    Colour accent;
};

/// What a region is besides its look.
struct RegionInfo {
    std::string title;
    std::optional<double> order; ///< In the level select.
    std::string music;           ///< A key under [music] in sounds.toml.
};

struct Theme {
    RegionInfo region;
    SkyStyle sky;
    AirStyle air;
    std::vector<LayerStyle> layers;
    RockStyle rock;
    Material wood;
    Material platform;
    Material thorn;
    Material storm;
    Material ice;
    Material iron;
    Material spring;
    Material crumble;
    Material cave;
    std::vector<Colour> powers; ///< One for each Power.
    std::map<std::string, SkillStyle> skills;
    std::vector<SignalColour> signals; ///< At least one.
    Colour secret;
    Colour dust;
    bool plants_in_caves = false;
    std::vector<Plant> plants;
    std::vector<Plant> relics; ///< What lies buried in the rock.
    InterfaceStyle ui;

    /// The colour of a power's or a skill's pick-up.
    Colour glow_of(const Entity& pickup) const;

    /// The sprite that stands for it, in the level and in the HUD.
    std::string emblem_of(const Entity& pickup) const;
};

/// The theme as one level has it: each seed gives another skyline, another place for the sun, and another tint.
Theme varied(Theme theme, std::uint64_t seed);

/// `pieces` are the names of the music there is, if those are known. Throws InputError with the file, the key and the
/// cause.
/// For a pack's, `shipped` is the game's own folder of themes, which it may build on and which gives its interface.
Theme load_theme(const std::filesystem::path& file, std::span<const std::string_view> pieces = {},
                 const std::filesystem::path& shipped = {});

/// Every region's theme.
class Themes {
public:
    /// Reads all of `assets`/themes. Throws InputError.
    explicit Themes(const std::filesystem::path& assets);

    /// The default region's stands in for one whose file has come since, or has gone.
    const Theme& of(const std::string& region) const;
    const Theme& usual() const;

    /// With `own`, a pack's theme file, unless that is empty or bad. Any thread may ask.
    const Theme& of(const std::string& region, const std::filesystem::path& own) const;

    /// Why a pack's theme cannot be used. Empty if it can, or if the path is.
    std::string fault_of(const std::filesystem::path& own) const;

    const std::map<std::string, Theme>& all() const { return by_region_; }

private:
    struct OwnTheme {
        std::optional<Theme> theme;
        std::string fault;
    };

    const OwnTheme& own_theme(const std::filesystem::path& file) const;

    std::filesystem::path assets_;
    std::vector<std::string> music_;
    std::map<std::string, Theme> by_region_;
    std::unique_ptr<std::mutex> mutex_ = std::make_unique<std::mutex>();
    mutable std::map<std::pair<std::filesystem::path, std::uint64_t>, OwnTheme> own_; ///< By file and fingerprint.
};

} // namespace coyote
