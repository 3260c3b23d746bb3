#include "ui/scene_view.hpp"

#include "base/text.hpp"
#include "camera/player_camera.hpp"
#include "game/coins.hpp"
#include "game/entities.hpp"
#include "level/regions.hpp"
#include "scene/art/backdrop.hpp"
#include "scene/art/level_art.hpp"
#include "scene/character.hpp"
#include "scene/crowd.hpp"
#include "scene/effects/ambience.hpp"
#include "scene/effects/effects.hpp"
#include "scene/enemies/enemy_views.hpp"
#include "scene/fight/cue_check.hpp"
#include "scene/fight/fight_effects.hpp"
#include "scene/ghost.hpp"
#include "ui/button_prompts.hpp"
#include "ui/high_contrast.hpp"
#include "ui/hud.hpp"
#include "ui/practice/boards.hpp"
#include "ui/signal_hud.hpp"
#include "ui/speech_view.hpp"
#include "ui/touch_art.hpp"

#include <utility>

namespace coyote {
namespace {

/// A panel may hide no more of the output than this, as far as the camera is concerned.
constexpr double most_covered = 0.8;

/// Metres of space round a picture of a whole level.
constexpr double whole_margin = 3;

/// How long the curtain takes to open on the far side of a passage, in seconds.
constexpr double passage_wipe_seconds = 0.25;

} // namespace

Bounds whole_extent(const Level& level) {
    const Bounds content = level.bounds.including(level.pictures.bounds);
    return (content.empty() ? Bounds{{}, {}} : content).grown(whole_margin);
}

struct SceneView::Parts {
    Parts(SDL_Renderer* renderer, const std::filesystem::path& assets, RigCache& rigs)
        : themes(assets), theme(themes.usual()), sprites(assets / "sprites"), compositor(renderer),
          hud(compositor, sprites, theme.ui), speech(theme.ui), level_art({}, theme, sprites), character(rigs),
          enemy_views(rigs, theme.ui), effects(theme, camera().shake()),
          fight_style(load_fight_style(assets / "themes" / "fights.toml")), fight_effects(fight_style, sprites),
          cue_check(fight_style, assets / "sounds" / "sounds.toml") {}

    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;
    ~Parts() { compositor.forget_all(); } // It may be painting what is about to go.

    /// So that no change of level can fail halfway, and leave the last level's art with the next one's world.
    void read_all_regions() {
        for (const auto& [name, region] : themes.all()) {
            read_level_sprites(region, sprites);
        }
    }

    Ghost* ghost_in(const Session& session) const {
        Ghost* shown = route_ghost ? route_ghost.get() : ghost.get();
        return shown != nullptr && shown->session().world().level().hash == session.world().level().hash ? shown
                                                                                                         : nullptr;
    }

    void draw_level(const Session& session, const Viewport& view, std::vector<Scenery> backdrop, bool with_player) {
        const Frame frame{compositor, view, session, blend, seconds};
        level_art.draw(frame, std::move(backdrop));
        enemy_views.draw(frame);
        effects.draw(compositor, view);
        fight_effects.draw_trails(compositor, view, session, blend);
        crowd.draw(frame);
        if (Ghost* shown = ghost_in(session)) {
            shown->draw(compositor, view, player_camera.body().bottom_middle());
        }
        if (with_player && !session.state().died_at) {
            character.draw(compositor, view);
        }
        level_art.draw_foreground(frame);
        level_art.draw_covers(frame);
        enemy_views.draw_marks(frame);
        fight_effects.draw(compositor, view, session, blend);
    }

    const Camera& camera() const { return player_camera.camera(); }

    void move_camera(const Session& session, double frame_seconds) {
        const ShakeSettings before = camera().shake();
        const CameraOutput output{compositor.size().x / compositor.size().y, covered_share, camera_zone};
        player_camera.follow(session, output, blend, frame_seconds);
        if (camera().shake() != before) {
            effects = Effects(theme, camera().shake());
        }
    }

    /// From -1, about to cover the output, through 0, covering it, to 1, gone.
    double wipe(const Session& session) const {
        const double since_passage = std::clamp((seconds - passed_at) / passage_wipe_seconds, 0.0, 1.0);
        return since_passage < 1 ? since_passage : effects.wipe(session, seconds);
    }

    void draw_score(const Session& session, std::optional<double> time) {
        const CoinCount found = coins_collected(session.world().level(), session.state());
        hud.draw_score({found.plain, all_coins.plain}, {found.secret, all_coins.secret}, time);
    }

    void draw_rows(const Session& session) {
        int row = 0;
        const auto draw = [&](const Grant& grant) {
            const Entity& pickup = session.world().level().entities[grant.from];
            const double left = to_seconds(grant.until) - seconds;
            hud.draw_row(row++, hud.emblem_of(theme.emblem_of(pickup)), pickup.properties->skill, theme.glow_of(pickup),
                         pickup.properties->duration > 0
                             ? std::optional{Countdown{left, left / pickup.properties->duration}}
                             : std::nullopt);
        };
        for (const std::optional<Grant>& grant : session.state().powers) {
            if (grant) {
                draw(*grant);
            }
        }
        std::ranges::for_each(session.state().skills, draw);
        SignalHud::draw_rows(hud, row, session, level_art.marks());
    }

    void draw_vitals(const MeterGuide& meters) {
        if (const std::optional<Vitals>& own = vitals.player()) {
            hud.draw_vitals(*own, fight_style.bars, meters);
        }
        if (const std::optional<Vitals>& boss = vitals.boss()) {
            hud.draw_boss(*boss, fight_style.bars);
        }
    }

    Themes themes;
    Theme theme; ///< The level's.
    Sprites sprites;
    Compositor compositor;
    Hud hud;
    SpeechView speech;
    SignalHud signal_hud;
    PlayerCamera player_camera;
    LevelArt level_art;
    Character character;
    EnemyViews enemy_views;
    Effects effects;
    FightStyle fight_style;
    FightEffects fight_effects;
    CueCheck cue_check;
    VitalsWatch vitals;
    std::unique_ptr<Ghost> ghost;
    std::unique_ptr<Ghost> route_ghost;
    Crowd crowd;
    Comfort comfort;
    ColourSwaps outfit;

    CameraZone camera_zone;
    std::optional<Viewport> free_view;
    double blend = 1;
    double seconds = 0;              ///< The level time that the frame shows.
    double passed_at = -Bounds::far; ///< When the player last came out of a passage.
    Vec2 first_centre;               ///< Where the camera began: the backdrop is composed for there.
    CoinCount all_coins;
    std::optional<std::uint64_t> cues_checked; ///< The hash of the move list that `cue_error` is about.
    std::string cue_error;
    double covered_share = 0;
    std::string heading;
    std::string detail;
};

SceneView::SceneView(SDL_Renderer* renderer, const std::filesystem::path& assets)
    : SceneView(renderer, std::make_shared<RigCache>(assets)) {}

SceneView::SceneView(SDL_Renderer* renderer, std::shared_ptr<RigCache> rigs)
    : renderer_(renderer), rigs_(std::move(rigs)), parts_(std::make_unique<Parts>(renderer, rigs_->assets(), *rigs_)) {}

SceneView::~SceneView() = default;

void SceneView::begin(const Session& session) {
    Parts& parts = *parts_;
    parts.compositor.forget_all(); // First, for it may be painting the last level.
    const Level& level = session.world().level();
    parts.theme = varied(parts.themes.of(level.region, own_theme_among(level.sources)), seed_of(level));
    if (parts.comfort.high_contrast) {
        parts.theme = in_high_contrast(std::move(parts.theme));
    }
    parts.level_art = LevelArt(level, parts.theme, parts.sprites);
    parts.all_coins = coins_in(level);
    cut();
    animate(session, 1, 0);
    parts.first_centre = parts.camera().centre();
}

void SceneView::reload_level(const Session& session) {
    const PlayerCamera camera = parts_->player_camera;
    const Vec2 first_centre = parts_->first_centre;
    begin(session);
    parts_->player_camera = camera;
    parts_->first_centre = first_centre;
}

void SceneView::reload_art(const Session& session) {
    rigs_->reload();
    SceneView fresh(renderer_, rigs_);
    Parts& parts = *fresh.parts_;
    fresh.preload_art();
    parts.player_camera = parts_->player_camera;
    parts.first_centre = parts_->first_centre;
    fresh.set_free_view(parts_->free_view);
    fresh.set_camera_zone(parts_->camera_zone);
    fresh.set_covered_share(parts_->covered_share);
    fresh.set_comfort(parts_->comfort);
    fresh.dress(parts_->outfit);
    fresh.set_banner(parts_->heading, parts_->detail);
    fresh.reload_level(session);
    fresh.draw(session); // Some mistakes show only in drawing.
    parts.ghost = std::move(parts_->ghost);
    parts.route_ghost = std::move(parts_->route_ghost);
    parts.crowd = std::move(parts_->crowd);
    parts_ = std::move(fresh.parts_);
}

void SceneView::preload_art() {
    parts_->sprites.load_all();
    parts_->read_all_regions();
}

void SceneView::cut() {
    parts_->character.begin();
    parts_->enemy_views.cut();
    parts_->effects = Effects(parts_->theme, parts_->camera().shake());
    parts_->fight_effects.clear();
    parts_->vitals = {};
    parts_->signal_hud = {};
    parts_->passed_at = -Bounds::far;
    parts_->player_camera.cut();
}

void SceneView::set_free_view(const std::optional<Viewport>& view) {
    const std::optional<Viewport> last = std::exchange(parts_->free_view, view);
    if (view && view->zooming_to && last && last->pixels_per_metre == view->pixels_per_metre) {
        parts_->free_view->zooming_to = view->pixels_per_metre; // It has stopped on the way, and must not stay soft.
    }
}

void SceneView::set_camera_zone(const CameraZone& zone) {
    parts_->camera_zone = zone;
}

void SceneView::observe(const Session& session) {
    Parts& parts = *parts_;
    practice_.observe(session);
    parts.player_camera.observe(session);
    if (has_event(session.events(), EntityEventType::passage)) {
        parts.character.begin();
        parts.passed_at = session.previous_state().clock.seconds();
    }
    parts.character.observe(session);
    parts.signal_hud.observe(session);
    parts.enemy_views.observe(session);
    parts.level_art.observe(session);
    parts.effects.observe(session);
    show_enemies_called(parts.effects, session);
    parts.effects.shake(parts.fight_effects.observe(session) * parts.camera().shake().blow);
    if (find_event<Respawned>(session.events()) != nullptr) {
        parts.signal_hud = {};
    }
}

void SceneView::animate(const Session& session, double blend, double frame_seconds) {
    Parts& parts = *parts_;
    parts.blend = blend;
    parts.seconds = std::lerp(session.previous_state().clock.seconds(), session.state().clock.seconds(), blend);
    parts.move_camera(session, frame_seconds);
    parts.character.animate(session, parts.player_camera.body().bottom_middle(), frame_seconds, blend);
    if (Ghost* shown = parts.ghost_in(session)) {
        shown->animate(parts.seconds, frame_seconds);
    }
    const MoveList& moves = session.world().all_moves();
    if (std::exchange(parts.cues_checked, moves.hash) != moves.hash || !parts.cue_error.empty()) {
        parts.cue_error = parts.cue_check.error_in(moves);
    }
    parts.fight_effects.animate(frame_seconds);
    parts.vitals.update(session, frame_seconds);
    if (parts.vitals.player()) {
        meters_.update(session, frame_seconds);
    }
    parts.enemy_views.animate({parts.compositor, viewport(), session, blend, parts.seconds}, frame_seconds);
    parts.effects.animate(frame_seconds);
    for (const Footfall& footfall : footfalls()) {
        parts.effects.step_on(footfall, session.state().player);
    }
}

void SceneView::draw(const Session& session) {
    Parts& parts = *parts_;
    const GameState& state = session.state();
    const Viewport view = viewport();
    const Vec2 eye =
        parts.free_view ? Vec2{parts.free_view->centre.x, parts.camera().centre().y} : parts.camera().centre();
    const Vec2 travel = (eye - parts.first_centre) / parts.camera().usual_height();
    parts.compositor.begin_frame();
    std::vector<Scenery> backdrop = backdrop_of(parts.theme, view.size, travel);
    backdrop.back().then = [&] { draw_birds(parts.compositor, parts.theme, parts.seconds); };
    parts.draw_level(session, view, std::move(backdrop), true);
    draw_motes(parts.compositor, view, parts.theme.air, parts.seconds);
    if (practice_.shows_boxes(session)) {
        draw_fight_boxes(parts.compositor, view, session, parts.blend);
    }
    parts.hud.set_prompts(prompts_);
    const Frame frame{parts.compositor, view, session, parts.blend, parts.seconds};
    parts.speech.draw(parts.hud.ui(), frame, parts.level_art, parts.player_camera.body());
    draw_button_prompts(parts.hud.ui(), session, view, parts.blend);
    draw_wipe(parts.compositor, parts.wipe(session), parts.theme.ui.ink);
    if (hud_shown_ == HudShown::none) {
        return;
    }
    const double time = to_seconds(state.finished_at.value_or(state.clock.now()));
    parts.draw_score(session, hud_shown_ == HudShown::all ? std::optional{time} : std::nullopt);
    parts.draw_rows(session);
    parts.signal_hud.draw_doors(parts.hud.ui(), frame, parts.level_art.marks());
    parts.draw_vitals(meters_);
    draw_practice(parts.hud.ui(), practice_, session);
    if (touch_buttons_) {
        draw_touch_buttons(parts.hud.ui(), *touch_buttons_);
    }
    parts.hud.draw_banner(parts.heading, parts.detail);
}

void SceneView::draw_whole(const Session& session) {
    const Level& level = session.world().level();
    const Bounds all = whole_extent(level);
    const Vec2 size = parts_->compositor.size();
    const Viewport view{all.centre(), size, std::min(size.x / all.size().x, size.y / all.size().y)};
    parts_->compositor.begin_frame();
    parts_->compositor.draw_scenery(backdrop_of(parts_->theme, size, {}));
    // The level is small here, and would be lost against the backdrop at full strength.
    const Colour veil =
        parts_->theme.layers.empty() ? Colour{.alpha = 0} : parts_->theme.layers.back().light.faded(0.55);
    std::vector<Triangle> triangles;
    add_box(triangles, view.visible().grown(1 / view.pixels_per_metre), veil);
    parts_->compositor.draw(view, triangles);
    parts_->draw_level(session, view, {}, level.spawn.has_value());
}

void SceneView::show_ghost(std::shared_ptr<const World> world, Tape tape) {
    parts_->ghost = std::make_unique<Ghost>(*rigs_, std::move(world), std::move(tape));
}

void SceneView::show_route_ghost(std::shared_ptr<const World> world, Tape tape) {
    parts_->route_ghost = std::make_unique<Ghost>(*rigs_, std::move(world), std::move(tape));
}

void SceneView::hide_route_ghost() {
    parts_->route_ghost.reset();
}

std::optional<Vec2> SceneView::route_ghost_feet() const {
    return parts_->route_ghost ? std::optional{parts_->route_ghost->feet()} : std::nullopt;
}

void SceneView::show_crowd(const std::vector<Crowd::Path>& paths) {
    parts_->crowd = {*rigs_, paths};
}

void SceneView::hide_ghost() {
    parts_->ghost.reset();
}

void SceneView::set_comfort(const Comfort& comfort) {
    parts_->comfort = comfort;
    parts_->character.set_less_flash(comfort.less_flash);
    parts_->enemy_views.set_less_flash(comfort.less_flash);
    const InterfaceStyle& usual = parts_->themes.usual().ui;
    parts_->hud.set_look(comfort.high_contrast ? in_high_contrast(usual) : usual, comfort.text_size);
}

void SceneView::dress(const ColourSwaps& swaps) {
    parts_->character.dress(rigs_->assets(), swaps);
    parts_->outfit = swaps;
}

void SceneView::set_covered_share(double share) {
    parts_->covered_share = std::clamp(share, 0.0, most_covered);
    parts_->hud.set_covered_share(parts_->covered_share);
}

void SceneView::set_covered_foot(double pixels) {
    parts_->hud.set_covered_foot(pixels);
}

void SceneView::set_banner(std::string heading, std::string detail) {
    parts_->heading = std::move(heading);
    parts_->detail = std::move(detail);
}

std::span<const Footfall> SceneView::footfalls() const {
    return parts_->character.footfalls();
}

std::span<const BlendWeight> SceneView::blend_weights() const {
    return parts_->character.weights();
}

const std::string& SceneView::character_error() const {
    const std::string& rigs =
        parts_->character.error().empty() ? parts_->enemy_views.error() : parts_->character.error();
    return rigs.empty() ? parts_->cue_error : rigs;
}

const RegionInfo& SceneView::region() const {
    return parts_->theme.region;
}

Viewport SceneView::viewport() const {
    const Vec2 size = parts_->compositor.size();
    const Vec2 jolt = parts_->comfort.less_shake ? Vec2{} : parts_->effects.jolt();
    const Camera& camera = parts_->camera();
    const std::optional<double> last_height = camera.zooming_to();
    Viewport view =
        parts_->free_view.value_or(Viewport{camera.centre() + jolt, size, size.y / camera.view_height(),
                                            last_height ? std::optional{size.y / *last_height} : std::nullopt});
    view.size = size;
    return view.on_whole_pixels();
}

} // namespace coyote
