//! Paints the heat map. The lead sets each pixel's opacity, so it suits any background.

use super::{Thrown, board::TableWindow, from_js, list_to_js, run::RunHandle, to_js};
use crate::Grid;
use js_sys::Uint8ClampedArray;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct Painting {
    window: TableWindow,
    /// The least number of cells from one sample to the next.
    spacing: usize,
    /// The lead that gets the full colour.
    scale: f64,
    /// Each player's colour, as `0xrrggbb`.
    first: u32,
    second: u32,
}

#[derive(Serialize, Tsify)]
pub struct Heat {
    grid: Grid,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8ClampedArray<ArrayBuffer>")]
    pixels: Uint8ClampedArray,
}

#[wasm_bindgen]
impl RunHandle {
    /// The largest lead in a coarse sample of the table: the end of the colour scale.
    #[wasm_bindgen(js_name = heatScale)]
    pub fn heat_scale(&self) -> f64 {
        let n = self.0.row.len();
        let mut largest = 1.0;
        self.0.heat(Grid::covering(0..n, 0..n, n / 256), |_, lead| {
            if lead.abs() > largest {
                largest = lead.abs();
            }
        });
        largest
    }

    /// One pixel a sample.
    #[wasm_bindgen(js_name = paintHeat)]
    pub fn paint_heat(&self, painting: Ts<Painting>) -> Thrown<Ts<Heat>> {
        let Painting { window, spacing, scale, first, second } = from_js(painting)?;
        let grid = Grid::covering(window.top..window.bottom, window.left..window.right, spacing);
        let mut pixels = vec![[0; 4]; grid.rows * grid.columns];
        self.0.heat(grid, |place, lead| {
            let [_, red, green, blue] = if lead < 0.0 { second } else { first }.to_be_bytes();
            // A cast saturates, so a lead past the scale is fully opaque.
            pixels[place] = [red, green, blue, (lead.abs() / scale * 255.0) as u8];
        });
        let pixels = Uint8ClampedArray::from(pixels.as_flattened());
        to_js(&Heat { grid, pixels })
    }

    /// The first unfilled column of each of these rows.
    pub fn front(&self, step: f64, rows: &[u32]) -> Vec<usize> {
        rows.iter().map(|&i| self.0.front(step as u64, i as usize)).collect()
    }

    /// Every `stride`th position of the game so far, from just outside the window to its far side.
    #[wasm_bindgen(unchecked_return_type = "Range[]")]
    pub fn route(&self, step: f64, window: Ts<TableWindow>, stride: usize) -> Thrown<JsValue> {
        let TableWindow { top, bottom, left, right } = from_js(window)?;
        let moves = self.0.moves(step as u64);
        let start = moves.partition_point(|made| made.range.i + 1 < top || made.range.j > right);
        let end = moves.partition_point(|made| made.range.i <= bottom && made.range.j + 1 >= left);
        let inside = moves.get(start..end).unwrap_or_default();
        let sampled = inside.iter().step_by(stride.max(1)).chain(inside.last());
        list_to_js(&sampled.map(|made| made.range).collect::<Vec<_>>())
    }
}
