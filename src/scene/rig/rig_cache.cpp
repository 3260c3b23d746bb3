#include "scene/rig/rig_cache.hpp"

#include "base/error.hpp"
#include "os/asset_names.hpp"
#include "scene/rig/move_blender.hpp"
#include "scene/rig/rig_file.hpp"

namespace coyote {

RigArt::RigArt(const std::filesystem::path& assets, const std::string& name)
    : rig_(load_rig(asset_in(assets / "rigs", name) / "skeleton.toml", assets / "rigs" / name / "clips.toml",
                    name == player_rig ? MoveBlender::clips_needed() : std::span<const std::string_view>{})),
      sprites_(assets / "sprites") {
    for (const Skin& skin : rig_.skins) {
        sprites_.size_of(skin.sprite); // Read now, so that drawing cannot fail.
    }
}

void RigArt::prepare(Worker& worker, double pixels_per_unit) {
    if (!preparing_) {
        preparing_ = worker.order([this, pixels_per_unit] {
            for (const Skin& skin : rig_.skins) {
                sprites_.prepare(skin.sprite, pixels_per_unit);
            }
        });
    }
}

const RigCache::Entry& RigCache::of(const std::string& name) {
    const auto [found, is_new] = entries_.try_emplace(name);
    if (is_new) {
        load(name, found->second);
    }
    return found->second;
}

void RigCache::reload() {
    for (auto& [name, entry] : entries_) {
        load(name, entry);
    }
}

void RigCache::load(const std::string& name, Entry& entry) const {
    try {
        entry = {std::make_unique<RigArt>(assets_, name)};
    } catch (const InputError& error) {
        entry.error = error.what();
    }
}

} // namespace coyote
