#pragma once

#include <stdexcept>
#include <string>

namespace coyote {

/// Something the user gave us cannot be used. The message is for them: "file:line: cause".
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& cause) : std::runtime_error(cause) {}
    InputError(const std::string& place, const std::string& cause) : std::runtime_error(place + ": " + cause) {}
    InputError(const std::string& file, std::size_t line, const std::string& cause)
        : InputError(file + ":" + std::to_string(line), cause) {}
};

} // namespace coyote
