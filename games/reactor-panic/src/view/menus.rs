//! The menus.

use super::palette::{AMBER, COPPER, CREAM, FLOOR, HAZARD, INK, SOOT, STEEL};
use crate::sim::{CARDS, Mode, Phase, Reactor};
use nihilo::render::{Canvas, Type};
use nihilo::ui::{Item, Menu, Theme};
use nihilo::{Color, Do, Frame, Page, Pages, Rect, Vec2, math, vec2};

/// A plate with a lit top edge, a shaded bottom one and a dark outline.
fn plate(canvas: &mut Canvas, area: Rect, [dark, face, light]: [Color; 3]) {
    canvas.rect(area, INK).corners(3.0);
    canvas.rect(area.grow(-1.0), dark).corners(2.0);
    canvas.rect(Rect { min: area.min + 1.0, max: area.max - vec2(2.0, 3.0) }, light).corners(2.0);
    canvas.rect(Rect { min: area.min + 2.0, max: area.max - vec2(2.0, 3.0) }, face);
}

pub fn panel(canvas: &mut Canvas, area: Rect) {
    canvas.rect(area.shift(vec2(4.0, 6.0)), INK.alpha(0.5)).corners(4.0);
    plate(canvas, area, [STEEL.shade(1), STEEL.shade(2), STEEL.shade(4)]);
    canvas.rect(area.grow(-5.0), INK).corners(3.0);
    canvas.rect(area.grow(-6.0), SOOT.shade(2)).corners(2.0);
    for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
        canvas.sprite("bolt", area.grow(-5.0).at(corner));
    }
}

fn theme() -> Theme {
    let mut theme = Theme::new(1.0);
    theme.title = Type::new(18.0).color(AMBER).weight(1.3).outline(COPPER.shade(1));
    theme.label = Type::new(12.0).color(CREAM).outline(INK);
    theme.small = Type::new(6.0).color(STEEL.shade(5));
    (theme.accent, theme.faint) = (HAZARD.shade(4), SOOT.shade(1));
    (theme.width, theme.row, theme.gap) = (232.0, 26.0, 2.0);
    theme.paint_panel = panel;
    theme.paint_row = |canvas, area, focus| {
        let lit = |floor, copper| FLOOR.shade(floor).mix(COPPER.shade(copper), focus);
        plate(canvas, area, [lit(1, 1), lit(3, 2), lit(5, 3)]);
    };
    theme
}

fn title(pages: &Pages<Reactor>) -> Menu<Do> {
    let (next, mode, words) = (pages.next, Mode::of(pages.next), pages.words);
    let choose =
        |(label, name): (&str, &str)| (words.get(label).into(), Do::Prepare(next.clone().with_option("mode", name)));
    // translate
    let modes = ["Arcade", "Daily", "Calm"].into_iter().zip(Mode::NAMES).map(choose).collect();
    let best = pages.progress.best(mode, next.difficulty, next.day);
    let pitch = words.get(match mode {
        Mode::Arcade => "Sort the cores before they blow",
        Mode::Daily => "The same cores for everyone",
        Mode::Calm => "No fuses",
    });
    let record = match mode {
        Mode::Daily => words.fill("Today {today}, ever {ever}", &[("today", &best), ("ever", &pages.progress.daily)]),
        _ => words.fill("Best {score}", &[("score", &best)]),
    };
    // Every mode has the same rows, so that none moves under the pointer.
    let fixed = |name: &str| Item::choice(words.get("Difficulty"), 0, vec![(name.into(), Do::Prepare(next.clone()))]);
    let difficulty = match mode {
        Mode::Arcade => pages.difficulty(),
        Mode::Daily => fixed(words.get("Always normal")),
        Mode::Calm => fixed(words.get("Always easy")),
    };
    let menu = Menu::new("Reactor Panic").hide_title().text(pitch).text(&record);
    let menu = menu.button(words.get("Play"), Do::Start(next.clone())).item(Item::choice(
        words.get("Mode"),
        mode as usize,
        modes,
    ));
    pages.finish_title(menu.item(difficulty))
}

fn results(game: &Reactor, pages: &Pages<Reactor>) -> Menu<Do> {
    // A run from `--scene` is not kept, and another tab may have done better meanwhile.
    let (best, words) = (game.best_of(pages.progress), pages.words);
    Menu::new(words.get(if game.score > game.best && game.score == best { "New best!" } else { "Meltdown" }))
        .figure(words.get("Score"), &game.score.to_string())
        .figure(words.get("Best"), &best.to_string())
        .figure(words.get("Shift"), &game.number.to_string())
        .figure(words.get("Cores sorted"), &game.sorted.to_string())
        .figure(words.get("Longest chain"), &game.longest_chain.to_string())
        .button(words.get("Again"), Do::Retry)
        .button(words.get("Title"), Do::Title)
}

pub fn menu(game: &Reactor, pages: &Pages<Reactor>) -> Option<Menu<Do>> {
    let words = pages.words;
    match (pages.page, game.phase) {
        (Page::Title, _) => Some(title(pages)),
        (Page::Playing, Phase::Choosing(offers)) => {
            let distinct =
                offers.into_iter().zip(0..).filter(|(offer, place)| !offers[..usize::from(*place)].contains(offer));
            Some(distinct.fold(Menu::new(words.get("Pick one")), |menu, (offer, place)| {
                let card = &CARDS[offer as usize];
                let item = Item::button(words.get(card.name), Do::Answer(place)).detail(words.get(card.effect));
                menu.item(item.icon("upgrade", offer as u32))
            }))
        }
        (Page::Over, _) => Some(results(game, pages)),
        _ => pages.usual(),
    }
}

pub fn draw(canvas: &mut Canvas, frame: &mut Frame) {
    let (mut area, mut theme) = (frame.safe_area().grow(-4.0), theme());
    if frame.page == Page::Title {
        let wide = area.size().x > area.size().y;
        let middle = canvas.size() / 2.0;
        let height = (middle.y - if wide { 106.0 } else { 142.0 }).max(68.0);
        let logo = vec2(middle.x, height + 2.0 * math::sin(frame.seconds * 2.0));
        canvas.sprite("logo", logo + vec2(3.0, 6.0)).tint(INK.alpha(0.6));
        canvas.sprite("logo", logo);
        // It goes under the dome, unless its rows of a finger's height need more room.
        let rows = if wide { 3.0 } else { 6.0 };
        let needed = 66.0 + rows * frame.finger().max(theme.row + theme.gap).ceil();
        let under_dome = middle.y + if wide { 30.0 } else { 66.0 };
        area.min.y = under_dome.min(area.max.y - needed.max(170.0));
        theme.anchor.y = if wide || area.min.y < under_dome { 1.0 } else { 0.0 };
        theme.width = if wide { 176.0 } else { 220.0 };
    }
    frame.menus(canvas, area, &theme);
}
