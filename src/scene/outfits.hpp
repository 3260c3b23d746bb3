#pragma once

#include "gfx/colour.hpp"
#include "gfx/sprites.hpp"

namespace coyote {

/// What a player has brought to the goals of some levels, or must have for a prize.
struct Winnings {
    int coins = 0;
    int secrets = 0;
    int golds = 0;

    bool covers(const Winnings& price) const {
        return coins >= price.coins && secrets >= price.secrets && golds >= price.golds;
    }
    bool operator==(const Winnings&) const = default;
};

/// A bandana or a coat: other colours for some of the coyote's.
struct Garment {
    std::string name;
    Winnings price;
    std::vector<Colour> colours;
};

/// What is worn, each by its place in its list.
struct Outfit {
    int bandana = 0;
    int coat = 0;

    bool operator==(const Outfit&) const = default;
};

/// The first of each list is the coyote as he is drawn.
struct Wardrobe {
    std::vector<Garment> bandanas;
    std::vector<Garment> coats;

    /// A place beyond the end of its list changes nothing.
    ColourSwaps swaps_for(Outfit outfit) const;
};

/// Throws InputError with the file, line and cause.
Wardrobe load_wardrobe(const std::filesystem::path& file);

} // namespace coyote
