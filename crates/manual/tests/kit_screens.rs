//! Plays the templates `platformer`, `top-down` and `cards` by their keys, and reads their screens.
#![expect(dead_code, reason = "the templates' `main` functions are not called")]

use nihilo::{TestScreen, View};

/// Asserts that the HUD and the menus fit every screen.
fn assert_fits<Picture: View>(score: impl Fn(&mut Picture::Game)) {
    let mut screen = TestScreen::<Picture>::new("scene=start&seed=1");
    score(screen.game());
    assert!(screen.text().contains("Best 888"));
    assert_eq!(screen.faults_on_any_screen(), [""; 0]);
    TestScreen::<Picture>::new("scene=title")
        .each_menu(&mut |screen| assert_eq!(screen.faults_on_any_screen(), [""; 0]));
}

mod platformer {
    include!(concat!(env!("OUT_DIR"), "/platformer.rs"));

    #[test]
    fn its_words_fit_every_screen() {
        super::assert_fits::<Picture>(|game| game.score = 888);
    }

    #[test]
    fn the_backdrop_fills_a_screen_of_any_shape() {
        let mut screen = TestScreen::<Picture>::new("scene=start&seed=1");
        screen.game().map = Arc::new(TileMap::typed("P.X"));
        for size in [(200, 900, 1.0), (1400, 200, 1.0)] {
            screen.resize(size);
            assert!(screen.picture().chunks(3).all(|pixel| pixel != [0; 3]), "{size:?}");
        }
    }

    #[test]
    fn keys_run_and_jump_and_each_fall_costs_a_life_until_it_is_lost() {
        let mut screen = TestScreen::<Picture>::new("scene=start&seed=1");
        let start = screen.game().checkpoint;
        screen.wait(5);
        screen.button("ArrowRight", true);
        screen.button("Space", true);
        screen.wait(20);
        let leap = screen.game().hero.mover.body.position - start;
        assert!(leap.x > 20.0 && leap.y < -40.0, "{leap}");
        screen.button("ArrowRight", false);
        for left in [2, 1, 0] {
            assert_eq!(screen.game().outcome(), None);
            screen.game().hero.mover.body.teleport(vec2(50.0, 900.0));
            screen.wait(60);
            assert_eq!(screen.game().lives, left);
        }
        assert_eq!(screen.game().outcome(), Some("lost"));
        assert!(screen.text().contains("Best"));
        assert_eq!(screen.faults_on_any_screen(), [""; 0]);
    }
}

mod top_down {
    include!(concat!(env!("OUT_DIR"), "/top-down.rs"));

    #[test]
    fn its_words_fit_every_screen() {
        super::assert_fits::<Picture>(|game| game.score = 888);
    }

    #[test]
    fn a_key_strikes_what_is_ahead_and_standing_among_foes_loses() {
        let mut screen = TestScreen::<Picture>::new("scene=start&seed=1");
        let feet = screen.game().map.mark('P');
        screen.game().foes = [18.0, -18.0].map(|across| Figure::new("slime", feet + Vec2::X * across, 2)).into();
        screen.tap("Space");
        screen.wait(1);
        assert_eq!([0, 1].map(|foe| screen.game().foes[foe].health), [1, 2]);
        screen.wait(900);
        assert_eq!(screen.game().outcome(), Some("lost"));
        assert!(screen.text().contains("Best"));
        assert_eq!(screen.faults_on_any_screen(), [""; 0]);
    }
}

mod cards {
    include!(concat!(env!("OUT_DIR"), "/cards.rs"));

    #[test]
    fn every_screen_of_a_run_fits_in_both_languages() {
        for language in ["en", "es"] {
            let mut screen = TestScreen::<Picture>::new(&format!("scene=start&seed=1&language={language}"));
            screen.type_text("Maximiliana Wolf");
            assert_eq!(screen.faults_on_any_screen(), [""; 0]);
            screen.tap("Enter");
            screen.items();
            screen.game().stops[6..LAIR].fill(0);
            let (mut bot, mut seen) = (Quest::bot("bot", 1), Vec::new());
            while screen.game().outcome().is_none() {
                let game = screen.game();
                let (sight, input) = ((game.foes.len(), game.hand.len(), game.offer.len()), bot.play(game));
                if !seen.contains(&sight) {
                    seen.push(sight);
                    assert_eq!(screen.faults_on_any_screen(), [""; 0], "{language}");
                }
                screen.play(input);
            }
            assert!(seen.contains(&(3, 5, 0)) && seen.contains(&(0, 0, 3)), "{seen:?}");
            assert_eq!(screen.game().name, "Maximiliana Wolf");
        }
    }

    #[test]
    fn a_run_that_only_ends_its_turns_is_lost_and_cannot_be_continued() {
        let mut screen = TestScreen::<Picture>::new("scene=title&seed=1");
        screen.choose(&["Play"]);
        screen.type_text("Ada");
        screen.choose(&["Set out"]);
        screen.play(Input::choosing(&Move::Go(0)));
        screen.tap("Escape");
        screen.choose(&["Leave"]);
        assert!(screen.text().contains("Ada, floor 1"));
        screen.choose(&["Continue"]);
        while screen.game().outcome().is_none() {
            screen.play(Input::choosing(&Move::EndTurn));
        }
        screen.choose(&["Title"]);
        assert!(!screen.items().contains(&"Continue".into()));
    }
}
