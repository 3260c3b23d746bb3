#pragma once

#include "app/profile/progress.hpp"
#include "combat/move_list.hpp"
#include "level/level.hpp"
#include "pack/pack.hpp"
#include "ui/menu/level_card.hpp"

#include <filesystem>
#include <functional>
#include <map>

namespace coyote {

LevelCard card_of(const Level& level);

/// The levels that the menus offer. None is read until its card is asked for.
class Catalogue {
public:
    using Files = std::vector<std::filesystem::path>;
    using Moves = std::function<const MoveList&()>; ///< The list for levels whose pack has none.

    Catalogue() = default;

    /// Throws InputError.
    Catalogue(const std::filesystem::path& shipped_folder, const std::filesystem::path& user_folder, Moves moves);

    const Files& campaign() const { return opened_.front().pack->levels(); }
    const Files& practice() const { return practice_; }
    const Files& own() const { return own_; }
    const std::filesystem::path& own_folder() const { return own_folder_; }

    /// Makes the user's folder if need be, and looks at it afresh.
    void list_own();

    /// One of the packs in the user's folder.
    struct ListedPack {
        std::filesystem::path path;
        pack::Manifest manifest;
        std::string error;
    };

    const std::vector<ListedPack>& packs() const { return packs_; }
    const std::filesystem::path& packs_folder() const { return packs_folder_; }
    bool has_packs() const { return !pack::packs_in(packs_folder_).empty(); }
    void list_packs();

    /// It lasts as long as this does. Throws InputError.
    const pack::Pack& open_pack(const std::filesystem::path& path, pack::Trust trust);

    /// Where a level stands in the campaign, or in a pack that has been opened.
    struct Place {
        const pack::Pack* pack = nullptr;
        std::size_t number = 0;
        bool in_campaign = false;
    };

    /// However the path is spelt.
    std::optional<Place> place_of(const std::filesystem::path& file) const;

    /// Null for the campaign, and for a level in no pack.
    const pack::Pack* pack_of(const std::filesystem::path& file) const;

    const LevelKey& key_of(const std::filesystem::path& file);

    /// Of the level as it is now saved. A level that cannot be played gets a card that says why.
    const LevelCard& card(const std::filesystem::path& file);

private:
    struct ReadCard {
        LevelCard card;
        Files sources;
        std::optional<std::uint64_t> stamp; ///< Of the sources, when they were read.
    };

    struct OpenedPack {
        std::unique_ptr<const pack::Pack> pack;
        std::uint64_t stamp = 0;
    };

    std::filesystem::path shipped_folder_;
    std::vector<OpenedPack> opened_; ///< The campaign first.
    std::filesystem::path packs_folder_;
    std::vector<ListedPack> packs_;
    Files practice_;
    Files own_;
    std::filesystem::path own_folder_;
    Moves moves_;
    std::map<std::filesystem::path, ReadCard> cards_;
    std::map<std::filesystem::path, LevelKey> keys_;
};

} // namespace coyote
