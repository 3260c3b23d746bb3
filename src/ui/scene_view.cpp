#include "ui/scene_view.hpp"

#include "base/text.hpp"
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
#include "ui/hud.hpp"
#include "ui/lasso_prompt.hpp"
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

/// No camera zone shows fewer metres than this from top to bottom, which the player would fill.
constexpr double closest_view = 2;

/// How long the curtain takes to open on the far side of a passage, in seconds.
constexpr double passage_wipe_seconds = 0.25;

/// The sliders as they stand, under the tuning zones that hold the player.
Tuning tuning_in_view(const Session& session) {
    Tuning tuning = session.upcoming_tuning();
    for_each_zone_setting(session.world(), session.state(), session.prop_motions(),
                          [&](const Setting& setting) { setting.tunable->set(tuning, setting.value); });
    return tuning;
}

std::optional<CameraZone> zone_round_player(const Session& session) {
    const std::optional<EntityId> id = camera_zone_of(session.world(), session.state());
    if (!id) {
        return std::nullopt;
    }
    const Entity& zone = session.world().level().entities[*id];
    const double height = zone.properties->view_height;
    return CameraZone{bounds_of(zone.outline),
                      height > 0 ? std::optional{std::max(height, closest_view)} : std::nullopt};
}

/// The player, `blend` of the way from the last step to this one. `off_wall`: the last jump was from a wall.
Subject subject_of(const Session& session, double blend, bool off_wall) {
    const GameState& before = session.previous_state();
    const GameState& now = session.state();
    const bool moved_at_once =
        (before.died_at && !now.died_at) || has_event(session.events(), EntityEventType::passage);
    const Vec2 behind = moved_at_once ? Vec2{} : (before.player.position - now.player.position) * (1 - blend);
    const Mover& player = now.player;
    const Locomotion doing = locomotion_of(player);
    const bool thrown = player.flight() == Flight::launch && player.velocity.y > 0;
    const bool on_wall = !player.on_ground() && player.is_wall_sliding();
    const bool sinking = (doing == Locomotion::slide || on_wall) && player.position.y < player.takeoff_y();
    return {.body = box_of(player).moved(behind),
            .velocity = now.died_at ? Vec2{} : world_velocity(player),
            .grounded = player.on_ground(),
            .looking_down = sinking || (player.is_crouched() && player.on_ground() && player.velocity.x == 0),
            .climbing = !player.on_ground() && (thrown || player.is_climbing() || player.is_swimming() ||
                                                (off_wall && player.velocity.y > 0))};
}

} // namespace

Bounds whole_extent(const Level& level) {
    const Bounds content = level.bounds.including(level.pictures.bounds);
    return (content.empty() ? Bounds{{}, {}} : content).grown(whole_margin);
}

struct SceneView::Parts {
    Parts(SDL_Renderer* renderer, const std::filesystem::path& assets, RigCache& rigs)
        : themes(assets), theme(themes.usual()), sprites(assets / "sprites"), compositor(renderer),
          hud(compositor, sprites, theme.ui), speech(theme.ui), level_art({}, theme, sprites), character(rigs),
          enemy_views(rigs, theme.ui), effects(theme, camera.shake()),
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

    CameraLimits limits_of(const Session& session) const {
        return {session.world().level().bounds, compositor.size().x / compositor.size().y, covered_share,
                zone_round_player(session).value_or(camera_zone)};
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
            shown->draw(compositor, view, player.body.bottom_middle());
        }
        if (with_player && !session.state().died_at) {
            character.draw(compositor, view);
        }
        level_art.draw_foreground(frame);
        level_art.draw_covers(frame);
        enemy_views.draw_marks(frame);
        fight_effects.draw(compositor, view, session, blend);
    }

    void tune_camera(const Session& session) {
        const ShakeSettings before = camera.shake();
        camera.set_tuning(tuning_in_view(session));
        if (camera.shake() != before) {
            effects = Effects(theme, camera.shake());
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

    void draw_vitals() {
        if (const std::optional<Vitals>& own = vitals.player()) {
            hud.draw_vitals(*own, fight_style.bars);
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
    Camera camera;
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

    CameraZone camera_zone;
    std::optional<Viewport> free_view;
    Subject player;
    double blend = 1;
    double seconds = 0;              ///< The level time that the frame shows.
    double passed_at = -Bounds::far; ///< When the player last came out of a passage.
    Vec2 first_centre;               ///< Where the camera began: the backdrop is composed for there.
    CoinCount all_coins;
    std::optional<std::uint64_t> cues_checked; ///< The hash of the move list that `cue_error` is about.
    std::string cue_error;
    bool cut_due = false;
    bool off_wall = false;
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
    parts.level_art = LevelArt(level, parts.theme, parts.sprites);
    parts.all_coins = coins_in(level);
    cut();
    animate(session, 1, 0);
    parts.first_centre = parts.camera.centre();
}

void SceneView::reload_level(const Session& session) {
    const Camera camera = parts_->camera;
    const Vec2 first_centre = parts_->first_centre;
    begin(session);
    parts_->camera = camera;
    parts_->first_centre = first_centre;
}

void SceneView::reload_art(const Session& session) {
    rigs_->reload();
    SceneView fresh(renderer_, rigs_);
    Parts& parts = *fresh.parts_;
    fresh.preload_art();
    parts.camera = parts_->camera;
    parts.first_centre = parts_->first_centre;
    fresh.set_free_view(parts_->free_view);
    fresh.set_camera_zone(parts_->camera_zone);
    fresh.set_covered_share(parts_->covered_share);
    fresh.set_comfort(parts_->comfort);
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
    parts_->effects = Effects(parts_->theme, parts_->camera.shake());
    parts_->fight_effects.clear();
    parts_->vitals = {};
    parts_->signal_hud = {};
    parts_->passed_at = -Bounds::far;
    parts_->cut_due = true;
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
    if (has_event(session.events(), EntityEventType::passage)) {
        parts.character.begin();
        parts.cut_due = true;
        parts.passed_at = session.previous_state().clock.seconds();
    }
    parts.character.observe(session);
    parts.signal_hud.observe(session);
    parts.enemy_views.observe(session);
    parts.level_art.observe(session);
    parts.effects.observe(session);
    show_enemies_called(parts.effects, session);
    parts.effects.shake(parts.fight_effects.observe(session) * parts.camera.shake().blow);
    for (const Event& event : session.events()) {
        if (std::holds_alternative<Respawned>(event)) {
            parts.signal_hud = {};
            parts.cut_due = true;
        } else if (const auto* jumped = std::get_if<Jumped>(&event)) {
            parts.off_wall = jumped->kind == JumpKind::wall;
        }
    }
}

void SceneView::animate(const Session& session, double blend, double frame_seconds) {
    Parts& parts = *parts_;
    parts.player = subject_of(session, blend, parts.off_wall);
    parts.blend = blend;
    parts.seconds = std::lerp(session.previous_state().clock.seconds(), session.state().clock.seconds(), blend);
    parts.tune_camera(session);
    if (std::exchange(parts.cut_due, false)) {
        parts.camera.cut_to(parts.player, parts.limits_of(session));
    } else {
        parts.camera.follow(parts.player, parts.limits_of(session), frame_seconds);
    }
    parts.character.animate(session, parts.player.body.bottom_middle(), frame_seconds, blend);
    if (Ghost* shown = parts.ghost_in(session)) {
        shown->animate(parts.seconds, frame_seconds);
    }
    const MoveList& moves = session.world().all_moves();
    if (std::exchange(parts.cues_checked, moves.hash) != moves.hash || !parts.cue_error.empty()) {
        parts.cue_error = parts.cue_check.error_in(moves);
    }
    parts.fight_effects.animate(frame_seconds);
    parts.vitals.update(session, frame_seconds);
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
    const Vec2 eye = parts.free_view ? Vec2{parts.free_view->centre.x, parts.camera.centre().y} : parts.camera.centre();
    const Vec2 travel = (eye - parts.first_centre) / parts.camera.usual_height();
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
    parts.speech.draw(parts.hud.ui(), frame, parts.level_art, parts.player.body);
    draw_lasso_prompt(parts.hud.ui(), session, view, parts.blend);
    draw_wipe(parts.compositor, parts.wipe(session), parts.theme.ui.ink);
    if (hud_shown_ == HudShown::none) {
        return;
    }
    const double time = to_seconds(state.finished_at.value_or(state.clock.now()));
    parts.draw_score(session, hud_shown_ == HudShown::all ? std::optional{time} : std::nullopt);
    parts.draw_rows(session);
    parts.signal_hud.draw_doors(parts.hud.ui(), frame, parts.level_art.marks());
    parts.draw_vitals();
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
    Viewport view = parts_->free_view.value_or(parts_->camera.viewport(size).about(-jolt));
    view.size = size;
    return view.on_whole_pixels();
}

} // namespace coyote
