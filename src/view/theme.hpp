#pragma once

#include "base/vec2.hpp"
#include "view/camera.hpp"
#include "view/draw/colour.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace coyote {

struct Zone;

// The look of one region. assets/themes/dusk.toml says what each value does.

struct SkyStyle {
    std::vector<Colour> colours;
    Colour sun;
    Colour glow;
    Colour cloud;
    Colour cloud_light;
    Colour star;
    Vec2 sun_at;
    double sun_radius = 0;
};

enum class Landform : std::uint8_t { mesas, dunes };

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
};

struct RockStyle {
    std::vector<Colour> strata;
    Colour core;
    Colour light;
    Colour shade;
    Colour sand;
    Colour rim;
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

struct InterfaceStyle {
    std::vector<std::filesystem::path> fonts;
    Colour ink;
    Colour paper;
    Colour accent;
};

struct Theme {
    SkyStyle sky;
    std::vector<LayerStyle> layers;
    RockStyle rock;
    Material wood;
    Material platform;
    Material thorn;
    Material ice;
    Material iron;
    Material spring;
    Material crumble;
    Material cave;
    std::vector<Colour> powers; ///< One for each Power.
    Colour dust;
    std::vector<Plant> plants;
    std::vector<Plant> relics; ///< What lies buried in the rock.
    InterfaceStyle ui;

    /// The colour of a power's or a skill's pick-up.
    Colour glow_of(const Zone& pickup) const;
};

/// Both throw InputError with the file, the key and the cause.
Theme load_theme(const std::filesystem::path& file);
CameraSettings load_camera_settings(const std::filesystem::path& file);

} // namespace coyote
