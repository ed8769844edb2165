#![no_main]

use predict_the_winner::{ReadOptions, offers, parse, read, solve};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for offer in offers(text, ReadOptions::default()) {
        let row = read(text, offer.options).unwrap().row;
        assert!(row.len() == offer.length && row.starts_with(&offer.start));
    }
    for count_first in [None, Some(true), Some(false)] {
        let Ok(reading) = read(text, count_first) else { continue };
        assert!(reading.row.len() <= text.chars().filter(|c| c.is_numeric()).count());
        // A link holds the row with bare commas, so that form must read back.
        let link: Vec<String> = reading.row.iter().map(i64::to_string).collect();
        assert_eq!(parse(&link.join(",")).as_ref(), Ok(&reading.row));
        let outcome = solve(&reading.row);
        assert_eq!(outcome.first_score - outcome.second_score, outcome.margin);
    }
});
