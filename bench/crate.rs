//! Times each feature through the crate. Prints its name, then microseconds on a small and on a
//! large input, for `npm run bench` to lay out.

use predict_the_winner::{
    Exercise, Game, Method, Order, Row, compare,
    lab::{Goal, Recurrence},
    parse, solve, trace,
};
use std::{hint::black_box, time::Instant};

fn row(length: usize) -> Row {
    let mut rng = fastrand::Rng::with_seed(length as u64);
    Row::new((0..length).map(|_| rng.i64(-100_000_000..=100_000_000)).collect::<Vec<_>>()).unwrap()
}

/// `prepare` makes the work for a row; the work is told which round it is.
fn time<T, Work: FnMut(u64) -> T>(name: &str, large: usize, prepare: impl Fn(Row) -> Work) {
    print!("{name}");
    for length in [large.min(40) / 2, large] {
        let mut work = prepare(row(length));
        let (start, mut rounds) = (Instant::now(), 0);
        while start.elapsed().as_millis() < 100 {
            black_box(work(rounds));
            rounds += 1;
        }
        print!("\t{length}\t{}", start.elapsed().as_secs_f64() * 1e6 / rounds as f64);
    }
    println!();
}

fn main() {
    time("parse", 1_000_000, |row| {
        let text = format!("{:?}", &row[..]);
        move |_| parse(&text).unwrap()
    });
    time("solve", 1_000_000, |row| move |_| solve(black_box(&row)));
    time("compare", 10_000, |row| move |_| compare(&row));
    time("game: position at the end", 10_000, |row| {
        let game = Game::new(&row).unwrap();
        let moves = game.perfect_moves();
        move |_| game.position(&moves)
    });
    time("practice: start and hint", 40, |row| {
        move |_| Exercise::new(&row, Method::Diagonal).unwrap().hint()
    });
    let standard = Recurrence::new(
        "nums[i]",
        "max(nums[i] - dp[i+1][j], nums[j] - dp[i][j-1])",
        Order::Diagonal,
    );
    let standard = &standard.unwrap();
    time("lab: trace", 40, |row| move |_| standard.trace(&row, Some(Goal::Lead)).unwrap());
    time("lab: check (its own rows)", 40, |_| move |_| standard.check(Goal::Lead));
    for method in Method::ALL {
        let (name, limit) = (method.name(), method.about().limit);
        time(&format!("trace {name}"), limit, |row| move |_| trace(&row, method).unwrap());
        time(&format!("frame {name}"), limit, |row| {
            let run = trace(&row, method).unwrap();
            move |round| run.frame(round.wrapping_mul(0x9e37_79b9_7f4a_7c15) % run.step_count())
        });
    }
}
