#include "fuzz.hpp"
#include "pack/pack.hpp"
#include "pack/play_record.hpp"
#include "tiled/format/confinement.hpp"

// A zip, a tester's attempt or a manifest, by its first letter.
void coyote::fuzz::try_text(const std::string& text) {
    if (text.starts_with('P')) {
        const pack::Pack opened{pack::unzipped(text, "pack.zip"), "pack.zip"};
        for (const std::filesystem::path& level : opened.levels()) {
            require(tiled::is_within(level, opened.folder()), "a pack's levels lie within it");
        }
    } else if (text.starts_with('{')) {
        const pack::PlayRecord record = pack::parse_record(text, "1.json");
        require(record.lives().size() <= record.path.size(), "each life has a place");
        const auto saved_again = [](std::string_view saved, const std::string& name) {
            return pack::record_text(pack::parse_record(saved, name));
        };
        require(reads_back(saved_again, record_text(record), record_text(record)),
                "a saved attempt reads back the same");
    } else {
        const pack::Manifest manifest = pack::parse_manifest(text, "pack.toml");
        require(reads_back(pack::parse_manifest, manifest_text(manifest), manifest),
                "a saved manifest reads back the same");
    }
}
