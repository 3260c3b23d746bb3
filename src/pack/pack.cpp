#include "pack/pack.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "combat/move_file.hpp"
#include "level/regions.hpp"
#include "os/files.hpp"
#include "tiled/format/confinement.hpp"
#include "tiled/map_folder.hpp"
#include "tuning/tuning_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace coyote::pack {
namespace {

namespace fs = std::filesystem;

bool has_ending(const fs::path& path, std::string_view ending) {
    std::error_code ignored;
    return folded(path.extension().string()) == ending && !fs::is_directory(path, ignored);
}

fs::path manifest_path(const fs::path& path) {
    return has_ending(path, ".toml") ? path : path / pack_manifest_name;
}

bool is_a_manifest(const std::string& name) {
    return folded(name.substr(name.rfind('/') + 1)) == pack_manifest_name;
}

/// People zip the folder as often as what is in it.
const ZipFiles::value_type& manifest_among(const ZipFiles& files, const fs::path& zip) {
    const auto depth = [](const ZipFiles::value_type& file) {
        return is_a_manifest(file.first) ? std::ranges::count(file.first, '/')
                                         : std::numeric_limits<std::ptrdiff_t>::max();
    };
    const auto found = std::ranges::min_element(files, {}, depth);
    if (found == files.end() || !is_a_manifest(found->first)) {
        throw InputError(zip.string(), fmt::format("it is no pack, since it holds no {}", pack_manifest_name));
    }
    return *found;
}

std::string title_of(const Manifest& manifest, const fs::path& path) {
    std::error_code ignored;
    const fs::path named = has_ending(path, ".zip")
                               ? path.stem()
                               : fs::weakly_canonical(manifest_path(path), ignored).parent_path().filename();
    return manifest.title.empty() ? plain_line(named.string(), 120) : manifest.title;
}

/// Links are left out, since they may lead anywhere.
ZipFiles files_in(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::uint64_t bytes = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{folder, error}, end; !error && entry != end; entry.increment(error)) {
        if (std::error_code ignored; entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (fs::is_regular_file(entry->symlink_status(ignored))) {
            paths.push_back(entry->path());
            check_size(paths.size(), bytes += entry->file_size(ignored), folder.string());
        }
    }
    ZipFiles files;
    for (const fs::path& path : paths) {
        files[safe_name(path.lexically_relative(folder).generic_string(), folder.string())] =
            read_bytes(path, most_unpacked_mebibytes * mebibyte);
    }
    return files;
}

ZipFiles files_of(const fs::path& pack) {
    return has_ending(pack, ".zip") ? read_zip(pack) : files_in(fs::absolute(manifest_path(pack)).parent_path());
}

std::string hint_for_missing(const fs::path& level) {
    const std::string name = level.filename().string();
    if (name.find('*') != std::string::npos) {
        return "; a * can only end a name";
    }
    std::vector<std::string> names;
    for (const fs::path& map : maps_in(level.parent_path() / ".")) {
        names.push_back(map.filename().string());
        if (folded(names.back()) == folded(name)) {
            return "; mind the letter case of " + in_quotes(names.back());
        }
    }
    return did_you_mean(name, std::vector<std::string_view>{names.begin(), names.end()});
}

/// With each run of digits padded, so that 2 comes before 10.
std::string sort_key(const fs::path& file) {
    constexpr std::size_t width = 12;
    std::string key;
    std::size_t digits = 0;
    for (const char letter : folded(file.filename().string())) {
        if (letter >= '0' && letter <= '9') {
            ++digits;
        } else if (digits > 0) {
            key.insert(key.size() - digits, width - std::min(digits, width), '0');
            digits = 0;
        }
        key += letter;
    }
    return key;
}

} // namespace

bool is_pack(const fs::path& path) {
    std::error_code ignored;
    return has_ending(path, ".zip") || has_ending(path, ".toml") || fs::exists(path / pack_manifest_name, ignored);
}

std::string id_of(const Manifest& manifest) {
    return fmt::format("{:016x}", hash_bytes(folded(manifest.title) + '\n' + folded(manifest.author)));
}

Manifest manifest_of(const fs::path& path) {
    Manifest manifest;
    if (has_ending(path, ".zip")) {
        const ZipFiles files = read_zip(path, is_a_manifest);
        const auto& [name, text] = manifest_among(files, path);
        manifest = parse_manifest(decode_text(text.substr(0, mebibyte)), (path / name).string());
    } else {
        manifest = parse_manifest(read_text(manifest_path(path), mebibyte), manifest_path(path).string());
    }
    manifest.title = title_of(manifest, path);
    return manifest;
}

Pack::Pack(const fs::path& path, Trust trust) : path_(path), folder_(manifest_path(path).parent_path()) {
    if (has_ending(path, ".zip") || trust == Trust::stranger) {
        unpack(files_of(path));
    } else {
        read(manifest_path(path));
    }
}

Pack::Pack(const ZipFiles& files, fs::path shown) : path_(std::move(shown)) {
    unpack(files);
}

void Pack::unpack(const ZipFiles& files) {
    const std::string manifest = manifest_among(files, path_).first;
    const std::string root = manifest.substr(0, manifest.rfind('/') + 1);
    copy_ = std::make_shared<const TemporaryFolder>(tiled::confining_ending);
    folder_ = copy_->path();
    for (const auto& [name, content] : files) {
        if (!name.starts_with(root)) {
            continue;
        }
        const fs::path file = folder_ / (name == manifest ? pack_manifest_name : name.substr(root.size()));
        std::error_code ignored;
        fs::create_directories(file.parent_path(), ignored);
        // A copy need not wait for the disk, as a save does.
        if (!std::ofstream{file, std::ios::binary}.write(content.data(), std::ssize(content)).flush()) {
            throw InputError(path_.string(), in_quotes(name) + " cannot be unpacked");
        }
    }
    try {
        read(folder_ / pack_manifest_name);
    } catch (const InputError& error) {
        throw InputError(shown(error.what()));
    }
}

void Pack::read(const fs::path& manifest) {
    manifest_ = parse_manifest(read_text(manifest, mebibyte), manifest.string());
    title_ = title_of(manifest_, path_);
    for (const std::string& name : manifest_.levels) {
        add_levels(name, manifest.string());
    }
    if (levels_.empty()) {
        throw InputError(manifest.string(), "no map matches its levels");
    }
    if (!manifest_.tuning.empty()) {
        tuning_ = load_tuning(folder_ / manifest_.tuning);
        std::erase_if(tuning_, [](const Setting& setting) { return setting.tunable->section >= Section::controls; });
    }
    if (!manifest_.moves.empty()) {
        moves_ = load_moves(folder_ / manifest_.moves);
    }
}

void Pack::add_levels(const std::string& name, const std::string& manifest) {
    const fs::path file = folder_ / name;
    std::vector<fs::path> maps{file};
    if (name.ends_with('*')) {
        const std::string start = file.filename().string().substr(0, file.filename().string().size() - 1);
        maps = maps_in(file.parent_path() / ".");
        std::erase_if(maps, [&](const fs::path& map) { return !map.filename().string().starts_with(start); });
        std::ranges::stable_sort(maps, {}, sort_key);
    } else if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
        throw InputError(manifest, fmt::format("the level {} is missing{}", in_quotes(name), hint_for_missing(file)));
    }
    for (const fs::path& map : maps) {
        if (levels_.size() <= most_levels && std::ranges::find(levels_, map.lexically_normal()) == levels_.end()) {
            levels_.push_back(map.lexically_normal());
        }
    }
    if (levels_.size() > most_levels) {
        throw InputError(manifest, fmt::format("it has more than the limit of {} levels", most_levels));
    }
}

Tuning Pack::plain_tuning() const {
    Tuning tuning;
    apply_settings(tuning, tuning_);
    return tuning;
}

std::string Pack::id() const {
    return id_of({.title = title_, .author = manifest_.author});
}

std::string Pack::name_of(const fs::path& file) const {
    return fs::absolute(file)
        .lexically_normal()
        .lexically_relative(fs::absolute(folder_ / ".").lexically_normal())
        .generic_string();
}

std::string Pack::shown(std::string message) const {
    const std::string copy = folder_.string();
    for (std::size_t at = 0; copy_ && (at = message.find(copy, at)) != std::string::npos; at += path_.string().size()) {
        message.replace(at, copy.size(), path_.string());
    }
    return message;
}

std::vector<fs::path> packs_in(const fs::path& folder) {
    std::vector<fs::path> packs;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end; entry.increment(error)) {
        if (is_pack(entry->path()) && !has_ending(entry->path(), ".toml") &&
            !entry->path().filename().string().starts_with('.')) {
            packs.push_back(entry->path());
        }
    }
    std::ranges::sort(packs);
    return packs;
}

std::string zip_name(std::string words) {
    const auto is_unsafe = [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; };
    std::ranges::replace_if(words, is_unsafe, '-');
    const auto both_dashes = [](char one, char other) { return one == '-' && other == '-'; };
    words.erase(std::ranges::unique(words, both_dashes).begin(), words.end());
    return words.substr(words.starts_with('-') ? 1 : 0) + ".zip";
}

fs::path install(const fs::path& pack, const fs::path& folder) {
    std::error_code ignored;
    if (fs::equivalent(fs::weakly_canonical(pack, ignored).parent_path(), folder, ignored)) {
        return pack;
    }
    ZipFiles files = files_of(pack);
    const Pack opened{files, pack};
    Manifest manifest = opened.manifest();
    manifest.title = opened.title(); // It may have come from the file's name.
    files[manifest_among(files, pack).first] = manifest_text(manifest);
    fs::path kept = folder / (opened.id() + ".zip");
    fs::create_directories(folder, ignored);
    write_atomically(kept, zipped(files));
    return kept;
}

} // namespace coyote::pack
