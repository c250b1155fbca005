use super::*;
use crate::{Device, Gesture};
use nihilo_base::Rng;

fn draw(board: &mut Board, size: Vec2, contents: &mut dyn FnMut(&mut Ui)) -> Canvas {
    let (mut canvas, area) = (Canvas::new(size), Rect { min: Vec2::ZERO, max: size });
    (board.is_live, board.device) = (true, Device::Keyboard);
    board.draw("Screen", &mut canvas, [Rect::default(), area], &Theme::new(1.0), 44.0, true, contents);
    canvas
}

fn are_apart(a: Rect, b: Rect) -> bool {
    (a.min - b.max).max(b.min - a.max).max_element() >= -0.01
}

#[test]
fn a_grid_keeps_its_cells_apart_and_on_screen_and_arrows_reach_each() {
    let mut rng = Rng::new(1);
    for _ in 0..150 {
        let (size, count) = (vec2(rng.range(200.0, 900.0), rng.range(200.0, 900.0)), rng.below(14));
        let mut contents = |ui: &mut Ui| {
            ui.bottom(|ui| ui.row(2, |ui, _| ui.button("Button").chooses(())));
            ui.grid(count, vec2(70.0, 100.0), |ui, _| ui.card(|ui| _ = ui.text("Card")).chooses(()));
        };
        let mut board = Board::default();
        draw(&mut board, size, &mut contents);
        let places = board.listing().places;
        for (index, &place) in places.iter().enumerate() {
            assert!(place.min.min_element() > -0.01 && (place.max - size).max_element() < 0.01, "{place:?}");
            assert!(places[..index].iter().all(|&other| are_apart(place, other)));
        }
        let mut reached = vec![0];
        for index in 0..places.len() {
            for gesture in [Gesture::Step(-1), Gesture::Step(1), Gesture::Adjust(-1), Gesture::Adjust(1)] {
                board.apply(Gesture::Focus(*reached.get(index).expect("the arrows reach no more")));
                board.apply(gesture);
                reached.extend(Some(board.focus()).filter(|focus| !reached.contains(focus)));
            }
        }
    }
}

#[test]
fn the_focus_and_a_press_stay_with_their_widget_as_its_words_and_neighbours_change() {
    let (mut board, mut bought) = (Board::default(), 0);
    let mut shop = |board: &mut Board, has_offer: bool, price: u32| {
        draw(board, Vec2::splat(400.0), &mut |ui| {
            if has_offer {
                assert!(!ui.button("Offer").clicked());
            }
            bought += u32::from(ui.button(&format!("Buy for {price}")).clicked());
        });
    };
    shop(&mut board, false, 1);
    board.apply(Gesture::Accept);
    shop(&mut board, true, 2);
    shop(&mut board, true, 3);
    assert_eq!((board.label(board.focus()), bought), ("Buy for 3", 1));
}

#[test]
fn a_card_shrinks_long_words_to_fit_and_is_spoken_as_one_item() {
    let mut board = Board::default();
    let words = "Many long words. ".repeat(12);
    let canvas = draw(&mut board, Vec2::splat(400.0), &mut |ui| {
        ui.grid(1, vec2(90.0, 100.0), |ui, _| {
            ui.card(|ui| {
                ui.label("Name");
                ui.text(&words).tooltip("Why");
            });
        });
    });
    let listing = board.listing();
    assert_eq!((listing.items.len(), listing.items[0].line()), (1, format!("Name, {words}: Why")));
    assert!(canvas.marks().iter().all(|mark| listing.places[0].contains(mark.bounds.center())));
}

#[test]
fn keys_scroll_a_list_that_holds_only_text() {
    let mut board = Board::default();
    let mut contents = |ui: &mut Ui| ui.list(|ui| (0..50).for_each(|line| _ = ui.text(format!("Line {line}"))));
    let mut seen = Vec::new();
    for _ in 0..20 {
        seen.extend(draw(&mut board, Vec2::splat(200.0), &mut contents).marks().into_iter().map(|mark| mark.text));
        board.apply(Gesture::Step(1));
    }
    assert!((0..50).all(|line| seen.contains(&format!("Line {line}"))));
}
