#include "app/shell/campaign.hpp"

#include "os/report.hpp"

#include <ranges>

namespace coyote {

int coins_won(const LevelRecord& record, const LevelCard& level) {
    return std::clamp(record.coins - (record.secret ? 1 : 0), 0, level.coins);
}

std::optional<Medal> medal_won(const LevelRecord& record, const LevelCard& level) {
    const auto by = [&](const BestTimes& times) {
        return medal_for(times.best_on(level.edition).value_or(Micros::max()), level.par);
    };
    return std::max(by(record.plain), by(record.marked));
}

void Score::add(const LevelRecord& record, const LevelCard& level) {
    won.coins += coins_won(record, level);
    won.secrets += record.secret && level.secrets > 0 ? 1 : 0;
    won.golds += medal_won(record, level) == Medal::gold ? 1 : 0;
    all.coins += level.coins;
    all.secrets += level.secrets > 0 ? 1 : 0;
    all.golds += level.par > 0 ? 1 : 0;
}

std::optional<std::size_t> next_main_level(Catalogue& catalogue, const Catalogue::Files& levels, std::size_t from) {
    for (; from < levels.size(); ++from) {
        if (!catalogue.card(levels[from]).remix) {
            return from;
        }
    }
    return std::nullopt;
}

std::size_t furthest_open(Catalogue& catalogue, const PlayerProgress& progress) {
    const Catalogue::Files& levels = catalogue.campaign();
    for (std::size_t place = levels.size(); place-- > 0;) {
        const LevelRecord record = progress.of(catalogue.key_of(levels[place]));
        if ((record.finished() || record.opened) && !catalogue.card(levels[place]).remix) {
            return record.finished() ? next_main_level(catalogue, levels, place + 1).value_or(place) : place;
        }
    }
    return 0;
}

std::optional<std::size_t> level_to_continue(Catalogue& catalogue, const PlayerProgress& progress) {
    const Catalogue::Files& levels = catalogue.campaign();
    const auto finished = [&](std::size_t place) { return progress.of(catalogue.key_of(levels[place])).finished(); };
    const std::size_t furthest = furthest_open(catalogue, progress);
    if (!finished(furthest)) {
        return furthest;
    }
    for (std::size_t place = 0; place < furthest; ++place) {
        if (!finished(place) && !catalogue.card(levels[place]).remix) {
            return place;
        }
    }
    return std::nullopt;
}

Winnings CampaignRegion::remix_price() const {
    constexpr int round_number = 10;
    return {.coins = score.all.coins / 2 / round_number * round_number, .secrets = std::min(2, score.all.secrets)};
}

Campaign campaign_of(Catalogue& catalogue, const PlayerProgress& progress) {
    const std::size_t furthest = furthest_open(catalogue, progress);
    Campaign campaign;
    std::string name{default_region};
    int number = 0;
    for (std::size_t place = 0; const std::filesystem::path& file : catalogue.campaign()) {
        const LevelCard& card = catalogue.card(file);
        name = card.error.empty() ? card.region : name; // A broken one stays by its neighbour.
        auto region = std::ranges::find(campaign.regions, name, &CampaignRegion::name);
        if (region == campaign.regions.end()) {
            region = campaign.regions.insert(region, {name});
        }
        const CampaignLevel& level = region->levels.emplace_back(
            CampaignLevel{&card, progress.of(catalogue.key_of(file)), card.remix ? 0 : ++number, place++ <= furthest});
        campaign.score.add(level.record, card);
        if (!card.remix) {
            region->score.add(level.record, card);
        }
    }
    for (CampaignRegion& region : campaign.regions) {
        for (CampaignLevel& level : region.levels) {
            if (level.card->remix) {
                level.open = level.record.finished() || region.score.won.covers(region.remix_price());
            }
        }
    }
    return campaign;
}

Prizes Prizes::without(const Prizes& others) const {
    Prizes rest = *this;
    for (const auto kind : {&Prizes::remixes, &Prizes::garments}) {
        std::erase_if(rest.*kind, [&](const std::string& name) { return std::ranges::count(others.*kind, name) > 0; });
    }
    return rest;
}

Prizes prizes_in(const Campaign& campaign, const Wardrobe& wardrobe) {
    Prizes prizes;
    for (const CampaignRegion& region : campaign.regions) {
        for (const CampaignLevel& level : region.levels) {
            if (level.card->remix && level.open) {
                prizes.remixes.push_back(level.card->title);
            }
        }
    }
    for (const auto& [garments, kind] : {std::pair{&wardrobe.bandanas, " bandana"}, {&wardrobe.coats, " coat"}}) {
        for (const Garment& garment : *garments) {
            if (campaign.score.won.covers(garment.price)) {
                prizes.garments.push_back(garment.name + kind);
            }
        }
    }
    return prizes;
}

std::string shortfall_text(const Winnings& won, const Winnings& price) {
    std::string text;
    for (const auto& [lack, what] : {std::pair{price.coins - won.coins, "more coin"},
                                     {price.secrets - won.secrets, "more secret"},
                                     {price.golds - won.golds, "more gold medal"}}) {
        if (lack > 0) {
            text += (text.empty() ? "" : " and ") + counted(static_cast<std::size_t>(lack), what);
        }
    }
    return text;
}

} // namespace coyote
