#include "app/shell/pack_plays.hpp"

#include "session/outputs.hpp"

#include <fmt/core.h>

#include <random>

namespace coyote {

void PackPlays::begin(const pack::Pack* pack, const Level& level) {
    stop();
    if (pack != nullptr) {
        const pack::PlayStore store{user_folder_, *pack};
        recording_ = {store, pack::PlayRecorder{store.new_record(pack->name_of(level.sources.front()), level.hash,
                                                                 std::random_device{}())}};
    }
}

void PackPlays::keep(const Session& session, std::string marks) const {
    if (const auto record = recording_ ? recording_->recorder.record(session, std::move(marks)) : std::nullopt) {
        recording_->store.keep(*record);
    }
}

PackPlays::Exported PackPlays::export_plays(const pack::Pack& pack) const {
    const pack::PlayStore::Export made = pack::PlayStore{user_folder_, pack}.exported();
    const std::filesystem::path file =
        user_folder_ / pack::zip_name(fmt::format("{}-plays-of-{}", pack::plain_line(pack.title(), 60), made.tester));
    write_output({file, OutputKind::plays}, made.zip);
    return {file, made.summary};
}

} // namespace coyote
