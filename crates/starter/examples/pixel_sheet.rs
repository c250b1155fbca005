//! Writes `target/gallery/pixel.png`: every tile set in a small level, every figure's frames, and every item.

mod gallery;

use nihilo_base::glam::{IVec2, ivec2};
use nihilo_paint::Image;
use nihilo_play2d::{Backdrop, Layer, Tile, TileFrame, TileMap};
use nihilo_starter::pixel::{Scheme, backdrops, effects, figures, items, scenery, tiles};

const SIZE: IVec2 = ivec2(960, 1000);
const ZOOM: i32 = 2;
/// The size of a level, which is 20 tiles by 10.
const PANEL: IVec2 = ivec2(320, 160);

const SIDE_ON: &str = r"
    ....................
    ....................
    ..............#####H
    ........===...#####H
    ...................H
    ...................H
    ...../##\..........H
    ####################
    ####################
    ####################
";
const FROM_ABOVE: &str = "
    ###############
    ###############
    #......###....#
    #......###....#
    #..#..........#
    #.............#
    #......###..^.#
    ###..#####....#
    ###..##########
    ###############
";

struct Page {
    pixels: Vec<[u8; 3]>,
    /// The corners of what may be drawn on.
    clip: [IVec2; 2],
}

impl Page {
    fn put(&mut self, image: &Image, frame: u32, corner: IVec2) {
        let width = image.width() / image.frames();
        for (x, y) in (0..image.height()).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let at = corner + ivec2(x as i32, y as i32);
            if at.cmpge(self.clip[0]).all() && at.cmplt(self.clip[1]).all() {
                let pixel = image.pixel(frame % image.frames() * width + x, y).map(u32::from);
                let old = &mut self.pixels[(at.y * SIZE.x + at.x) as usize];
                *old = [0, 1, 2]
                    .map(|part| ((pixel[part] * pixel[3] + u32::from(old[part]) * (255 - pixel[3])) / 255) as u8);
            }
        }
    }

    fn level(&mut self, tile_set: &Image, map: &TileMap, corner: IVec2) {
        for layer in [Layer::Back, Layer::Main] {
            for cell in (0..map.size().y).flat_map(|y| (0..map.size().x).map(move |x| ivec2(x, y))) {
                TileFrame::each_of(map, layer, cell, |frame| {
                    self.put(tile_set, frame.number(), corner + cell * 16 + frame.offset(cell))
                });
            }
        }
    }
}

fn side_on(page: &mut Page) {
    let mut map = TileMap::typed(SIDE_ON);
    map.fill(Layer::Back, ivec2(15, 3), ivec2(17, 7), Tile::Solid);
    map.fill(Layer::Main, ivec2(10, 7), ivec2(11, 9), Tile::Empty);
    map.set(ivec2(13, 6), Tile::Spikes);
    // The scheme, the backdrop and the scenery of each.
    let settings = [(0, 0, Some(0)), (1, 2, Some(2)), (0, 1, Some(1)), (0, 4, None), (1, 0, Some(0)), (2, 3, None)];
    for ((place, (_, make)), (scheme, backdrop, things)) in (0..).zip(tiles::FROM_THE_SIDE).zip(settings) {
        let (scheme, corner) = (&Scheme::ALL[scheme].1, ivec2(place % 3, place / 3) * PANEL);
        page.clip = [corner, corner + PANEL - 1];
        let layers = backdrops::ALL[backdrop].1(scheme, 1).paint();
        (0..Backdrop::LAYERS)
            .for_each(|layer| page.put(&layers, layer, corner + ivec2(0, 108 - Backdrop::HORIZON as i32)));
        if let Some(things) = things.map(|kind: usize| scenery::ALL[kind].1(scheme, 1).paint()) {
            page.put(&things, 0, corner + ivec2(0, 32));
            page.put(&things, 1, corner + ivec2(30, 32));
        }
        page.level(&make(scheme, 1).paint(), &map, corner);
    }
}

fn from_above(page: &mut Page) {
    let mut map = TileMap::typed(FROM_ABOVE);
    map.fill(Layer::Back, IVec2::ZERO, map.size(), Tile::Solid);
    for (place, (_, make)) in (0..).zip(tiles::FROM_ABOVE) {
        page.level(&make(&Scheme::DAY, 1).paint(), &map, ivec2(place * 240, PANEL.y * 2));
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut page =
        Page { pixels: vec![[0x6c, 0x78, 0x94]; SIZE.element_product() as usize], clip: [IVec2::ZERO, SIZE] };
    side_on(&mut page);
    page.clip = [IVec2::ZERO, SIZE];
    from_above(&mut page);
    for (row, (_, make, color)) in (0..).zip(figures::ALL) {
        let image = make(&Scheme::DAY, color(&Scheme::DAY), 0).paint();
        (0..image.frames()).for_each(|frame| page.put(&image, frame, ivec2(frame as i32 * 32 - 6, 484 + row * 32)));
        for (column, (_, scheme)) in (1..).zip(Scheme::ALL) {
            page.put(&make(scheme, color(scheme), column as u32).paint(), 0, ivec2(750 + column * 36, 484 + row * 32));
        }
    }
    for (row, (_, scheme)) in (0..).zip(Scheme::ALL) {
        for (column, (_, make, color)) in (0..).zip(items::ALL) {
            let image = make(scheme, color(scheme)).paint();
            page.put(&image, row as u32 * 2, ivec2(24 + column * 35, 832 + row * 35) - image.height() as i32 / 2);
        }
    }
    for (row, (_, make)) in (0..).zip(effects::ALL) {
        let image = make(Scheme::DAY.white).paint();
        (0..image.frames()).for_each(|frame| page.put(&image, frame, ivec2(row * 240 + frame as i32 * 36, 950)));
    }
    let size = SIZE * ZOOM;
    let zoomed = (0..size.y).flat_map(|y| (0..size.x).map(move |x| (y / ZOOM * SIZE.x + x / ZOOM) as usize));
    let bytes: Vec<u8> = zoomed.flat_map(|place| page.pixels[place]).collect();
    gallery::write("pixel", [size.x as u32, size.y as u32], &bytes)
}
