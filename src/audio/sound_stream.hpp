#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>

namespace coyote {

/// A sound file that goes round and round in the mixer's format. Ogg Vorbis is decoded as it plays; a WAV is held
/// whole.
class SoundStream {
public:
    /// Throws InputError.
    explicit SoundStream(const std::filesystem::path& file);
    ~SoundStream();
    SoundStream(const SoundStream&) = delete;
    SoundStream& operator=(const SoundStream&) = delete;

    double seconds() const;
    void rewind();

    /// Left and right by turns. What cannot be decoded is silence.
    void read(std::span<float> samples);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Why SDL could not read a file.
std::string cause_of_fault(const std::filesystem::path& file);

} // namespace coyote
