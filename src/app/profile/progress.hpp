#pragma once

#include "session/run_flags.hpp"

#include <compare>
#include <filesystem>
#include <map>
#include <set>

namespace coyote {

/// Names a level in the saves. It holds no spaces.
using LevelKey = std::string;

/// So that the game may be installed anew and the user's folder copied, a map inside `shipped_levels` is known by its
/// path from there without the ending, and one inside `own_levels` as "./levels/PATH". Any other has its whole path.
LevelKey level_key(const std::filesystem::path& map, const std::filesystem::path& shipped_levels,
                   const std::filesystem::path& own_levels);

/// For a level of any pack but the campaign, as "pack:ID/PATH".
LevelKey pack_level_key(const std::string& pack_id, const std::string& path_in_pack);

/// A coin's centre in centimetres. Unlike its number, that lasts through edits to the rest of the level.
struct CoinPlace {
    std::int64_t x = 0;
    std::int64_t y = 0;

    auto operator<=>(const CoinPlace&) const = default;
};

/// One attempt at a level, whether or not it reached the goal.
struct Run {
    LevelHash level_hash;
    std::optional<Micros> time; ///< None if it was given up.
    RunFlags run_flags;
    int deaths = 0;
    std::set<CoinPlace> coins; ///< Those collected, the secret among them.
    std::set<CoinPlace> level_coins;
    bool secret = false;
};

Run run_of(const Session& session, RunFlags run_flags);

/// The best time on each edition of a level: an edit neither erases a time nor leaves one that cannot be beaten.
class BestTimes {
public:
    struct Entry {
        LevelHash level_hash;
        Micros time{};

        bool operator==(const Entry&) const = default;
    };

    /// On the edition that was finished last.
    std::optional<Micros> best() const { return entries_.empty() ? std::nullopt : best_on(entries_.back().level_hash); }
    std::optional<Micros> best_on(const LevelHash& level_hash) const;

    void add(Entry entry);
    const std::vector<Entry>& entries() const { return entries_; }

    bool operator==(const BestTimes&) const = default;

private:
    std::vector<Entry> entries_;
};

/// What a player has done in one level. Nothing in it ever gets worse.
struct LevelRecord {
    int coins = 0; ///< Over all finished runs, the secret included. After an edit it may be more than the level holds.
    std::set<CoinPlace> coin_places;
    bool secret = false;
    int deaths = 0;
    BestTimes plain;
    BestTimes marked;
    bool opened = false; ///< Though the level before it may not be finished.

    bool finished() const { return plain.best() || marked.best(); }

    /// Deaths always count; the rest only if the run reached the goal.
    void add(const Run& run);

    /// Takes in a record of the same level that was kept apart.
    void merge(const LevelRecord& other);

    bool operator==(const LevelRecord&) const = default;
};

struct PlayerProgress {
    std::map<LevelKey, LevelRecord> levels;

    /// Empty for a level that was never played.
    LevelRecord of(const LevelKey& level) const;

    bool operator==(const PlayerProgress&) const = default;
};

/// Version 1 of the progress file knew the user's own levels by their whole paths. Files their records under today's
/// keys, and gives the new key for each old one. One from another folder also stays, for the level that may be there.
std::map<LevelKey, LevelKey> rekey_own_levels(PlayerProgress& progress, const std::filesystem::path& own_levels);

/// Up to version 2 of the progress file, three levels of the campaign led straight to ones that now come later. Keeps
/// those open.
void keep_open_as_in_version_2(PlayerProgress& progress);

/// The lines of the progress file. docs/formats.md has the format.
std::string progress_text(const PlayerProgress& progress);

/// Throws InputError with the file, line and cause.
PlayerProgress parse_progress(std::string_view text, const std::string& file_name);

} // namespace coyote
