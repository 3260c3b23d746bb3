#include "editor/level_picture.hpp"

#include "base/text.hpp"
#include "level/regions.hpp"
#include "scene/art/backdrop.hpp"

#include <utility>

namespace coyote::editor {

LevelLook::LevelLook(std::shared_ptr<const World> world, const Tuning& tuning, std::shared_ptr<ArtFiles> art_files,
                     bool with_player)
    : files(std::move(art_files)), seed(seed_of(world->level())),
      theme(varied(files->themes.of(world->level().region, own_theme_among(world->level().sources)), seed)),
      session(std::move(world), tuning), art(session.world().level(), theme, files->sprites), has_player(with_player) {}

LevelPicture::LevelPicture(SDL_Renderer* renderer, const ArtFiles& files, RigCache& rigs)
    : compositor_(renderer), character_(rigs), enemies_(rigs, files.themes.usual().ui) {}

std::shared_ptr<LevelLook> LevelPicture::show(std::shared_ptr<LevelLook> look, bool at_once) {
    using enum ArtKind;
    if (at_once || !look_ || look_->seed != look->seed || look_->art.level().region != look->art.level().region) {
        forget_textures();
    } else {
        EnumSet changed{ground, backwall, cover, map_sheet};
        // These are named by their places in the level's lists.
        const auto counts = [](const Level& level) { return std::array{level.platforms.size(), level.props.size()}; };
        if (counts(look_->art.level()) == counts(look->art.level())) {
            changed.add({platform, prop});
        }
        compositor_.repaint(changed, {sky, backdrop, glow, particle, mote});
    }
    enemies_.cut();
    return std::exchange(look_, std::move(look));
}

void LevelPicture::follow(std::shared_ptr<const Session> play) {
    if (play != play_) {
        character_.begin();
        enemies_.cut();
        play_ = std::move(play);
    } else if (play_) {
        character_.observe(*play_);
        enemies_.observe(*play_);
    }
}

void LevelPicture::draw(const Viewport& view, double level_seconds, double frame_seconds, bool with_backdrop) {
    if (!look_) {
        return;
    }
    const bool plays = play_ && play_->world().level().hash == look_->session.world().level().hash;
    const Session& session = plays ? *play_ : look_->session;
    const Vec2 feet = session.state().player.position;
    const Frame frame{compositor_, view, session, 1, level_seconds};
    compositor_.begin_frame();
    const Vec2 travel{view.centre.x / session.tuning().camera_view_height, 0};
    look_->art.draw(frame, with_backdrop ? backdrop_of(look_->theme, view.size, travel) : std::vector<Scenery>{});
    enemies_.animate(frame, frame_seconds);
    enemies_.draw(frame);
    if (look_->has_player) {
        character_.animate(session, feet, frame_seconds);
        character_.draw(compositor_, view);
    }
    look_->art.draw_foreground(frame);
}

} // namespace coyote::editor
