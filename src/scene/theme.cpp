#include "scene/theme.hpp"

#include "base/random.hpp"
#include "gfx/prompts.hpp"
#include "level/level.hpp"
#include "level/regions.hpp"
#include "os/file_fingerprint.hpp"
#include "os/toml_file.hpp"
#include "scene/art/level_art.hpp"
#include "scene/toml_colour.hpp"

#include <deque>

namespace coyote {
namespace {

SkyStyle read_sky(const TomlEntry& sky) {
    constexpr std::array<std::string_view, 3> orbs{"sun", "moon", "none"};
    return {.orb = static_cast<Orb>(sky["orb"].choice(orbs)),
            .colours = sky["colours"].list(colour_of, 1),
            .sun = colour_of(sky["sun"]),
            .glow = colour_of(sky["glow"]),
            .cloud = colour_of(sky["cloud"]),
            .cloud_light = colour_of(sky["cloud_light"]),
            .star = colour_of(sky["star"]),
            .sun_at = {sky["sun_x"].number(0, 1), sky["sun_y"].number(0, 1)},
            .sun_radius = sky["sun_radius"].number(0, 1),
            .stars = sky["stars"].number(0, 2000),
            .lowest_star = sky["lowest_star"].number(0, 1),
            .hue_range = sky["hue_range"].number(0, 180)};
}

AirStyle read_air(const TomlEntry& air) {
    return {.birds = static_cast<int>(air["birds"].number(0, 20)),
            .mote = colour_of(air["mote"]),
            .mote_radius = air["mote_radius"].number(0.01, 1),
            .mote_spacing = air["mote_spacing"].number(1, 100),
            .wander = air["wander"].number(0, 2),
            .wind = {air["wind_x"].number(-10, 10), air["wind_y"].number(-10, 10)}};
}

LayerStyle read_layer(const TomlEntry& layer) {
    constexpr std::array<std::string_view, 7> forms{"mesas",    "dunes",  "clouds", "cavern",
                                                    "trestles", "cliffs", "groves"};
    return {.form = static_cast<Landform>(layer["form"].choice(forms)),
            .seed = static_cast<int>(layer["seed"].number(0, 9999)),
            .parallax = layer["parallax"].number(0, 1),
            .base = layer["base"].number(0, 1),
            .height = layer["height"].number(0.01, 1),
            .spacing = layer["spacing"].number(0.05, 10),
            .colour = colour_of(layer["colour"]),
            .light = colour_of(layer["light"]),
            .haze = colour_of(layer["haze"]),
            .glow = colour_of(layer.find("glow").value_or(layer["light"]))};
}

RockStyle read_rock(const TomlEntry& rock) {
    return {.strata = rock["strata"].list(colour_of, 1),
            .core = colour_of(rock["core"]),
            .light = colour_of(rock["light"]),
            .shade = colour_of(rock["shade"]),
            .sand = colour_of(rock["sand"]),
            .rim = colour_of(rock["rim"]),
            .deep = colour_of(rock["deep"])};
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

std::map<std::string, SkillStyle> read_skills(const TomlEntry& skills) {
    std::map<std::string, SkillStyle> styles;
    for (const std::string& name : skills.keys()) {
        styles[folded(name)] = {skills[name]["emblem"].text(), colour_of(skills[name]["colour"])};
    }
    return styles;
}

/// Turned about the line of greys.
Colour hue_turned(Colour colour, double radians) {
    const double grey = (colour.red + colour.green + colour.blue) / 3;
    const auto turned = [&](double own, double ahead, double behind) {
        const double across = (behind - ahead) * std::numbers::inv_sqrt3;
        return std::clamp(grey + (own - grey) * std::cos(radians) + across * std::sin(radians), 0.0, 1.0);
    };
    return {turned(colour.red, colour.green, colour.blue), turned(colour.green, colour.blue, colour.red),
            turned(colour.blue, colour.red, colour.green), colour.alpha};
}

SignalColour read_signal_colour(const TomlEntry& signal) {
    return {folded(signal["name"].text()), colour_of(signal["colour"])};
}

Plant read_plant(const TomlEntry& plant) {
    return {plant["sprite"].text(), plant["per_metre"].number(0, 1)};
}

InterfaceStyle read_interface(const TomlEntry& ui, const std::filesystem::path& folder) {
    std::vector<FontSource> fonts =
        ui["fonts"].list([&](const TomlEntry& font) { return FontSource{folder / font.text()}; });
    fonts.emplace_back(FontFallback::system);
    fonts.emplace_back(FontFallback::built_in);
    return {.fonts = std::move(fonts),
            .ink = colour_of(ui["ink"]),
            .paper = colour_of(ui["paper"]),
            .accent = colour_of(ui["accent"])};
}

struct ThemeFile {
    std::filesystem::path path;
    toml::table table;

    TomlEntry root() const { return {table, path.string()}; }
    std::string name() const { return folded(path.stem().string()); }
};

std::filesystem::path default_theme_in(const std::filesystem::path& folder) {
    return folder / (std::string{default_region} + ".toml");
}

/// The file, the one that it is `like`, and so on, and last the default region's.
std::deque<ThemeFile> with_bases(std::filesystem::path file, const std::filesystem::path& shipped) {
    const std::filesystem::path last = default_theme_in(shipped.empty() ? file.parent_path() : shipped);
    std::deque<ThemeFile> files;
    const auto is_read = [&](const ThemeFile& each) {
        std::error_code missing;
        return std::filesystem::equivalent(each.path, file, missing);
    };
    while (std::ranges::none_of(files, is_read)) {
        files.push_back({file, parse_toml(file)});
        std::error_code missing;
        if (const std::optional<TomlEntry> like = files.back().root().find("like")) {
            const std::filesystem::path name = std::filesystem::path{like->text()}.filename();
            file = file.parent_path() / (shipped.empty() ? like->text() : name.string());
            if (!shipped.empty() && (file == files.back().path || !std::filesystem::exists(file, missing))) {
                file = shipped / name;
            }
            if (!std::filesystem::is_regular_file(file, missing)) {
                like->refuse("the name of a theme file, not " + in_quotes(like->text()));
            }
        }
        if (std::ranges::any_of(files, is_read) && std::filesystem::exists(last, missing)) {
            file = last;
        }
    }
    return files;
}

/// The first piece that one of the files asks for, or is named after.
std::string music_for(const std::deque<ThemeFile>& files, std::span<const std::string_view> pieces) {
    for (const ThemeFile& file : files) {
        if (const std::optional<TomlEntry> region = file.root().find("region"); region && region->has("music")) {
            const TomlEntry music = (*region)["music"];
            return pieces.empty() ? folded(music.text()) : std::string{pieces[music.choice(pieces)]};
        }
        if (index_in(pieces, file.name())) {
            return file.name();
        }
    }
    return std::string{default_region};
}

RegionInfo read_region(const std::deque<ThemeFile>& files, std::span<const std::string_view> pieces) {
    RegionInfo info{.title = readable_name(files.front().path.stem().string()), .music = music_for(files, pieces)};
    if (const std::optional<TomlEntry> region = files.front().root().find("region")) {
        region->allow_only({"title", "order", "music"});
        region->read("title", info.title);
        if (region->has("order")) {
            info.order = (*region)["order"].number(-1000, 1000);
        }
    }
    return info;
}

} // namespace

Themes::Themes(const std::filesystem::path& assets) : assets_(assets), music_(music_names(assets)) {
    const std::vector<std::string_view> pieces{music_.begin(), music_.end()};
    auto files = region_files(assets / "themes");
    files.try_emplace(std::string{default_region},
                      default_theme_in(assets / "themes")); // So that its loss is reported.
    for (const auto& [name, file] : files) {
        by_region_.emplace(name, load_theme(file, pieces));
    }
}

const Theme& Themes::of(const std::string& region) const {
    const auto found = by_region_.find(region);
    return found == by_region_.end() ? usual() : found->second;
}

const Themes::OwnTheme& Themes::own_theme(const std::filesystem::path& file) const {
    const std::scoped_lock lock{*mutex_};
    const auto [entry, is_new] = own_.try_emplace({file, fingerprint_of(file)});
    try {
        if (is_new) {
            Theme theme =
                load_theme(file, std::vector<std::string_view>{music_.begin(), music_.end()}, assets_ / "themes");
            Sprites sprites{assets_ / "sprites"};
            read_level_sprites(theme, sprites);
            entry->second.theme = std::move(theme);
        }
    } catch (const InputError& error) {
        entry->second.fault = error.what();
    }
    return entry->second;
}

const Theme& Themes::of(const std::string& region, const std::filesystem::path& own) const {
    const OwnTheme* found = own.empty() ? nullptr : &own_theme(own);
    return found != nullptr && found->theme ? *found->theme : of(region);
}

std::string Themes::fault_of(const std::filesystem::path& own) const {
    return own.empty() ? "" : own_theme(own).fault;
}

const Theme& Themes::usual() const {
    return by_region_.at(std::string{default_region});
}

Theme load_theme(const std::filesystem::path& file, std::span<const std::string_view> pieces,
                 const std::filesystem::path& shipped) {
    const std::deque<ThemeFile> files = with_bases(file, shipped);
    const auto part = [&](std::string_view name) {
        const auto giver = std::ranges::find_if(files, [&](const ThemeFile& each) {
            // Its fonts are files, which a pack may not name.
            return each.root().has(name) &&
                   (name != "interface" || shipped.empty() || each.path.parent_path() == shipped);
        });
        return (giver == files.end() ? files.back() : *giver).root()[name];
    };
    return {.region = read_region(files, pieces),
            .sky = read_sky(part("sky")),
            .air = read_air(part("air")),
            .layers = part("layers").list(read_layer),
            .rock = read_rock(part("rock")),
            .wood = read_material(part("wood")),
            .platform = read_material(part("platform")),
            .thorn = read_material(part("thorn")),
            .storm = read_material(part("storm")),
            .ice = read_material(part("ice")),
            .iron = read_material(part("iron")),
            .spring = read_material(part("spring")),
            .crumble = read_material(part("crumble")),
            .cave = read_material(part("cave")),
            .powers = read_powers(part("powers")),
            .skills = read_skills(part("skills")),
            .signals = part("signals")["colours"].list(read_signal_colour, 1),
            .secret = colour_of(part("powers")["secret"]),
            .dust = colour_of(part("rock")["dust"]),
            .plants_in_caves = part("rock")["plants_in_caves"].flag(),
            .plants = part("rock")["plants"].list(read_plant),
            .relics = part("rock")["relics"].list(read_plant),
            .ui = read_interface(part("interface"), shipped.empty() ? file.parent_path() : shipped)};
}

Colour Theme::glow_of(const Entity& pickup) const {
    if (pickup.kind != ObjectKind::skill) {
        return powers[static_cast<std::size_t>(pickup.properties->power)];
    }
    return skills.contains(pickup.properties->skill) ? skills.at(pickup.properties->skill).colour : ui.accent;
}

std::string Theme::emblem_of(const Entity& pickup) const {
    if (pickup.kind != ObjectKind::skill) {
        return "powers/" + std::string(power_names[static_cast<std::size_t>(pickup.properties->power)]);
    }
    return skills.contains(pickup.properties->skill) ? skills.at(pickup.properties->skill).emblem : "powers/skill";
}

Theme varied(Theme theme, std::uint64_t seed) {
    Random random(seed);
    SkyStyle& sky = theme.sky;
    const double turn = to_radians(random.between(-sky.hue_range, sky.hue_range));
    const auto tint = [&](Colour& colour) { colour = hue_turned(colour, turn); };
    sky.seed = random.below(10'000);
    sky.sun_at += {random.between(-0.13, 0.15), random.between(-0.05, 0.07)};
    std::ranges::for_each(sky.colours, tint);
    for (Colour* colour : {&sky.glow, &sky.cloud, &sky.cloud_light}) {
        tint(*colour);
    }
    for (LayerStyle& layer : theme.layers) {
        layer.seed += sky.seed;
        layer.height *= random.between(0.85, 1.15);
        layer.spacing *= random.between(0.85, 1.15);
        for (Colour* colour : {&layer.colour, &layer.light, &layer.haze}) {
            tint(*colour);
        }
    }
    return theme;
}

} // namespace coyote
