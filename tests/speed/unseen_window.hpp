#pragma once

#include <filesystem>
#include <vector>

namespace coyote {

/// From now on, this program's windows are drawn in software and never shown or heard, and its saves go to `home`.
void use_unseen_windows(const std::filesystem::path& home);

/// Presses jump in the window's loop before each of `tries` successive frames, in a fresh play each time. Gives how
/// many frames later the pixels first differ from a play with no press: 0 is that same frame, and less is too early.
std::vector<int> frames_from_key_to_picture(int display_hz, int tries);

} // namespace coyote
