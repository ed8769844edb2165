//! Typographic and full-width characters become the ASCII ones that they stand for.

use std::borrow::Cow;

/// Stands for the no-break and thin spaces that some locales put between thousands.
pub(super) const NARROW_SPACE: u8 = 0x0b;

pub(super) fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut normal = String::with_capacity(text.len());
    text.chars().filter_map(plain_character).for_each(|c| normal.push(c));
    normal.into()
}

/// Nothing, for a character that cannot be seen.
pub(crate) fn plain_character(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' => return None,
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '−' | '‐'..='—' | '﹣' => '-',
        '、' | '､' | '﹐' => ',',
        '。' => '.',
        '【' | '〔' | '「' => '[',
        '】' | '〕' | '」' => ']',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}' => NARROW_SPACE.into(),
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{2000}'..='\u{200a}' | '\u{3000}' => ' ',
        _ => c,
    })
}
