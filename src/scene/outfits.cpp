#include "scene/outfits.hpp"

#include "os/toml_file.hpp"
#include "scene/toml_colour.hpp"

namespace coyote {
namespace {

std::vector<Garment> read_garments(const TomlEntry& list) {
    constexpr double dearest = 100'000;
    std::optional<std::size_t> colour_count;
    const auto read = [&](const TomlEntry& entry) {
        entry.allow_only({"name", "coins", "secrets", "golds", "colours"});
        Garment garment{.name = entry["name"].text(),
                        .colours = entry["colours"].list([](const TomlEntry& each) { return colour_of(each); }, 2)};
        entry.read("coins", garment.price.coins, 0, dearest);
        entry.read("secrets", garment.price.secrets, 0, dearest);
        entry.read("golds", garment.price.golds, 0, dearest);
        colour_count = colour_count.value_or(garment.colours.size());
        if (garment.colours.size() != colour_count) {
            entry["colours"].refuse(fmt::format("a list of {} colours, as the first is", *colour_count));
        }
        return garment;
    };
    return list.list(read, 1);
}

std::string svg_code_of(Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", to_byte(colour.red), to_byte(colour.green), to_byte(colour.blue));
}

void add_swaps(ColourSwaps& swaps, const std::vector<Garment>& garments, int worn) {
    for (std::size_t index = 0; worn > 0 && worn < std::ssize(garments) && index < garments[0].colours.size();
         ++index) {
        swaps[svg_code_of(garments[0].colours[index])] =
            svg_code_of(garments[static_cast<std::size_t>(worn)].colours[index]);
    }
}

} // namespace

ColourSwaps Wardrobe::swaps_for(Outfit outfit) const {
    ColourSwaps swaps;
    add_swaps(swaps, bandanas, outfit.bandana);
    add_swaps(swaps, coats, outfit.coat);
    return swaps;
}

Wardrobe load_wardrobe(const std::filesystem::path& file) {
    const toml::table table = parse_toml(file);
    const TomlEntry root{table, file.string()};
    root.allow_only({"bandanas", "coats"});
    return {read_garments(root["bandanas"]), read_garments(root["coats"])};
}

} // namespace coyote
