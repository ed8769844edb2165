mod calls;
mod game;
mod input;
#[cfg(feature = "lab")]
mod lab;
mod lesson;
mod limits;
mod linear;
mod long_rows;
mod navigation;
mod plain;
mod practice;
mod tables;
mod worked_values;

use predict_the_winner::{Method, Row, Trace, trace};
use proptest::{prelude::*, test_runner::RngSeed};

/// Seeded, so that a failure shows on every run.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(486),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Narrow values make ties and zeros common; wide ones pass 32 bits.
fn rows(longest: usize) -> impl Strategy<Value = Vec<i64>> {
    let bounds = prop_oneof![Just(1i64), Just(4), Just(100), Just(1 << 45)];
    bounds.prop_flat_map(move |bound| prop::collection::vec(-bound..=bound, 1..=longest))
}

fn row(nums: &[i64]) -> Row {
    Row::new(nums).unwrap()
}

fn run(nums: &[i64], method: Method) -> Trace {
    trace(&row(nums), method).unwrap()
}
