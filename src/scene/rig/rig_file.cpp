#include "scene/rig/rig_file.hpp"

#include "base/toml_entry.hpp"
#include "os/toml_file.hpp"

#include <algorithm>

namespace coyote {
namespace {

constexpr double centimetre = 0.01;
constexpr double largest = 2000; ///< Of any length or angle in the files.
constexpr double usual_fade = 0.1;
constexpr double longest_seconds = 60;

double metres_of(const TomlEntry& entry) {
    return entry.number(-largest, largest) * centimetre;
}

double radians_of(const TomlEntry& entry) {
    return to_radians(entry.number(-largest, largest));
}

double share_of(const TomlEntry& entry) {
    return entry.number(0, 1);
}

double growth_of(const TomlEntry& entry) {
    return entry.number(-2, 3);
}

Vec2 point_of(const TomlEntry& entry) {
    return entry.pair(-largest, largest) * centimetre;
}

void allow_only(const TomlEntry& table, const std::vector<std::string_view>& known, const std::string& what) {
    for (const std::string& key : table.keys()) {
        if (std::ranges::find(known, key) == known.end()) {
            table[key].refuse(what + did_you_mean(key, known));
        }
    }
}

std::vector<std::string_view> bone_names(const Rig& rig) {
    std::vector<std::string_view> names;
    names.reserve(rig.bones.size());
    for (const Bone& bone : rig.bones) {
        names.emplace_back(bone.name);
    }
    return names;
}

/// The number of bones, if there is none of that name.
BoneIndex find_bone(const Rig& rig, const std::string& name) {
    return std::ranges::find(rig.bones, name, &Bone::name) - rig.bones.begin();
}

BoneIndex bone_of(const Rig& rig, const TomlEntry& name) {
    const BoneIndex index = find_bone(rig, name.text());
    if (index == rig.bones.size()) {
        name.refuse("a bone listed above" + did_you_mean(name.text(), bone_names(rig)));
    }
    return index;
}

Bone read_bone(const Rig& rig, const TomlEntry& entry) {
    allow_only(entry, {"name", "parent", "at", "turn", "size", "trail"}, "a key that a bone has");
    Bone bone;
    bone.name = entry["name"].text();
    if (find_bone(rig, bone.name) < rig.bones.size()) {
        entry["name"].refuse("a name that no other bone has");
    }
    if (entry.has("parent")) {
        bone.parent = bone_of(rig, entry["parent"]);
    }
    bone.offset = point_of(entry["at"]);
    bone.radians = entry.has("turn") ? radians_of(entry["turn"]) : 0;
    entry.read("size", bone.size, 0, 3);
    if (entry.has("trail")) {
        const TomlEntry trail = entry["trail"];
        bone.trail = {trail["lag"].number(0, 2), trail["drag"].number(0, 2), radians_of(trail["flutter"])};
    }
    return bone;
}

Leg read_leg(const Rig& rig, const TomlEntry& entry) {
    allow_only(entry, {"foot", "target", "phase", "bend"}, "a key that a leg has");
    Leg leg{bone_of(rig, entry["foot"]), bone_of(rig, entry["target"]), share_of(entry["phase"])};
    entry.read("bend", leg.bend, -1, 1);
    leg.bend = std::copysign(1, leg.bend);
    const Bone& foot = rig.bones[leg.foot];
    if (!foot.parent || !rig.bones[*foot.parent].parent || length(rig.bones[*foot.parent].offset) == 0) {
        entry["foot"].refuse("a bone below a shin and a thigh of some length");
    }
    return leg;
}

Rig read_skeleton(const TomlEntry& file) {
    Rig rig;
    rig.height = file["height"].number(1, largest) * centimetre;
    for (const TomlEntry& bone : file["bones"].list([](const TomlEntry& item) { return item; }, 1)) {
        rig.bones.push_back(read_bone(rig, bone));
    }
    rig.legs = file["legs"].list([&](const TomlEntry& leg) { return read_leg(rig, leg); });
    rig.skins = file["skins"].list([&](const TomlEntry& skin) {
        return Skin{skin["sprite"].text(), bone_of(rig, skin["bone"]), point_of(skin["pivot"])};
    });
    return rig;
}

Gait read_gait(const TomlEntry& entry) {
    return {.stride = entry["stride"].number(1, largest) * centimetre,
            .contact = entry["contact"].number(0.05, 0.95),
            .centre = metres_of(entry["centre"]),
            .swing_x = entry["x"].list(metres_of),
            .swing_y = entry["y"].list(metres_of),
            .swing_turn = entry["turn"].list(radians_of)};
}

void read_tracks(const TomlEntry& channels, BoneIndex bone, Clip& clip) {
    constexpr std::array readers{metres_of, metres_of, radians_of, growth_of, growth_of};
    allow_only(channels, {channel_names.begin(), channel_names.end()}, "x, y, turn, width or height");
    for (std::size_t index = 0; index < channel_names.size(); ++index) {
        const std::string name(channel_names[index]);
        if (!channels.has(name)) {
            continue;
        }
        const TomlEntry keys = channels[name];
        const auto channel = static_cast<Channel>(index);
        std::erase_if(clip.tracks, [&](const ChannelKeys& old) { return old.bone == bone && old.channel == channel; });
        clip.tracks.push_back(
            {bone, channel, keys.is_list() ? keys.list(readers[index], 1) : std::vector{readers[index](keys)}});
        if (keys.is_list() && !clip.times.empty() && clip.tracks.back().keys.size() != clip.times.size()) {
            keys.refuse("one number, or one for each of the clip's times");
        }
    }
}

std::vector<double> read_times(const TomlEntry& entry, bool loops) {
    std::vector<double> times = entry.list(share_of, 2);
    if (loops || times.front() != 0 || times.back() != 1 || !std::ranges::is_sorted(times)) {
        entry.refuse("rising from 0 to 1, in a clip that does not loop");
    }
    return times;
}

/// Gives the tracks of each bone named `..._near` to `..._far`, and the other way round.
void swap_sides(const Rig& rig, Clip& clip) {
    for (ChannelKeys& track : clip.tracks) {
        const std::string& name = rig.bones[track.bone].name;
        const std::string stem = name.substr(0, name.rfind('_'));
        const BoneIndex twin = find_bone(rig, stem + (name.ends_with("_near") ? "_far" : "_near"));
        if (twin < rig.bones.size() && (name.ends_with("_near") || name.ends_with("_far"))) {
            track.bone = twin;
        }
    }
}

/// `like` holds what the clip starts from.
Clip read_clip(const Rig& rig, const TomlEntry& entry, Clip like) {
    std::vector<std::string_view> known = bone_names(rig);
    known.insert(known.end(), {"like", "swap", "seconds", "fade", "speed", "loops", "adds", "times", "gait", "cycle"});
    allow_only(entry, known, "a bone or a setting of a clip");

    Clip clip = std::move(like);
    entry.read("seconds", clip.seconds, 0.01, longest_seconds);
    entry.read("fade", clip.fade, 0, longest_seconds);
    entry.read("speed", clip.speed, -largest, largest);
    entry.read("adds", clip.adds);
    entry.read("loops", clip.loops);
    clip.gait = entry.has("gait") ? read_gait(entry["gait"]) : clip.gait;
    clip.cycle = entry.has("cycle") ? entry["cycle"].number(1, largest) * centimetre : clip.cycle;
    clip.cycle = clip.gait ? clip.gait->stride : clip.cycle;
    clip.loops = clip.cycle > 0 || clip.loops;
    clip.times = entry.has("times") ? read_times(entry["times"], clip.loops) : clip.times;
    if (entry.has("swap") && entry["swap"].flag()) {
        swap_sides(rig, clip);
    }
    for (BoneIndex bone = 0; bone < rig.bones.size(); ++bone) {
        if (entry.has(rig.bones[bone].name)) {
            read_tracks(entry[rig.bones[bone].name], bone, clip);
        }
    }
    return clip;
}

void read_clips(const TomlEntry& file, Rig& rig) {
    Clip blank;
    blank.fade = usual_fade;
    for (const std::string& name : file.keys()) {
        const TomlEntry entry = file[name];
        Clip like = blank;
        if (entry.has("like")) {
            const std::string model = entry["like"].text();
            if (!file.has(model) || file[model].has("like")) {
                entry["like"].refuse("a clip that has no `like` of its own");
            }
            like = read_clip(rig, file[model], blank);
        }
        rig.clips[name] = read_clip(rig, entry, std::move(like));
    }
}

} // namespace

Rig load_rig(const std::filesystem::path& skeleton_file, const std::filesystem::path& clips_file,
             std::span<const std::string_view> clips_needed) {
    const toml::table skeleton = parse_toml(skeleton_file);
    Rig rig = read_skeleton({skeleton, skeleton_file.string()});
    const toml::table clips = parse_toml(clips_file);
    read_clips({clips, clips_file.string()}, rig);
    for (const std::string_view name : clips_needed) {
        if (!clips.contains(name)) {
            throw InputError(clips_file.string(), "the clip " + in_quotes(name) + " is missing");
        }
    }
    return rig;
}

} // namespace coyote
