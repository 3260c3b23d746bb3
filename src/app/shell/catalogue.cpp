#include "app/shell/catalogue.hpp"

#include "app/setup.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "game/coins.hpp"
#include "level/kinds.hpp"
#include "level/regions.hpp"
#include "os/file_fingerprint.hpp"
#include "os/paths.hpp"
#include "tiled/map_folder.hpp"

#include <ranges>

namespace coyote {
namespace {

namespace fs = std::filesystem;

/// Of a row of points high over `place`, how many lie in rock.
int rock_over(const Level& level, Vec2 place) {
    int count = 0;
    for (int x = -20; x <= 30; x += 5) {
        count += static_cast<int>(std::ranges::count_if(level.terrain, [&](const Terrain& terrain) {
            return polygon_contains(terrain.outline, place + Vec2{1.0 * x, 12});
        }));
    }
    return count;
}

/// The checkpoint with the most sky over it, which makes the clearest sketch.
Vec2 typical_place(const Level& level) {
    std::vector<Vec2> places;
    for (const Entity& entity : level.entities) {
        if (entity.kind == ObjectKind::checkpoint) {
            places.push_back(bounds_of(entity.outline).bottom_middle());
        }
    }
    places.push_back(level.spawn.value_or(Vec2{}));
    return std::ranges::min(places, {}, [&](Vec2 place) { return rock_over(level, place); });
}

/// The page names the folder, and whole paths would bury the cause.
std::string without_folder(std::string error, const fs::path& folder) {
    const std::string prefix = (folder / "").string();
    for (std::size_t at = 0; !prefix.empty() && (at = error.find(prefix, at)) != std::string::npos;) {
        error.erase(at, prefix.size());
    }
    return error;
}

std::uint64_t stamp_of_all(const Catalogue::Files& files) {
    std::uint64_t sum = 0;
    for (const fs::path& file : files) {
        sum += fingerprint_of(file);
    }
    return sum;
}

} // namespace

LevelCard card_of(const Level& level) {
    const fs::path file = level.sources.empty() ? fs::path{} : level.sources.front();
    LevelCard card{.file = file,
                   .title = level.title,
                   .edition = level.hash,
                   .hash = level.hash.first,
                   .region = level.region,
                   .own_theme = own_theme_among(level.sources),
                   .coins = coins_in(level).plain,
                   .secrets = coins_in(level).secret,
                   .par = level.par,
                   .remix = level.remix};
    const Vec2 origin = typical_place(level);
    for (const Entity& entity : level.entities) {
        if (entity.kind == ObjectKind::coin && !entity.properties->secret && entity.properties->when.empty()) {
            card.coin_places.push_back(bounds_of(entity.outline).centre() - origin);
        } else if (is_block(entity)) {
            (entity.closed ? card.ground : card.ledges).push_back(entity.outline);
        }
    }
    for (const Terrain& terrain : level.terrain) {
        card.ground.push_back(terrain.outline);
        card.ground.insert(card.ground.end(), terrain.holes.begin(), terrain.holes.end());
    }
    for (const Ledge& ledge : level.ledges) {
        card.ledges.push_back(ledge.points);
    }
    for (std::vector<Outline>* lines : {&card.ground, &card.ledges}) {
        for (Vec2& point : std::views::join(*lines)) {
            point = point - origin;
        }
    }
    return card;
}

Catalogue::Catalogue(const fs::path& shipped_folder, const fs::path& user_folder, Moves moves)
    : shipped_folder_(shipped_folder), packs_folder_(user_folder.empty() ? "" : user_folder / "packs"),
      practice_(maps_in(shipped_folder / "practice")), own_folder_(user_folder.empty() ? "" : user_folder / "levels"),
      moves_(std::move(moves)) {
    open_pack(shipped_folder / "campaign.toml", pack::Trust::own);
}

void Catalogue::list_own() {
    for (const fs::path& file : own_) {
        cards_.erase(file);
    }
    std::error_code ignored;
    fs::create_directories(own_folder_, ignored);
    own_ = maps_in(own_folder_);
}

void Catalogue::list_packs() {
    packs_.clear();
    for (const fs::path& path : pack::packs_in(packs_folder_)) {
        try {
            packs_.push_back({path, pack::manifest_of(path)});
        } catch (const InputError& error) {
            packs_.push_back({path, {.title = path.filename().string()}, without_folder(error.what(), packs_folder_)});
        }
    }
    // Of several editions, the newest file counts.
    const auto place = [](const ListedPack& each) {
        return std::tuple{!each.error.empty(), folded(each.manifest.title), pack::id_of(each.manifest)};
    };
    std::ranges::stable_sort(packs_, std::greater{}, [](const ListedPack& each) {
        std::error_code ignored;
        return last_write_time(each.path, ignored);
    });
    std::ranges::stable_sort(packs_, {}, place);
    packs_.erase(std::ranges::unique(packs_, {}, place).begin(), packs_.end());
}

const pack::Pack& Catalogue::open_pack(const fs::path& path, pack::Trust trust) {
    const std::uint64_t stamp = stamp_of_all({path, path / pack_manifest_name});
    const auto known = std::ranges::find_if(
        opened_, [&](const OpenedPack& each) { return each.stamp == stamp && each.pack->path() == path; });
    if (known != opened_.end()) {
        return *known->pack;
    }
    return *opened_.emplace_back(std::make_unique<const pack::Pack>(path, trust), stamp).pack;
}

std::optional<Catalogue::Place> Catalogue::place_of(const fs::path& file) const {
    const auto is_it = [&](const fs::path& level) {
        std::error_code ignored;
        return level.filename() == file.filename() && fs::equivalent(level, file, ignored);
    };
    for (const OpenedPack& each : opened_ | std::views::reverse) {
        const Files& levels = each.pack->levels();
        if (const auto found = std::ranges::find_if(levels, is_it); found != levels.end()) {
            return Place{each.pack.get(), static_cast<std::size_t>(found - levels.begin()), &each == &opened_.front()};
        }
    }
    return std::nullopt;
}

const pack::Pack* Catalogue::pack_of(const fs::path& file) const {
    const std::optional<Place> place = place_of(file);
    return place && !place->in_campaign ? place->pack : nullptr;
}

const LevelKey& Catalogue::key_of(const fs::path& file) {
    LevelKey& key = keys_[file];
    if (key.empty()) {
        const pack::Pack* its_pack = pack_of(file);
        key = its_pack != nullptr ? pack_level_key(its_pack->id(), its_pack->name_of(file))
                                  : level_key(file, shipped_folder_, own_folder_);
    }
    return key;
}

const LevelCard& Catalogue::card(const fs::path& file) {
    ReadCard& read = cards_[file];
    if (read.stamp != stamp_of_all(read.sources)) {
        read.sources = {file};
        const pack::Pack* its_pack = pack_of(file);
        try {
            const Level level = load_playable_level(file);
            read.sources = level.sources;
            require_names_in(its_pack != nullptr && its_pack->moves() ? *its_pack->moves() : moves_(), level);
            read.card = card_of(level);
        } catch (const InputError& error) {
            read.card = {
                .file = file,
                .title = file.filename().string(),
                .error = without_folder(error.what(), its_pack != nullptr ? its_pack->folder() : file.parent_path())};
        }
        read.stamp = stamp_of_all(read.sources);
    }
    return read.card;
}

} // namespace coyote
