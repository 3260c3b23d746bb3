#pragma once

#include "pack/pack.hpp"

namespace coyote::pack {

/// The files of a zip that needs nothing else: the manifest, its levels, and all that they use. What lies outside the
/// folder is taken along, and the paths to it are changed. `given` are added as they are, in place of any that are
/// there. The manifest must name each level. It proves that each level reads the same from the zip. Throws InputError.
ZipFiles packed_files(const std::filesystem::path& folder, const Manifest& manifest, ZipFiles given = {});

} // namespace coyote::pack
