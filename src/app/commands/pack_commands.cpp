#include "app/commands/commands.hpp"
#include "base/text.hpp"
#include "level/regions.hpp"
#include "os/paths.hpp"
#include "os/report.hpp"
#include "pack/packing.hpp"
#include "pack/play_store.hpp"
#include "session/outputs.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

pack::Pack pack_to_write_from(const Options& options, const Output& output) {
    const std::filesystem::path& path = options.paths.front();
    if (!pack::is_pack(path)) {
        throw InputError(path.string(), fmt::format("it is not a zip, or a folder with a {}", pack_manifest_name));
    }
    if (folded(output.file.extension().string()) != ".zip") {
        throw InputError("--out", "the file's name must end in .zip");
    }
    check_outputs({&output, 1}, options.paths);
    return pack::Pack{path};
}

} // namespace

ExitStatus pack_command(const Options& options) {
    const Output output{options.zip, OutputKind::pack};
    const pack::Pack source = pack_to_write_from(options, output);
    if (const ExitStatus status = check_command(options); status != ExitStatus::success) {
        report(output.file.string() + " was not written");
        return status;
    }
    pack::Manifest manifest = source.manifest();
    manifest.title = source.title();
    manifest.levels.clear();
    for (const std::filesystem::path& level : source.levels()) {
        manifest.levels.push_back(source.name_of(level));
    }
    const pack::ZipFiles files = pack::packed_files(source.folder(), manifest);
    write_output(output, pack::zipped(files));
    fmt::print("{}: {}, in {}\n", output.file.string(), counted(manifest.levels.size(), "level"),
               counted(files.size(), "file"));
    return ExitStatus::success;
}

void plays_command(const Options& options) {
    const Output output{options.zip, OutputKind::plays};
    const pack::PlayStore::Export made = pack::PlayStore{user_folder(), pack_to_write_from(options, output)}.exported();
    write_output(output, made.zip);
    fmt::print("{}: {}. It holds no user name or path.\n", output.file.string(), made.summary);
}

} // namespace coyote
