#include "view/theme.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <charconv>
#include <functional>

namespace coyote {
namespace {

/// A place in a TOML file. Asking it for what is not there throws an error that names the place.
class Entry {
public:
    Entry(const toml::node& node, std::string file, std::string key = {})
        : node_(&node), file_(std::move(file)), key_(std::move(key)) {}

    Entry operator[](const std::string& name) const {
        const std::string key = key_.empty() ? name : key_ + "." + name;
        const toml::node* child = node_->is_table() ? node_->as_table()->get(name) : nullptr;
        if (child == nullptr) {
            throw InputError(file_, node_->source().begin.line, key + " is missing");
        }
        return {*child, file_, key};
    }

    double number(double low, double high) const {
        const std::optional<double> value = node_->value<double>();
        if (!value || std::isnan(*value) || *value < low || *value > high) {
            refuse(fmt::format("a number from {} to {}", low, high));
        }
        return *value;
    }

    std::string text() const {
        if (!node_->is_string()) {
            refuse("text in quotes");
        }
        return node_->as_string()->get();
    }

    Colour colour() const {
        constexpr std::size_t length_with_alpha = 9;
        std::string code = folded(text());
        code += code.size() < length_with_alpha ? "ff" : "";
        std::uint32_t bits = 0;
        const char* end = code.data() + code.size();
        if (code.size() != length_with_alpha || code[0] != '#' || std::from_chars(&code[1], end, bits, 16).ptr != end) {
            refuse("a colour, #rrggbb or #rrggbbaa");
        }
        const auto channel = [&](unsigned shift) { return ((bits >> shift) & 0xffU) / 255.0; };
        return {channel(24), channel(16), channel(8), channel(0)};
    }

    template <typename Read>
    auto list(Read read, std::size_t fewest = 0) const {
        if (!node_->is_array() || node_->as_array()->size() < fewest) {
            refuse(fewest == 0 ? "a list" : fmt::format("a list of at least {}", fewest));
        }
        std::vector<std::invoke_result_t<Read, Entry>> items;
        for (const toml::node& item : *node_->as_array()) {
            items.push_back(std::invoke(read, Entry{item, file_, key_}));
        }
        return items;
    }

    [[noreturn]] void refuse(const std::string& wanted) const {
        throw InputError(file_, node_->source().begin.line, key_ + " must be " + wanted);
    }

private:
    const toml::node* node_;
    std::string file_;
    std::string key_;
};

toml::table parse(const std::filesystem::path& file) {
    try {
        return toml::parse(read_text(file, mebibyte));
    } catch (const toml::parse_error& error) {
        throw InputError(file.string(), error.source().begin.line, std::string(error.description()));
    }
}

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
    const toml::table table = parse(file);
    const Entry root(table, file.string());
    return {.sky = read_sky(root["sky"]),
            .layers = root["layers"].list(read_layer),
            .rock = read_rock(root["rock"]),
            .wood = read_material(root["wood"]),
            .platform = read_material(root["platform"]),
            .thorn = read_material(root["thorn"]),
            .plants = root["rock"]["plants"].list(read_plant),
            .ui = read_interface(root["interface"], file.parent_path())};
}

CameraSettings load_camera_settings(const std::filesystem::path& file) {
    const toml::table table = parse(file);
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
            .margin_y = metres("margin_y")};
}

} // namespace coyote
