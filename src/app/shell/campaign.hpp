#pragma once

#include "app/shell/catalogue.hpp"
#include "scene/outfits.hpp"
#include "ui/menu/medal.hpp"

// Where a player stands in the campaign: what is open, and what has been won.

namespace coyote {

/// The coins that were ever brought to the goal of the level as it is now, the secret apart.
int coins_won(const LevelRecord& record, const LevelCard& level);

/// On the level as it is now, by any run.
std::optional<Medal> medal_won(const LevelRecord& record, const LevelCard& level);

/// What has been won in some levels, and all that they hold.
struct Score {
    Winnings won;
    Winnings all;

    void add(const LevelRecord& record, const LevelCard& level);
};

/// The place of the first of `levels` from `from` on that is no remix.
std::optional<std::size_t> next_main_level(Catalogue& catalogue, const Catalogue::Files& levels, std::size_t from);

/// The place of the last open level on the campaign's way. All before it but the remixes are open too. It reads few
/// levels, so that the title need not wait.
std::size_t furthest_open(Catalogue& catalogue, const PlayerProgress& progress);

/// Where to go on: there, or else at the first that was passed over. None if all are finished.
std::optional<std::size_t> level_to_continue(Catalogue& catalogue, const PlayerProgress& progress);

struct CampaignLevel {
    const LevelCard* card = nullptr;
    LevelRecord record;
    int number = 0; ///< On the way, from 1. A remix has none.
    bool open = false;
};

struct CampaignRegion {
    std::string name;
    std::vector<CampaignLevel> levels;
    Score score; ///< The remixes apart.

    /// Half of the coins, and two secrets.
    Winnings remix_price() const;
};

struct Campaign {
    std::vector<CampaignRegion> regions; ///< In the order in which they are first visited.
    Score score;
};

/// It reads every level.
Campaign campaign_of(Catalogue& catalogue, const PlayerProgress& progress);

/// Each as the player is told of it.
struct Prizes {
    std::vector<std::string> remixes;
    std::vector<std::string> garments;

    Prizes without(const Prizes& others) const;
};

/// Those that are open.
Prizes prizes_in(const Campaign& campaign, const Wardrobe& wardrobe);

/// What `won` lacks of `price`, as "12 more coins and 1 more secret".
std::string shortfall_text(const Winnings& won, const Winnings& price);

} // namespace coyote
