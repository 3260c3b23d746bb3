#pragma once

namespace coyote {

/// For players whom a shaking, flashing, faint or small picture troubles.
struct Comfort {
    bool less_shake = false;
    bool less_flash = false;
    bool high_contrast = false;
    double text_size = 1; ///< Times the usual.

    bool operator==(const Comfort&) const = default;
};

} // namespace coyote
