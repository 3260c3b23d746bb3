#include "app/profile/progress.hpp"

#include "base/error.hpp"
#include "tiled/load.hpp"
#include "tiled/map_folder.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace coyote {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view own_key_start = "./levels/";

CoinPlace place_of(const Entity& coin) {
    constexpr double centimetres = 100;
    const Vec2 centre = bounds_of(coin.outline).centre() * centimetres;
    return {std::llround(centre.x), std::llround(centre.y)};
}

/// As in a URL, so that any file's name makes one word of plain ASCII.
std::string escaped(const std::string& name) {
    std::string word;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        word += byte > ' ' && byte <= '~' && byte != '%' ? std::string(1, letter) : fmt::format("%{:02X}", byte);
    }
    return word;
}

fs::path resolved(const fs::path& file) {
    std::error_code error;
    const fs::path whole = fs::absolute(file, error).lexically_normal();
    const fs::path real = fs::weakly_canonical(whole, error);
    return error ? whole : real;
}

/// Empty if `file` is not inside `folder`.
fs::path path_inside(const fs::path& folder, const fs::path& file) {
    const fs::path inside = folder.empty() ? folder : file.lexically_relative(resolved(folder));
    return !inside.empty() && *inside.begin() != ".." ? inside : fs::path{};
}

bool has_time_on(const LevelRecord& record, const fs::path& map) {
    try {
        const LevelHash hash = load_level(map).hash;
        return record.plain.best_on(hash) || record.marked.best_on(hash);
    } catch (const InputError&) {
        return false;
    }
}

/// For a whole path that was a level's before the user's folder was copied: its path in that folder, as in a key.
std::optional<std::string> copied_level(const LevelKey& key, const LevelRecord& record,
                                        std::span<const fs::path> own_maps) {
    constexpr std::string_view usual_folder = "/coyote/levels/";
    if (const std::size_t at = key.rfind(usual_folder); at != std::string::npos) {
        return key.substr(at + usual_folder.size());
    }
    // The folder may have been a link to one of another name.
    for (const fs::path& map : own_maps) {
        if (std::string name = escaped(map.filename().string());
            key.ends_with('/' + name) && has_time_on(record, map)) {
            return name;
        }
    }
    return std::nullopt;
}

} // namespace

LevelKey level_key(const fs::path& map, const fs::path& shipped_levels, const fs::path& own_levels) {
    const fs::path file = resolved(map);
    if (fs::path shipped = path_inside(shipped_levels, file); !shipped.empty()) {
        return escaped(shipped.replace_extension().generic_string());
    }
    const fs::path own = path_inside(own_levels, file);
    return escaped(own.empty() ? file.generic_string() : std::string{own_key_start} + own.generic_string());
}

LevelKey pack_level_key(const std::string& pack_id, const std::string& path_in_pack) {
    return escaped("pack:" + pack_id + '/' + path_in_pack);
}

std::map<LevelKey, LevelKey> rekey_own_levels(PlayerProgress& progress, const fs::path& own_levels) {
    const std::string here = escaped((resolved(own_levels) / "").generic_string());
    const std::vector<fs::path> own_maps = maps_in(own_levels);
    std::map<LevelKey, LevelKey> new_keys;
    for (const auto& [key, record] : std::exchange(progress.levels, {})) {
        std::optional<std::string> inside;
        if (key.starts_with(here)) {
            inside = key.substr(here.size());
        } else {
            progress.levels[key].merge(record);
            inside = key.starts_with('/') ? copied_level(key, record, own_maps) : std::nullopt;
        }
        if (inside) {
            new_keys[key] = std::string{own_key_start} + *inside;
            progress.levels[new_keys[key]].merge(record);
        }
    }
    return new_keys;
}

void keep_open_as_in_version_2(PlayerProgress& progress) {
    for (const auto& [level, next] : {std::pair{"04-broken-crossing", "05-headlong"},
                                      {"08-the-main-shaft", "09-borrowed-wings"},
                                      {"11-the-great-hoodoo", "12-the-pumas-crown"}}) {
        if (progress.of(level).finished()) {
            progress.levels[next].opened = true;
        }
    }
}

Run run_of(const Session& session, RunFlags run_flags) {
    const Level& level = session.world().level();
    const GameState& state = session.state();
    Run run{.level_hash = level.hash, .time = state.finished_at, .run_flags = run_flags, .deaths = state.deaths};
    for (const Entity& entity : level.entities) {
        if (entity.kind == ObjectKind::coin) {
            run.level_coins.insert(place_of(entity));
        }
    }
    for (const EntityId coin : state.coins) {
        run.coins.insert(place_of(level.entities[coin]));
        run.secret = run.secret || level.entities[coin].properties->secret;
    }
    return run;
}

std::optional<Micros> BestTimes::best_on(const LevelHash& level_hash) const {
    std::optional<Micros> best;
    for (const Entry& entry : entries_) {
        if (matches(entry.level_hash, level_hash)) {
            best = std::min(entry.time, best.value_or(entry.time));
        }
    }
    return best;
}

void BestTimes::add(Entry entry) {
    if (const auto older = std::ranges::find(entries_, entry.level_hash, &Entry::level_hash); older != entries_.end()) {
        entry.time = std::min(entry.time, older->time);
        entries_.erase(older);
    }
    entries_.push_back(entry);
}

void LevelRecord::add(const Run& run) {
    deaths += std::min(run.deaths, std::numeric_limits<int>::max() - deaths);
    if (!run.time) {
        return;
    }
    (run.run_flags.empty() ? plain : marked).add({run.level_hash, *run.time});
    secret = secret || run.secret;
    coin_places.insert(run.coins.begin(), run.coins.end());
    const auto found = std::ranges::count_if(run.level_coins, [&](CoinPlace at) { return coin_places.contains(at); });
    coins = std::max(coins, static_cast<int>(found));
}

void LevelRecord::merge(const LevelRecord& other) {
    add({.deaths = other.deaths});
    coins = std::max(coins, other.coins);
    coin_places.insert(other.coin_places.begin(), other.coin_places.end());
    secret = secret || other.secret;
    opened = opened || other.opened;
    for (const BestTimes::Entry& entry : other.plain.entries()) {
        plain.add(entry);
    }
    for (const BestTimes::Entry& entry : other.marked.entries()) {
        marked.add(entry);
    }
}

LevelRecord PlayerProgress::of(const LevelKey& level) const {
    const auto found = levels.find(level);
    return found == levels.end() ? LevelRecord{} : found->second;
}

} // namespace coyote
