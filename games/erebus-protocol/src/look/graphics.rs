//! What the station's screens and labels say.

use nihilo::Recipes;
use nihilo::build::materials::{PRINT, READOUTS, SCREEN, print_labelled, readouts_titled, screen_showing};

const LOG: &str = "HULL 3940 M  -31.2 C\nSEAL 04 HOLDING\nO2 19.4  CO2 1.8\n> sync carrier: 2\n> crew listed: 1\n\
    PUMP 2 NO FLOW\nBORE +0.4 M/DAY\n> order 7 stands\nICE LOAD 88%\n> who is speaking\nUPLINK LOST\n\
    RETRY 4471\nHEAT LOOP B OFF\n> do not open\nDOOR 12 FORCED\n> listening";
const TITLES: [&str; 4] = ["VITALS  NOT CREW", "LOAD  88%", "ICE SOUNDING", "DECK PLAN  SEALED"];

pub fn restyle(recipes: &mut Recipes) {
    recipes.replace_material(SCREEN, || screen_showing(LOG).scroll(1.5));
    recipes.replace_material(READOUTS, || readouts_titled(TITLES));
    recipes.replace_material(PRINT, || print_labelled("EREBUS\nLOT 4471"));
}
