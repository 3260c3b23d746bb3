#include "editor/level_document.hpp"

#include "base/text.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "tiled/edit/relocation.hpp"
#include "tiled/format/read.hpp"

#include <zstd.h>

#include <ranges>
#include <utility>

namespace coyote::editor {
namespace {

namespace fs = std::filesystem;

std::string bytes_of_map(const fs::path& file) {
    return read_bytes(file, tiled::max_file_mebibytes * mebibyte);
}

/// It is about as long as what differs, so that undo needs no limit.
std::string delta_to(const std::string& wanted, const std::string& from) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(), ZSTD_freeCCtx};
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_enableLongDistanceMatching, 1);
    ZSTD_CCtx_refPrefix(context.get(), from.data(), from.size());
    std::string delta(ZSTD_compressBound(wanted.size()), '\0');
    const std::size_t size = ZSTD_compress2(context.get(), delta.data(), delta.size(), wanted.data(), wanted.size());
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc{}; // With room for the worst case, nothing else can go wrong.
    }
    return delta.substr(0, size);
}

std::string with_delta(const std::string& from, const std::string& delta) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context{ZSTD_createDCtx(), ZSTD_freeDCtx};
    ZSTD_DCtx_refPrefix(context.get(), from.data(), from.size());
    std::string bytes(ZSTD_getFrameContentSize(delta.data(), delta.size()), '\0');
    if (ZSTD_isError(ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), delta.data(), delta.size())) != 0) {
        throw std::bad_alloc{};
    }
    return bytes;
}

fs::path absolute_path(const fs::path& file) {
    std::error_code ignored;
    return fs::absolute(file, ignored).lexically_normal();
}

} // namespace

Version read_version(std::string bytes, const fs::path& file) {
    tiled::Map map = tiled::read_map(decode_text(bytes), file);
    std::vector<Figure> figures = figures_of(map);
    std::vector<LinkLine> links = link_lines_of(map);
    return std::make_shared<const MapVersion>(
        MapVersion{std::move(bytes), std::move(map), std::move(figures), std::move(links)});
}

LevelDocument::LevelDocument(const fs::path& file, std::string bytes, bool on_disk)
    : file_(absolute_path(file)), version_(read_version(bytes, file_)), clean_(std::move(bytes)), on_disk_(on_disk) {}

LevelDocument LevelDocument::open(const fs::path& file) {
    return {file, bytes_of_map(file), true};
}

LevelDocument LevelDocument::unsaved(const fs::path& file, std::string bytes) {
    return {file, std::move(bytes), false};
}

std::uint64_t LevelDocument::base_hash() const {
    return hash_bytes(clean_);
}

void LevelDocument::apply(const MapEdit& edit, std::optional<Selection> selected) {
    std::string bytes = edited(version_->bytes, map(), edit);
    if (!selected) {
        selected = edit.removed.empty() ? selection_ : Selection{};
    }
    replace(bytes == version_->bytes ? version_ : read_version(std::move(bytes), file_), std::move(*selected));
}

void LevelDocument::replace(Version version, Selection selected) {
    if (version->bytes != version_->bytes) {
        undo_.push_back({delta_to(version_->bytes, version->bytes), selection_});
        redo_.clear();
    }
    version_ = std::move(version);
    selection_ = std::move(selected);
    std::erase_if(selection_.objects, [&](ObjectRef ref) {
        return !std::ranges::binary_search(version_->figures, ref, {}, &Figure::ref) ||
               !figure_at(version_->figures, ref).editable;
    });
    const std::size_t corners = selection_.only() ? object_at(map(), *selection_.only()).points.size() : 0;
    selection_.corners.erase(selection_.corners.lower_bound(corners), selection_.corners.end());
}

void LevelDocument::take_step(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) {
        return;
    }
    Version version = read_version(with_delta(version_->bytes, from.back().delta), file_);
    to.push_back({delta_to(version_->bytes, version->bytes), selection_});
    version_ = std::move(version);
    Selection selected = std::move(from.back().selection);
    from.pop_back();
    replace(version_, std::move(selected));
}

std::optional<std::string> LevelDocument::outside_change() const {
    if (std::error_code ignored; !fs::exists(file_, ignored)) {
        return std::nullopt;
    }
    std::string bytes = bytes_of_map(file_);
    return bytes != clean_ ? std::optional{std::move(bytes)} : std::nullopt;
}

LevelDocument::Reload LevelDocument::reload() {
    std::optional<std::string> theirs = outside_change();
    if (!theirs) {
        replace(read_version(version_->bytes, file_), selection_); // A tileset or a template may have changed.
        if (std::error_code ignored; on_disk_ && !fs::exists(file_, ignored)) {
            on_disk_ = false;
            clean_.clear(); // This is now the only copy.
        }
        return Reload::unchanged;
    }
    Version version = read_version(*theirs, file_); // It may be half written.
    on_disk_ = true;
    if (has_changes() && !clean_.empty() && *theirs != version_->bytes) {
        conflict_ = std::move(theirs);
        return Reload::conflict;
    }
    replace(std::move(version));
    clean_ = std::move(*theirs);
    conflict_.reset();
    return Reload::taken_up;
}

fs::path LevelDocument::resolve(Side kept) {
    const std::string theirs = conflict_.value_or(clean_);
    const Version version = kept == Side::mine ? version_ : read_version(theirs, file_);
    const fs::path other =
        unused_file(file_.parent_path(), file_.stem().string() + (kept == Side::mine ? "-theirs" : "-mine"),
                    file_.extension().string());
    write_atomically(other, kept == Side::mine ? theirs : version_->bytes);
    replace(version, kept == Side::mine ? selection_ : Selection{});
    clean_ = theirs;
    conflict_.reset();
    return other;
}

bool LevelDocument::save() {
    std::optional<std::string> theirs = outside_change();
    if (theirs && *theirs != version_->bytes && has_changes()) {
        conflict_ = std::move(theirs);
    } else if (theirs) {
        reload();
    }
    if (conflict_) {
        return false;
    }
    if (std::error_code ignored; has_changes() || !fs::exists(file_, ignored)) {
        fs::create_directories(file_.parent_path(), ignored);
        write_atomically(file_, version_->bytes);
    }
    clean_ = version_->bytes;
    on_disk_ = true;
    return true;
}

void LevelDocument::save_as(const fs::path& file) {
    tiled::check_ending(version_->bytes, file);
    LevelDocument moved{file, tiled::relocated(version_->bytes, file_, file), true};
    for (const auto steps : {&LevelDocument::undo_, &LevelDocument::redo_}) {
        std::string here = version_->bytes;
        std::string there = moved.clean_;
        moved.*steps = this->*steps;
        for (Step& step : std::views::reverse(moved.*steps)) {
            here = with_delta(here, step.delta);
            const std::string next = tiled::relocated(here, file_, file);
            step.delta = delta_to(next, std::exchange(there, next));
        }
    }
    moved.selection_ = selection_;
    write_atomically(moved.file_, moved.clean_);
    *this = std::move(moved);
}

} // namespace coyote::editor
