#include "pack/packing.hpp"

#include "base/text.hpp"
#include "level/regions.hpp"
#include "os/files.hpp"
#include "solver/witness_files.hpp"
#include "tiled/build.hpp"
#include "tiled/edit/map_edit.hpp"
#include "tiled/format/confinement.hpp"
#include "tiled/format/read.hpp"
#include "tiled/load.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace coyote::pack {
namespace {

std::filesystem::path whole_path(const std::filesystem::path& file) {
    return absolute(file).lexically_normal();
}

class Packer {
public:
    Packer(const std::filesystem::path& folder, ZipFiles given)
        : folder_(whole_path(folder / ".")), files_(std::move(given)) {}

    /// Returns its hash.
    LevelHash add_level(const std::filesystem::path& file) {
        const tiled::Map map = tiled::read_map(whole_path(file));
        const Level level = build_level(map);
        for (const tiled::Image& image : map.images) {
            if (!image.picture.missing) {
                add(image.picture.file);
            }
        }
        for (const std::filesystem::path& tape : solver::tapes_beside(file)) {
            add(tape);
        }
        add_project(map.project);
        used_.insert(map.files.begin(), map.files.end());
        used_.insert(whole_path(file));
        return level.hash;
    }

    void add(const std::filesystem::path& file) {
        if (const std::string name = name_for(file); !files_.contains(name)) {
            files_[name] = bytes_of(file);
        }
    }

    ZipFiles finish() && {
        std::ranges::for_each(used_, [this](const std::filesystem::path& file) { name_for(file); });
        for (const std::filesystem::path& file : used_) {
            files_[name_for(file)] = tiled::with_paths_changed(
                bytes_of(file), [&](const std::string& written) { return path_for(file, written); });
        }
        return std::move(files_);
    }

private:
    static std::string bytes_of(const std::filesystem::path& file) {
        return read_bytes(file, most_unpacked_mebibytes * mebibyte);
    }

    /// An outside folder gets a number, so that the zip tells nothing of where it was.
    std::string name_for(const std::filesystem::path& given) {
        const std::filesystem::path file = whole_path(given);
        const auto [entry, is_new] = names_.try_emplace(file, file.lexically_relative(folder_).generic_string());
        if (is_new && !tiled::is_within(file, folder_)) {
            const std::size_t number = outside_.try_emplace(file.parent_path(), outside_.size() + 1).first->second;
            entry->second = fmt::format("from-outside/{}/{}", number, file.filename().string());
        }
        return safe_name(entry->second, file.string());
    }

    /// What is not taken along keeps only its name.
    std::string path_for(const std::filesystem::path& from, const std::string& written) {
        std::string path{trimmed(written)};
        std::ranges::replace(path, '\\', '/');
        const std::filesystem::path target = whole_path(from.parent_path() / path);
        if (!names_.contains(target)) {
            return target.filename().string();
        }
        return (folder_ / name_for(target))
            .lexically_relative((folder_ / name_for(from)).parent_path())
            .generic_string();
    }

    /// Only its classes, which give defaults: not its commands or its folders.
    void add_project(const tiled::Project& project) {
        if (project.files.empty()) {
            return;
        }
        const std::filesystem::path file = whole_path(project.files.front());
        const std::filesystem::path place = tiled::is_within(file, folder_) ? file : folder_ / file.filename();
        const nlohmann::json all =
            nlohmann::json::parse(read_text(file, tiled::max_file_mebibytes * mebibyte), nullptr, false, true);
        nlohmann::json kept{{"propertyTypes", all.is_object() ? all.value("propertyTypes", nlohmann::json::array())
                                                              : nlohmann::json::array()}};
        if (project.files.size() > 1 && exists(project.files.back())) {
            add(project.files.back());
            kept["objectTypesFile"] =
                (folder_ / name_for(project.files.back())).lexically_relative(place.parent_path()).generic_string();
        }
        files_[name_for(place)] = kept.dump(1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

    std::filesystem::path folder_;
    ZipFiles files_;
    std::map<std::filesystem::path, std::string> names_;
    std::map<std::filesystem::path, std::size_t> outside_;
    std::set<std::filesystem::path> used_; ///< Tiled's own files, which hold paths.
};

} // namespace

ZipFiles packed_files(const std::filesystem::path& folder, const Manifest& manifest, ZipFiles given) {
    given[std::string{pack_manifest_name}] = manifest_text(manifest);
    Packer packer{folder, std::move(given)};
    std::vector<LevelHash> hashes;
    hashes.reserve(manifest.levels.size());
    for (const std::string& level : manifest.levels) {
        hashes.push_back(packer.add_level(folder / level));
    }
    for (const std::string& name : {manifest.tuning, manifest.moves}) {
        if (!name.empty()) {
            packer.add(folder / name);
        }
    }
    for (const auto& [region, file] : region_files(folder / "themes")) {
        packer.add(file);
    }
    ZipFiles files = std::move(packer).finish();

    const Pack copy{unzipped(zipped(files), folder.string()), folder};
    for (std::size_t index = 0; index < hashes.size(); ++index) {
        if (load_level(copy.levels()[index]).hash != hashes[index]) {
            throw InputError((folder / manifest.levels[index]).string(),
                             "it would play differently from a zip; keep its Tiled project in the pack's folder");
        }
    }
    return files;
}

} // namespace coyote::pack
