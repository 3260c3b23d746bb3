#include "audio/cues.hpp"

#include "base/toml_entry.hpp"
#include "os/toml_file.hpp"

namespace coyote {
namespace {

Track read_track(const TomlEntry& entry) {
    entry.allow_only({"volume", "files", "resumes", "moving", "danger", "sheltered", "near_water", "under_water"});
    Track track{.volume = entry["volume"].number(0, 1)};
    entry.read("resumes", track.resumes);
    track.files[Stem::base] = entry["files"].list(&TomlEntry::text, 1).front();
    for (std::size_t stem = 1; stem < stem_names.size(); ++stem) {
        if (const std::optional<TomlEntry> file = entry.find(stem_names[stem])) {
            track.files[static_cast<Stem>(stem)] = file->text();
        }
    }
    return track;
}

std::map<std::string, Track> read_tracks(const TomlEntry& table) {
    std::map<std::string, Track> tracks;
    for (const std::string& name : table.keys()) {
        tracks[folded(name)] = read_track(table[name]);
    }
    return tracks;
}

StemRules read_stem_rules(const TomlEntry& table) {
    StemRules rules{.moving_speed = table["moving_speed"].number(0, 100),
                    .enemy_reach = table["enemy_reach"].number(0, 1000),
                    .hazard_reach = table["hazard_reach"].number(0, 1000),
                    .hazard_level = table["hazard_level"].number(0, 1),
                    .water_reach = table["water_reach"].number(1, 1000),
                    .open_air_in_shelter = table["open_air_in_shelter"].number(0, 1),
                    .boss_hold = table["boss_hold"].number(0, 600)};
    for (std::size_t stem = 1; stem < stem_names.size(); ++stem) {
        const TomlEntry fade = table[stem_names[stem]];
        rules.fades.values[stem] = {fade["rise"].number(0.01, 600), fade["hold"].number(0, 600),
                                    fade["fall"].number(0.01, 600)};
    }
    return rules;
}

} // namespace

CueSheet load_cue_sheet(const std::filesystem::path& file) {
    const toml::table table = parse_toml(file);
    const TomlEntry root{table, file.string()};
    CueSheet sheet{.streak_seconds = root["streak_seconds"].number(0, 60), .earshot = root["earshot"].number(1, 1000)};
    const auto sounds_of = [](const TomlEntry& cue) {
        return CueSounds{cue["files"].list(&TomlEntry::text, 1), cue["volume"].number(0, 1),
                         cue.has("farthest") ? cue["farthest"].number(0, 1) : 0};
    };
    for (std::size_t index = 0; index < cue_names.size(); ++index) {
        sheet.cues.values[index] = sounds_of(root[cue_names[index]]);
    }
    sheet.music = read_tracks(root["music"]);
    for (const char* needed : {title_music, boss_music}) {
        sheet.music[needed] = read_track(root["music"][needed]);
    }
    sheet.ambience = read_tracks(root["ambience"]);
    sheet.stems = read_stem_rules(root["stems"]);
    for (const std::string& name : root["fight"].keys()) {
        sheet.fight[name] = sounds_of(root["fight"][name]);
    }
    return sheet;
}

} // namespace coyote
