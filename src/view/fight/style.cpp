#include "view/fight/style.hpp"

#include "view/toml_colour.hpp"

namespace coyote {
namespace {

constexpr double furthest = 10;
constexpr double most_degrees = 1440;
constexpr std::array<std::string_view, 2> origin_names{"point", "feet"};
constexpr std::array<std::string_view, 3> shape_names{"arc", "thrust", "none"};

double number_or(const TomlEntry& table, std::string_view key, double low, double high, double usual) {
    return table.has(key) ? table[key].number(low, high) : usual;
}

double radians_or(const TomlEntry& table, std::string_view key, double usual) {
    return table.has(key) ? to_radians(table[key].number(-most_degrees, most_degrees)) : usual;
}

Burst read_burst(const TomlEntry& entry) {
    entry.allow_only({"look", "from", "count", "size", "life", "start", "reach", "aim", "spread", "colour"});
    return {.look = static_cast<Look>(entry["look"].choice(look_names)),
            .origin =
                entry.has("from") ? static_cast<BurstOrigin>(entry["from"].choice(origin_names)) : BurstOrigin::point,
            .count = static_cast<int>(number_or(entry, "count", 1, 50, 1)),
            .size = entry["size"].number(0.01, furthest),
            .life = entry["life"].number(0.01, 3),
            .start = number_or(entry, "start", -furthest, furthest, 0),
            .reach = number_or(entry, "reach", -furthest, furthest, 0),
            .aim = radians_or(entry, "aim", 0),
            .spread = radians_or(entry, "spread", 0),
            .colour = colour_of(entry["colour"])};
}

CueLook read_cue(const TomlEntry& entry) {
    entry.allow_only({"bursts", "shake", "sign", "shot", "colour"});
    return {.bursts = entry.has("bursts") ? entry["bursts"].list(read_burst) : std::vector<Burst>{},
            .shake = number_or(entry, "shake", 0, 3, 0),
            .sign = entry.has("sign") ? entry["sign"].text() : "",
            .shot = entry.has("shot") ? entry["shot"].text() : "",
            .colour = entry.has("sign") || entry.has("shot") ? colour_of(entry["colour"]) : Colour{}};
}

TrailLook read_trail(const TomlEntry& entry, const TrailLook& usual) {
    entry.allow_only({"shape", "from", "to", "slant", "width", "claws", "colour", "edge"});
    return {.shape = entry.has("shape") ? static_cast<TrailShape>(entry["shape"].choice(shape_names)) : usual.shape,
            .from = radians_or(entry, "from", usual.from),
            .to = radians_or(entry, "to", usual.to),
            .slant = number_or(entry, "slant", -0.95, 0.95, usual.slant),
            .width = number_or(entry, "width", 0.05, 1, usual.width),
            .claws = static_cast<int>(number_or(entry, "claws", 1, 5, usual.claws)),
            .colour = entry.has("colour") ? colour_of(entry["colour"]) : usual.colour,
            .edge = entry.has("edge") ? colour_of(entry["edge"]) : usual.edge};
}

} // namespace

FightStyle load_fight_style(const std::filesystem::path& file) {
    const toml::table table = parse_toml(file);
    const TomlEntry root{table, file.string()};
    const TomlEntry usual = root["usual"];
    const TomlEntry bars = root["bars"];
    FightStyle style;
    style.player_trail = read_trail(usual["player"], {.width = 0.5, .claws = 1});
    style.enemy_trail = read_trail(usual["enemy"], style.player_trail);
    style.unblockable_trail = read_trail(usual["unblockable"], style.enemy_trail);
    style.usual_shot = {.shot = usual["shot"].text(), .colour = colour_of(usual["shot_colour"])};
    style.bars = {colour_of(bars["health"]), colour_of(bars["stamina"]), colour_of(bars["posture"]),
                  colour_of(bars["gauge"])};
    for (const std::string& name : root["cues"].keys()) {
        style.cues[name] = read_cue(root["cues"][name]);
    }
    for (const std::string& clip : root["trails"].keys()) {
        style.trails[clip] = read_trail(root["trails"][clip], style.player_trail);
    }
    return style;
}

} // namespace coyote
