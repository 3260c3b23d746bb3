#include "view/theme.hpp"

#include "level/level.hpp"
#include "view/toml_colour.hpp"

namespace coyote {
namespace {

SkyStyle read_sky(const TomlEntry& sky) {
    return {.colours = sky["colours"].list(colour_of, 1),
            .sun = colour_of(sky["sun"]),
            .glow = colour_of(sky["glow"]),
            .cloud = colour_of(sky["cloud"]),
            .cloud_light = colour_of(sky["cloud_light"]),
            .star = colour_of(sky["star"]),
            .sun_at = {sky["sun_x"].number(0, 1), sky["sun_y"].number(0, 1)},
            .sun_radius = sky["sun_radius"].number(0, 1)};
}

LayerStyle read_layer(const TomlEntry& layer) {
    const std::string form = folded(layer["form"].text());
    if (form != "mesas" && form != "dunes") {
        layer["form"].refuse("mesas or dunes");
    }
    return {.form = form == "mesas" ? Landform::mesas : Landform::dunes,
            .seed = static_cast<int>(layer["seed"].number(0, 9999)),
            .parallax = layer["parallax"].number(0, 1),
            .base = layer["base"].number(0, 1),
            .height = layer["height"].number(0.01, 1),
            .spacing = layer["spacing"].number(0.05, 10),
            .colour = colour_of(layer["colour"]),
            .light = colour_of(layer["light"]),
            .haze = colour_of(layer["haze"])};
}

RockStyle read_rock(const TomlEntry& rock) {
    return {.strata = rock["strata"].list(colour_of, 1),
            .core = colour_of(rock["core"]),
            .light = colour_of(rock["light"]),
            .shade = colour_of(rock["shade"]),
            .sand = colour_of(rock["sand"]),
            .rim = colour_of(rock["rim"])};
}

Material read_material(const TomlEntry& material) {
    return {colour_of(material["light"]), colour_of(material["body"]), colour_of(material["shade"])};
}

std::vector<Colour> read_powers(const TomlEntry& powers) {
    std::vector<Colour> colours;
    colours.reserve(power_names.size());
    for (const std::string_view name : power_names) {
        colours.push_back(colour_of(powers[name]));
    }
    return colours;
}

Plant read_plant(const TomlEntry& plant) {
    return {plant["sprite"].text(), plant["per_metre"].number(0, 1)};
}

InterfaceStyle read_interface(const TomlEntry& ui, const std::filesystem::path& folder) {
    return {.fonts = ui["fonts"].list([&](const TomlEntry& font) { return folder / font.text(); }),
            .ink = colour_of(ui["ink"]),
            .paper = colour_of(ui["paper"]),
            .accent = colour_of(ui["accent"])};
}

} // namespace

Theme load_theme(const std::filesystem::path& file) {
    const toml::table table = parse_toml(file);
    const TomlEntry root(table, file.string());
    return {.sky = read_sky(root["sky"]),
            .layers = root["layers"].list(read_layer),
            .rock = read_rock(root["rock"]),
            .wood = read_material(root["wood"]),
            .platform = read_material(root["platform"]),
            .thorn = read_material(root["thorn"]),
            .ice = read_material(root["ice"]),
            .iron = read_material(root["iron"]),
            .spring = read_material(root["spring"]),
            .crumble = read_material(root["crumble"]),
            .cave = read_material(root["cave"]),
            .powers = read_powers(root["powers"]),
            .dust = colour_of(root["rock"]["dust"]),
            .plants = root["rock"]["plants"].list(read_plant),
            .relics = root["rock"]["relics"].list(read_plant),
            .ui = read_interface(root["interface"], file.parent_path())};
}

Colour Theme::glow_of(const Zone& pickup) const {
    return pickup.kind == ZoneKind::skill ? ui.accent : powers[static_cast<std::size_t>(pickup.power)];
}

CameraSettings load_camera_settings(const std::filesystem::path& file) {
    const toml::table table = parse_toml(file);
    const TomlEntry root(table, file.string());
    const auto metres = [&](const char* key) { return root[key].number(0, 100); };
    const auto lag = [&](const char* key) { return root[key].number(0.001, 10); };
    return {.view_height = root["view_height"].number(4, 100),
            .eye_height = metres("eye_height"),
            .dead_zone = metres("dead_zone"),
            .rise_zone = metres("rise_zone"),
            .lead_time = root["lead_time"].number(0, 10),
            .longest_lead = metres("longest_lead"),
            .lead_lag = lag("lead_lag"),
            .fall_lead_time = root["fall_lead_time"].number(0, 10),
            .lag_x = lag("lag_x"),
            .lag_y = lag("lag_y"),
            .headroom = metres("headroom"),
            .border = metres("border"),
            .margin_x = metres("margin_x"),
            .margin_y = metres("margin_y"),
            .look_down = metres("look_down"),
            .look_down_after = root["look_down_after"].number(0, 10),
            .rise_lead_time = root["rise_lead_time"].number(0, 10),
            .shake = {.hard_landing = metres("shake_hard_landing"),
                      .death = metres("shake_death"),
                      .crush = metres("shake_crush"),
                      .blow = metres("shake_blow"),
                      .seconds = lag("shake_time")}};
}

} // namespace coyote
