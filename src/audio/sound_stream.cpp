#include "audio/sound_stream.hpp"

#include "audio/output_stage.hpp"
#include "base/error.hpp"

#include <SDL.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <climits>
#include <vector>

namespace coyote {
namespace {

constexpr int frames_at_a_time = 512;
constexpr int lowest_rate = 4000;
constexpr int highest_rate = 384'000;

using Converter = std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)>;
using OpenFile = std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)>;

/// The samples of one kind of file.
class Decoder {
public:
    Decoder() = default;
    virtual ~Decoder() = default;
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    /// The next few frames. None at the end.
    virtual std::span<const std::byte> next() = 0;
    virtual void rewind() = 0;

    SDL_AudioSpec format{};
    std::int64_t frames = 0;
};

class VorbisDecoder : public Decoder {
public:
    VorbisDecoder(OpenFile source, const std::string& name) : source_(std::move(source)) {
        const ov_callbacks through_sdl{
            .read_func = [](void* to, std::size_t size, std::size_t count,
                            void* from) { return SDL_RWread(static_cast<SDL_RWops*>(from), to, size, count); },
            .seek_func =
                [](void* in, ogg_int64_t offset, int whence) {
                    return SDL_RWseek(static_cast<SDL_RWops*>(in), offset, whence) < 0 ? -1 : 0;
                },
            .close_func = nullptr,
            .tell_func = [](void* in) -> long { return SDL_RWtell(static_cast<SDL_RWops*>(in)) & LONG_MAX; }};
        if (ov_open_callbacks(source_.get(), &file_, nullptr, 0, through_sdl) != 0) {
            throw InputError(name, "it is neither Ogg Vorbis nor WAV");
        }
        format.freq = static_cast<int>(ov_info(&file_, 0)->rate);
        format.channels = static_cast<Uint8>(ov_info(&file_, 0)->channels);
        format.format = AUDIO_F32SYS;
        frames = ov_pcm_total(&file_, -1);
        samples_.reserve(std::size_t{frames_at_a_time} * format.channels);
    }
    ~VorbisDecoder() override { ov_clear(&file_); }
    VorbisDecoder(const VorbisDecoder&) = delete;
    VorbisDecoder& operator=(const VorbisDecoder&) = delete;

    std::span<const std::byte> next() override {
        float** channels = nullptr;
        long count = OV_HOLE;
        while (count == OV_HOLE) {
            count = ov_read_float(&file_, &channels, frames_at_a_time, nullptr);
        }
        samples_.clear();
        // Files can be joined end to end, and the next may have other channels.
        if (count > 0 && std::cmp_equal(ov_info(&file_, -1)->channels, format.channels)) {
            for (long frame = 0; frame < count; ++frame) {
                for (int channel = 0; std::cmp_less(channel, format.channels); ++channel) {
                    samples_.push_back(channels[channel][frame]);
                }
            }
        }
        return std::as_bytes(std::span{samples_});
    }

    void rewind() override { ov_pcm_seek(&file_, 0); }

private:
    OpenFile source_;
    OggVorbis_File file_{};
    std::vector<float> samples_;
};

class WavDecoder : public Decoder {
public:
    WavDecoder(const OpenFile& source, const std::string& name) {
        Uint8* bytes = nullptr;
        Uint32 length = 0;
        if (SDL_LoadWAV_RW(source.get(), 0, &format, &bytes, &length) == nullptr) {
            throw InputError(name, SDL_GetError());
        }
        owner_.reset(bytes);
        left_ = all_ = std::as_bytes(std::span{bytes, length});
        frame_bytes_ = std::size_t{format.channels} * SDL_AUDIO_BITSIZE(format.format) / 8;
        frames = static_cast<std::int64_t>(length / frame_bytes_);
    }

    std::span<const std::byte> next() override {
        const std::span some = left_.first(std::min(left_.size(), frames_at_a_time * frame_bytes_));
        left_ = left_.subspan(some.size());
        return some;
    }

    void rewind() override { left_ = all_; }

private:
    std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner_{nullptr, SDL_FreeWAV};
    std::span<const std::byte> all_;
    std::span<const std::byte> left_;
    std::size_t frame_bytes_ = 0;
};

std::unique_ptr<Decoder> decoder_of(const std::filesystem::path& file) {
    OpenFile source{SDL_RWFromFile(file.string().c_str(), "rb"), SDL_RWclose};
    if (!source) {
        throw InputError(file.string(), cause_of_fault(file));
    }
    std::string mark(4, ' ');
    SDL_RWread(source.get(), mark.data(), 1, mark.size());
    SDL_RWseek(source.get(), 0, RW_SEEK_SET);
    if (mark == "RIFF") {
        return std::make_unique<WavDecoder>(source, file.string());
    }
    return std::make_unique<VorbisDecoder>(std::move(source), file.string());
}

} // namespace

struct SoundStream::Parts {
    std::unique_ptr<Decoder> decoder;
    Converter converter{nullptr, SDL_FreeAudioStream};
};

SoundStream::SoundStream(const std::filesystem::path& file) : parts_(std::make_unique<Parts>()) {
    parts_->decoder = decoder_of(file);
    const SDL_AudioSpec& format = parts_->decoder->format;
    if (format.freq < lowest_rate || format.freq > highest_rate) {
        throw InputError(file.string(), "its sample rate must be from 4 to 384 kHz");
    }
    parts_->converter.reset(
        SDL_NewAudioStream(format.format, format.channels, format.freq, AUDIO_F32SYS, speaker_count, sample_rate));
    if (!parts_->converter) {
        throw InputError(file.string(), SDL_GetError());
    }
}

SoundStream::~SoundStream() = default;

double SoundStream::seconds() const {
    return static_cast<double>(parts_->decoder->frames) / parts_->decoder->format.freq;
}

void SoundStream::rewind() {
    parts_->decoder->rewind();
    SDL_AudioStreamClear(parts_->converter.get());
}

void SoundStream::read(std::span<float> samples) {
    Decoder& decoder = *parts_->decoder;
    SDL_AudioStream* converter = parts_->converter.get();
    const auto wanted = static_cast<int>(samples.size_bytes());
    while (SDL_AudioStreamAvailable(converter) < wanted) {
        std::span<const std::byte> bytes = decoder.next();
        if (bytes.empty()) {
            decoder.rewind();
            bytes = decoder.next();
        }
        if (bytes.empty() || SDL_AudioStreamPut(converter, bytes.data(), static_cast<int>(bytes.size())) != 0) {
            break;
        }
    }
    std::ranges::fill(samples, 0.0F);
    SDL_AudioStreamGet(converter, samples.data(), wanted);
}

std::string cause_of_fault(const std::filesystem::path& file) {
    std::error_code unreachable;
    return !std::filesystem::exists(file, unreachable) && !unreachable ? "no such file" : SDL_GetError();
}

} // namespace coyote
