#pragma once

#include "session/session.hpp"

#include <string>
#include <string_view>

namespace coyote {

/// What the panel says after a save or a load.
struct FileOutcome {
    bool failed = false;
    std::string message;
};

// A path is as the user typed it: spaces around it do not count, and "~/" is their home.

/// The short way to type `file`.
std::string as_typed(const std::filesystem::path& file);

std::filesystem::path from_typed(std::string_view typed_path);

FileOutcome save_tuning_as(std::string_view typed_path, const Tuning& tuning);

/// Gives the session the tuning that --tuning would: the file's values over the shipped ones. A bad file changes
/// nothing.
FileOutcome load_tuning_into(std::string_view typed_path, Session& session);

/// Sends the settings that make `tuning` the session's from its next step, and tells how many there were.
std::size_t send_tuning(Session& session, const Tuning& tuning);

} // namespace coyote
