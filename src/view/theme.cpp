#include "view/theme.hpp"

#include "level/level.hpp"
#include "view/toml_entry.hpp"

namespace coyote {
namespace {

SkyStyle read_sky(const Entry& sky) {
    return {.colours = sky["colours"].list(&Entry::colour, 1),
            .sun = sky["sun"].colour(),
            .glow = sky["glow"].colour(),
            .cloud = sky["cloud"].colour(),
            .cloud_light = sky["cloud_light"].colour(),
            .star = sky["star"].colour(),
            .sun_at = {sky["sun_x"].number(0, 1), sky["sun_y"].number(0, 1)},
            .sun_radius = sky["sun_radius"].number(0, 1)};
}

LayerStyle read_layer(const Entry& layer) {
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
            .colour = layer["colour"].colour(),
            .light = layer["light"].colour(),
            .haze = layer["haze"].colour()};
}

RockStyle read_rock(const Entry& rock) {
    return {.strata = rock["strata"].list(&Entry::colour, 1),
            .core = rock["core"].colour(),
            .light = rock["light"].colour(),
            .shade = rock["shade"].colour(),
            .sand = rock["sand"].colour(),
            .rim = rock["rim"].colour()};
}

Material read_material(const Entry& material) {
    return {material["light"].colour(), material["body"].colour(), material["shade"].colour()};
}

std::vector<Colour> read_powers(const Entry& powers) {
    std::vector<Colour> colours;
    colours.reserve(power_names.size());
    for (const std::string_view name : power_names) {
        colours.push_back(powers[std::string(name)].colour());
    }
    return colours;
}

Plant read_plant(const Entry& plant) {
    return {plant["sprite"].text(), plant["per_metre"].number(0, 1)};
}

InterfaceStyle read_interface(const Entry& ui, const std::filesystem::path& folder) {
    return {.fonts = ui["fonts"].list([&](const Entry& font) { return folder / font.text(); }),
            .ink = ui["ink"].colour(),
            .paper = ui["paper"].colour(),
            .accent = ui["accent"].colour()};
}

} // namespace

Theme load_theme(const std::filesystem::path& file) {
    const toml::table table = parse_toml(file);
    const Entry root(table, file.string());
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
            .dust = root["rock"]["dust"].colour(),
            .plants = root["rock"]["plants"].list(read_plant),
            .relics = root["rock"]["relics"].list(read_plant),
            .ui = read_interface(root["interface"], file.parent_path())};
}

CameraSettings load_camera_settings(const std::filesystem::path& file) {
    const toml::table table = parse_toml(file);
    const Entry root(table, file.string());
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
                      .seconds = lag("shake_time")}};
}

} // namespace coyote
