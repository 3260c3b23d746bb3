#pragma once

#include "session/session.hpp"

#include <string>

namespace coyote {

/// Appends the last step as one line of JSON. docs/formats.md lists the fields.
void append_trace_line(std::string& out, const Session& session);

} // namespace coyote
